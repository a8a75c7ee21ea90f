//! The whole programs that can be written.

use crate::model::Error;
use core::str::FromStr;

/// A whole program to submit to a judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Program {
    /// HDU 2553: reads sizes up to 10, or up to [`counts`](super::Source::counts), and prints
    /// each one's number of solutions.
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
