//! The pairs of a board that a table lists.

use super::BorrowedTable;
use super::members::Members;
use crate::model::Placement;
use crate::query::Board;
use crate::query::iter::Pairing;
use core::iter::FusedIterator;

#[derive(Clone, Debug)]
pub struct TablePairs<'a> {
    pub pairing: Pairing<Members<'a>, Members<'a>>,
    /// The question, until the first step. The table can then count all the pairs at once.
    pub untouched: Option<(BorrowedTable<'a>, Board)>,
}

impl Iterator for TablePairs<'_> {
    type Item = (Placement, Placement);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.untouched = None;
        self.pairing.next()
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        self.untouched = None;
        self.pairing.nth(skipped)
    }

    fn count(self) -> usize {
        match self
            .untouched
            .map(|(table, board)| table.count_pairs(&board))
        {
            Some(Ok(pairs)) => pairs.try_into().unwrap_or(usize::MAX),
            _ => self.pairing.count(),
        }
    }
}

impl FusedIterator for TablePairs<'_> {}
