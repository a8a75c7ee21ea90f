//! Writes source code for C and C++, Rust, Java, Python or JavaScript: the tables, a pack of
//! puzzles, or a program for a judge.
//!
//! A [`Source`] is its own text: it implements [`Display`](core::fmt::Display), so it can be
//! written to any [`core::fmt::Write`]. The text is the same on every run and machine. In a
//! `build.rs`:
//!
//! ```
//! use queentab::emit::{Language, Source};
//!
//! let header = Source::tables(Language::C).counts(8)?.sizes(8..=8)?.name("queens")?;
//! # let out_dir = tempfile::tempdir()?;
//! # let out_dir = out_dir.path();
//! std::fs::write(out_dir.join("queens.h"), header.to_string())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod language;
mod lists;
mod pack;
mod program;
mod render;

pub use language::Language;
pub use program::Program;

use crate::model::{Error, MAX_MASKED, MAX_SIZE};
use crate::tables::COUNTS;
use core::ops::RangeInclusive;
use pack::Pack;

/// One self-contained file: tables and functions that answer from them, a pack of
/// [`puzzles`](Self::puzzles), or a whole [`Program`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Source<'a> {
    language: Language,
    contents: Contents<'a>,
    max_counted: usize,
    sizes: RangeInclusive<usize>,
    name: &'a str,
    package: Option<&'a str>,
}

#[derive(Clone, Copy, Debug)]
enum Contents<'a> {
    Tables,
    Pack(Pack<'a>),
    Program(Program),
}

impl<'a> Source<'a> {
    /// The counts up to size 10 and the masks of sizes 1 to 8, named `queentab`
    /// (`Queentab` in Java).
    pub const fn tables(language: Language) -> Source<'a> {
        Source {
            language,
            contents: Contents::Tables,
            max_counted: COUNTS.len() - 1,
            sizes: 1..=MAX_MASKED,
            name: language.facts().default_name,
            package: None,
        }
    }

    /// Holds the counts up to size `max`. Those past 10 are searched for when the text is written.
    ///
    /// # Errors
    ///
    /// If `max` is over 16, or this is a pack or the program [`Program::TwoN`].
    pub const fn counts(mut self, max: usize) -> Result<Self, Error> {
        let option = "a limit on the counts";
        match self.contents {
            Contents::Program(Program::TwoN) => return Err(not_offered(option, "the program 2n")),
            Contents::Pack(_) => return Err(not_offered(option, "a pack")),
            _ => {}
        }
        if max > MAX_SIZE {
            let (size, max) = (max, MAX_SIZE);
            return Err(Error::TooLarge { size, max });
        }
        self.max_counted = max;
        Ok(self)
    }

    /// Holds the masks of these sizes only.
    ///
    /// # Errors
    ///
    /// If the range is empty, or reaches outside 1 to 8, or this is a pack or a program.
    pub const fn sizes(mut self, sizes: RangeInclusive<usize>) -> Result<Self, Error> {
        let option = "a range of sizes";
        match self.contents {
            Contents::Program(_) => return Err(not_offered(option, "a program")),
            Contents::Pack(_) => return Err(not_offered(option, "a pack")),
            Contents::Tables => {}
        }
        let (first, last) = (*sizes.start(), *sizes.end());
        if first < 1 || first > last || last > MAX_MASKED {
            return Err(Error::SizeRange { first, last });
        }
        self.sizes = first..=last;
        Ok(self)
    }

    /// Sets the prefix of every name, which in Java is the name of the class. JavaScript's exports
    /// have no prefix, so there it changes no code.
    ///
    /// # Errors
    ///
    /// If `name` is not an ASCII identifier of the language, or is reserved in it, or this is a
    /// program.
    pub fn name(self, name: &'a str) -> Result<Self, Error> {
        if self.is_program() {
            return Err(not_offered("a name", "a program"));
        }
        self.language.check_name(name)?;
        Ok(Source { name, ..self })
    }

    /// Makes the Java class public, and puts it in a package such as `org.example.queens`.
    ///
    /// # Errors
    ///
    /// If a part of `package` would be refused as a [`name`](Self::name), or the first is `java`,
    /// which the platform keeps for itself. Also for another language, and for a program.
    pub fn package(mut self, package: &'a str) -> Result<Self, Error> {
        let language = self.language.facts().title;
        if self.language != Language::Java {
            return Err(not_offered("a package", language));
        }
        if self.is_program() {
            return Err(not_offered("a package", "a program"));
        }
        if package.split('.').next() == Some("java") {
            return Err(Error::Name { language });
        }
        for part in package.split('.') {
            self.language.check_name(part)?;
        }
        self.package = Some(package);
        Ok(self)
    }

    const fn is_program(&self) -> bool {
        matches!(self.contents, Contents::Program(_))
    }
}

const fn not_offered(option: &'static str, to: &'static str) -> Error {
    Error::NotOffered { option, to }
}
