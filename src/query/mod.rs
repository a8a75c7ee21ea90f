//! What users ask: functions on masks, boards, tables of their own, and iterators.

pub mod board;
pub mod iter;
#[cfg(feature = "macros")]
pub mod macros;
pub mod skipping;
pub mod table;

pub use board::{Board, BoardPair};
