//! A number for each cell of a board.

use super::{MAX_SIZE, Packed, Symmetries};
use core::iter::{Sum, zip};
use core::ops::{Add, AddAssign};

/// How many solutions, or pairs, have a queen on each cell: a heat map.
///
/// The maps of a plan's jobs add up to the map of the whole board.
///
/// ```
/// // 0 1 1 0
/// // 1 0 0 1
/// // 1 0 0 1
/// // 0 1 1 0
/// let counts = queentab::Board::open(4)?.cell_counts();
/// assert_eq!((counts.total(), counts.get(0, 0), counts.get(0, 1)), (2, 0, 1));
/// # Ok::<(), queentab::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CellCounts {
    total: u64,
    rows: [[u64; MAX_SIZE]; MAX_SIZE],
}

impl CellCounts {
    /// How many have a queen on the cell. Off the board, that is 0.
    #[inline]
    #[must_use]
    pub const fn get(&self, row: usize, column: usize) -> u64 {
        if row < MAX_SIZE && column < MAX_SIZE {
            self.rows[row][column]
        } else {
            0
        }
    }

    /// How many solutions or pairs there are.
    #[inline]
    #[must_use]
    pub const fn total(&self) -> u64 {
        self.total
    }

    /// Counts one placement that many times.
    #[inline]
    pub(crate) fn record(&mut self, size: usize, placement: Packed, times: u64) {
        self.total += times;
        zip(&mut self.rows, placement.columns())
            .take(size)
            .for_each(|(row, column)| row[column] += times);
    }

    /// The sum of the images under each of `symmetries`.
    pub(crate) fn unfolded(&self, size: usize, symmetries: Symmetries) -> CellCounts {
        let mut sum = CellCounts::default();
        for symmetry in symmetries.iter() {
            sum.total += self.total;
            for (row, column) in (0..size).flat_map(|row| (0..size).map(move |at| (row, at))) {
                let (to_row, to_column) = symmetry.of_cell(size, row, column);
                sum.rows[to_row % MAX_SIZE][to_column % MAX_SIZE] += self.get(row, column);
            }
        }
        sum
    }

    /// Every cell's count divided by `divisor`, with another total.
    pub(crate) fn divided(mut self, divisor: u64, total: u64) -> CellCounts {
        let cells = self.rows.as_flattened_mut();
        cells.iter_mut().for_each(|count| *count /= divisor);
        CellCounts { total, ..self }
    }

    /// With a total of 0. A map of pairs is black's map plus white's, and each pair must count
    /// once.
    pub(crate) fn without_total(self) -> CellCounts {
        CellCounts { total: 0, ..self }
    }
}

impl AddAssign for CellCounts {
    fn add_assign(&mut self, other: CellCounts) {
        self.total += other.total;
        zip(self.rows.as_flattened_mut(), other.rows.as_flattened())
            .for_each(|(count, other)| *count += other);
    }
}

impl Add for CellCounts {
    type Output = CellCounts;

    fn add(mut self, other: CellCounts) -> CellCounts {
        self += other;
        self
    }
}

impl Sum for CellCounts {
    fn sum<I: Iterator<Item = CellCounts>>(shares: I) -> CellCounts {
        shares.fold(CellCounts::default(), Add::add)
    }
}
