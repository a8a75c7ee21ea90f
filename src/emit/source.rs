//! What a file is to hold, and the options that apply to it.

use super::language::Language;
use super::pack::Pack;
use super::program::Program;
use crate::model::{Error, MAX_MASKED, MAX_SIZE};
use crate::puzzle::{PairPuzzle, Puzzle};
use crate::tables::COUNTS;
use core::{fmt, ops::RangeInclusive};

/// One self-contained file: tables and functions that answer from them, a pack of
/// [`puzzles`](Self::puzzles), or a whole [`Program`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Source<'a> {
    pub(super) language: Language,
    pub(super) contents: Contents<'a>,
    pub(super) max_counted: usize,
    pub(super) sizes: RangeInclusive<usize>,
    pub(super) name: &'a str,
    pub(super) package: Option<&'a str>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Contents<'a> {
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

    /// A pack of puzzles up to 8×8, with functions for a game: the boards, their levels and
    /// answers, attacks and hints. All the queens that a puzzle has now are its given ones.
    ///
    /// The reasoning is done here, so the emitted code neither searches nor reasons.
    ///
    /// # Errors
    ///
    /// If there is [no puzzle](Error::NoBoard), or one is [over 8×8](Error::TooLarge) or has
    /// [no level](Error::NoLevel). Also [for Java and Python](Error::NotOffered).
    ///
    /// ```
    /// use queentab::emit::{Language, Source};
    /// use queentab::{Level, Puzzle};
    ///
    /// let pack = [Puzzle::generate(6, Level::Easy, 1)?, Puzzle::generate(8, Level::Hard, 1)?];
    /// let header = Source::puzzles(Language::C, &pack)?.name("game")?;
    /// assert!(header.to_string().contains("game_puzzle_hint"));
    /// # Ok::<(), queentab::Error>(())
    /// ```
    pub fn puzzles(language: Language, puzzles: &'a [Puzzle]) -> Result<Self, Error> {
        Source::of_pack(language, Pack::OneColour(puzzles))
    }

    /// The same for puzzles of two colours.
    ///
    /// # Errors
    ///
    /// As for [`puzzles`](Self::puzzles).
    pub fn pair_puzzles(language: Language, puzzles: &'a [PairPuzzle]) -> Result<Self, Error> {
        Source::of_pack(language, Pack::TwoColours(puzzles))
    }

    fn of_pack(language: Language, pack: Pack<'a>) -> Result<Self, Error> {
        if language.facts().pack.is_none() {
            return Err(not_offered("a pack", language.facts().title));
        }
        if pack.len() == 0 {
            return Err(Error::NoBoard);
        }
        pack.records().try_for_each(|record| record.map(drop))?;
        Ok(Source {
            contents: Contents::Pack(pack),
            ..Source::tables(language)
        })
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
            return Err(Error::too_large(max, MAX_SIZE));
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

    /// The pack to write. Only a pack's templates ask for it, so the error never occurs.
    pub(super) fn pack(&self) -> Result<Pack<'a>, fmt::Error> {
        match self.contents {
            Contents::Pack(pack) => Ok(pack),
            _ => Err(fmt::Error),
        }
    }

    pub(super) const fn is_program(&self) -> bool {
        matches!(self.contents, Contents::Program(_))
    }
}

impl Program {
    /// The program's text, which answers from its own tables and stays under 16 KB.
    ///
    /// ```
    /// use queentab::emit::Program;
    ///
    /// let up_to_twelve = Program::Hdu2553.source("python".parse()?).counts(12)?;
    /// assert!(up_to_twelve.to_string().contains("14200"));
    /// # Ok::<(), queentab::Error>(())
    /// ```
    pub const fn source(self, language: Language) -> Source<'static> {
        Source {
            contents: Contents::Program(self),
            ..Source::tables(language)
        }
    }
}

const fn not_offered(option: &'static str, to: &'static str) -> Error {
    Error::NotOffered { option, to }
}
