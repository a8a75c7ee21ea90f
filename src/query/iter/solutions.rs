//! The solutions of one board.

use super::pairing::Whites;
use crate::kernels::Kernel;
use crate::masks;
use crate::model::{CellSet, MAX_MASKED, Packed, Placement};
use crate::pairs::NarrowIndex;
use crate::search::skip::{Skip, by_skipping};
use crate::search::{Walk, whole_board};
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

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there is no heap for the walk")]
enum Source {
    /// The masks that are still to be tested, and the blocked cells. A microcontroller walks even a
    /// small board, and so links no table.
    #[cfg(roomy)]
    Masks(core::slice::Iter<'static, u64>, u64),
    Walk(Walk),
}

impl Solutions {
    #[inline]
    pub(crate) fn new(free: &CellSet) -> Solutions {
        let size = free.size();
        let source = match masks::masks(size) {
            #[cfg(roomy)]
            Some(masks) => Source::Masks(masks.iter(), free.mask_of_the_rest()),
            _ => Source::Walk(Walk::new(free)),
        };
        Solutions { size, source }
    }

    /// Cuts the rest into short iterators, in order, which threads can share.
    ///
    /// ```
    /// let pieces = queentab::Board::open(14)?.solutions().split();
    /// assert_eq!(pieces.map(Iterator::count).sum::<usize>(), 365_596);
    /// # Ok::<(), queentab::Error>(())
    /// ```
    pub fn split(self) -> impl Iterator<Item = Solutions> + Clone + Debug {
        let size = self.size;
        let (whole, walks) = match self.source {
            #[cfg(roomy)]
            Source::Masks(..) => (Some(self.source), None),
            Source::Walk(walk) => (None, Some(walk.split())),
        };
        let pieces = walks.into_iter().flatten().map(Source::Walk).chain(whole);
        pieces.map(move |source| Solutions { size, source })
    }
}

impl Iterator for Solutions {
    type Item = Placement;

    #[inline]
    fn next(&mut self) -> Option<Placement> {
        let packed: Packed = match &mut self.source {
            #[cfg(roomy)]
            Source::Masks(masks, blocked) => {
                Packed::from_mask(self.size, *masks.find(|&mask| mask & *blocked == 0)?)
            }
            Source::Walk(walk) => walk.next()?,
        };
        Some(Placement::from_packed(self.size, packed))
    }

    fn fold<T, F: FnMut(T, Placement) -> T>(self, first: T, step: F) -> T {
        let placement = |packed: Packed| Placement::from_packed(self.size, packed);
        match self.source {
            #[cfg(roomy)]
            Source::Masks(masks, blocked) => masks
                .filter(|&mask| mask & blocked == 0)
                .map(|&mask| placement(Packed::from_mask(self.size, mask)))
                .fold(first, step),
            Source::Walk(walk) => walk.map(placement).fold(first, step),
        }
    }

    by_skipping!();
}

impl FusedIterator for Solutions {}

impl Skip for Solutions {
    #[inline]
    fn skip_up_to(&mut self, most: u64) -> u64 {
        match &mut self.source {
            #[cfg(roomy)]
            Source::Masks(masks, blocked) => {
                crate::search::skip::skip_matching(masks, most, |mask| mask & *blocked == 0)
            }
            Source::Walk(walk) => walk.skip_up_to(most),
        }
    }
}

impl Whites for Solutions {
    #[cfg(roomy)]
    fn look_ahead(&mut self) {
        if let Source::Walk(walk) = &mut self.source {
            walk.look_ahead();
        }
    }

    #[inline]
    fn avoiding(&self, black: Placement) -> Solutions {
        let (size, black) = (self.size, black.packed());
        let source = match &self.source {
            #[cfg(roomy)]
            Source::Masks(masks, blocked) => {
                Source::Masks(masks.clone(), blocked | black.mask(size))
            }
            Source::Walk(walk) => Source::Walk(walk.avoiding(black)),
        };
        Solutions { size, source }
    }

    /// The index is narrow, since the search takes its stack on top.
    #[inline(never)]
    fn count_disjoint(&self, blacks: &[u64]) -> u64 {
        let mut index = NarrowIndex::new();
        let count = |blacks: &[u64]| {
            index.load(Kernel::best(), blacks, self.size);
            index.count_disjoint_from(|visit| match &self.source {
                #[cfg(roomy)]
                Source::Walk(walk) => walk.for_each_unordered(visit),
                _ => self.clone().for_each(|white| visit(white.packed())),
            })
        };
        blacks.chunks(NarrowIndex::CAPACITY).map(count).sum()
    }
}

/// Fills `table`, which has a word for each solution, in order.
pub fn store(free: &CellSet, table: &mut [u64]) {
    let mut slots = table.iter_mut();
    let mut keep = |placement: Packed| {
        if let Some(slot) = slots.next() {
            *slot = placement.word();
        }
    };
    if free.size() <= MAX_MASKED {
        return Solutions::new(free).for_each(|placement| keep(placement.packed()));
    }
    whole_board::for_each_solution(Kernel::best(), free, keep);
    table.sort_unstable();
}
