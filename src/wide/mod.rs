//! Boards past 16×16.

mod attacks;
mod board;
mod partial;
mod plan;

pub use board::WideBoard;
pub use plan::WidePlan;
