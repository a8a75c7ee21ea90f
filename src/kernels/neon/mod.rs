//! The kernels for little-endian AArch64 with NEON.
//!
//! Batches and tasks take more stack, so without an operating system only single boards use NEON.

#[cfg(vector_loops)]
mod loops;
#[cfg(vector_loops)]
mod register_pair;

#[cfg(not(vector_loops))]
pub use super::portable::run;
#[cfg(vector_loops)]
pub use loops::run;

use super::byte_lanes;
use super::vector::{Bytes, intrinsics};
use crate::tables::ordered_pairs;
use crate::tables::vector::PARTNER_BYTES;
use core::arch::aarch64::*;
use core::array;
use core::hint::black_box;

pub const NAME: &str = "NEON";
pub const SHORTEST_BLOCKS: [usize; 3] = [80, 80, 120];

pub fn count_pairs(n: usize, blocked: u64) -> Option<u32> {
    let unordered = if n == 8 {
        let alive = byte_lanes::survivors(blocked);
        count_partners(alive, alive)
    } else {
        byte_lanes::count_small::<U8x16, 1>(n, [blocked])?
    };
    Some(ordered_pairs(n, unordered))
}

pub fn count_pairs_of_two(n: usize, black: u64, white: u64) -> Option<u32> {
    if n != 8 {
        return Some(byte_lanes::count_small::<U8x16, 2>(n, [black, white])? + ordered_pairs(n, 0));
    }
    let (black, white) = (byte_lanes::survivors(black), byte_lanes::survivors(white));
    Some(count_partners(black, white) + count_partners(white, black))
}

/// Counts the `others` among the later partners of the `owners`. Both are sets of 8×8 placements.
#[inline(always)]
fn count_partners(owners: U8x16, others: U8x16) -> u32 {
    let bits = U8x16::load(&LANE_BITS).0;
    // SAFETY: the CPU has NEON, and these touch no memory.
    let (owners, others): ([U8x16; 6], [U8x16; 12]) = unsafe {
        let byte = |set: U8x16, at: usize| vqtbl1q_u8(set.0, vdupq_n_u8(at as u8));
        let two_bytes = |at: usize| vextq_u8::<8>(byte(owners, at), byte(owners, at + 1));
        (
            array::from_fn(|vector| U8x16(vtstq_u8(two_bytes(2 * vector), bits))),
            array::from_fn(|at| U8x16(byte(others, at))),
        )
    };
    byte_lanes::count_partners(black_box(&PARTNER_BYTES).0.as_chunks().0, &owners, &others)
}

/// Each lane's bit, when eight lanes are packed into a byte.
const LANE_BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128];

// This file is built only for a target that has NEON, so this type stands for a CPU that has it.
#[derive(Clone, Copy)]
struct U8x16(uint8x16_t);

impl Bytes for U8x16 {
    intrinsics! {
        u8;
        and(a, b) = vandq_u8(a, b);
        or(a, b) = vorrq_u8(a, b);
        add(a, b) = vaddq_u8(a, b);
        is_zero(a) = vceqzq_u8(a);
        count_ones(a) = vcntq_u8(a);
    }

    #[inline(always)]
    fn to_bits(self) -> [Self; 2] {
        let bits = self.and(Self::load(&LANE_BITS));
        // SAFETY: the CPU has NEON.
        unsafe {
            let bits = vreinterpretq_u8_u64(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(bits.0))));
            [vdupq_laneq_u8::<0>(bits), vdupq_laneq_u8::<8>(bits)].map(Self)
        }
    }

    #[inline(always)]
    fn sum(self) -> u32 {
        // SAFETY: the CPU has NEON.
        unsafe { vaddlvq_u8(self.0) }.into()
    }
}
