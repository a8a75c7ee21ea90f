//! Goes through the placements of a table that fit a board, or through those that do not.

use super::index::{self, Query, SET_WORDS, Set};
use crate::kernels::Kernel;
use crate::model::{Packed, Placement};
use crate::query::iter::{Skip, Whites, by_skipping};
use core::iter::{FusedIterator, zip};

/// The survivors of a query or its lost placements, in order, found a block at a time.
#[derive(Clone, Debug)]
pub struct Members<'a> {
    block: &'a [u64],
    /// Those of the block that are still to come.
    waiting: Set,
    later: Query<'a>,
    are_lost: bool,
}

impl<'a> Members<'a> {
    #[inline]
    pub fn survivors(query: Query<'a>) -> Members<'a> {
        Members {
            block: &[],
            waiting: [0; SET_WORDS],
            later: query,
            are_lost: false,
        }
    }

    pub fn lost(query: Query<'a>) -> Members<'a> {
        Members {
            are_lost: true,
            ..Members::survivors(query)
        }
    }

    #[inline]
    pub fn next_word(&mut self) -> Option<u64> {
        loop {
            if let Some((at, bits)) = zip(0.., &mut self.waiting).find(|(_, bits)| **bits != 0) {
                let word = self.block.get(64 * at + bits.trailing_zeros() as usize);
                *bits &= *bits - 1;
                return word.copied();
            }
            self.next_block()?;
        }
    }

    /// Writes the next members to `room`, and gives the part that they fill.
    #[inline]
    pub fn fill<'r>(&mut self, room: &'r mut [u64]) -> &'r [u64] {
        let mut len = 0;
        'blocks: loop {
            for (bits, words) in zip(&mut self.waiting, self.block.chunks(64)) {
                let mut rest = *bits;
                while let Some(&word) = words.get(rest.trailing_zeros() as usize) {
                    let Some(slot) = room.get_mut(len) else {
                        *bits = rest;
                        break 'blocks;
                    };
                    (*slot, len, rest) = (word, len + 1, rest & (rest - 1));
                }
                *bits = 0;
            }
            if self.next_block().is_none() {
                break;
            }
        }
        room.get(..len).unwrap_or_default()
    }

    fn next_block(&mut self) -> Option<()> {
        (self.block, self.waiting) = self.later.split_off_block()?;
        if self.are_lost {
            self.waiting = index::others(self.waiting, self.block.len());
        }
        Some(())
    }
}

impl Iterator for Members<'_> {
    type Item = Placement;

    #[inline]
    fn next(&mut self) -> Option<Placement> {
        let placement = Packed::from_word(self.next_word()?);
        Some(Placement::from_packed(self.later.blocked.size(), placement))
    }

    by_skipping!();
}

impl FusedIterator for Members<'_> {}

impl Skip for Members<'_> {
    #[inline]
    fn skip_up_to(&mut self, most: u64) -> u64 {
        let mut left = most;
        loop {
            for bits in &mut self.waiting {
                let count = u64::from(bits.count_ones());
                if left < count {
                    (0..left).for_each(|_| *bits &= *bits - 1);
                    return most;
                }
                (*bits, left) = (0, left - count);
            }
            if !self.are_lost && left >= self.later.placements.len() as u64 {
                left -= self.later.count_solutions(Kernel::best());
                self.later.placements = &[];
            }
            if self.next_block().is_none() {
                return most - left;
            }
        }
    }
}

impl Whites for Members<'_> {
    #[inline]
    fn avoiding(&self, black: Placement) -> Self {
        let blocked = self.later.blocked.union(&black.cells());
        Members::survivors(Query {
            blocked,
            ..self.later
        })
    }

    fn count_disjoint(&self, blacks: &[u64]) -> u64 {
        self.later.count_partners(blacks)
    }
}
