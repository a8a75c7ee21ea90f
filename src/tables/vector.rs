//! The tables of the vector kernels. A set has a bit for each placement, in little-endian bytes.
//!
//! | Table | Holds |
//! |---|---|
//! | `LANES_7` | for each 16 placements, a byte lane each: a vector for each row's byte of their masks; after all those, their partners as in `PARTNER_BYTES` |
//! | `LANES_UP_TO_6` | the same for the 16 placements of sizes 2 to 6 together |
//! | `LANES_OF_SIZE` | for each size up to 6, which of those lanes are its own |
//! | `PACKING` | for each set of 16-bit lanes to drop out of eight, the byte shuffle that closes the gaps |
//!
//! NEON and `simd128` have these for 8×8:
//!
//! | Table | Holds |
//! |---|---|
//! | `NIBBLE_SURVIVORS` | for each four cells and each subset of them, the placements that avoid it, in 12 bytes; then room to load the last as a vector |
//! | `PARTNER_BYTES` (NEON) | for each 16 placements, a vector for each byte of the sets of their later partners, without the bytes before their own |
//! | `PARTNER_SETS` (`simd128`) | the set of each placement's partners, in 12 bytes |
//!
//! x86 spends about 75 KiB more on single boards. The first four of its tables have, for each row
//! and each set of blocked cells in that row, a bit for everything that avoids those cells.
//!
//! | Table | Holds |
//! |---|---|
//! | `PAIRS_UP_TO_6` | the 27 unordered pairs of the sizes up to 6, in 4 bytes |
//! | `PAIRS_7` | the 248 unordered pairs of 7×7, in 32 bytes |
//! | `FIRST_GROUPS`, `LAST_GROUP` | the placements of 8×8, in groups of 30, 30 and 32, with 4 bytes for each group |
//! | `PAIRS_OF_SIZE` | for each size up to 6, which bits of `PAIRS_UP_TO_6` are its own |
//! | `PARTNER_WORDS` | for each group, a `u32` for each member with its later partners in that group, then one with its partners in the next group, going round; so each unordered pair stands once |
//! | `ROW_SUMS` | for each five members of a group and each subset of them, the sum of those words, a byte for each bit: the low nibble for the own group, and the high one for the next |
//!
//! The groups are chosen so that no nibble overflows in the sum for a whole group.

#![cfg(vector_kernels)]

/// Keeps vector loads within a cache line.
#[repr(C, align(64))]
pub struct Aligned<T>(pub T);

include!(concat!(env!("OUT_DIR"), "/vector.rs"));
