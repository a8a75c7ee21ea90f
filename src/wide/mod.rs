//! Boards past 16×16.

mod attacks;
mod board;

pub use board::WideBoard;
