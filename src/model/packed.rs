//! A placement in one word.

use super::CellSet;
use core::iter::{self, zip};

const EACH_ROW: u64 = 0x1111_1111_1111_1111;

/// A nibble for each row's column, and zeros past the last row. The size is kept elsewhere.
///
/// Row 0 is the top nibble, so numeric order is lexicographic order. The queens in columns
/// 1, 3, 0, 2 are `0x1302_0000_0000_0000`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Packed(u64);

impl Packed {
    /// No row has been given a column.
    pub const EMPTY: Packed = Packed(0);

    /// Callers' buffers hold placements as plain words, which sort as the placements do.
    #[inline]
    pub const fn from_word(word: u64) -> Packed {
        Packed(word)
    }

    #[inline]
    pub const fn word(self) -> u64 {
        self.0
    }

    /// From a mask of a board up to 8×8, with bit `8 * row + column`.
    #[inline]
    pub fn from_mask(size: usize, mask: u64) -> Packed {
        let rows = mask.to_le_bytes().into_iter().take(size).enumerate();
        rows.fold(Packed::EMPTY, |packed, (row, queen)| {
            packed.with(row, queen.trailing_zeros() as usize)
        })
    }

    /// The reverse of [`from_mask`](Packed::from_mask).
    #[inline]
    pub const fn mask(self, size: usize) -> u64 {
        let (mut mask, mut row) = (0, 0);
        while row < size && row < 8 {
            mask |= 1 << (8 * row + self.column(row) % 8);
            row += 1;
        }
        mask
    }

    /// From the binary digits of the columns: bit `15 - row` of plane `b` is that row's digit `b`.
    #[inline]
    pub fn from_planes(planes: [u16; 4]) -> Packed {
        let mut bits = planes
            .iter()
            .rfold(0, |higher, &plane| higher << 16 | u64::from(plane));
        // Bit 16b + r must move to 4r + b. Written in binary, that rotates the six digits of its
        // position, and each of these swaps exchanges two of those digits.
        for (distance, moved) in [
            (15, 0x0000_AAAA_0000_AAAA),
            (30, 0x0000_0000_CCCC_CCCC),
            (12, 0x0000_F0F0_0000_F0F0),
            (24, 0x0000_0000_FF00_FF00),
        ] {
            let difference = (bits >> distance ^ bits) & moved;
            bits ^= difference | difference << distance;
        }
        Packed(bits)
    }

    /// With a queen in a row that had none.
    #[inline]
    pub const fn with(self, row: usize, column: usize) -> Packed {
        Packed(self.0 | (column as u64) << (60 - 4 * row))
    }

    #[inline]
    pub const fn column(self, row: usize) -> usize {
        (self.0 >> (60 - 4 * row)) as usize & 15
    }

    /// The bit of the word that holds one binary digit of a row's column.
    #[inline]
    pub const fn bit_of(row: usize, digit: usize) -> usize {
        60 - 4 * row + digit
    }

    /// The column of each row from the top, and then zeros without end. On a small CPU this is
    /// cheaper than calling [`column`](Packed::column), whose shift varies.
    #[inline]
    pub fn columns(mut self) -> impl Iterator<Item = usize> + Clone {
        iter::from_fn(move || {
            let column = self.column(0);
            self.0 <<= 4;
            Some(column)
        })
    }

    /// The rows from `row` on, moved to the top.
    #[inline]
    pub const fn starting_at(self, row: usize) -> Packed {
        Packed(self.0.unbounded_shl(4 * row as u32))
    }

    /// The columns of the first `rows` rows, as the digits of a number to the base 16.
    #[inline]
    pub const fn prefix(self, rows: usize) -> u64 {
        self.0.unbounded_shr(64 - 4 * rows as u32)
    }

    pub fn cells(self, size: usize) -> CellSet {
        zip(0..size, self.columns()).fold(CellSet::none(size), |cells, (row, column)| {
            cells.with(row, column)
        })
    }

    /// Whether every queen stands on one of `cells`.
    #[inline]
    pub fn is_within(self, cells: &CellSet) -> bool {
        zip(cells.rows(), self.columns())
            .take(cells.size())
            .all(|(row, column)| row >> column & 1 == 1)
    }

    /// Whether the two differ in each of the first `rows` rows.
    #[inline]
    pub const fn is_disjoint(self, other: Packed, rows: usize) -> bool {
        let apart = self.0 ^ other.0 | u64::MAX.unbounded_shr(4 * rows as u32);
        // Taking 1 from each nibble sets a top bit that was clear only if some nibble is zero.
        apart.wrapping_sub(EACH_ROW) & !apart & (EACH_ROW << 3) == 0
    }

    #[inline]
    pub const fn transposed(self, size: usize) -> Packed {
        let mut image = Packed::EMPTY;
        let mut row = 0;
        while row < size {
            image = image.with(self.column(row), row);
            row += 1;
        }
        image
    }

    #[inline]
    pub const fn upside_down(self, size: usize) -> Packed {
        const LOW_NIBBLES: u64 = 0x0F0F_0F0F_0F0F_0F0F;
        let bytes = self.0.swap_bytes();
        Packed((bytes & LOW_NIBBLES) << 4 | (bytes >> 4) & LOW_NIBBLES).starting_at(16 - size)
    }

    #[inline]
    pub const fn mirrored(self, size: usize) -> Packed {
        let last_column = Packed(EACH_ROW * size.saturating_sub(1) as u64).starting_at(16 - size);
        Packed(last_column.0.wrapping_sub(self.0))
    }
}
