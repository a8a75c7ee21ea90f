//! Goes through the placements of a table that fit a board, or through those that do not.

use super::index::{self, BLOCK, Query, SET_WORDS, Set};
use super::partners::ROW_BLOCKS;
use crate::kernels::Kernel;
use crate::model::{MAX_SIZE, Packed, Placement};
use crate::pairs::Index;
use crate::query::iter::Whites;
use crate::search::skip::{Skip, by_skipping};
use core::iter::{FusedIterator, zip};

/// The placements that fit a board (its survivors), or else the others (the lost). They come in
/// order, and are found a block at a time.
#[derive(Clone, Debug)]
pub struct Members<'a> {
    block: &'a [u64],
    /// Those of the block that are still to come.
    waiting: Set,
    later: Query<'a>,
    /// The numbers of its blocked cells, and how many they are.
    blocked: ([u8; MAX_SIZE * MAX_SIZE], usize),
    are_lost: bool,
}

impl<'a> Members<'a> {
    #[inline]
    pub fn survivors(query: Query<'a>) -> Members<'a> {
        let mut numbers = [0; _];
        let len = query.blocked.numbers(&mut numbers).len();
        Members {
            blocked: (numbers, len),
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

    /// The pairs of one of these and a member of `index` that share no cell.
    pub fn count_disjoint_with(mut self, kernel: Kernel, index: &Index) -> u64 {
        let (mut words, mut pairs) = ([0; 256], 0);
        while let others @ [_, ..] = self.fill(&mut words) {
            pairs += index.count_disjoint(kernel, others);
        }
        pairs
    }

    fn next_block(&mut self) -> Option<()> {
        let blocked = self.blocked.0.get(..self.blocked.1)?;
        (self.block, self.waiting) = self.later.split_off_block(blocked)?;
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
        let mut query = self.later;
        query.blocked = query.blocked.union(&black.cells());
        Members::survivors(query)
    }

    /// A long table's own index would spend most of its time on lost placements, so there the
    /// black ones are indexed.
    #[inline(never)]
    fn count_disjoint(&self, blacks: &[u64]) -> u64 {
        if !self.later.sets.is_empty() && self.later.placements.len() <= ROW_BLOCKS * BLOCK {
            return self.later.count_partners(blacks);
        }
        let mut index = <Index>::new();
        index.load(Kernel::best(), blacks, self.later.blocked.size());
        self.clone().count_disjoint_with(Kernel::best(), &index)
    }
}
