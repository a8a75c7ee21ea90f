//! A board: its size, and which cells are free.

mod board_pair;
mod pairs;
mod solutions;
pub mod text;

pub use board_pair::BoardPair;

use crate::model::{CellSet, Error, MAX_MASKED, MAX_SIZE, Placement, Symmetry};
use core::hash::{Hash, Hasher};

/// A square board of up to 16×16 cells, each free or blocked.
///
/// A queen cannot stand on a blocked cell, but attacks across it.
///
/// Rows and columns count from 0 in every call. Boards are equal if the same cells are free.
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
#[derive(Clone, Copy)]
pub struct Board {
    pub(crate) free: CellSet,
    /// No count looks at this. It lets a puzzle that is made from the board show its queens.
    pub(crate) pins: Option<Pins>,
}

/// The queens that were [pinned](Board::pin) on a board.
#[derive(Clone, Copy)]
pub(crate) struct Pins {
    /// A bit for each row that has a queen. Her cell is the only one that she leaves free there.
    pub rows: u16,
    /// The cells that would be free without the queens.
    pub bare: CellSet,
}

impl Board {
    /// The largest size of a board.
    pub const MAX_SIZE: usize = MAX_SIZE;

    #[inline]
    pub(crate) const fn of(free: CellSet) -> Board {
        Board { free, pins: None }
    }

    /// The `n`×`n` board with no cell blocked.
    ///
    /// # Errors
    ///
    /// If `n` is over 16.
    #[inline]
    pub const fn open(n: usize) -> Result<Board, Error> {
        if n > MAX_SIZE {
            return Err(Error::too_large(n, MAX_SIZE));
        }
        Ok(Board::of(CellSet::all(n)))
    }

    /// The board with the `blocked` cells, in the layout of [`masks`](crate::masks).
    ///
    /// # Errors
    ///
    /// If `n` is over 8.
    #[inline]
    pub const fn from_mask(n: usize, blocked: u64) -> Result<Board, Error> {
        if n > MAX_MASKED {
            return Err(Error::too_large(n, MAX_MASKED));
        }
        Ok(Board::of(CellSet::outside_mask(n, blocked)))
    }

    /// The `n`×`n` board whose free cells pass `is_free(row, column)`, which is asked row by row.
    ///
    /// # Errors
    ///
    /// If `n` is over 16.
    #[inline]
    pub fn from_fn(
        n: usize,
        mut is_free: impl FnMut(usize, usize) -> bool,
    ) -> Result<Board, Error> {
        Board::open(n)?;
        let row = |row: usize| (0..n).fold(0, |free, at| free | u16::from(is_free(row, at)) << at);
        Ok(Board::of(CellSet::from_rows(n, row)))
    }

    /// The board with a row for each word of `blocked`, in which bit `c` blocks column `c`. Bits
    /// outside the board are ignored. Past 8×8 this is the quickest way to make a board.
    ///
    /// # Errors
    ///
    /// If there are over 16 rows.
    ///
    /// ```
    /// use queentab::Board;
    ///
    /// assert_eq!(Board::from_rows(&[0, 0b100, 0, 0])?, Board::open(4)?.block(1, 2)?);
    /// # Ok::<(), queentab::Error>(())
    /// ```
    #[inline]
    pub fn from_rows(blocked: &[u16]) -> Result<Board, Error> {
        let none = CellSet::none(Board::open(blocked.len())?.size());
        // A fixed number of rows stays in vector registers.
        let row = |row: usize| blocked.get(row).map_or(0, |row| !row & none.all_columns());
        Ok(Board::of(none.union(&CellSet::from_rows(MAX_SIZE, row))))
    }

    /// This board with one more cell blocked.
    ///
    /// # Errors
    ///
    /// If the cell is off the board.
    pub const fn block(mut self, row: usize, column: usize) -> Result<Board, Error> {
        if let Some(error) = self.free.off_board(row, column) {
            return Err(error);
        }
        if let Some(pins) = &mut self.pins {
            pins.bare.remove(row, column);
        }
        self.free.remove(row, column);
        Ok(self)
    }

    /// This board with one more cell free.
    ///
    /// # Errors
    ///
    /// If the cell is off the board.
    pub const fn free(mut self, row: usize, column: usize) -> Result<Board, Error> {
        if let Some(error) = self.free.off_board(row, column) {
            return Err(error);
        }
        if let Some(pins) = &mut self.pins {
            pins.bare.insert(row, column);
        }
        self.free.insert(row, column);
        Ok(self)
    }

    /// This board with a given queen, which every solution then holds.
    ///
    /// It blocks the cells that the queen attacks. So queens that attack each other, or one on a
    /// blocked cell, leave no solution. Nor is any pair left, since both colours would need the
    /// cell: give a queen to one colour with a [`BoardPair`]. A puzzle that is made from the board
    /// shows the queen, and not the cells that she blocks.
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
    pub const fn pin(mut self, row: usize, column: usize) -> Result<Board, Error> {
        if let Some(error) = self.free.off_board(row, column) {
            return Err(error);
        }
        let (rows, bare) = match self.pins {
            Some(Pins { rows, bare }) => (rows | 1 << row, bare),
            None => (1 << row, self.free),
        };
        self.pins = Some(Pins { rows, bare });
        self.free.remove_attacked(row, column);
        Ok(self)
    }

    /// The board after a rotation or reflection.
    #[must_use]
    pub fn transformed(self, symmetry: Symmetry) -> Board {
        let pins = self.pins.map(|Pins { rows, bare }| {
            let queen = |row: usize| self.free.row(row) * (rows >> row & 1);
            let queens = symmetry.of_cells(CellSet::from_rows(self.size(), queen));
            Pins {
                rows: queens.iter().fold(0, |rows, (row, _)| rows | 1 << row),
                bare: symmetry.of_cells(bare),
            }
        });
        Board {
            free: symmetry.of_cells(self.free),
            pins,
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

    /// Whether every queen of `placement` is on a free cell, so that it is one of the solutions.
    /// A placement of another size is not.
    #[inline]
    #[must_use]
    pub const fn allows(&self, placement: &Placement) -> bool {
        let mut row = 0;
        while let Some(column) = placement.column(row)
            && self.is_free(row, column)
        {
            row += 1;
        }
        row == self.size() && row == placement.size()
    }

    /// The **blocked** cells, where [`Placement::mask`] gives the queens. Both have the layout of
    /// [`masks`](crate::masks), and are `None` past 8×8.
    #[inline]
    #[must_use]
    pub const fn mask(&self) -> Option<u64> {
        if self.size() > MAX_MASKED {
            return None;
        }
        Some(self.free.mask_of_the_rest())
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Board) -> bool {
        self.free == other.free
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.free.hash(state);
    }
}
