//! The kernels for WebAssembly with `simd128`.

use super::byte_lanes;
use super::vector::{Bytes, Lanes, Task, Words, intrinsics};
use crate::tables::vector::{PACKING, PARTNER_SETS};
use crate::tables::{PAIRS, ordered_pairs};
use core::arch::wasm32::*;
use core::iter::zip;

pub const NAME: &str = "simd128";
pub const SHORTEST_BLOCKS: [usize; 3] = [36, 32, 48];

/// On 8×8 this visits only the survivors, or only the rest if they are fewer. Engines count the
/// bits of a word far faster than those of a vector.
pub fn count_pairs(n: usize, blocked: u64) -> Option<u32> {
    if n != 8 {
        let unordered = byte_lanes::count_small::<Register, 1>(n, [blocked])?;
        return Some(ordered_pairs(n, unordered));
    }
    let alive = survivors(blocked);
    let unordered = if alive.count_ones() <= ALL.count_ones() / 2 {
        count_partners(alive, |unvisited| unvisited)?
    } else {
        u32::from(PAIRS[8]) / 2 - count_partners(ALL & !alive, |unvisited| unvisited | alive)?
    };
    Some(ordered_pairs(n, unordered))
}

pub fn count_pairs_of_two(n: usize, black: u64, white: u64) -> Option<u32> {
    if n != 8 {
        let pairs = byte_lanes::count_small::<Register, 2>(n, [black, white])?;
        return Some(pairs + ordered_pairs(n, 0));
    }
    match (survivors(black), survivors(white)) {
        (few, many) if few.count_ones() <= many.count_ones() => count_partners(few, |_| many),
        (many, few) => count_partners(few, |_| many),
    }
}

#[inline(never)]
pub fn run<T: Task>(task: T) -> T::Output {
    task.run::<Register, Register>()
}

/// The set of every 8×8 placement.
const ALL: u128 = (1 << (PARTNER_SETS.0.len() / 12)) - 1;

#[inline(always)]
fn survivors(blocked: u64) -> u128 {
    let Register(alive) = byte_lanes::survivors(blocked);
    u128::from(u64x2_extract_lane::<0>(alive)) | u128::from(u32x4_extract_lane::<2>(alive)) << 64
}

/// Sums, over the `owners`, the number of partners that each has in a set. `among` gives that set,
/// from the owners that have not been visited yet.
#[inline(always)]
fn count_partners(owners: u128, among: impl Fn(u128) -> u128) -> Option<u32> {
    let sets = PARTNER_SETS.0.as_chunks::<12>().0;
    let mut total = 0;
    let mut visit = |owner: u32, later: u128| -> Option<()> {
        let (set, among) = (sets.get(owner as usize)?, among(later));
        total += (u64::from_le_bytes(*set.first_chunk()?) & among as u64).count_ones();
        total += (u32::from_le_bytes(*set.last_chunk()?) & (among >> 64) as u32).count_ones();
        Some(())
    };
    let (mut low, mut high) = (owners as u64, (owners >> 64) as u32);
    while low != 0 {
        let owner = low.trailing_zeros();
        low &= low - 1;
        visit(owner, u128::from(high) << 64 | u128::from(low))?;
    }
    while high != 0 {
        let owner = 64 + high.trailing_zeros();
        high &= high - 1;
        visit(owner, u128::from(high) << 64)?;
    }
    Some(total)
}

/// This file is built only with `simd128`, and an engine without it refuses the whole module.
#[derive(Clone, Copy)]
struct Register(v128);

impl Bytes for Register {
    intrinsics! {
        u8;
        and(a, b) = v128_and(a, b);
        or(a, b) = v128_or(a, b);
        add(a, b) = u8x16_add(a, b);
        is_zero(a) = u8x16_eq(a, u8x16_splat(0));
        count_ones(a) = u8x16_popcnt(a);
    }

    #[inline(always)]
    fn to_bits(self) -> [Self; 2] {
        u8x16_bitmask(self.0).to_le_bytes().map(Bytes::splat)
    }

    #[inline(always)]
    fn sum(self) -> u32 {
        let sums = u32x4_extadd_pairwise_u16x8(u16x8_extadd_pairwise_u8x16(self.0));
        let sum = u64x2_extract_lane::<0>(sums) + u64x2_extract_lane::<1>(sums);
        (sum + (sum >> 32)) as u32
    }
}

#[inline(always)]
fn count_ones(words: v128) -> v128 {
    let halves = u32x4_extadd_pairwise_u16x8(u16x8_extadd_pairwise_u8x16(u8x16_popcnt(words)));
    u64x2_shr(u64x2_add(halves, u64x2_shl(halves, 32)), 32)
}

impl Words for Register {
    intrinsics! {
        u64;
        and(a, b) = v128_and(a, b);
        or(a, b) = v128_or(a, b);
        xor(a, b) = v128_xor(a, b);
        add(a, b) = u64x2_add(a, b);
        shl(a; bits) = u64x2_shl(a, bits.into());
        shr(a; bits) = u64x2_shr(a, bits.into());
        count_ones(a) = count_ones(a);
    }

    #[inline(always)]
    fn majority(self, a: Self, b: Self) -> Self {
        Self(v128_bitselect(self.0, a.0, a.xor(b).0))
    }
}

impl Lanes for Register {
    intrinsics! {
        u16;
        and(a, b) = v128_and(a, b);
        and_not(a, b) = v128_andnot(a, b);
        or(a, b) = v128_or(a, b);
        min(a, b) = u16x8_min(a, b);
        wrapping_sub(a, b) = u16x8_sub(a, b);
        shift_up(a; bits) = u16x8_shl(a, bits.into());
        shift_down(a; bits) = u16x8_shr(a, bits.into());
        where_zero(a, b) = v128_and(a, u16x8_eq(b, u16x8_splat(0)));
    }

    #[inline(always)]
    fn pack<const F: usize, const N: usize>(
        self,
        fields: [Self; F],
        to: &mut [[u16; N]; F],
        at: usize,
    ) -> usize {
        assert!(at <= N - 8);
        let dropped = u16x8_bitmask(u16x8_eq(self.0, u16x8_splat(0)));
        let shuffle: Self = Bytes::load(&PACKING.0.as_chunks::<16>().0[usize::from(dropped)]);
        for (field, to) in zip(fields, to) {
            let packed = u8x16_swizzle(field.0, shuffle.0);
            // SAFETY: the slice is 16 bytes long, and the store needs no alignment.
            unsafe { v128_store(to[at..at + 8].as_mut_ptr().cast(), packed) };
        }
        dropped.count_zeros() as usize
    }
}
