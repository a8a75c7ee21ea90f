//! The library against the oracle. Where a command only wraps it, that is tested beside it.

mod board;
#[path = "../common/mod.rs"]
mod common;
mod generate;
mod large;
mod macros;
mod many_jobs;
mod play;
mod questions;
mod reasoning;
mod run_time_table;
mod sweeps;
mod tables;
mod wide;
