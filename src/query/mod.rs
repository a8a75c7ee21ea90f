//! What users ask of a `Board` or a `Table`: counts, solutions and pairs, up to 16×16.

mod blocks;
pub mod board;
pub mod iter;
#[cfg(feature = "macros")]
pub mod macros;
pub mod skipping;
pub mod sweep;
pub mod table;

pub use board::{Board, BoardPair};
