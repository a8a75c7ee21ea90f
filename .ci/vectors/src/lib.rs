//! What the WebAssembly module and the Linux program share. They have no `std`, which may not be
//! installed for their targets.

#![no_std]

mod cases;
mod check;
mod jobs;
mod measure;

pub use check::check;
pub use measure::measure;
