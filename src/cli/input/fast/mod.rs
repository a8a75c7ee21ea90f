//! The plainest forms, straight from the buffered bytes.
//!
//! It never reports an error. Whatever is not plain, or not yet all in the buffer, is left for the
//! general reader. The tests hold the two to the same results.

mod by_cell;
mod numbers;
mod rows;

pub use numbers::{has_stray_bits, sizes};

use super::cursor::Cursor;
use super::keywords::{FALSE, SIZE};
use super::lines::Lines;
use super::sink::{MASKED, Sink};
use super::symbols::Symbols;
use crate::drawing::Drawing;
use crate::failure::Result;
use numbers::Sizes;
use queentab::Board;

/// Takes boards up to 16×16, and returns whether there were any.
pub fn boards(lines: &mut Lines, sink: &mut Sink) -> Result<bool> {
    let (symbols, before) = (&lines.options.symbols, sink.cases.found);
    let small = |text: &mut Cursor, sizes: &Sizes| {
        let mut free = [0; MASKED];
        let size = board(text, sizes, symbols, |row, cells| free[row] = cells as u8)?;
        Some((size, !u64::from_le_bytes(free)))
    };
    let any = |text: &mut Cursor| {
        let (mut free, sizes) = ([0; Board::MAX_SIZE], 1..=Board::MAX_SIZE);
        let size = board(text, &sizes, symbols, |row, cells| free[row] = cells)?;
        Some(Drawing::new(size, free))
    };
    let mut size = 0;
    loop {
        // After a board too large for a mask, the next is seldom small.
        if size <= MASKED {
            runs(lines, sink, small)?;
        }
        let place = lines.source.place.clone();
        let Some(drawing) = lines.take_with(any) else {
            return Ok(sink.cases.found > before);
        };
        size = drawing.size();
        sink.drawing(drawing, &place)?;
    }
}

/// The same for lines of a size and a mask.
pub fn masks(lines: &mut Lines, sink: &mut Sink) -> Result<bool> {
    let before = sink.cases.found;
    runs(lines, sink, |text, _| numbers::mask_line(text))?;
    Ok(sink.cases.found > before)
}

/// Passes on what `next` reads, in runs of one size. Each form gets a function of its own, and a
/// copy of the cursor, so that this stays in registers.
#[inline(never)]
fn runs(
    lines: &mut Lines,
    sink: &mut Sink,
    next: impl Fn(&mut Cursor, &Sizes) -> Option<(usize, u64)>,
) -> Result {
    // A mark may be refused, so each board then needs its own place.
    let has_marks = !sink.options.marks.is_empty();
    let most = if has_marks { 1 } else { usize::MAX };
    let mut masks = Vec::new();
    loop {
        let run = |taken: &mut Cursor| {
            let (mut text, mut sizes) = (*taken, 1..=MASKED);
            while masks.len() < most
                && let Some((size, mask)) =
                    next(&mut text, &sizes).filter(|own| sizes.contains(&own.0))
            {
                masks.push(mask);
                (sizes, taken.at, taken.lines) = (size..=size, text.at, text.lines);
            }
            (!masks.is_empty()).then_some(*sizes.start())
        };
        let place = lines.source.place.clone();
        let Some(size) = lines.take_with(run) else {
            return Ok(());
        };
        sink.masks(size, &masks, &place)?;
        masks.clear();
    }
}

/// The size of a board that is among `sizes`. `found` is given the number and the free cells of
/// each row, also if the result is `None`.
#[inline(always)]
fn board(
    text: &mut Cursor,
    sizes: &Sizes,
    symbols: &Symbols,
    mut found: impl FnMut(usize, u16),
) -> Option<usize> {
    text.empty_lines();
    if let Some(len) = numbered_title(text.rest()).filter(|_| symbols.declared.is_empty()) {
        text.at += len;
        text.line_end()?;
        text.empty_lines();
    }
    let mut again = *text;
    let is_usual = symbols.declared.is_empty() && !matches!(text.rest(), [b'[' | b'{', ..]);
    if is_usual && let Some(size) = rows::board(text, sizes, symbols.invert, &mut found) {
        return Some(size);
    }
    let size = by_cell::board(&mut again, sizes, symbols, found)?;
    *text = again;
    Some(size)
}

/// The length of a title such as `Board 7`, `Case #7:` or `# Board 7`.
#[inline(always)]
fn numbered_title(bytes: &[u8]) -> Option<usize> {
    let line = bytes.strip_prefix(b"# ").unwrap_or(bytes);
    let (word, rest) = line.split_at(line.iter().position(|byte| !byte.is_ascii_alphabetic())?);
    // No cell is a vowel, so a word with one cannot be a row such as `xxx`. Other titles are left
    // for the general reader.
    let is_word = word.len() > 2 && b"aeiou".contains(&word[1]);
    (is_word && !SIZE.has(word) && !FALSE.has(word)).then_some(())?;
    let rest = rest.strip_prefix(b" #").or(rest.strip_prefix(b" "))?;
    let digits = rest.iter().position(|byte| !byte.is_ascii_digit())?;
    let has_colon = usize::from(rest[digits] == b':');
    (digits > 0).then_some(bytes.len() - rest.len() + digits + has_colon)
}
