//! What `build.rs` runs: it derives the tables from the placements, checks them and writes them.

pub mod check;
pub mod circuit;
mod classes;
pub mod common;
mod sets;
mod statics;
pub mod target;
pub mod vector;
