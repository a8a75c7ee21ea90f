//! Writes the tables as source code for C and C++, Rust, Java or Python.
//!
//! A [`Source`] is its own text: it implements [`Display`](fmt::Display), so it can be written to
//! any [`fmt::Write`]. The text is the same on every run and machine. In a `build.rs`:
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
mod render;

pub use language::Language;

use crate::Error;
use crate::cells::MAX_SIZE;
use crate::prebuilt::{COUNTS, MAX_MASKED};
use core::fmt;
use core::ops::RangeInclusive;

/// A whole program to submit to a judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Program {
    /// HDU 2553: reads sizes up to 10, and prints each one's number of solutions.
    Hdu2553,
    /// The 2N problem: reads boards up to 8×8, and prints each one's number of pairs.
    TwoN,
}

impl Program {
    /// Every program.
    pub const ALL: &[Program] = &[Program::Hdu2553, Program::TwoN];

    /// What the command calls it.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Program::Hdu2553 => "hdu2553",
            Program::TwoN => "2n",
        }
    }

    /// The program's text, which answers from its own tables and stays under 16 KB.
    #[must_use]
    pub fn source(self, language: Language) -> impl fmt::Display + use<> {
        Source {
            program: Some(self),
            ..Source::tables(language)
        }
    }
}

/// One self-contained file: the counts, the masks, and functions that answer from them.
#[derive(Clone, Debug)]
#[must_use]
pub struct Source<'a> {
    language: Language,
    program: Option<Program>,
    max_counted: usize,
    sizes: RangeInclusive<usize>,
    name: &'a str,
}

impl<'a> Source<'a> {
    /// The counts up to size 10 and the masks of sizes 1 to 8, named `queentab`
    /// (`Queentab` in Java).
    pub const fn tables(language: Language) -> Source<'a> {
        Source {
            language,
            program: None,
            max_counted: COUNTS.len() - 1,
            sizes: 1..=MAX_MASKED,
            name: language.facts().default_name,
        }
    }

    /// Holds the counts up to size `max`. Those past 10 are searched for when the text is written.
    ///
    /// # Errors
    ///
    /// If `max` is over 16.
    pub const fn counts(self, max: usize) -> Result<Self, Error> {
        if max > MAX_SIZE {
            return Err(Error::TooLarge {
                size: max,
                max: MAX_SIZE,
            });
        }
        Ok(Source {
            max_counted: max,
            ..self
        })
    }

    /// Holds the masks of these sizes only.
    ///
    /// # Errors
    ///
    /// If the range is empty, or reaches outside 1 to 8.
    pub const fn sizes(self, sizes: RangeInclusive<usize>) -> Result<Self, Error> {
        let (first, last) = (*sizes.start(), *sizes.end());
        if first < 1 || first > last || last > MAX_MASKED {
            return Err(Error::SizeRange { first, last });
        }
        Ok(Source {
            sizes: first..=last,
            ..self
        })
    }

    /// Sets the prefix of every name, which in Java is the name of the class.
    ///
    /// # Errors
    ///
    /// If `name` is not an ASCII identifier of the language, or is reserved in it.
    pub fn name(self, name: &'a str) -> Result<Self, Error> {
        if !self.language.allows_name(name) {
            return Err(Error::Name {
                language: self.language.facts().title,
            });
        }
        Ok(Source { name, ..self })
    }
}
