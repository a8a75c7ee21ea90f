//! Playing puzzles, reasoning about them, and making them.
//!
//! | File | Job |
//! |---|---|
//! | `side` | the queens of one colour on a board |
//! | `one_colour`, `two_colours` | the two games |
//! | `step` | what a step of reasoning says |
//! | `position` | the three rules, for either game |
//! | `steps`, `explanation` | every step from a position, and only those that are needed |
//! | `mistake` | the queen to take back |
//! | `by_level`, `generator` | puzzles of a level, and boards with a number of answers |

mod by_level;
mod explanation;
mod generator;
mod mistake;
mod one_colour;
mod position;
mod side;
mod step;
mod steps;
mod two_colours;

pub use crate::model::Level;
pub use explanation::{Explanation, Forced};
pub use generator::{Generator, Goal};
pub use one_colour::Puzzle;
pub use step::{Line, Rule, Step};
pub use steps::Steps;
pub use two_colours::PairPuzzle;
