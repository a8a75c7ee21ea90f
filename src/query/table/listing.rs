//! The solutions or the pairs of a board that a table lists.

use super::BorrowedTable;
use super::members::Members;
use crate::model::{Error, Placement};
use crate::query::Board;
use crate::query::iter::Pairing;
use core::fmt::Debug;
use core::iter::FusedIterator;

impl<'a> BorrowedTable<'a> {
    /// The solutions of `board`, in lexicographic order. `nth`, `skip` and `count` list nothing.
    #[inline]
    pub fn solutions(
        &self,
        board: &Board,
    ) -> Result<impl FusedIterator<Item = Placement> + Clone + Debug + use<'a>, Error> {
        self.check(board)?;
        Ok(Listing::<_, false> {
            items: Members::survivors(self.query(board)),
            untouched: Some((*self, *board)),
        })
    }

    /// The (black, white) pairs of `board`, in lexicographic order. `nth`, `skip` and `count` list
    /// nothing.
    #[inline]
    pub fn pairs(
        &self,
        board: &Board,
    ) -> Result<impl FusedIterator<Item = (Placement, Placement)> + Clone + Debug + use<'a>, Error>
    {
        self.check(board)?;
        let solutions = Members::survivors(self.query(board));
        Ok(Listing::<_, true> {
            items: Pairing::new(solutions.clone(), solutions),
            untouched: Some((*self, *board)),
        })
    }
}

#[derive(Clone, Debug)]
struct Listing<'a, I, const ARE_PAIRS: bool> {
    items: I,
    /// The question, until the first step. The table can then count in its quickest way.
    untouched: Option<(BorrowedTable<'a>, Board)>,
}

impl<I: FusedIterator, const ARE_PAIRS: bool> Iterator for Listing<'_, I, ARE_PAIRS> {
    type Item = I::Item;

    #[inline]
    fn next(&mut self) -> Option<I::Item> {
        self.untouched = None;
        self.items.next()
    }

    fn nth(&mut self, skipped: usize) -> Option<I::Item> {
        self.untouched = None;
        self.items.nth(skipped)
    }

    fn count(self) -> usize {
        let count = match self.untouched {
            Some((table, board)) if ARE_PAIRS => table.count_pairs(&board),
            Some((table, board)) => table.count_solutions(&board),
            None => return self.items.count(),
        };
        count.map_or(0, |count| count.try_into().unwrap_or(usize::MAX))
    }
}

impl<I: FusedIterator, const ARE_PAIRS: bool> FusedIterator for Listing<'_, I, ARE_PAIRS> {}
