//! The whole programs that can be written.

use super::{Contents, Language, Source};
use crate::model::Error;
use core::str::FromStr;

/// A whole program to submit to a judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Program {
    /// HDU 2553: reads sizes up to 10, or up to [`Source::counts`], and prints each one's number
    /// of solutions.
    Hdu2553,
    /// The 2N problem: reads boards up to 8×8, and prints each one's number of pairs.
    TwoN,
}

impl Program {
    /// Every program.
    pub const ALL: &[Program] = &[Program::Hdu2553, Program::TwoN];

    /// What the command calls it, and what [`parse`](str::parse) takes.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Program::Hdu2553 => "hdu2553",
            Program::TwoN => "2n",
        }
    }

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

impl FromStr for Program {
    type Err = Error;

    fn from_str(name: &str) -> Result<Program, Error> {
        let named = Program::ALL.iter().find(|program| program.name() == name);
        named.copied().ok_or(Error::UnknownName {
            expected: "hdu2553, 2n",
        })
    }
}
