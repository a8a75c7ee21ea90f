//! A table of the user's own, made by `table!` while their crate compiles, or at run time.

mod compact;
#[cfg(feature = "macros")]
pub mod draft;
mod indexed;

use crate::model::{Error, Placement};
use crate::query::iter::{self, Pairing, Stored};
use crate::query::{Board, masks};
use core::fmt::Debug;
use core::iter::FusedIterator;
use indexed::Query;

/// The solutions of one board, which answer for other boards of its size, pairs included: a
/// [`BorrowedTable`] that lasts, such as `table!` makes with the feature `macros`.
pub type Table = BorrowedTable<'static>;

/// The solutions of one board, kept to answer many others of its size. Made by `table!` or
/// [`Board::table_in`].
///
/// Its methods take a board, and leave out the placements that meet that board's blocked cells.
/// They neither search nor allocate. A cell that was blocked when the table was made stays blocked.
///
/// A placement takes 8 bytes. An index adds about one bit for each cell of the board, and lets a
/// count test a blocked cell against hundreds of placements at once.
///
/// # Errors
///
/// Each method that takes a board fails if its size is not the table's.
#[derive(Clone, Copy, Debug)]
pub struct BorrowedTable<'a> {
    size: u8,
    placements: &'a [u64],
    /// Empty if there is no index.
    index: &'a [u64],
    /// The blocked cells, if the library's own kernels are to answer: they are faster up to 8×8.
    mask: Option<u64>,
}

impl<'a> BorrowedTable<'a> {
    pub(super) fn search_in(board: &Board, buffer: &'a mut [u64]) -> Result<Self, Error> {
        let (len, given) = (board.solutions().count(), buffer.len());
        let words = indexed::words(board.size(), len);
        let needed = buffer_words(board.size(), len);
        let buffer = buffer
            .get_mut(..needed)
            .ok_or(Error::BufferTooSmall { needed, given })?;
        let (placements, rest) = buffer.split_at_mut(len);
        let padding = rest
            .as_ptr()
            .align_offset(8 * indexed::SET_WORDS)
            .min(rest.len() - words);
        let index = &mut rest[padding..][..words];
        iter::store(&board.free, placements);
        index.fill(0);
        indexed::fill(board.size(), placements, index);
        Ok(BorrowedTable::new(board, placements, index))
    }

    const fn new(board: &Board, placements: &'a [u64], index: &'a [u64]) -> BorrowedTable<'a> {
        let mask = if index.is_empty() { None } else { board.mask() };
        BorrowedTable {
            size: board.size() as u8,
            placements,
            index,
            mask,
        }
    }

    /// The size of the table's board.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.size as usize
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

    /// The number of the table's placements that fit on `board`.
    #[inline]
    pub fn count_solutions(&self, board: &Board) -> Result<u64, Error> {
        Ok(match self.query(board)? {
            Some(query) => query.count_solutions(),
            None => self.fitting(board)?.count() as u64,
        })
    }

    /// The number of ordered pairs of those placements that share no cell.
    ///
    /// Past 11×11, [`Board::count_pairs_in`] is faster.
    #[inline]
    pub fn count_pairs(&self, board: &Board) -> Result<u64, Error> {
        let Some(query) = self.query(board)? else {
            return Ok(compact::count_pairs(self.placements, &board.free));
        };
        let masks = self.mask.zip(board.mask()).filter(|_| cfg!(desktop));
        let count = masks.and_then(|(own, more)| masks::count_pairs(self.size(), own | more));
        Ok(count.map_or_else(|| query.count_pairs(), u64::from))
    }

    /// The table's placements that fit on `board`, in lexicographic order.
    #[inline]
    pub fn solutions(
        &self,
        board: &Board,
    ) -> Result<impl FusedIterator<Item = Placement> + Clone + Debug + use<'a>, Error> {
        self.fitting(board)
    }

    /// The (black, white) pairs of those placements that share no cell, in lexicographic order.
    pub fn pairs(
        &self,
        board: &Board,
    ) -> Result<impl FusedIterator<Item = (Placement, Placement)> + Clone + Debug + use<'a>, Error>
    {
        let solutions = self.fitting(board)?;
        Ok(Pairing::new(solutions.clone(), solutions))
    }

    #[inline]
    fn fitting(&self, board: &Board) -> Result<Stored<'a>, Error> {
        self.check(board)?;
        Ok(Stored::within(&board.free, self.placements))
    }

    #[inline]
    fn query<'q>(&'q self, board: &'q Board) -> Result<Option<Query<'q>>, Error> {
        self.check(board)?;
        let query = Query {
            placements: self.placements,
            index: self.index,
            free: &board.free,
        };
        Ok((!self.index.is_empty()).then_some(query))
    }

    #[inline]
    fn check(&self, board: &Board) -> Result<(), Error> {
        if board.size() == self.size() {
            return Ok(());
        }
        Err(Error::SizeMismatch {
            expected: self.size(),
            found: board.size(),
        })
    }
}

/// The words of a buffer that has room for that many placements and their index.
pub(super) fn buffer_words(size: usize, placements: usize) -> usize {
    match indexed::words(size, placements) {
        0 => placements,
        // The index begins at a cache line, wherever the buffer does.
        words => placements + words + indexed::SET_WORDS - 1,
    }
}
