//! A table of the user's own, made by `table!` while their crate compiles, or at run time.

mod batch;
mod compact;
mod direct;
#[cfg(feature = "macros")]
pub mod draft;
mod index;
mod listing;
mod making;
mod members;
mod partners;
pub mod sliced_pairs;

use crate::kernels::Kernel;
use crate::model::{CellSet, Error, MAX_MASKED, first_column};
use crate::query::Board;
use crate::search::whole_board;
use core::iter::zip;
use index::{Query, Set};
use partners::Partners;

/// A [`BorrowedTable`] that lasts, such as `table!` makes with the feature `macros`.
pub type Table = BorrowedTable<'static>;

/// The solutions of one board, kept to answer many others of its size. Made by `table!`,
/// [`Board::table_in`] or [`Board::solution_table_in`].
///
/// Its methods take a board, and leave out the placements that meet that board's blocked cells.
/// They never allocate, and threads can share a table.
///
/// # Errors
///
/// Each method that takes a board fails with [`Error::SizeMismatch`] if its size is not the
/// table's, and with [`Error::NotCovered`] if it has a free cell that the table's own board blocks.
#[derive(Clone, Copy, Debug)]
pub struct BorrowedTable<'a> {
    free: CellSet,
    placements: &'a [u64],
    /// The index, which is empty if the table is compact.
    sets: &'a [Set],
    partners: Partners<'a>,
}

impl<'a> BorrowedTable<'a> {
    /// The size of the table's board.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.free.size()
    }

    /// The number of placements in the table.
    #[must_use]
    pub const fn len(&self) -> usize {
        self.placements.len()
    }

    /// Whether the table's board has no solution.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.placements.is_empty()
    }

    /// The number of solutions of `board`.
    #[inline]
    pub fn count_solutions(&self, board: &Board) -> Result<u64, Error> {
        self.check(board)?;
        Ok(self.solutions_on(Kernel::best, board))
    }

    /// Here and in `pairs_on`, the board must have passed `check`.
    #[inline]
    fn solutions_on(&self, kernel: impl Fn() -> Kernel, board: &Board) -> u64 {
        let query = self.query(board);
        if self.sets.is_empty() {
            query.filtered().count() as u64
        } else if cfg!(roomy) && self.size() <= MAX_MASKED {
            board.count_solutions()
        } else if cfg!(roomy) && query.is_slower_than_search() {
            whole_board::count_up_to(kernel(), &board.free, u64::MAX)
        } else {
            query.count_solutions(kernel())
        }
    }

    /// The number of ordered pairs of those solutions that share no cell.
    ///
    /// Past 12×12 a table spares only the search. [`Board::count_pairs_in`] is faster there for a
    /// board that is symmetric or has hundreds of thousands of solutions.
    #[inline]
    pub fn count_pairs(&self, board: &Board) -> Result<u64, Error> {
        self.check(board)?;
        Ok(self.pairs_on(Kernel::best, board))
    }

    /// Only a table that needs a kernel asks for it, so that a compact one links none.
    #[inline]
    pub(crate) fn pairs_on(&self, kernel: impl Fn() -> Kernel, board: &Board) -> u64 {
        if self.sets.is_empty() {
            return compact::count_pairs(self.placements, &board.free);
        }
        let query = self.query(board);
        if !cfg!(roomy) {
            compact::count_indexed_pairs(query)
        } else if self.size() <= MAX_MASKED {
            board.count_pairs().unwrap_or_default()
        } else if self.partners.rows.is_empty() {
            direct::count_pairs(kernel(), board, &query, &self.partners)
        } else {
            self.partners.count_pairs(kernel(), &query)
        }
    }

    #[inline]
    fn query(&self, board: &Board) -> Query<'a> {
        Query {
            placements: self.placements,
            sets: self.sets,
            blocked: self.free.minus(&board.free),
        }
    }

    #[inline]
    pub(crate) fn check(&self, board: &Board) -> Result<(), Error> {
        let (expected, found) = (self.size(), board.size());
        if found != expected {
            return Err(Error::SizeMismatch { expected, found });
        }
        let uncovered = zip(board.free.rows(), self.free.rows()).map(|(free, own)| free & !own);
        if uncovered.clone().fold(0, |any, columns| any | columns) == 0 {
            return Ok(());
        }
        let row = uncovered.take_while(|&columns| columns == 0).count();
        let column = first_column(board.free.row(row) & !self.free.row(row));
        Err(Error::NotCovered { row, column })
    }
}
