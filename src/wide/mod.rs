//! Boards past 16×16: one answer at any size, and counts up to 24×24.
//!
//! A [`WideBoard`] is a size with lists of cells, and an answer is the column of each row's queen.
//! Like the rest of the crate, this allocates nothing: the caller lends the room.
//!
//! | For | Use |
//! |---|---|
//! | one solution or pair, or a proof that there is none | [`Solver`] |
//! | whether an answer is right | [`WideBoard::check`] |
//! | the number of solutions | [`WideBoard::count_solutions`], or [`WidePlan`] for many threads or machines |

// To count, `plan` cuts a `partial` board into jobs.
mod attacks;
mod board;
mod partial;
mod plan;

// To find one answer, `remainder` places the forced queens, and `local_search` or `exact` the rest.
mod exact;
mod local_search;
mod outcome;
mod remainder;
pub(crate) mod solver;

// An `attempt` of the solver tries each of those once, and its `jobs` go on from there.
mod attempt;
mod jobs;

pub use board::WideBoard;
pub use jobs::Jobs;
pub use outcome::Outcome;
pub use plan::WidePlan;
pub use solver::Solver;
