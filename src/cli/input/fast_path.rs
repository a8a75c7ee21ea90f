//! Recognises clean sizes and boards, eight bytes at a time.
//!
//! It never reports an error, and decides no close call. Whatever is not plainly clean, or not
//! yet all in the buffer, gives `None` and goes through the stages. The tests hold the two
//! to the same results.

use super::lines::Taken;
use super::options::{Options, Record};
use super::records::has_stray_bits;
use super::titles;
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
            None => run(bytes, masks, |text, sizes| {
                let mut free = 0;
                let add = |row, cells| free |= u64::from(cells) << (8 * row);
                Some((text.board(sizes, invert, add)?, !free))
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
                text.board(&(1..=16), invert, add)
                    .map(|size| Drawing::new(size, free))
            }
        };
        Some((self.options.mark(drawing?).ok()?, text.taken()))
    }

    /// A line with a size and a mask.
    #[inline(always)]
    fn mask(&self, text: &mut Cursor) -> Option<(usize, u64)> {
        let line @ &[digit @ b'1'..=b'8', b' ' | b',' | b'\t', ..] =
            text.rest().first_chunk::<32>()?
        else {
            return None;
        };
        let start = 2 + usize::from(line[2] == b' ');
        let (mask, end) = match line[start..] {
            [b'0', b'x' | b'X', ..] => number::<16>(line, start + 2),
            _ => number::<10>(line, start),
        }?;
        text.at += end;
        text.line_end()?;
        let size = usize::from(digit - b'0');
        (self.takes_stray_bits || !has_stray_bits(size, mask)).then_some((size, mask))
    }
}

/// Collects what `next` reads for as long as the size stays the same.
#[inline(always)]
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

