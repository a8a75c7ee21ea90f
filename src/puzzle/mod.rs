//! Making and playing puzzles.

mod generator;
mod one_colour;
mod two_colours;

pub use generator::{Generator, Goal};
pub use one_colour::Puzzle;
pub use two_colours::PairPuzzle;
