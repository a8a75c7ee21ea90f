//! A board from a word for each row, which is the quickest way to make one past 8×8.

use super::Board;
use crate::model::{CellSet, Error, MAX_SIZE};

impl Board {
    /// The board with a row for each word of `blocked`, in which bit `c` blocks column `c`. Bits
    /// outside the board are ignored.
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
        let free = none.union(&CellSet::from_rows(MAX_SIZE, row));
        Ok(Board::of(free))
    }
}
