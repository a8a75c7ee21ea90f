//! A board from a word for each row, which is the quickest way to make one past 8×8.

use super::Board;
use crate::model::{CellSet, Error};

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
        let size = Board::open(blocked.len())?.size();
        let free = CellSet::from_rows(size, |row| !blocked[row]);
        Ok(Board::of(free))
    }
}
