//! A board: its size, and which cells are free.

mod iter;
mod pair;
mod text;

pub use iter::{Pairs, Solutions};
pub use pair::BoardPair;

use crate::cells::{Cells, MAX_SIZE};
use crate::kernels::Kernel;
use crate::prebuilt::MAX_MASKED;
use crate::{Error, Placement, Plan, Symmetry, large};
use core::fmt::Debug;
use core::iter::FusedIterator;

/// A square board of up to 16×16 cells, each free or blocked.
///
/// A queen cannot stand on a blocked cell, but attacks across it. Rows and columns count from 0.
///
/// ```
/// use queentab::Board;
///
/// let board: Board = "
///     . . * . .
///     . . . . .
///     . . . . .
///     . . . . .
///     . . . * .
/// ".parse()?;
/// assert_eq!(board, Board::open(5)?.block(0, 2)?.block(4, 3)?);
/// assert_eq!(board.count_solutions(), 6);
/// assert_eq!(board.count_pairs()?, 12);
/// # Ok::<(), queentab::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) free: Cells,
}

impl Board {
    /// The largest size of a board.
    pub const MAX_SIZE: usize = MAX_SIZE;

    /// The `n`×`n` board with no cell blocked.
    ///
    /// # Errors
    ///
    /// If `n` is over 16.
    #[inline]
    pub const fn open(n: usize) -> Result<Board, Error> {
        if n > MAX_SIZE {
            return Err(Error::TooLarge {
                size: n,
                max: MAX_SIZE,
            });
        }
        Ok(Board {
            free: Cells::all(n),
        })
    }

    /// The board with the `blocked` cells, in the layout of [`masks`](crate::masks).
    ///
    /// # Errors
    ///
    /// If `n` is over 8.
    #[inline]
    pub const fn from_mask(n: usize, blocked: u64) -> Result<Board, Error> {
        if n > MAX_MASKED {
            return Err(Error::TooLarge {
                size: n,
                max: MAX_MASKED,
            });
        }
        Ok(Board {
            free: Cells::outside_mask(n, blocked),
        })
    }

    /// The `n`×`n` board whose free cells pass `is_free(row, column)`, which is asked row by row.
    ///
    /// # Errors
    ///
    /// If `n` is over 16.
    ///
    /// ```
    /// let no_diagonal = queentab::Board::from_fn(8, |row, column| row != column)?;
    /// assert_eq!(no_diagonal.count_solutions(), 28);
    /// # Ok::<(), queentab::Error>(())
    /// ```
    #[inline]
    pub fn from_fn(
        n: usize,
        mut is_free: impl FnMut(usize, usize) -> bool,
    ) -> Result<Board, Error> {
        Board::open(n)?;
        let row = |row: usize| {
            (0..n).fold(0, |free, column| {
                free | u16::from(is_free(row, column)) << column
            })
        };
        Ok(Board {
            free: Cells::from_rows(n, row),
        })
    }

    /// This board with one more cell blocked.
    ///
    /// # Errors
    ///
    /// If the cell is off the board.
    pub const fn block(mut self, row: usize, column: usize) -> Result<Board, Error> {
        if let Some(error) = self.off_board(row, column) {
            return Err(error);
        }
        self.free = self.free.without(row, column);
        Ok(self)
    }

    /// This board with one more cell free.
    ///
    /// # Errors
    ///
    /// If the cell is off the board.
    pub const fn free(mut self, row: usize, column: usize) -> Result<Board, Error> {
        if let Some(error) = self.off_board(row, column) {
            return Err(error);
        }
        self.free = self.free.with(row, column);
        Ok(self)
    }

    /// This board with a given queen, which every solution then holds.
    ///
    /// It blocks the cells that the queen attacks. So queens that attack each other, or one on a
    /// blocked cell, leave no solution. Nor is any pair left, since both colours would need the
    /// cell: give a queen to one colour with a [`BoardPair`].
    ///
    /// # Errors
    ///
    /// If the cell is off the board.
    ///
    /// ```
    /// let corner = queentab::Board::open(8)?.pin(0, 0)?;
    /// assert_eq!(corner.count_solutions(), 4);
    /// assert_eq!(corner.pin(7, 7)?.count_solutions(), 0);
    /// # Ok::<(), queentab::Error>(())
    /// ```
    pub const fn pin(self, row: usize, column: usize) -> Result<Board, Error> {
        match self.off_board(row, column) {
            Some(error) => Err(error),
            None => Ok(Board {
                free: self.free.safe_from(row, column),
            }),
        }
    }

