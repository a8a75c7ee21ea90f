//! How a search for an answer ends.

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Outcome {
    /// The columns hold an answer, which has been checked.
    Found,
    /// It is proved that there is none.
    Impossible,
    /// The caller stopped the search, or else it gave up: more than
    /// [`Solver::MAX_OPEN_ROWS`](super::Solver::MAX_OPEN_ROWS) rows lack a queen.
    Unknown,
}

/// Whether a search may go on.
pub type KeepGoing<'a> = &'a mut dyn FnMut() -> bool;
