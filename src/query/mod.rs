//! What users ask: boards, tables of their own, and iterators.

pub mod board;
pub mod iter;
#[cfg(feature = "macros")]
pub mod macros;
mod rows;
pub mod skipping;
pub mod table;

pub use board::{Board, BoardPair};
