//! The tables of the x86 kernels. Those that depend on the size are for 8×8, in 96 slots.
//!
//! | Table | Holds |
//! |---|---|
//! | `ROW_BYTES` | for each row, that row's byte of every mask |
//! | `DEGREES` | for each four placements and each subset of them, the sum of their partner rows, a byte for each bit |
//! | `PACKING` | for each set of 16-bit lanes to drop out of eight, the byte shuffle that closes the gaps |
//! | `PADDED_MASKS`, `PADDED_PARTNERS` | the masks and the partner rows, in whole vectors |

#![cfg(x86_kernels)]

/// Keeps vector loads within a cache line.
#[repr(C, align(64))]
pub struct Aligned<T>(pub T);

include!(concat!(env!("OUT_DIR"), "/x86.rs"));
