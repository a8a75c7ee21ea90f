//! The 2N count of many boards at once, by bit slicing.
//!
//! Each board owns one bit position of a vector. So one AND tells, for all of them, whether
//! both placements of a pair survive, and a circuit of adders sums those bits.

use super::vector::Words;
use crate::prebuilt::{self, CELLS, Star, ordered_pairs};
use core::iter::zip;

/// An entry for every value of a byte, so that a look-up needs no bounds check.
type ByByte<V> = [V; 256];

/// From this many boards on, a block beats the portable method for single boards.
pub const WORTHWHILE: usize = 24;

/// Answers the boards a block at a time. `None` means that `n` is past the tables.
///
/// A short last block goes to `single` instead. That may have a faster method for 8×8, which a
/// block beats only from `worthwhile_8x8` boards on.
#[inline(always)]
pub fn count_pairs<V: Words>(
    n: usize,
    blocked: &[u64],
    counts: &mut [u32],
    worthwhile_8x8: usize,
    single: impl Fn(usize, u64) -> Option<u32>,
) -> Option<()> {
    let placements = prebuilt::of_size(CELLS.as_chunks::<8>().0, n)?;
    let stars = prebuilt::stars(n)?;
    let worthwhile = if n == 8 { worthwhile_8x8 } else { WORTHWHILE };
    for (blocked, counts) in zip(blocked.chunks(64 * V::LEN), counts.chunks_mut(64 * V::LEN)) {
        if blocked.len() < worthwhile {
            for (&blocked, count) in zip(blocked, counts) {
                *count = single(n, blocked)?;
            }
        } else {
            let mut alive: ByByte<V> = [V::splat(0); 256];
            find_survivors(blocked, placements, &mut alive);
            write_counts(n, sum_pairs(&alive, stars), counts);
        }
    }
    Some(())
}

/// Sets each placement's entry to the boards on which it survives.
#[inline(always)]
fn find_survivors<V: Words>(boards: &[u64], placements: &[[u8; 8]], alive: &mut [V]) {
    let mut blocked = [V::splat(0); 64];
    for (slot, boards) in zip(&mut blocked, boards.chunks(V::LEN)) {
        *slot = if boards.len() == V::LEN {
            V::load(boards)
        } else {
            V::load(&core::array::from_fn::<_, 8, _>(|lane| {
                *boards.get(lane).unwrap_or(&0)
            }))
        };
    }
    transpose(&mut blocked);
    for (alive, cells) in zip(alive, placements) {
        let mut dead = V::splat(0);
        for &cell in cells {
            dead = dead.or(blocked[usize::from(cell % 64)]);
        }
        *alive = dead.xor(V::splat(u64::MAX));
    }
}

/// Counts, for every board, the pairs of which both placements are alive, in binary digits.
///
/// A tree of full adders takes 16 pairs down to one carry, so a pair costs about one adder.
#[inline(always)]
fn sum_pairs<V: Words>(alive: &ByByte<V>, stars: &[[Star; 4]]) -> [V; 16] {
    let mut digits = [V::splat(0); 16];
    let [ones, twos, fours, eights, higher @ ..] = &mut digits;
    for [a, b, c, d] in stars {
        let low = add(
            fours,
            add_star(ones, twos, alive, a),
            add_star(ones, twos, alive, b),
        );
        let high = add(
            fours,
            add_star(ones, twos, alive, c),
            add_star(ones, twos, alive, d),
        );
        let mut carry = add(eights, low, high);
        // No size has 2^11 unordered pairs.
        for digit in &mut higher[..7] {
            carry = add(digit, carry, V::splat(0));
        }
    }
    digits
}

/// Adds four pairs to the lowest two digits, and returns the carry.
#[inline(always)]
fn add_star<V: Words>(ones: &mut V, twos: &mut V, alive: &ByByte<V>, star: &Star) -> V {
    let slot = |member: usize| alive[usize::from(star[member])];
    let hub = slot(0);
    let low = add(ones, hub.and(slot(1)), hub.and(slot(2)));
    let high = add(ones, hub.and(slot(3)), hub.and(slot(4)));
    add(twos, low, high)
}

/// A full adder: adds two bits to `digit`, and returns the carry.
#[inline(always)]
fn add<V: Words>(digit: &mut V, a: V, b: V) -> V {
    let carry = a.and(b).or(a.xor(b).and(*digit));
    *digit = a.xor(b).xor(*digit);
    carry
}

#[inline(always)]
fn write_counts<V: Words>(n: usize, mut digits: [V; 16], counts: &mut [u32]) {
    transpose(&mut digits);
    // Each word now holds four counts of 16 bits: one from each quarter of the block.
    let mut words = [0; 16 * 8];
    for (words, sums) in zip(words.chunks_exact_mut(V::LEN), digits) {
        words.copy_from_slice(&sums.to_array()[..V::LEN]);
    }
    for (quarter, counts) in counts.chunks_mut(16 * V::LEN).enumerate() {
        for (count, word) in zip(counts, &words) {
            *count = ordered_pairs(n, u32::from((word >> (16 * quarter)) as u16));
        }
    }
}

/// Transposes each `N`×`N` square of bits, by swapping ever smaller corners.
#[inline(always)]
fn transpose<V: Words, const N: usize>(rows: &mut [V; N]) {
    if N == 64 {
        swap_corners::<V, 32>(rows);
        swap_corners::<V, 16>(rows);
    }
    swap_corners::<V, 8>(rows);
    swap_corners::<V, 4>(rows);
    swap_corners::<V, 2>(rows);
    swap_corners::<V, 1>(rows);
}

#[inline(always)]
fn swap_corners<V: Words, const SIDE: usize>(rows: &mut [V]) {
    let (shift, low_halves) = (
        V::splat(SIDE as u64),
        V::splat(u64::MAX / ((1 << SIDE) + 1)),
    );
    for square in rows.chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = square.split_at_mut(SIDE);
        for (upper, lower) in zip(upper, lower) {
            let difference = upper.shr(shift).xor(*lower).and(low_halves);
            *upper = upper.xor(difference.shl(shift));
            *lower = lower.xor(difference);
        }
    }
}
