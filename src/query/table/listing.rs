//! The solutions or the pairs of a board that a table lists.

use super::BorrowedTable;
use crate::query::Board;
use core::iter::FusedIterator;

#[derive(Clone, Debug)]
pub struct Listing<'a, I, const ARE_PAIRS: bool> {
    pub items: I,
    /// The question, until the first step. The table can then count in its quickest way.
    pub untouched: Option<(BorrowedTable<'a>, Board)>,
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
