//! Placements that were found earlier, and stand in a table.

use super::pairing::Whites;
use super::skip::{Skip, step_up_to};
use crate::kernels::Kernel;
use crate::model::{CellSet, Packed, Placement};
use crate::pairs::Index;
use core::iter::FusedIterator;
use core::{mem, slice};

/// Those of a table's placements that pass two filters.
#[derive(Clone, Debug)]
pub struct Stored<'a> {
    size: usize,
    words: slice::Iter<'a, u64>,
    within: Option<CellSet>,
    avoiding: Option<Packed>,
}

impl<'a> Stored<'a> {
    #[inline]
    pub fn all(size: usize, words: &'a [u64]) -> Stored<'a> {
        Stored {
            size,
            words: words.iter(),
            within: None,
            avoiding: None,
        }
    }

    #[inline]
    pub fn within(free: &CellSet, words: &'a [u64]) -> Stored<'a> {
        Stored {
            within: Some(*free),
            ..Stored::all(free.size(), words)
        }
    }

    #[inline]
    fn passes(&self, word: u64) -> bool {
        let placement = Packed::from_word(word);
        self.avoiding
            .is_none_or(|other| placement.is_disjoint(other, self.size))
            && self
                .within
                .as_ref()
                .is_none_or(|free| placement.is_within(free))
    }
}

impl Iterator for Stored<'_> {
    type Item = Placement;

    #[inline]
    fn next(&mut self) -> Option<Placement> {
        let mut words = self.words.clone();
        let found = match (self.avoiding, &self.within) {
            // The loop that lists pairs from a buffer, with nothing else to test.
            (Some(black), None) => {
                words.find(|&&word| Packed::from_word(word).is_disjoint(black, self.size))
            }
            _ => words.find(|&&word| self.passes(word)),
        };
        self.words = words;
        Some(Placement::from_packed(
            self.size,
            Packed::from_word(*found?),
        ))
    }
}

impl FusedIterator for Stored<'_> {}

impl Skip for Stored<'_> {
    fn skip_up_to(&mut self, most: u64) -> u64 {
        if most < self.words.len() as u64 {
            return step_up_to(self, most);
        }
        mem::take(&mut self.words)
            .filter(|&&word| self.passes(word))
            .count() as u64
    }
}

impl Whites for Stored<'_> {
    #[inline]
    fn avoiding(&self, black: Placement) -> Self {
        Stored {
            avoiding: Some(black.packed()),
            ..self.clone()
        }
    }

    #[inline(never)]
    fn count_disjoint(&self, blacks: &[u64]) -> u64 {
        let mut index = <Index>::new();
        index.load(Kernel::best(), blacks, self.size);
        if self.within.is_none() {
            return index.count_disjoint(Kernel::best(), self.words.as_slice());
        }
        index.count_disjoint_from(|visit| self.clone().for_each(|white| visit(white.packed())))
    }
}
