//! A board with a line for each row, perhaps below its size, eight bytes at a time.

use super::numbers::{Sizes, size};
use crate::input::cursor::{Cursor, EACH_BYTE};
use queentab::Board;

/// The size of a board that is among `sizes`, as `fast::board` gives it.
#[inline(always)]
pub fn board(
    text: &mut Cursor,
    sizes: &Sizes,
    invert: bool,
    row: impl FnMut(usize, u16),
) -> Option<usize> {
    let size = match size(text.rest()) {
        Some((size, len, true)) => {
            (text.at, text.lines) = (text.at + len, text.lines + 1);
            Some(size)
        }
        _ => None,
    };
    let &[first, second] = text.rest().first_chunk()?;
    if first.is_ascii_digit() && invert {
        return None;
    }
    let separator = matches!(second, b' ' | b',' | b';' | b'\t').then_some(second);
    let size = size.or_else(|| {
        let mut line = text.rest().iter().take(2 * Board::MAX_SIZE + 1);
        let width = line.position(|byte| b"\r\n".contains(byte))?;
        // Rows of two cells can look like sizes.
        Some(width.div_ceil(1 + usize::from(separator.is_some()))).filter(|&size| size > 2)
    });
    let size = size.filter(|size| sizes.contains(size))?;
    // The commonest forms get code of their own.
    match (size, first.is_ascii_digit(), separator) {
        (8, true, Some(b' ')) => rows(text, 8, Some(b' '), digits, row),
        (8, false, None) => rows(text, 8, None, |word| symbols(word, invert), row),
        (_, true, _) => rows(text, size, separator, digits, row),
        (_, false, _) => rows(text, size, separator, |word| symbols(word, invert), row),
    }?;
    Some(size)
}

#[inline(always)]
fn rows(
    text: &mut Cursor,
    size: usize,
    separator: Option<u8>,
    read: impl Fn(u64) -> Cells,
    mut found: impl FnMut(usize, u16),
) -> Option<()> {
    // A multiplication gathers the cells' bits into the top byte.
    let (cell_bytes, gather, per_word): (u64, u64, _) = match separator {
        Some(_) => (0x00FF_00FF_00FF_00FF, 0x0100_0200_0400_0800, 4),
        None => (u64::MAX, 0x0102_0408_1020_4080, 8),
    };
    let len = separator.map_or(size, |_| 2 * size - 1);
    let separators = EACH_BYTE * u64::from(separator.unwrap_or(0));
    let mut stray = 0;
    for number in 0..size {
        let mut free = 0;
        let row = text.bytes.get(text.at..text.at + len.next_multiple_of(8))?;
        for (at, word) in row.as_chunks().0.iter().enumerate() {
            let in_row = !u64::MAX.unbounded_shl(8 * (len - 8 * at) as u32);
            let word = u64::from_le_bytes(*word);
            let cells = read(word);
            stray |= (cells.stray & cell_bytes | (word ^ separators) & !cell_bytes) & in_row;
            free |= (((cells.free & cell_bytes & in_row).wrapping_mul(gather) >> 56) as u16)
                << (per_word * at);
        }
        found(number, free);
        text.at += len;
        text.line_end()?;
    }
    (stray == 0).then_some(())
}

/// What each byte of a word is, in that byte's lowest bit.
struct Cells {
    free: u64,
    /// Any bit set in a byte means that it is not a cell.
    stray: u64,
}

#[inline(always)]
fn digits(word: u64) -> Cells {
    Cells {
        free: word & EACH_BYTE,
        stray: (word & !EACH_BYTE) ^ (EACH_BYTE * u64::from(b'0')),
    }
}

#[inline(always)]
fn symbols(word: u64, invert: bool) -> Cells {
    let dots = equal(word, b'.');
    let marks = equal(word, b'*') | equal(word, b'#') | equal(word | EACH_BYTE << 5, b'x');
    Cells {
        free: if invert { marks } else { dots },
        stray: (dots | marks) ^ EACH_BYTE,
    }
}

/// The lowest bit of each byte that equals `byte`.
#[inline(always)]
fn equal(word: u64, byte: u8) -> u64 {
    const LOW_SEVEN: u64 = 0x7F * EACH_BYTE;
    let apart = word ^ (EACH_BYTE * u64::from(byte));
    (!(((apart & LOW_SEVEN) + LOW_SEVEN) | apart) >> 7) & EACH_BYTE
}
