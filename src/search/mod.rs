//! Finds the solutions of a board up to 16×16.
//!
//! | File | Job |
//! |---|---|
//! | `plain` | one partial board at a time, also in the compiler |
//! | `frontier` | a vector of partial boards at a time |
//! | `estimate` | guesses how long a search would be |
//! | `narrowing` | rules out cells before the long work |
//! | `subproblem`, `plan` | cut a search by the board's symmetries, and into numbered jobs |
//! | `whole_board` | takes those one after another |
//! | `walk`, `sample` | the solutions in order, and at random |
//! | `skip` | passes over solutions or pairs by counting them |

pub mod estimate;
pub mod frontier;
pub mod narrowing;
mod plain;
mod plan;
mod sample;
pub mod skip;
mod subproblem;
mod walk;
pub mod whole_board;

#[cfg(feature = "macros")]
pub use plain::Search;
pub use plan::Plan;
pub use subproblem::Subproblems;
pub use walk::Walk;
