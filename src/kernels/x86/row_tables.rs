//! What both x86 kernels do with one board: look up each row's byte of blocked cells, and keep
//! what all the rows spare. Up to 7×7 the tables hold the pairs themselves, a bit for each.

use super::bit_counts::{count_ones, load, sum};
use crate::tables::vector::{FIRST_GROUPS, LAST_GROUP, PAIRS_7, PAIRS_OF_SIZE, PAIRS_UP_TO_6};
use core::arch::x86_64::*;

/// The number of unordered pairs, or `None` if `n` is over 7.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub fn count_small(n: usize, blocked: u64) -> Option<u32> {
    if n == 7 {
        let mut pairs = _mm256_set1_epi8(-1);
        for row in 0..7 {
            pairs = _mm256_and_si256(pairs, load(entry::<7, _>(&PAIRS_7.0, row, blocked)));
        }
        return Some(sum(count_ones(pairs)));
    }
    let mut pairs = *PAIRS_OF_SIZE.get(n)?;
    for row in 0..6 {
        pairs &= u32::from_le_bytes(*entry::<6, _>(&PAIRS_UP_TO_6.0, row, blocked));
    }
    Some(pairs.count_ones())
}

/// The survivors of an 8×8 board, as a set for each group.
#[inline(always)]
pub fn survivors(blocked: u64) -> [u32; 3] {
    let (mut first, mut last) = (u64::MAX, u32::MAX);
    for row in 0..8 {
        first &= u64::from_le_bytes(*entry::<8, _>(&FIRST_GROUPS.0, row, blocked));
        last &= u32::from_le_bytes(*entry::<8, _>(&LAST_GROUP.0, row, blocked));
    }
    [first as u32, (first >> 32) as u32, last]
}

#[inline(always)]
fn entry<const N: usize, const BYTES: usize>(
    table: &[u8],
    row: usize,
    blocked: u64,
) -> &[u8; BYTES] {
    &table.as_chunks().0[row << N..][(blocked >> (8 * row)) as usize % (1 << N)]
}
