//! Playing puzzles, reasoning about them, and making them.
//!
//! | File | Job |
//! |---|---|
//! | `game` | the queens on a board, and the moves |
//! | `puzzle_of` | the public type, for either number of colours |
//! | `one_colour`, `two_colours` | the methods that differ between the two |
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
mod macros;
mod mistake;
mod one_colour;
mod position;
mod puzzle_of;
mod reasoning;
mod spot;
mod step;
mod two_colours;

pub use explanation::{Explanation, Forced};
pub use generator::{Generator, Goal};
pub use one_colour::Puzzle;
pub use puzzle_of::PuzzleOf;
pub use reasoning::Steps;
pub use step::{Line, Rule, Step};
pub use two_colours::PairPuzzle;
