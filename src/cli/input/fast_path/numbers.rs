//! Sizes, and lines of a size and a mask.

use crate::input::cursor::Cursor;
use queentab::Board;

/// Adds a run of sizes to `run`. `leader` is the last size if it began its line, or else 0.
pub fn sizes(
    text: &mut Cursor,
    mid_line: bool,
    leader: &mut usize,
    run: &mut Vec<u8>,
) -> Option<()> {
    let (bytes, mut starts_line, mut last) = (text.rest(), !mid_line, *leader);
    let (mut at, mut lines) = (0, 0);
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
    (*leader, text.at, text.lines) = (last, text.at + at, text.lines + lines);
    (at > 0).then_some(())
}

/// A size from 1 to 16 and the space or line break after it: its value, their length, and whether
/// the line ended. Sizes come in no order, so the number of digits is found without a branch.
#[inline]
pub fn size(bytes: &[u8]) -> Option<(usize, usize, bool)> {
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

#[inline(always)]
pub fn mask_line(text: &mut Cursor) -> Option<(usize, u64)> {
    let &[size @ b'1'..=b'8', b' ' | b',' | b'\t', ..] = text.rest() else {
        return None;
    };
    text.at += 2;
    text.take(b' ');
    let mask = if let [b'0', b'x' | b'X', ..] = text.rest() {
        text.at += 2;
        number(text, 16)
    } else {
        number(text, 10)
    }?;
    text.line_end().map(|()| (usize::from(size - b'0'), mask))
}

#[inline(always)]
fn number(text: &mut Cursor, radix: u64) -> Option<u64> {
    // Letters and digits come in no order, so a branch between them would mostly go wrong.
    let digit = |byte: &u8| u64::from((byte & 0xF) + 9 * (byte >> 6));
    let (start, mut value) = (text.at, 0_u64);
    for byte in text.rest().iter().take(20) {
        if !byte.is_ascii_hexdigit() || digit(byte) >= radix {
            break;
        }
        value = value.checked_mul(radix)?.checked_add(digit(byte))?;
        text.at += 1;
    }
    (text.at > start).then_some(value)
}
