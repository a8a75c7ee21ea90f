//! One solution of each class.

use super::solutions::Solutions;
use crate::model::{CellSet, MAX_MASKED, Placement, Symmetries, each};
use crate::search::skip::{Skip, by_skipping, step_up_to};
use crate::search::{Subproblems, narrowing};
use core::iter::{FusedIterator, from_fn};

/// The first solution of each class under a board's own rotations and reflections, in
/// lexicographic order. Made by [`Board::unique_solutions`](crate::Board::unique_solutions).
///
/// [`count`](Iterator::count) takes about as long as a count of the solutions.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct UniqueSolutions {
    symmetries: Symmetries,
    candidates: Solutions,
    /// The cells for the classes after those candidates. The symmetries keep them.
    later: CellSet,
}

impl UniqueSolutions {
    /// `symmetries` must be a group that keeps `free` as it is.
    pub(crate) fn new(free: &CellSet, symmetries: Symmetries) -> UniqueSolutions {
        // A small board, or one with no symmetry, is listed whole. Others go stage by stage.
        let mut stages = [*free, CellSet::none(free.size())];
        if free.size() > MAX_MASKED && symmetries != Symmetries::IDENTITY {
            stages.reverse();
        }
        UniqueSolutions {
            symmetries,
            candidates: Solutions::new(&stages[0]),
            later: stages[1],
        }
    }

    fn next_first_of_its_class(&mut self) -> Option<Placement> {
        let is_first = |found: &Placement| {
            self.symmetries
                .is_first_in_class(found.size(), found.packed())
        };
        self.candidates.find(is_first)
    }

    /// Takes the next cell of the top row. A later solution with a queen on an image of that cell
    /// has an earlier one in its class, so the images are blocked from then on.
    fn next_stage(&mut self) -> Option<()> {
        let column = each(self.later.row(0)).next()?;
        self.candidates = Solutions::new(&self.later.safe_from(0, column));
        self.later = self.symmetries.without_images(self.later, 0, column);
        Some(())
    }
}

impl Iterator for UniqueSolutions {
    type Item = Placement;

    fn next(&mut self) -> Option<Placement> {
        loop {
            if let Some(found) = self.next_first_of_its_class() {
                return Some(found);
            }
            self.next_stage()?;
        }
    }

    by_skipping!();
}

impl FusedIterator for UniqueSolutions {}

impl Skip for UniqueSolutions {
    fn skip_up_to(&mut self, most: u64) -> u64 {
        if self.symmetries == Symmetries::IDENTITY {
            return self.candidates.skip_up_to(most);
        }
        // No board has so many solutions, so a longer skip passes over all of them.
        if most < u32::MAX.into() {
            return step_up_to(self, most);
        }
        let in_this_stage = step_up_to(&mut from_fn(|| self.next_first_of_its_class()), most);
        let none = CellSet::none(self.later.size());
        let later = core::mem::replace(&mut self.later, none);
        if later == none {
            return in_this_stage;
        }
        let subproblems = Subproblems::new(narrowing::narrowed(later), self.symmetries);
        in_this_stage + subproblems.count_classes()
    }
}
