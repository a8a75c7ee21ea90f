//! A set of the cells of a square board.

use super::Error;
use core::fmt::Debug;
use core::iter::{self, zip};

/// The largest board: a row fits a `u16`, and a column number a nibble.
pub const MAX_SIZE: usize = 16;

/// The largest board that fits a `u64` mask, with bit `8 * row + column`. It is also the largest
/// whose placements are built in.
pub const MAX_MASKED: usize = 8;

/// A set of columns, with bit `c` for column `c`.
pub type Columns = u16;

/// Some of the cells of a board. No bit off the board is ever set, so equal sets have equal bits.
///
/// Rows are taken modulo [`MAX_SIZE`], which shows the compiler that no index can panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(4))] // A small CPU then copies it by words, and needs no `memcpy`.
pub struct CellSet {
    size: u8,
    rows: [Columns; MAX_SIZE],
}

impl CellSet {
    /// No cell of a board of `size`, which is at most [`MAX_SIZE`].
    #[inline]
    pub const fn none(size: usize) -> CellSet {
        CellSet {
            size: size as u8,
            rows: [0; MAX_SIZE],
        }
    }

    /// Every cell of a board of `size`.
    #[inline]
    pub const fn all(size: usize) -> CellSet {
        let mut cells = CellSet::none(size);
        let mut row = 0;
        while row < size && row < MAX_SIZE {
            cells.rows[row] = cells.all_columns();
            row += 1;
        }
        cells
    }

    /// Asks `columns` for each row of a board of `size`, from the top.
    #[inline]
    pub fn from_rows(size: usize, mut columns: impl FnMut(usize) -> Columns) -> CellSet {
        let mut cells = CellSet::all(size);
        zip(&mut cells.rows, 0..size).for_each(|(cells, row)| *cells &= columns(row));
        cells
    }

    /// The cells of a board up to 8×8 that `mask`, with bit `8 * row + column`, leaves out.
    #[inline]
    pub const fn outside_mask(size: usize, mask: u64) -> CellSet {
        let mut cells = CellSet::none(size);
        let (mut row, mut rest) = (0, !mask);
        while row < size && row < 8 {
            cells.rows[row] = rest as Columns & cells.all_columns();
            (row, rest) = (row + 1, rest >> 8);
        }
        cells
    }

    /// The reverse of [`outside_mask`](CellSet::outside_mask), with no bit off the board.
    #[inline]
    pub const fn mask_of_the_rest(&self) -> u64 {
        let mut bytes = [0; 8];
        let mut row = 0;
        while row < 8 {
            bytes[row] = !self.rows[row] as u8;
            row += 1;
        }
        let columns = 0x0101_0101_0101_0101 * self.all_columns() as u8 as u64;
        let rows = !u64::MAX.unbounded_shl(8 * self.size as u32);
        u64::from_le_bytes(bytes) & columns & rows
    }

    #[inline]
    pub const fn size(&self) -> usize {
        self.size as usize
    }

    #[inline]
    pub const fn all_columns(&self) -> Columns {
        ((1_u32 << self.size) - 1) as Columns
    }

    /// The columns of a row's cells.
    #[inline]
    pub const fn row(&self, row: usize) -> Columns {
        self.rows[row % MAX_SIZE]
    }

    /// The columns of each row's cells. Rows past the board are empty.
    #[inline]
    pub const fn rows(&self) -> &[Columns; MAX_SIZE] {
        &self.rows
    }

    /// The cells in four words, with bit `16 * row + column` of them all.
    #[inline(always)]
    pub fn words(&self) -> [u64; 4] {
        let mut words = [0; 4];
        for (word, &[a, b, c, d]) in zip(&mut words, self.rows.as_chunks().0) {
            *word = u64::from(a) | u64::from(b) << 16 | u64::from(c) << 32 | u64::from(d) << 48;
        }
        words
    }

    #[inline]
    pub const fn contains(&self, row: usize, column: usize) -> bool {
        row < MAX_SIZE && column < MAX_SIZE && self.rows[row] >> column & 1 == 1
    }

    /// The error for a cell that is not on the board.
    #[inline]
    pub const fn off_board(&self, row: usize, column: usize) -> Option<Error> {
        let size = self.size();
        if row < size && column < size && size <= MAX_SIZE {
            return None;
        }
        Some(Error::OffBoard { row, column, size })
    }

    /// Row by row.
    pub fn iter(&self) -> impl Iterator<Item = (usize, usize)> + Clone + Debug + use<> {
        let rows = self.rows.into_iter().enumerate();
        rows.flat_map(|(row, columns)| each(columns).map(move |column| (row, column)))
    }

