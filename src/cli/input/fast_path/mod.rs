//! Recognises clean sizes and boards, eight bytes at a time.
//!
//! It never reports an error, and decides no close call. Whatever is not plainly clean, or not
//! yet all in the buffer, gives `None` and goes through the stages. The tests hold the two
//! to the same results.

mod cursor;
mod json;
mod numbers;
mod rows;

pub use numbers::sizes;

use super::lines::Taken;
use super::options::{Options, Record};
use super::records::has_stray_bits;
use crate::shared::drawing::Drawing;
use cursor::Cursor;
use queentab::Board;
use std::ops::RangeInclusive;

/// Reads the clean boards of the form that the options name.
pub struct Clean<'a> {
    pub options: &'a Options,
    /// Whether the file has had its note on bits off the board.
    pub takes_stray_bits: bool,
}

impl Clean<'_> {
    /// Fills `masks` with a run of boards of one size within the tables, and returns that size.
    pub fn masks(&self, bytes: &[u8], masks: &mut Vec<u64>) -> Option<(usize, Taken)> {
        let invert = self.options.symbols.invert;
        match self.options.record {
            _ if !self.options.marks.is_empty() => None,
            Some(Record::Mask) => run(bytes, masks, |text, _| self.mask(text)),
            Some(_) => None,
            None if is_json(bytes) => run(bytes, masks, |text, sizes| {
                let mut free = 0;
                Some((json::board(text, sizes, invert, gather(&mut free))?, !free))
            }),
            None => run(bytes, masks, |text, sizes| {
                let mut free = 0;
                Some((rows::board(text, sizes, invert, gather(&mut free))?, !free))
            }),
        }
    }

    pub fn drawing(&self, bytes: &[u8]) -> Option<(Drawing, Taken)> {
        let (mut text, mut free) = (Cursor::new(bytes), [0; Board::MAX_SIZE]);
        let drawing = match self.options.record {
            Some(Record::Mask) => self
                .mask(&mut text)
                .map(|(size, mask)| Drawing::from_mask(size, mask)),
            Some(_) => None,
            None => {
                let (invert, add) = (self.options.symbols.invert, |row, cells| free[row] = cells);
                let size = match is_json(bytes) {
                    true => json::board(&mut text, &(1..=16), invert, add),
                    false => rows::board(&mut text, &(1..=16), invert, add),
                };
                size.map(|size| Drawing::new(size, free))
            }
        };
        Some((self.options.mark(drawing?).ok()?, text.taken()))
    }

    /// A line with a size and a mask.
    #[inline(always)]
    fn mask(&self, text: &mut Cursor) -> Option<(usize, u64)> {
        let (size, mask) = numbers::mask_line(text)?;
        (self.takes_stray_bits || !has_stray_bits(size, mask)).then_some((size, mask))
    }
}

fn is_json(bytes: &[u8]) -> bool {
    matches!(
        bytes[..bytes.len().min(9)].trim_ascii_start(),
        [b'{' | b'[', ..]
    )
}

/// Puts each row's cells into a mask.
#[inline(always)]
fn gather(mask: &mut u64) -> impl FnMut(usize, u16) {
    |row, cells| *mask |= u64::from(cells) << (8 * row)
}

/// Collects what `next` reads for as long as the size stays the same. Each form gets a function of
/// its own, so that its cursor stays in registers.
#[inline(never)]
fn run(
    bytes: &[u8],
    masks: &mut Vec<u64>,
    next: impl Fn(&mut Cursor, &RangeInclusive<usize>) -> Option<(usize, u64)>,
) -> Option<(usize, Taken)> {
    masks.clear();
    let (mut text, mut sizes) = (Cursor::new(bytes), 1..=8);
    let mut taken = text.taken();
    while let Some((size, mask)) = next(&mut text, &sizes).filter(|(size, _)| sizes.contains(size))
    {
        masks.push(mask);
        (sizes, taken) = (size..=size, text.taken());
    }
    (!masks.is_empty()).then_some((*sizes.start(), taken))
}
