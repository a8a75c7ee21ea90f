//! Placements that were found earlier, and stand in a buffer.

use super::pairing::Whites;
use crate::kernels::Kernel;
use crate::model::{Packed, Placement};
use crate::pairs::Index;
use crate::search::skip::{Skip, by_skipping, skip_matching};
use core::iter::FusedIterator;
use core::slice;

/// A buffer's placements: all of them, or the partners of one more.
#[derive(Clone, Debug)]
pub struct Stored<'a> {
    size: usize,
    words: slice::Iter<'a, u64>,
    avoiding: Option<Packed>,
}

impl<'a> Stored<'a> {
    #[inline]
    pub fn all(size: usize, words: &'a [u64]) -> Stored<'a> {
        Stored {
            size,
            words: words.iter(),
            avoiding: None,
        }
    }
}

impl Iterator for Stored<'_> {
    type Item = Placement;

    #[inline]
    fn next(&mut self) -> Option<Placement> {
        // A copy stays in registers while the loop runs.
        let mut words = self.words.clone();
        let mut placements = words.by_ref().map(|&word| Packed::from_word(word));
        let found = match self.avoiding {
            Some(black) => placements.find(|white| white.is_disjoint(black, self.size)),
            None => placements.next(),
        };
        self.words = words;
        Some(Placement::from_packed(self.size, found?))
    }

    by_skipping!();
}

impl FusedIterator for Stored<'_> {}

impl Skip for Stored<'_> {
    fn skip_up_to(&mut self, most: u64) -> u64 {
        let Some(black) = self.avoiding else {
            return skip_matching(&mut self.words, most, |_| true);
        };
        let is_partner = |word: u64| Packed::from_word(word).is_disjoint(black, self.size);
        skip_matching(&mut self.words, most, is_partner)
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
        index.count_disjoint(Kernel::best(), self.words.as_slice())
    }
}