/// The number that begins at `start` in the `RADIX` 10 or 16, and where it ends. Lengths come in
/// no order, so three words are always read, and those past the end count for nothing.
#[inline(always)]
fn number<const RADIX: u64>(line: &[u8; 32], start: usize) -> Option<(u64, usize)> {
    let within = |word: u64, first: u8, last: u8| {
        let low = word & (0x7F * EACH_BYTE);
        (low + EACH_BYTE * u64::from(0x80 - first))
            & !(low + EACH_BYTE * u64::from(0x7F - last))
            & !word
            & (0x80 * EACH_BYTE)
    };
    let powers: [u64; 9] = const {
        let (mut powers, mut at) = ([1; 9], 0);
        while at < 8 {
            (powers[at + 1], at) = (powers[at] * RADIX, at + 1);
        }
        powers
    };
    let (mut value, mut len) = (0_u64, 0);
    for at in [0, 8, 16] {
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

impl<'a> Cursor<'a> {
    fn new(bytes: &'a [u8]) -> Cursor<'a> {
        Cursor {
            bytes,
            at: 0,
            lines: 0,
        }
    }

    fn taken(&self) -> Taken {
        let (bytes, lines) = (self.at, self.lines);
        Taken { bytes, lines }
    }

    #[inline(always)]
    fn rest(&self) -> &'a [u8] {
        &self.bytes[self.at..]
    }

    /// The size of a board that is among `sizes`. `row` is given the number and the free cells of
    /// each row, also if the result is `None`.
    #[inline(always)]
    fn board(
        &mut self,
        sizes: &RangeInclusive<usize>,
        invert: bool,
        row: impl FnMut(usize, u16),
    ) -> Option<usize> {
        self.empty_lines();
        let mut least = 1;
        match *self.rest().first_chunk()? {
            [b'{' | b'[', _] => return self.json(sizes, invert, row),
            [b'A'..=b'W' | b'Y' | b'Z' | b'a'..=b'w' | b'y' | b'z', _] | [b'#', b' '] => {
                if let Some(len) = titles::plain_len(self.rest()) {
                    (self.at, least) = (self.at + len, 4);
                    self.empty_lines();
                }
            }
            _ => {}
        }
        let size = match size(self.rest()) {
            Some((size, len, true)) => {
                (self.at, self.lines) = (self.at + len, self.lines + 1);
                Some(size)
            }
            _ => None,
        };
        let &[first, second] = self.rest().first_chunk()?;
        let separator = matches!(second, b' ' | b',' | b';' | b'\t').then_some(second);
        let size = size.or_else(|| {
            let mut line = self.rest().iter().take(2 * Board::MAX_SIZE + 1);
            let width = line.position(|byte| b"\r\n".contains(byte))?;
            // Rows of two cells can look like sizes.
            Some(width.div_ceil(1 + usize::from(separator.is_some()))).filter(|&size| size > 2)
        });
        let size = size.filter(|size| sizes.contains(size) && *size >= least)?;
        // The commonest forms get code of their own.
        match (size, first.is_ascii_digit(), separator) {
            (8, true, Some(b' ')) => self.rows(8, Some(b' '), digits, row),
            (8, false, None) => self.rows(8, None, |word| symbols(word, invert), row),
            (_, true, _) => self.rows(size, separator, digits, row),
            (_, false, _) => self.rows(size, separator, |word| symbols(word, invert), row),
        }?;
        Some(size)
    }

    /// A line of JSON: a list of rows, alone or among an object's strings and numbers.
    #[inline(never)]
    fn json(
        &mut self,
        sizes: &RangeInclusive<usize>,
        invert: bool,
        mut row: impl FnMut(usize, u16),
    ) -> Option<usize> {
        let is_object = self.take(b'{').is_some();
        while is_object && self.name().map(|()| self.rest().first() != Some(&b'['))? {
            self.value()?;
            self.take(b',')?;
        }
        self.take(b'[')?;
        let (open, close) = if self.rest().first()? == &b'"' {
            (b'"', b'"')
        } else {
            (b'[', b']')
        };
        let (mut size, mut number, in_digits) = (None, 0, self.rest().get(1)?.is_ascii_digit());
        while size != Some(number) {
            if number > 0 {
                self.take(b',')?;
            }
            self.take(open)?;
            let (mut free, mut width) = (0, 0);
            loop {
                let byte = u64::from(*self.rest().first()?);
                let cell = if in_digits {
                    digits(byte)
                } else {
                    symbols(byte, invert)
                };
                (cell.stray as u8 == 0 && width < *sizes.end()).then_some(())?;
                (free, width, self.at) = (
                    free | (cell.free as u16 & 1) << width,
                    width + 1,
                    self.at + 1,
                );
                if self.take(close).is_some() {
                    break;
                } else if open == b'[' {
                    self.take(b',')?;
                }
            }
            (*size.get_or_insert(width) == width && width > 2 && sizes.contains(&width))
                .then(|| row(number, free))?;
            number += 1;
        }
        self.take(b']')?;
        while is_object && self.take(b'}').is_none() {
            self.take(b',')?;
            self.name()?;
            self.value()?;
        }
        self.line_end().and(size)
    }

    fn name(&mut self) -> Option<()> {
        self.string(b" _-")?;
        self.take(b':')
    }

    /// A string, a number or a constant.
    fn value(&mut self) -> Option<()> {
        let is_bare = |byte: &&u8| byte.is_ascii_alphanumeric() || b".-+".contains(byte);
        match self.rest().iter().take(200).take_while(is_bare).count() {
            0 => self.string(b" _-.,:;!?#()'+"),
            len => {
                self.at += len;
                Some(())
            }
        }
    }

    /// A string of letters, digits and `others`.
    fn string(&mut self, others: &[u8]) -> Option<()> {
        self.take(b'"')?;
        let is_plain = |byte: &&u8| byte.is_ascii_alphanumeric() || others.contains(byte);
        self.at += self.rest().iter().take(200).take_while(is_plain).count();
        self.take(b'"')
    }

    /// That byte, and after a comma or a colon perhaps a space.
    #[inline(always)]
    fn take(&mut self, byte: u8) -> Option<()> {
        let rest = self.rest().strip_prefix(&[byte])?;
        self.at += 1 + usize::from(b",:".contains(&byte) && rest.starts_with(b" "));
        Some(())
    }

    #[inline(always)]
    fn empty_lines(&mut self) {
        let most = self.lines + 4;
        while self.lines < most && self.line_end().is_some() {}
    }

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
