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
        match self.options.record {
            _ if !self.options.marks.is_empty() => None,
            Some(Record::Mask) => run(text, masks, |text, _| self.mask(text)),
            Some(_) => None,
            None => run(text, masks, |text, sizes| {
                let mut free = 0;
                let add = |row, cells| free |= u64::from(cells) << (8 * row);
                Some((self.board(text, sizes, add)?, !free))
            }),
        }
    }

    pub fn drawing(&self, text: &mut Cursor) -> Option<Drawing> {
        let drawing = match self.options.record {
            Some(Record::Mask) => self
                .mask(text)
                .map(|(n, mask)| Drawing::from_mask(n, mask))?,
            Some(_) => return None,
            None => {
                let mut free = [0; Board::MAX_SIZE];
                let size = self.board(text, &(1..=free.len()), |row, cells| free[row] = cells)?;
                Drawing::new(size, free)
            }
        };
        self.options.mark(drawing).ok()
    }

    /// The size of a board that is among `sizes`. `row` is given the number and the free cells of
    /// each row, also if the result is `None`.
    #[inline(always)]
    fn board(
        &self,
        text: &mut Cursor,
        sizes: &Sizes,
        row: impl FnMut(usize, u16),
    ) -> Option<usize> {
        text.empty_lines();
        match text.rest().first()? {
            b'{' | b'[' => json::board(text, sizes, self.options.symbols.invert, row),
            _ => rows::board(text, sizes, self.options.symbols.invert, row),
        }
    }

    /// A line with a size and a mask.
    #[inline(always)]
    fn mask(&self, text: &mut Cursor) -> Option<(usize, u64)> {
        let (size, mask) = numbers::mask_line(text)?;
        (self.takes_stray_bits || !has_stray_bits(size, mask)).then_some((size, mask))
    }
}

/// Collects what `next` reads for as long as the size stays the same. It is not inlined, and works
/// on a copy of the cursor, so that this stays in registers.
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
        (sizes, *taken) = (size..=size, text);
    }
    (!masks.is_empty()).then_some(*sizes.start())
}
