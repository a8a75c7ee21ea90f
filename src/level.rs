//! How hard a puzzle is. An `Error` can name a level, so this lies below every layer, and not in
//! `puzzle`.

use core::fmt;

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
    pub const ALL: &[Level] = &[Level::Easy, Level::Medium, Level::Hard];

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
