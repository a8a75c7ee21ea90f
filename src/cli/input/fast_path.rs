//! Recognises clean sizes and boards, eight bytes at a time.
//!
//! It never reports an error, and decides no close call. Whatever is not plainly clean, or not
//! yet all in the buffer, gives `None` and goes through the stages. The tests hold the two
//! to the same results.

use super::lines::Taken;
use super::options::Options;
use crate::shared::drawing::Drawing;
use queentab::Board;
use std::ops::RangeInclusive;

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// Adds a run of sizes to `run`. `leader` is the last size if it began its line, or else 0.
pub fn sizes(
    bytes: &[u8],
    mid_line: bool,
    leader: &mut usize,
    run: &mut Vec<u8>,
) -> Option<((), Taken)> {
    let (mut starts_line, mut last, mut at, mut lines) = (!mid_line, *leader, 0, 0);
    run.extend(std::iter::from_fn(|| {
        let (size, len, ends_line) = size(&bytes[at..])?;
        // A 1 may be the first cell of a row or of a board.
        if !ends_line && (starts_line | (last > 1)) & (size == 1) {
            bytes
                .get(at + len)
                .filter(|next| (b'2'..=b'9').contains(next))?;
        }
        (last, starts_line) = (if starts_line { size } else { 0 }, ends_line);
        (at, lines) = (at + len, lines + u64::from(ends_line));
        Some(size as u8)
    }));
    *leader = last;
    (at > 0).then_some(((), Taken { bytes: at, lines }))
}

/// Fills `masks` with a run of boards of one size within the tables, and returns that size.
pub fn masks(bytes: &[u8], options: &Options, masks: &mut Vec<u64>) -> Option<(usize, Taken)> {
    masks.clear();
    let (mut sizes, mut run) = (1..=8, Taken { bytes: 0, lines: 0 });
    while options.marks.is_empty() {
        let mut free = 0;
        let add = |row, cells| free |= u64::from(cells) << (8 * row);
        let Some((size, taken)) = board(&bytes[run.bytes..], &sizes, options.symbols.invert, add)
        else {
            break;
        };
        masks.push(!free);
        (sizes, run.bytes, run.lines) = (
            size..=size,
            run.bytes + taken.bytes,
            run.lines + taken.lines,
        );
    }
    (!masks.is_empty()).then_some((*sizes.start(), run))
}

pub fn drawing(bytes: &[u8], options: &Options) -> Option<(Drawing, Taken)> {
    let (mut free, invert) = ([0; Board::MAX_SIZE], options.symbols.invert);
    let (size, taken) = board(bytes, &(1..=16), invert, |row, cells| free[row] = cells)?;
    Some((options.mark(Drawing::new(size, free)).ok()?, taken))
}

/// A size from 1 to 16 and the space or line break after it: its value, their length, and whether
/// the line ended. Sizes come in no order, so the number of digits is found without a branch.
#[inline]
fn size(bytes: &[u8]) -> Option<(usize, usize, bool)> {
    let word = u32::from_le_bytes(*bytes.first_chunk()?);
    let [first, second, ..] = word
        .to_le_bytes()
        .map(|byte| usize::from(byte.wrapping_sub(b'0')));
    let is_long = (first == 1) & (second < 10);
    let size = first + usize::from(is_long) * (9 + second);
    let digits = 1 + usize::from(is_long);
    if !(1..10).contains(&first) || size > Board::MAX_SIZE {
        return None;
    }
    match (word >> (8 * digits)).to_le_bytes() {
        [b'\n', ..] => Some((size, digits + 1, true)),
        [b' ', ..] => Some((size, digits + 1, false)),
        [b'\r', b'\n', ..] => Some((size, digits + 2, true)),
        _ => None,
    }
}

/// A board of one of `sizes`, with a line for each row. `row` is given the number and the free
/// cells of each, also if the result is `None`.
#[inline(always)]
fn board(
    bytes: &[u8],
    sizes: &RangeInclusive<usize>,
    invert: bool,
    row: impl FnMut(usize, u16),
) -> Option<(usize, Taken)> {
    let mut text = Cursor {
        bytes,
        at: 0,
        lines: 0,
    };
    while text.lines < 4 && text.line_end().is_some() {}
    let size = match size(&bytes[text.at..]) {
        Some((size, len, true)) => {
            (text.at, text.lines) = (text.at + len, text.lines + 1);
            Some(size)
        }
        _ => None,
    };
    let &[first, second] = bytes[text.at..].first_chunk()?;
    let separator = matches!(second, b' ' | b',' | b';' | b'\t').then_some(second);
    let size = size.or_else(|| {
        let mut line = bytes[text.at..].iter().take(2 * Board::MAX_SIZE + 1);
        let width = line.position(|byte| b"\r\n".contains(byte))?;
        // Rows of two cells can look like sizes.
        Some(width.div_ceil(1 + usize::from(separator.is_some()))).filter(|&size| size > 2)
    });
    let size = size.filter(|size| sizes.contains(size))?;
    // The commonest forms get code of their own.
    match (size, first.is_ascii_digit(), separator) {
        (8, true, Some(b' ')) => text.rows(8, Some(b' '), digits, row),
        (8, false, None) => text.rows(8, None, |word| symbols(word, invert), row),
        (_, true, _) => text.rows(size, separator, digits, row),
        (_, false, _) => text.rows(size, separator, |word| symbols(word, invert), row),
    }?;
    let (bytes, lines) = (text.at, text.lines);
    Some((size, Taken { bytes, lines }))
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

struct Cursor<'a> {
    bytes: &'a [u8],
    at: usize,
    lines: u64,
}

impl Cursor<'_> {
    #[inline(always)]
    fn rows(
        &mut self,
        size: usize,
        separator: Option<u8>,
        read: impl Fn(u64) -> Cells,
        mut found: impl FnMut(usize, u16),
    ) -> Option<()> {
        // A multiplication gathers the cells' bits into the top byte.
        let (cell_bytes, gather, per_word, len): (u64, u64, _, _) = match separator {
            Some(_) => (
                0x00FF_00FF_00FF_00FF,
                0x0100_0200_0400_0800,
                4,
                2 * size - 1,
            ),
            None => (u64::MAX, 0x0102_0408_1020_4080, 8, size),
        };
        let separators = EACH_BYTE * u64::from(separator.unwrap_or(0));
        let mut stray = 0;
        for number in 0..size {
            let mut free = 0;
            let row = self.bytes.get(self.at..self.at + len.next_multiple_of(8))?;
            for (at, word) in row.as_chunks().0.iter().enumerate() {
                let in_row = !u64::MAX.unbounded_shl(8 * (len - 8 * at) as u32);
                let word = u64::from_le_bytes(*word);
                let cells = read(word);
                stray |= (cells.stray & cell_bytes | (word ^ separators) & !cell_bytes) & in_row;
                free |= (((cells.free & cell_bytes & in_row).wrapping_mul(gather) >> 56) as u16)
                    << (per_word * at);
            }
            found(number, free);
            self.at += len;
            self.line_end()?;
        }
        (stray == 0).then_some(())
    }

    /// A line break, and perhaps a space before it.
    #[inline(always)]
    fn line_end(&mut self) -> Option<()> {
        self.at += match self.bytes[self.at..] {
            [b'\n', ..] => 1,
            [b'\r' | b' ', b'\n', ..] => 2,
            [b' ', b'\r', b'\n', ..] => 3,
            _ => return None,
        };
        self.lines += 1;
        Some(())
    }
}
