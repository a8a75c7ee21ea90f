//! Recognises clean sizes and boards in the buffered bytes.
//!
//! It never reports an error, and decides no close call. Whatever is not plainly clean, or not
//! yet all in the buffer, gives `None` and goes through the stages. The tests hold the two
//! to the same results.

mod json;
mod numbers;
mod rows;

pub use numbers::sizes;

use super::cursor::Cursor;
use super::options::{Options, Record};
use super::records::has_stray_bits;
use crate::shared::drawing::Drawing;
use queentab::Board;

type Sizes = std::ops::RangeInclusive<usize>;

/// Reads the clean boards of the form that the options name.
pub struct Clean<'a> {
    pub options: &'a Options,
    /// Whether the file has had its note on bits off the board.
    pub takes_stray_bits: bool,
}

impl Clean<'_> {
    /// Fills `masks` with a run of boards of one size within the tables, and returns that size.
    pub fn masks(&self, text: &mut Cursor, masks: &mut Vec<u64>) -> Option<usize> {
        let invert = self.options.symbols.invert;
        match self.options.record {
            _ if !self.options.marks.is_empty() => None,
            Some(Record::Mask) => run(text, masks, |text, _| self.mask(text)),
            Some(_) => None,
            None if is_json(*text) => run(text, masks, |text, sizes| {
                let mut free = 0;
                Some((json::board(text, sizes, invert, gather(&mut free))?, !free))
            }),
            None => run(text, masks, |text, sizes| {
                let mut free = 0;
                Some((rows::board(text, sizes, invert, gather(&mut free))?, !free))
            }),
        }
    }

    pub fn drawing(&self, text: &mut Cursor) -> Option<Drawing> {
        let (invert, mut free) = (self.options.symbols.invert, [0; Board::MAX_SIZE]);
        let (sizes, add) = (&(1..=Board::MAX_SIZE), |row, cells| free[row] = cells);
        let drawing = match self.options.record {
            Some(Record::Mask) => self.mask(text).map(|(n, at)| Drawing::from_mask(n, at))?,
            Some(_) => return None,
            None if is_json(*text) => Drawing::new(json::board(text, sizes, invert, add)?, free),
            None => Drawing::new(rows::board(text, sizes, invert, add)?, free),
        };
        self.options.mark(drawing).ok()
    }

    /// A line with a size and a mask.
    #[inline(always)]
    fn mask(&self, text: &mut Cursor) -> Option<(usize, u64)> {
        let (size, mask) = numbers::mask_line(text)?;
        (self.takes_stray_bits || !has_stray_bits(size, mask)).then_some((size, mask))
    }
}

fn is_json(mut text: Cursor) -> bool {
    text.empty_lines();
    matches!(text.rest(), [b'{' | b'[', ..])
}

/// Puts each row's cells into a mask.
#[inline(always)]
fn gather(mask: &mut u64) -> impl FnMut(usize, u16) {
    |row, cells| *mask |= u64::from(cells) << (8 * row)
}

/// Collects what `next` reads for as long as the size stays the same. Each form gets a function of
/// its own, and a copy of the cursor, so that this stays in registers.
#[inline(never)]
fn run(
    taken: &mut Cursor,
    masks: &mut Vec<u64>,
    next: impl Fn(&mut Cursor, &Sizes) -> Option<(usize, u64)>,
) -> Option<usize> {
    masks.clear();
    let (mut text, mut sizes) = (*taken, 1..=8);
    while let Some((size, mask)) = next(&mut text, &sizes).filter(|(n, _)| sizes.contains(n)) {
        masks.push(mask);
        (sizes, taken.at, taken.lines) = (size..=size, text.at, text.lines);
    }
    (!masks.is_empty()).then_some(*sizes.start())
}
