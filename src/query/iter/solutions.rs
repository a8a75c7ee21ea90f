//! The solutions of one board.

use super::pairing::Whites;
use super::skip::{Skip, by_skipping};
#[cfg(desktop)]
use super::source::Source;
use crate::kernels::Kernel;
use crate::model::{CellSet, MAX_MASKED, Placement};
use crate::pairs::NarrowIndex;
#[cfg(not(desktop))]
use crate::search::Walk as Source;
use crate::search::whole_board;
use core::fmt::Debug;
use core::iter::FusedIterator;

/// The solutions of a board, in lexicographic order. Made by
/// [`Board::solutions`](crate::Board::solutions).
///
/// [`nth`](Iterator::nth), [`skip`](Iterator::skip) and [`count`](Iterator::count) count whole
/// subtrees, and list nothing. On a microcontroller they take one solution at a time, to save flash.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Solutions {
    size: usize,
    source: Source,
}

impl Solutions {
    #[inline]
    pub(crate) fn new(free: &CellSet) -> Solutions {
        Solutions {
            size: free.size(),
            source: Source::new(free),
        }
    }

    /// Cuts the rest into short iterators, in order, which threads can share.
    ///
    /// ```
    /// let pieces = queentab::Board::open(14)?.solutions().split();
    /// assert_eq!(pieces.map(Iterator::count).sum::<usize>(), 365_596);
    /// # Ok::<(), queentab::Error>(())
    /// ```
    pub fn split(self) -> impl Iterator<Item = Solutions> + Clone + Debug {
        let Solutions { size, source } = self;
        source.split().map(move |source| Solutions { size, source })
    }
}

impl Iterator for Solutions {
    type Item = Placement;

    #[inline]
    fn next(&mut self) -> Option<Placement> {
        Some(Placement::from_packed(self.size, self.source.next()?))
    }

    fn fold<T, F: FnMut(T, Placement) -> T>(self, first: T, step: F) -> T {
        let placements = self
            .source
            .map(|packed| Placement::from_packed(self.size, packed));
        placements.fold(first, step)
    }

    by_skipping!();
}

impl FusedIterator for Solutions {}

impl Skip for Solutions {
    #[inline]
    fn skip_up_to(&mut self, most: u64) -> u64 {
        self.source.skip_up_to(most)
    }
}

impl Whites for Solutions {
    fn look_ahead(&mut self) {
        self.source.look_ahead();
    }

    #[inline]
    fn avoiding(&self, black: Placement) -> Solutions {
        Solutions {
            size: self.size,
            source: self.source.avoiding(black.packed()),
        }
    }

    /// The index is narrow, since the search takes its stack on top.
    #[inline(never)]
    fn count_disjoint(&self, blacks: &[u64]) -> u64 {
        let mut index = NarrowIndex::new();
        let count = |blacks: &[u64]| {
            index.load(Kernel::best(), blacks, self.size);
            index.count_disjoint_from(|visit| self.source.for_each_unordered(visit))
        };
        blacks.chunks(NarrowIndex::CAPACITY).map(count).sum()
    }
}

/// Fills `table`, which has a word for each solution, in order.
pub fn store(free: &CellSet, table: &mut [u64]) {
    if free.size() > MAX_MASKED {
        return whole_board::store_in_order(Kernel::best(), free, table);
    }
    for (word, placement) in table.iter_mut().zip(Solutions::new(free)) {
        *word = placement.packed().word();
    }
}
