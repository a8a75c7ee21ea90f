//! Turns NumPy's booleans, a byte each, into the bits of the library, eight cells at a time.

use crate::refusal;
use pyo3::PyResult;
use queentab::Board;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
/// Multiplying by this moves the low bit of byte `k` to bit `56 + k`.
const GATHER: u64 = 0x0102_0408_1020_4080;

/// Boards of one size, one after another and row by row.
#[derive(Clone, Copy)]
pub struct Cells<'a> {
    pub size: usize,
    bytes: &'a [u8],
    true_is_free: bool,
}

impl<'a> Cells<'a> {
    pub fn new(size: usize, bytes: &'a [u8], true_is_free: bool) -> PyResult<Cells<'a>> {
        Board::open(size).map_err(refusal)?;
        Ok(Cells {
            size,
            bytes,
            true_is_free,
        })
    }

    /// Board number `index`.
    #[inline]
    pub fn board(&self, index: usize) -> Board {
        let flip: u16 = if self.true_is_free { u16::MAX } else { 0 };
        let mut rows = [0; Board::MAX_SIZE];
        let rows = &mut rows[..self.size];
        self.with_window(index, |window: &[u8; 256]| {
            for (row, blocked) in rows.iter_mut().enumerate() {
                let eight = |column: usize| {
                    let cells = eight_cells(window, row * self.size + column);
                    (cells.wrapping_mul(GATHER) >> 56) as u16
                };
                *blocked = (eight(0) | eight(8) << 8) ^ flip;
            }
        });
        Board::from_rows(rows).expect("the size was checked")
    }

    /// The blocked cells of a board up to 8×8, with rows and columns swapped. That takes only a
    /// shift for each row, and changes no count. The bits off the board mean nothing.
    #[inline]
    pub fn transposed_mask(&self, index: usize) -> u64 {
        let mask = self.with_window(index, |window: &[u8; 64]| {
            (0..8).fold(0, |mask, row| {
                mask | eight_cells(window, row * self.size.min(8)) << row
            })
        });
        if self.true_is_free { !mask } else { mask }
    }

    /// Shows `read` the `N` bytes from a board's first cell on, so that it can read past the end of
    /// a row. The last boards of the array are padded.
    #[inline]
    fn with_window<const N: usize, T>(&self, index: usize, read: impl FnOnce(&[u8; N]) -> T) -> T {
        let rest = &self.bytes[index * self.size * self.size..];
        let mut padded: [u8; N];
        read(match rest.first_chunk() {
            Some(window) => window,
            None => {
                padded = [0; N];
                padded[..rest.len()].copy_from_slice(rest);
                &padded
            }
        })
    }
}

/// Eight cells from `start` on, each as a byte that is 0 or 1. NumPy takes any byte but 0 as true.
#[inline]
fn eight_cells(bytes: &[u8], start: usize) -> u64 {
    let cells: [u8; 8] = bytes[start..start + 8].try_into().expect("they are eight");
    let (word, low_bits) = (u64::from_le_bytes(cells), 0x7F * EACH_BYTE);
    (((word & low_bits) + low_bits) | word) >> 7 & EACH_BYTE
}
