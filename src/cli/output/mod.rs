//! All that the command prints: text, pictures and progress.

pub mod file;
pub mod heat_map;
pub mod no_answer;
pub mod notation;
pub mod pictures;
pub mod progress;
pub mod sentences;
mod stream;
pub mod terminal;
pub mod wide_answer;

pub use stream::{NumberLine, Output};
