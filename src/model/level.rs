//! How hard a puzzle is.

use super::Error;
use core::{fmt, str::FromStr};

/// How hard a puzzle is: the lowest level whose [rules](crate::Rule) place every queen.
///
/// Each level may also use the rules of those before it. As text it is its
/// [`name`](Level::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[repr(u32)] // A lone byte in `Error` would make a small CPU link `memcpy` to move a `Result`.
pub enum Level {
    /// [`Rule::Last`](crate::Rule::Last) is enough.
    Easy,
    /// It also takes [`Rule::Empties`](crate::Rule::Empties).
    Medium,
    /// It also takes [`Rule::Trial`](crate::Rule::Trial).
    Hard,
}

impl Level {
    /// Every level, from the easiest.
    pub const ALL: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

    /// `easy`, `medium` or `hard`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Level, Error> {
        let level = Level::ALL.into_iter().find(|level| level.name() == text);
        level.ok_or(Error::UnknownName {
            expected: "easy, medium, hard",
        })
    }
}
