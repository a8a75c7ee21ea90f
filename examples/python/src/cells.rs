//! Turns NumPy's booleans, a byte each, into the bits of the library, eight cells at a time.

use crate::refusal;
use pyo3::PyResult;
use queentab::Board;
use std::array;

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
        // These sizes are counted about as fast as they are read. A constant unrolls the loops.
        match self.size {
            9 => self.board_of_size(9, index),
            10 => self.board_of_size(10, index),
            11 => self.board_of_size(11, index),
            size => self.board_of_size(size, index),
        }
    }

    #[inline(always)]
    fn board_of_size(&self, size: usize, index: usize) -> Board {
        let mut padded = None;
        let window: &[u8; 256] = self.window(index, &mut padded);
        let flip: u16 = if self.true_is_free { u16::MAX } else { 0 };
        let mut rows = [0; Board::MAX_SIZE];
        for (row, blocked) in rows[..size].iter_mut().enumerate() {
            let eight = |column: usize| {
                let cells = zero_or_one(word(window, row * size + column));
                (cells.wrapping_mul(GATHER) >> 56) as u16
            };
            *blocked = (eight(0) | eight(8) << 8) ^ flip;
        }
        Board::from_rows(&rows[..size]).expect("the size was checked")
    }

    /// The blocked cells of a board up to 8×8, with rows and columns swapped. That takes only a
    /// shift for each row, and changes no count. The bits off the board mean nothing.
    #[inline]
    pub fn transposed_mask(&self, index: usize) -> u64 {
        let mut padded = None;
        let window: &[u8; 64] = self.window(index, &mut padded);
        let mut rows: [u64; 8] = array::from_fn(|row| word(window, row * self.size.min(8)));
        if rows.iter().fold(0, |any, row| any | row) & !EACH_BYTE != 0 {
            rows = rows.map(zero_or_one);
        }
        let mask = rows.iter().rfold(0, |below, row| 2 * below + row);
        if self.true_is_free { !mask } else { mask }
    }

    /// The `N` bytes from a board's first cell on, so that a whole word can be read at any cell.
    /// The last boards of the array are copied to `padded` for that.
    #[inline(always)]
    fn window<'w, const N: usize>(
        &'w self,
        index: usize,
        padded: &'w mut Option<[u8; N]>,
    ) -> &'w [u8; N] {
        let rest = &self.bytes[index * self.size * self.size..];
        rest.first_chunk().unwrap_or_else(|| {
            let window = padded.insert([0; N]);
            window[..rest.len()].copy_from_slice(rest);
            window
        })
    }
}

/// Eight cells from `start` on.
#[inline(always)]
fn word(bytes: &[u8], start: usize) -> u64 {
    u64::from_le_bytes(bytes[start..start + 8].try_into().expect("they are eight"))
}

/// Turns each byte that is not 0 into 1. NumPy takes any such byte as true.
#[inline(always)]
fn zero_or_one(word: u64) -> u64 {
    let low_bits = 0x7F * EACH_BYTE;
    (((word & low_bits) + low_bits) | word) >> 7 & EACH_BYTE
}