    /// Writes `size * row + column` for each cell to the start of `room`, and gives that part.
    #[inline(always)]
    pub fn numbers<'a>(&self, room: &'a mut [u8; MAX_SIZE * MAX_SIZE]) -> &'a [u8] {
        let (unused, mut len) = (MAX_SIZE - self.size(), 0);
        // Four rows at a time, since each loop's end is a branch that cannot be predicted.
        for (quarter, &(mut bits)) in self.words().iter().enumerate() {
            while bits != 0 {
                let bit = 64 * quarter + bits.trailing_zeros() as usize;
                room[len % room.len()] = (bit - bit / 16 * unused) as u8;
                (bits, len) = (bits & (bits - 1), len + 1);
            }
        }
        room.get(..len).unwrap_or_default()
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.words().map(u64::count_ones).iter().sum::<u32>() as usize
    }

    pub fn first(&self) -> Option<(usize, usize)> {
        self.iter().next()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows.iter().fold(0, |any, row| any | row) == 0
    }

    /// Compares two sets of one size. Unlike `==`, this works in a `const fn`.
    pub const fn equals(&self, other: &CellSet) -> bool {
        let mut row = 0;
        while row < MAX_SIZE && self.rows[row] == other.rows[row] {
            row += 1;
        }
        row == MAX_SIZE
    }

    /// Whether some row or column has none of the cells.
    #[inline]
    pub fn misses_a_line(&self) -> bool {
        let rows = self.rows.iter().filter(|&&row| row != 0).count();
        let columns = self.rows.iter().fold(0, |columns, row| columns | row);
        rows < self.size() || columns != self.all_columns()
    }

    /// The cell must be on the board.
    #[inline]
    pub const fn insert(&mut self, row: usize, column: usize) {
        self.rows[row % MAX_SIZE] |= 1 << column;
    }

    #[inline]
    pub const fn remove(&mut self, row: usize, column: usize) {
        self.rows[row % MAX_SIZE] &= !(1 << column);
    }

    /// With one more cell, which must be on the board.
    #[inline]
    pub const fn with(mut self, row: usize, column: usize) -> CellSet {
        self.insert(row, column);
        self
    }

    #[inline]
    pub const fn without(mut self, row: usize, column: usize) -> CellSet {
        self.remove(row, column);
        self
    }

    #[inline]
    pub const fn toggled(mut self, row: usize, column: usize) -> CellSet {
        self.rows[row % MAX_SIZE] ^= 1 << column;
        self
    }

    #[inline]
    pub fn minus(mut self, other: &CellSet) -> CellSet {
        zip(&mut self.rows, other.rows).for_each(|(row, other)| *row &= !other);
        self
    }

    #[inline]
    pub fn union(mut self, other: &CellSet) -> CellSet {
        zip(&mut self.rows, other.rows).for_each(|(row, other)| *row |= other);
        self
    }

    #[inline]
    pub fn intersection(self, other: &CellSet) -> CellSet {
        self.minus(&self.minus(other))
    }

    /// The other cells of the board.
    #[inline]
    pub fn complement(&self) -> CellSet {
        CellSet::all(self.size()).minus(self)
    }

    /// Without the cells that a queen attacks. Its own cell is left as it is.
    #[inline]
    pub const fn safe_from(mut self, row: usize, column: usize) -> CellSet {
        self.remove_attacked(row, column);
        self
    }

    /// The same in place. A microcontroller then has no need to copy the set in and out.
    pub const fn remove_attacked(&mut self, row: usize, column: usize) {
        let queen: Columns = 1 << column;
        let mut other = 0;
        while other < MAX_SIZE {
            let apart = row.abs_diff(other);
            let attacked = if apart == 0 {
                !queen
            } else {
                queen | queen << apart | queen >> apart
            };
            self.rows[other] &= !attacked;
            other += 1;
        }
    }

    /// Swaps rows with columns. It swaps the top right quarter with the bottom left one, then does
    /// the same within each quarter, and so on down to single cells.
    #[inline]
    pub fn transposed(mut self) -> CellSet {
        for (side, low_halves) in [(8, 0x00FF), (4, 0x0F0F), (2, 0x3333), (1, 0x5555)] {
            for upper in (0..MAX_SIZE).filter(|row| row & side == 0) {
                let difference = (self.row(upper) >> side ^ self.row(upper + side)) & low_halves;
                self.rows[upper % MAX_SIZE] ^= difference << side;
                self.rows[(upper + side) % MAX_SIZE] ^= difference;
            }
        }
        self
    }

    #[inline]
    pub fn upside_down(mut self) -> CellSet {
        self.rows[..MAX_SIZE.min(self.size.into())].reverse();
        self
    }

    #[inline]
    pub fn mirrored(mut self) -> CellSet {
        let unused = (MAX_SIZE - self.size()) as u32;
        self.rows = self
            .rows
            .map(|row| row.reverse_bits().unbounded_shr(unused));
        self
    }
}

/// The leftmost of some columns, or 0 if there is none. A CPU with no instruction for it would link
/// a table or a routine for `trailing_zeros`, several times the size of this loop.
#[inline]
pub const fn first_column(mut columns: Columns) -> usize {
    let mut column = 0;
    while columns != 0 && columns & 1 == 0 {
        (column, columns) = (column + 1, columns >> 1);
    }
    column
}

/// The members of a set of columns, from the left.
#[inline]
pub fn each(mut columns: Columns) -> impl Iterator<Item = usize> + Clone + Debug {
    iter::from_fn(move || {
        let first = (columns != 0).then_some(columns.trailing_zeros() as usize)?;
        columns &= columns - 1;
        Some(first)
    })
}
