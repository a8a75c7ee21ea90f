//! The solutions of a large board in lexicographic order, at the speed of the vector search.
//!
//! That search keeps no order, so it is given one subtree at a time, and what it finds is sorted.
//! A subtree with too many solutions is dropped for its children. One with few is searched whole,
//! however large it is, so a walk prunes as a count does.

use super::subtrees::Subtrees;
use crate::kernels::Kernel;
use crate::model::{CellSet, Packed};
use crate::search::whole_board::{count_up_to, for_each_solution};
use crate::search::{frontier, narrowing, skip::Skip};
use core::fmt::Debug;
use core::ops::Range;
use core::{iter, mem};

/// The solutions that a walk holds between calls.
const BATCH: usize = 256;
/// The same on the stack, while it runs to the end. Fewer subtrees are then searched in vain.
const LONG_BATCH: usize = 4096;

#[derive(Clone, Debug)]
pub struct Walk {
    batch: [u64; BATCH],
    /// The part of the batch that is still to come, before the subtrees.
    held: Range<usize>,
    subtrees: Subtrees,
    /// Whether the first solution was given early, by the plain search, and is still in the subtrees.
    gave_first: bool,
}

impl Walk {
    pub fn new(free: &CellSet) -> Walk {
        Walk::without_narrowing(narrowing::narrowed(*free))
    }

    fn without_narrowing(root: CellSet) -> Walk {
        Walk {
            batch: [0; BATCH],
            held: 0..0,
            gave_first: false,
            subtrees: Subtrees::of(root),
        }
    }

    /// Makes sure that the next solution is held, and says whether there is one.
    pub fn look_ahead(&mut self) -> bool {
        while self.held.is_empty() {
            let len = self.subtrees.fill(&mut self.batch);
            self.held = usize::from(mem::take(&mut self.gave_first))..len;
            if len == 0 {
                return false;
            }
        }
        true
    }

    /// If the first solution was handed out ahead of the search, removes it from what is to come.
    fn catch_up(&mut self) {
        if self.gave_first {
            self.look_ahead();
        }
    }

    /// The walk over the solutions that share no cell with `other`. This one must not have moved.
    pub fn avoiding(&self, other: Packed) -> Walk {
        let root = self.subtrees.root;
        let free = root.minus(&other.cells(root.size()));
        let Some(all) = self.whole() else {
            return Walk::new(&free);
        };
        let mut walk = Walk::without_narrowing(free);
        walk.subtrees.clear();
        for (slot, placement) in iter::zip(&mut walk.batch, all.filter(|it| it.is_within(&free))) {
            *slot = placement.word();
            walk.held.end += 1;
        }
        walk
    }

    /// Visits the solutions in any order. This walk must not have moved.
    pub fn for_each_unordered(&self, visit: impl FnMut(Packed)) {
        match self.whole() {
            Some(all) => all.for_each(visit),
            None => for_each_solution(Kernel::best(), &self.subtrees.root, visit),
        }
    }

    /// Cuts the rest of the walk into short ones, in order.
    pub fn split(mut self) -> impl Iterator<Item = Walk> + Clone + Debug {
        self.catch_up();
        let pieces = self.subtrees.clone().pieces();
        self.subtrees.clear();
        iter::once(self).chain(pieces.map(Walk::without_narrowing))
    }

    /// What is held, if that is all there is.
    fn whole(&self) -> Option<impl Iterator<Item = Packed>> {
        let held = self.batch.get(self.held.clone())?.iter().copied();
        (!self.subtrees.at_root && self.subtrees.depth == 0).then(|| held.map(Packed::from_word))
    }
}

impl Skip for Walk {
    fn skip_up_to(&mut self, most: u64) -> u64 {
        if most > 0 {
            self.catch_up();
        }
        let mut left = most;
        while left > 0 {
            if self.held.is_empty() && left >= BATCH as u64 {
                let Some(subtree) = self.subtrees.next() else {
                    break;
                };
                match count_up_to(Kernel::best(), &subtree, left.saturating_add(1)) {
                    count if count <= left => left -= count,
                    _ => self.subtrees.descend(&subtree),
                }
            } else if self.look_ahead() {
                let passed = left.min(self.held.len() as u64);
                self.held.start += passed as usize;
                left -= passed;
            } else {
                break;
            }
        }
        most - left
    }
}

impl Iterator for Walk {
    type Item = Packed;

    #[inline]
    fn next(&mut self) -> Option<Packed> {
        if self.subtrees.at_root
            && !self.gave_first
            && let Some(first) = frontier::quick_first(&self.subtrees.root)
        {
            self.gave_first = true;
            return Some(first);
        }
        self.look_ahead();
        Some(Packed::from_word(*self.batch.get(self.held.next()?)?))
    }

    fn fold<T, F: FnMut(T, Packed) -> T>(mut self, first: T, mut step: F) -> T {
        self.catch_up();
        let mut fold = |value: T, words: Option<&[u64]>| {
            let placements = words.into_iter().flatten().copied().map(Packed::from_word);
            placements.fold(value, &mut step)
        };
        let mut value = fold(first, self.batch.get(self.held));
        let mut batch = [0; LONG_BATCH];
        while let len @ 1.. = self.subtrees.fill(&mut batch) {
            value = fold(value, batch.get(..len));
        }
        value
    }
}

impl Subtrees {
    /// Writes the next solutions in order, and says how many. That is 0 only at the end.
    #[inline(never)]
    fn fill(&mut self, batch: &mut [u64]) -> usize {
        while let Some(subtree) = self.next() {
            let len = frontier::fill(Kernel::best(), &subtree, batch);
            if len == batch.len() {
                self.descend(&subtree);
            } else if len > 0 {
                batch[..len].sort_unstable();
                return len;
            }
        }
        0
    }
}
