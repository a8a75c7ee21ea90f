//! Sizes, and lines of a size and a mask.

use crate::input::cursor::{Cursor, EACH_BYTE};
use queentab::Board;

/// The sizes that the next board may have.
pub type Sizes = std::ops::RangeInclusive<usize>;

/// Adds the sizes to `run` that stand alone on their lines.
pub fn sizes(text: &mut Cursor, run: &mut Vec<u32>) -> Option<()> {
    run.extend(std::iter::from_fn(|| {
        let (size, len, _) = size(text.rest()).filter(|&(.., ends_line)| ends_line)?;
        (text.at, text.lines) = (text.at + len, text.lines + 1);
        Some(size as u32)
    }));
    (text.at > 0).then_some(())
}

/// A size from 1 to 16 and the space or line break after it: its value, their length, and whether
/// the line ended. A branch on the number of digits would be hard to predict, so there is none.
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
    let line @ &[digit @ b'1'..=b'8', b' ' | b',' | b'\t', ..] = text.rest().first_chunk::<32>()?
    else {
        return None;
    };
    let start = 2 + usize::from(line[2] == b' ');
    let (mask, end) = match line[start..] {
        [b'0', b'x' | b'X', ..] => number::<16>(line, start + 2),
        [b'0', b'0'..=b'9', ..] => None,
        _ => number::<10>(line, start),
    }?;
    text.at += end;
    text.line_end()?;
    Some((usize::from(digit - b'0'), mask)).filter(|&(size, mask)| !has_stray_bits(size, mask))
}

/// Whether some bits off the board are set, but not all, as they are in `!free`. Such a mask is
/// most likely of another layout.
#[inline]
pub fn has_stray_bits(size: usize, mask: u64) -> bool {
    let on_board = (((1 << size) - 1) * EACH_BYTE) >> (64 - 8 * size);
    mask & !on_board != 0 && mask | on_board != u64::MAX
}

/// The number that begins at `start` in the `RADIX` 10 or 16, and where it ends. A branch on its
/// length would be hard to predict, so the longest is always read, and what lies past the end is
/// shifted out.
#[inline(always)]
fn number<const RADIX: u64>(line: &[u8; 32], start: usize) -> Option<(u64, usize)> {
    let within = |word: u64, first: u8, last: u8| {
        let low = word & (0x7F * EACH_BYTE);
        (low + EACH_BYTE * u64::from(0x80 - first))
            & !(low + EACH_BYTE * u64::from(0x7F - last))
            & !word
            & (0x80 * EACH_BYTE)
    };
    let powers: &[u64; 9] = &const {
        let (mut powers, mut at) = ([1; 9], 0);
        while at < 8 {
            (powers[at + 1], at) = (powers[at] * RADIX, at + 1);
        }
        powers
    };
    let (mut value, mut len) = (0_u64, 0);
    for at in (0..if RADIX == 16 { 16 } else { 24 }).step_by(8) {
        let word = u64::from_le_bytes(*line[start + at..].first_chunk()?);
        let letters = if RADIX == 16 {
            within(word | EACH_BYTE << 5, b'a', b'f')
        } else {
            0
        };
        let others = (within(word, b'0', b'9') | letters) ^ (0x80 * EACH_BYTE);
        let count = if len == at {
            others.trailing_zeros() / 8
        } else {
            0
        };
        // Neighbours are joined three times: digits into twos, fours and eights.
        let digits =
            ((word & (0x0F * EACH_BYTE)) + 9 * (letters >> 7)).unbounded_shl(64 - 8 * count);
        let twos = (digits.wrapping_mul(RADIX << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
        let fours = (twos.wrapping_mul(powers[2] << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
        let eight = fours.wrapping_mul(powers[4] << 32 | 1) >> 32;
        value = value
            .checked_mul(powers[count as usize])?
            .checked_add(eight)?;
        len += count as usize;
    }
    (len > 0).then_some((value, start + len))
}
