//! Boards with queens on them, to be played.

mod one_colour;
mod two_colours;

pub use one_colour::Puzzle;
pub use two_colours::PairPuzzle;
