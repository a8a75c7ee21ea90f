//! A table of the user's own, made by `table!` while their crate compiles.

use crate::cells::{Cells, MAX_SIZE};
use crate::iter::{Pairing, Stored};
use crate::packed::Packed;
use crate::prebuilt::ordered_pairs;
use crate::search::Search;
use crate::{Board, Error, Placement};
use core::fmt::Debug;
use core::iter::{FusedIterator, zip};

/// The largest size that the compiler searches in reasonable time.
const MAX_TABLE_SIZE: usize = 11;
/// Room for the placements of any such board, within the 32 KiB that a 16-bit target allows.
const ROOM: usize = 3000;

/// The placements that survive on one board of up to 11×11, at 8 bytes each.
///
/// The macro `table!` makes one, with the feature `macros`. Its methods take a board of the same
/// size, and leave out the placements that meet that board's blocked cells. They neither search
/// nor allocate. A cell that was blocked when the table was made stays blocked.
///
/// # Errors
///
/// Each method that takes a board fails if its size is not the table's.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    size: u8,
    placements: &'static [u64],
}

impl Table {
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
        Ok(self.solutions(board)?.count() as u64)
    }

    /// The number of ordered pairs of those placements that share no cell.
    #[inline]
    pub fn count_pairs(&self, board: &Board) -> Result<u64, Error> {
        self.check(board)?;
        // The white placements go by a word's worth at a time, as the set that uses each cell.
        // The top bit marks blocked cells, so one union tests a placement against both.
        const WHITES: usize = usize::BITS as usize - 1;
        const BLOCKED: usize = 1 << WHITES;
        let mut users = [[0; MAX_SIZE]; MAX_TABLE_SIZE];
        let users = users.get_mut(..self.size()).unwrap_or_default();
        let (mut rest, mut unordered) = (self.placements, 0);
        while !rest.is_empty() {
            for (row, free) in zip(&mut *users, board.free.rows()) {
                for (column, cell) in row.iter_mut().enumerate() {
                    *cell = usize::from(!free >> column & 1) * BLOCKED;
                }
            }
            let mut whites = 0;
            for (at, &placement) in rest.iter().enumerate() {
                let cells = zip(&*users, Packed::from_word(placement).columns());
                let met = cells.fold(0, |met, (row, column)| met | row[column]);
                if met & BLOCKED == 0 {
                    unordered += (whites & !met).count_ones();
                    if at < WHITES {
                        whites |= 1 << at;
                        zip(&mut *users, Packed::from_word(placement).columns())
                            .for_each(|(row, column)| row[column] |= 1 << at);
                    }
                }
            }
            rest = rest.get(WHITES..).unwrap_or_default();
        }
        Ok(ordered_pairs(self.size(), unordered).into())
    }

    /// The table's placements that fit on `board`, in lexicographic order.
    #[inline]
    pub fn solutions(
        &self,
        board: &Board,
    ) -> Result<impl FusedIterator<Item = Placement> + Clone + Debug + use<>, Error> {
        self.fitting(board)
    }

    /// The (black, white) pairs of those placements that share no cell, in lexicographic order.
    pub fn pairs(
        &self,
        board: &Board,
    ) -> Result<impl FusedIterator<Item = (Placement, Placement)> + Clone + Debug + use<>, Error>
    {
        let solutions = self.fitting(board)?;
        Ok(Pairing::new(solutions.clone(), solutions))
    }

    #[inline]
    fn fitting(&self, board: &Board) -> Result<Stored<'static>, Error> {
        self.check(board)?;
        Ok(Stored::within(&board.free, self.placements))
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

/// The argument of `table!`. Each type that it may have has a method `search`.
#[derive(Debug)]
pub struct Argument<T>(pub T);

impl Argument<usize> {
    /// Searches the open board. Meant for const evaluation, where a panic is a compile error.
    pub const fn search(self) -> Found {
        assert!(self.0 <= MAX_TABLE_SIZE, "table! takes boards up to 11×11");
        Argument(Board {
            free: Cells::all(self.0),
        })
        .search()
    }
}

impl Argument<Board> {
    /// Searches the board. Meant for const evaluation, where a panic is a compile error.
    pub const fn search(self) -> Found {
        let size = self.0.size();
        assert!(size <= MAX_TABLE_SIZE, "table! takes boards up to 11×11");
        let mut found = Found {
            size: size as u8,
            placements: [0; ROOM],
            len: 0,
        };
        let mut search = Search::new(&self.0.free);
        while let Some(placement) = search.next_placement() {
            found.placements[found.len] = placement.word();
            found.len += 1;
        }
        found
    }
}

/// A search's result, which only the compiler holds. One search so gives both an array's length
/// and its contents.
#[derive(Debug)]
pub struct Found {
    size: u8,
    placements: [u64; ROOM],
    /// How many placements there are.
    pub len: usize,
}

impl Found {
    /// The placements. `LEN` must be `self.len`.
    pub const fn placements<const LEN: usize>(&self) -> [u64; LEN] {
        *self.placements.first_chunk().unwrap()
    }

    /// The table of those placements, once they are in a `static`.
    pub const fn table(&self, placements: &'static [u64]) -> Table {
        Table {
            size: self.size,
            placements,
        }
    }
}
