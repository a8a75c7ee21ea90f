//! Playing puzzles, reasoning about them, and making them.
//!
//! | File | Job |
//! |---|---|
//! | `game` | the queens on a board, and the moves |
//! | `one_colour`, `two_colours` | the two kinds of puzzle |
//! | `step`, `spot` | what a step of reasoning says, and the same in small numbers |
//! | `position` | the three rules, for either kind |
//! | `reasoning`, `explanation` | every step from a position, and only those that are needed |
//! | `mistake` | the queen to take back |
//! | `by_level`, `generator` | puzzles of a level, and boards with a number of answers |
//! | `macros` | puzzles as pictures in source code |

mod by_level;
mod explanation;
mod game;
mod generator;
#[cfg(feature = "macros")]
pub(crate) mod macros;
mod mistake;
mod one_colour;
mod position;
mod reasoning;
mod spot;
mod step;
mod two_colours;

pub use crate::model::Level;
pub use explanation::{Explanation, Forced};
pub use generator::{Generator, Goal};
pub use one_colour::Puzzle;
pub use reasoning::Steps;
pub use step::{Line, Rule, Step};
pub use two_colours::PairPuzzle;
