//! Finds an answer or proves that there is none, where each colour lacks at most 64 queens.
//!
//! `lines` restates the board, `matching` looks for a proof by counting, and `tree` searches it.
//! The time goes into `sweep`, which works on 512 partial boards at once.

mod batch_set;
mod lines;
mod matching;
mod sweep;
mod tree;

pub use lines::{Lines, MAX_MISSING};
pub use matching::is_overcrowded;
pub use tree::Tree;