    /// The board after a rotation or reflection.
    #[must_use]
    pub fn transformed(self, symmetry: Symmetry) -> Board {
        Board {
            free: symmetry.of_cells(self.free),
        }
    }

    /// The number of rows and of columns.
    #[inline]
    #[must_use]
    pub const fn size(&self) -> usize {
        self.free.size()
    }

    /// Whether the cell is on the board and not blocked.
    #[inline]
    #[must_use]
    pub const fn is_free(&self, row: usize, column: usize) -> bool {
        self.free.contains(row, column)
    }

    /// The blocked cells in the layout of [`masks`](crate::masks), or `None` past 8×8.
    #[inline]
    #[must_use]
    pub const fn mask(&self) -> Option<u64> {
        if self.size() > MAX_MASKED {
            return None;
        }
        Some(self.free.mask_of_the_rest())
    }

    /// The number of ways to put `n` queens on the free cells, none attacking another.
    ///
    /// Up to 8×8 this filters the tables. Larger boards are searched, on the calling thread.
    #[inline]
    #[must_use]
    pub fn count_solutions(&self) -> u64 {
        match self
            .mask()
            .and_then(|blocked| crate::count_solutions(self.size(), blocked))
        {
            Some(count) => count.into(),
            None => large::count_solutions(Kernel::best(), &self.free),
        }
    }

    /// The number of ordered (black, white) pairs of solutions that share no cell.
    ///
    /// # Errors
    ///
    /// If the board is larger than 8×8. [`count_pairs_in`](Board::count_pairs_in) takes any.
    #[inline]
    pub fn count_pairs(&self) -> Result<u64, Error> {
        let count = self
            .mask()
            .and_then(|blocked| crate::count_pairs(self.size(), blocked));
        count
            .map(u64::from)
            .ok_or(Error::NeedsBuffer { size: self.size() })
    }

    /// The same as [`count_pairs`](Board::count_pairs) for any size, with room lent for a table.
    ///
    /// One word for each solution is always enough. A symmetric board takes fewer, down to an
    /// eighth, and one up to 8×8 takes none.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`], which says how many words this board takes.
    ///
    /// ```
    /// let board = queentab::Board::open(10)?;
    /// let mut buffer = vec![0; board.count_solutions() as usize];
    /// assert_eq!(board.count_pairs_in(&mut buffer)?, 205_188);
    /// # Ok::<(), queentab::Error>(())
    /// ```
    pub fn count_pairs_in(&self, buffer: &mut [u64]) -> Result<u64, Error> {
        BoardPair::from(*self).count_pairs_in(buffer)
    }

    /// The solutions, in lexicographic order, each found as it is asked for.
    ///
    /// ```
    /// let first = queentab::Board::open(8)?.solutions().next().unwrap();
    /// assert_eq!(first.to_string(), "1 5 8 6 3 7 2 4");
    /// # Ok::<(), queentab::Error>(())
    /// ```
    pub fn solutions(&self) -> Solutions {
        Solutions::new(self)
    }

    /// The (black, white) pairs of solutions that share no cell, in lexicographic order.
    ///
    /// Past 8×8, [`pairs_in`](Board::pairs_in) is much faster for more than the first few.
    pub fn pairs(&self) -> Pairs {
        BoardPair::from(*self).pairs()
    }

    /// The same pairs, filtered from a table of the solutions that it first writes to `buffer`.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`], if `buffer` lacks a word for each solution.
    ///
    /// ```
    /// let board = queentab::Board::open(9)?;
    /// assert_eq!(board.pairs_in(&mut [0; 352])?.count(), 48_328);
    /// # Ok::<(), queentab::Error>(())
    /// ```
    pub fn pairs_in<'a>(
        &self,
        buffer: &'a mut [u64],
    ) -> Result<impl FusedIterator<Item = (Placement, Placement)> + Clone + Debug + use<'a>, Error>
    {
        BoardPair::from(*self).pairs_in(buffer)
    }

    /// The search of this board as numbered jobs, to spread over threads or machines.
    #[must_use]
    pub fn plan(&self) -> Plan {
        large::plan(&self.free)
    }

    #[inline]
    const fn off_board(&self, row: usize, column: usize) -> Option<Error> {
        let size = self.size();
        if row < size && column < size && size <= MAX_SIZE {
            return None;
        }
        Some(Error::OffBoard { row, column, size })
    }
}
