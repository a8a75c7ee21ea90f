//! Runs the library's work on threads, for one board or a stream of them.

mod answerer;
pub mod memory;
pub mod plans;
pub mod queue;
pub mod solving;
pub mod threads;
pub mod wide_count;
