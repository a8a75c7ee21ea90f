//! A board of any size, as lists of cells.

use super::attacks::Attacks;
use super::partial::Partial;
use super::plan::WidePlan;
use crate::model::{Error, lent};
use crate::query::Board;

/// A square board of up to ten million rows, with lists of its blocked cells and given queens.
///
/// A cell is (row, column), counted from 0. The lists may be in any order, and may repeat a cell.
/// Given queens that attack each other, or one on a blocked cell, leave no solution.
///
/// ```
/// use queentab::{Error, wide::WideBoard};
///
/// let board = WideBoard::new(4, &[(0, 1)], &[])?;
/// let mut scratch = vec![0; board.check_words()];
/// assert_eq!(board.check(&[2, 0, 3, 1], &mut scratch), Ok(()));
/// assert!(matches!(board.check(&[1, 3, 0, 2], &mut scratch), Err(Error::Blocked { .. })));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct WideBoard<'a> {
    pub(super) size: u32,
    pub(super) blocked: &'a [(u32, u32)],
    pub(super) queens: &'a [(u32, u32)],
}

impl<'a> WideBoard<'a> {
    /// The largest size of a board. Where a `usize` has 16 bits, it is 1,000.
    pub const MAX_SIZE: u32 = if usize::BITS > 16 { 10_000_000 } else { 1000 };

    /// The board with these `blocked` cells and given `queens`.
    ///
    /// # Errors
    ///
    /// If the size is [too large](Error::TooLarge), or a cell is [off the board](Error::OffBoard).
    pub fn new(
        size: u32,
        blocked: &'a [(u32, u32)],
        queens: &'a [(u32, u32)],
    ) -> Result<WideBoard<'a>, Error> {
        let board = WideBoard {
            size,
            blocked,
            queens,
        };
        board.at_most(WideBoard::MAX_SIZE)?;
        let mut cells = blocked.iter().chain(queens);
        cells.try_for_each(|&(row, column)| board.holds(row, column))?;
        Ok(board)
    }

    /// The number of rows and of columns.
    #[must_use]
    pub const fn size(&self) -> u32 {
        self.size
    }

    /// How many words of scratch space [`check`](WideBoard::check) takes: five bits for each row.
    #[must_use]
    pub const fn check_words(&self) -> usize {
        Attacks::words(self.size)
    }

    /// Whether the column of each row's queen, from 0, makes a solution. The time is linear.
    ///
    /// # Errors
    ///
    /// The first of these that holds, for its topmost queen: the number of rows
    /// [differs](Error::SizeMismatch), a queen is [off the board](Error::OffBoard) or
    /// [attacks another](Error::Attack), a queen is on a [blocked](Error::Blocked) cell or a given
    /// one is [missing](Error::NoQueen). Also if `scratch` is [too small](Error::BufferTooSmall).
    pub fn check(&self, columns: &[u32], scratch: &mut [u64]) -> Result<(), Error> {
        same_len(self.size as usize, columns.len())?;
        let mut attacks = Attacks::new(self.size, lent(scratch, self.check_words())?);
        for (row, &column) in (0..).zip(columns) {
            self.holds(row, column)?;
            if !attacks.add(row, column) {
                let is_safe = |&(above, other): &(u32, &u32)| {
                    ![0, row - above].contains(&other.abs_diff(column))
                };
                let other_row = (0..).zip(columns).take_while(is_safe).count();
                let row = row as usize;
                return Err(Error::Attack { row, other_row });
            }
        }
        let has_queen = |&(row, column): &(u32, u32)| columns[row as usize] == column;
        let covered = self.blocked.iter().copied().filter(has_queen);
        let missing = self.queens.iter().copied().filter(|cell| !has_queen(cell));
        let Some(first) = covered.chain(missing).min() else {
            return Ok(());
        };
        let (row, column) = (first.0 as usize, first.1 as usize);
        Err(if has_queen(&first) {
            Error::Blocked { row, column }
        } else {
            Error::NoQueen { row, column }
        })
    }

    /// The number of solutions, on the calling thread. **Each size takes about seven times as long
    /// as the one before:** seconds for the open 18×18 board, and minutes for 20×20.
    ///
    /// # Errors
    ///
    /// If the size is over 24.
    pub fn count_solutions(&self) -> Result<u64, Error> {
        if let Some(board) = self.narrow() {
            return Ok(board.count_solutions());
        }
        let plan = self.plan()?;
        Ok((0..plan.jobs()).map(|job| plan.count_solutions(job)).sum())
    }

    /// That count as numbered jobs, to spread over threads or machines.
    ///
    /// # Errors
    ///
    /// If the size is over 24.
    pub fn plan(&self) -> Result<WidePlan, Error> {
        self.at_most(WidePlan::MAX_SIZE)?;
        let root = Partial::new(self.size as usize, self.blocked, self.queens);
        Ok(WidePlan::new(root.narrowed().best_way_up()))
    }

    /// The same board as a [`Board`], if it is small enough.
    pub(super) fn narrow(&self) -> Option<Board> {
        let mut board = Board::open(self.size as usize).ok()?;
        for &(row, column) in self.blocked {
            board.free.remove(row as usize, column as usize);
        }
        for &(row, column) in self.queens {
            board.free.remove_attacked(row as usize, column as usize);
        }
        Some(board)
    }

    fn at_most(&self, max: u32) -> Result<(), Error> {
        if self.size <= max {
            return Ok(());
        }
        Err(Error::too_large(self.size as usize, max as usize))
    }

    fn holds(&self, row: u32, column: u32) -> Result<(), Error> {
        if row < self.size && column < self.size {
            return Ok(());
        }
        let [row, column, size] = [row, column, self.size].map(|number| number as usize);
        Err(Error::OffBoard { row, column, size })
    }
}

/// Refuses a board or a list of columns of another size than is expected.
pub(super) fn same_len(expected: usize, found: usize) -> Result<(), Error> {
    let error: Error = Error::SizeMismatch { expected, found };
    (expected == found).then_some(()).ok_or(error)
}
