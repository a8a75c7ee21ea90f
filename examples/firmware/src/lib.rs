//! What the example programs share.

#![no_std]

#[cfg(not(target_arch = "avr"))]
pub mod host;
pub mod start;
pub mod ways;

/// A board, and what the oracle says about it.
pub struct Case {
    pub n: usize,
    pub blocked: u64,
    pub solutions: u32,
    pub pairs: u32,
}

include!(concat!(env!("OUT_DIR"), "/cases.rs"));
