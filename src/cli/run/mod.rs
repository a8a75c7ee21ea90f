//! Runs the library's work on threads, for one board or a stream of them.

pub mod memory;
pub mod plans;
pub mod queue;
pub mod solving;
mod sweeps;
pub mod threads;
pub mod wide_count;
