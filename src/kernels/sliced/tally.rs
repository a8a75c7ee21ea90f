//! Counts in full adders.

use super::block::MOST_BOARDS;
use crate::kernels::transpose::write_sums;
use crate::kernels::vector::{Words, add_eight};
use core::iter::zip;

/// A counter for each board of a block. Vector `k` holds binary digit `k` of them all.
pub struct Tally<V> {
    /// The ones, twos and fours, which stay in registers.
    low: [V; 3],
    /// Three more digits in each, and the carries that wait until there are eight to add to them.
    /// That makes 24 digits, and no board has 2²⁴ solutions.
    levels: [([V; 3], [V; 8]); 7],
    added: usize,
}

impl<V: Words> Tally<V> {
    #[inline(always)]
    pub fn new() -> Self {
        let zero = V::splat(0);
        Tally {
            low: [zero; _],
            levels: [([zero; _], [zero; _]); _],
            added: 0,
        }
    }

    /// Adds 1 to the count of each board, for each of the vectors that has its bit.
    #[inline(always)]
    pub fn add(&mut self, vectors: [V; 8]) {
        let (mut carry, mut place) = (add_eight(&mut self.low, vectors), self.added);
        self.added += 1;
        for (digits, waiting) in &mut self.levels {
            waiting[place % 8] = carry;
            if place % 8 < 7 {
                break;
            }
            (carry, place) = (add_eight(digits, *waiting), place / 8);
        }
    }

    /// Writes each board's count. A caller may keep the lowest digits itself, and add only their
    /// carries here: those digits are `lower`.
    #[inline(always)]
    pub fn write(&mut self, lower: &[V], sums: &mut [u32; MOST_BOARDS]) {
        let (mut all, mut carry, mut place) = ([V::splat(0); 32], V::splat(0), self.added);
        all[..lower.len()].copy_from_slice(lower);
        let threes = all[lower.len()..].as_chunks_mut().0;
        threes[0] = self.low;
        for ((digits, waiting), three) in zip(&mut self.levels, &mut threes[1..]) {
            waiting[place % 8..].fill(V::splat(0));
            waiting[place % 8] = carry;
            (carry, place) = (add_eight(digits, *waiting), place / 8);
            *three = *digits;
        }
        write_sums(all, &mut sums[..64 * V::LEN], |sum| sum);
    }
}
