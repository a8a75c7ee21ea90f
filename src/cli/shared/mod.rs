//! What every part of the command speaks of: its arguments, a drawn board, and failures.

pub mod arguments;
pub mod drawing;
pub mod failure;
pub mod listed_board;
