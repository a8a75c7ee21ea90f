//! What the WebAssembly and the AArch64 program share. They have no `std`, which may not be
//! installed for those targets.

#![no_std]

mod cases;
mod check;
mod measure;

pub use check::check;
pub use measure::measure;
