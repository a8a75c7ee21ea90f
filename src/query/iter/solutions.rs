//! The solutions of one board.

use super::pairing::Whites;
use super::skip::{Skip, by_skipping, step_up_to};
use crate::kernels::Kernel;
use crate::model::{CellSet, MAX_MASKED, Packed, Placement};
use crate::pairs::NarrowIndex;
use crate::query::masks;
use crate::search::{Walk, whole_board};
use core::{iter::FusedIterator, slice};

/// The solutions of a board, in lexicographic order. Made by
/// [`Board::solutions`](crate::Board::solutions).
///
/// [`nth`](Iterator::nth), [`skip`](Iterator::skip) and [`count`](Iterator::count) count whole
/// subtrees, and list nothing.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Solutions {
    size: usize,
    method: Method,
}

#[derive(Clone, Debug)]
#[allow(
    clippy::large_enum_variant,
    reason = "there is no heap to put the walk on"
)]
enum Method {
    Filter {
        masks: slice::Iter<'static, u64>,
        blocked: u64,
    },
    Search(Walk),
}

impl Solutions {
    #[inline]
    pub(crate) fn new(free: &CellSet) -> Solutions {
        let size = free.size();
        let method = match masks::masks(size) {
            Some(masks) => Method::Filter {
                masks: masks.iter(),
                blocked: free.mask_of_the_rest(),
            },
            None => Method::Search(Walk::new(free)),
        };
        Solutions { size, method }
    }

    /// Cuts the rest into short iterators, in order, which threads can share.
    ///
    /// ```
    /// let pieces = queentab::Board::open(14)?.solutions().split();
    /// assert_eq!(pieces.map(Iterator::count).sum::<usize>(), 365_596);
    /// # Ok::<(), queentab::Error>(())
    /// ```
    pub fn split(self) -> impl Iterator<Item = Solutions> + Clone {
        let size = self.size;
        let (whole, walks) = match self.method {
            Method::Search(walk) => (None, Some(walk.split())),
            filter => (Some(filter), None),
        };
        let pieces = walks.into_iter().flatten().map(Method::Search);
        whole
            .into_iter()
            .chain(pieces)
            .map(move |method| Solutions { size, method })
    }
}

impl Iterator for Solutions {
    type Item = Placement;

    #[inline]
    fn next(&mut self) -> Option<Placement> {
        let packed = match &mut self.method {
            Method::Filter { masks, blocked } => {
                Packed::from_mask(self.size, *masks.find(|&mask| mask & *blocked == 0)?)
            }
            Method::Search(walk) => walk.next()?,
        };
        Some(Placement::from_packed(self.size, packed))
    }

    fn fold<T, F: FnMut(T, Placement) -> T>(mut self, first: T, step: F) -> T {
        let size = self.size;
        match self.method {
            Method::Search(walk) => walk
                .map(|packed| Placement::from_packed(size, packed))
                .fold(first, step),
            Method::Filter { .. } => self.by_ref().fold(first, step),
        }
    }

    by_skipping!();
}

impl FusedIterator for Solutions {}

impl Skip for Solutions {
    #[inline]
    fn skip_up_to(&mut self, most: u64) -> u64 {
        match &mut self.method {
            Method::Filter { masks, blocked } if most >= masks.len() as u64 => {
                core::mem::take(masks)
                    .filter(|&mask| mask & *blocked == 0)
                    .count() as u64
            }
            Method::Filter { masks, blocked } => {
                step_up_to(&mut masks.filter(|&mask| mask & *blocked == 0), most)
            }
            Method::Search(walk) => walk.skip_up_to(most),
        }
    }
}

impl Whites for Solutions {
    fn look_ahead(&mut self) {
        if let Method::Search(walk) = &mut self.method {
            walk.look_ahead();
        }
    }

    #[inline]
    fn avoiding(&self, black: Placement) -> Solutions {
        let method = match &self.method {
            Method::Filter { masks, blocked } => Method::Filter {
                masks: masks.clone(),
                blocked: blocked | black.mask().unwrap_or(0),
            },
            Method::Search(walk) => Method::Search(walk.avoiding(&black.cells())),
        };
        Solutions {
            size: self.size,
            method,
        }
    }

    /// The index is narrow, since the search takes its stack on top.
    #[inline(never)]
    fn count_disjoint(&self, blacks: &[u64]) -> u64 {
        let mut index = NarrowIndex::new();
        let count = |blacks: &[u64]| {
            index.load(Kernel::best(), blacks, self.size);
            index.count_disjoint_from(|visit| match &self.method {
                Method::Search(walk) => walk.for_each_unordered(visit),
                Method::Filter { masks, blocked } => {
                    let fitting = masks.clone().filter(|&mask| mask & blocked == 0);
                    fitting.for_each(|&mask| visit(Packed::from_mask(self.size, mask)));
                }
            })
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
