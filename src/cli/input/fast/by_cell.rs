//! A board in any symbols, a cell at a time: as rows, on one line, or as a line of JSON.

use super::numbers::{self, Sizes};
use crate::input::cursor::Cursor;
use crate::input::keywords::{self, SIDE, SIZE};
use crate::input::symbols::{self, Symbols, USUAL};
use queentab::Cell;

/// Reads one board, with the arguments and the result of `fast::board`.
pub fn board(
    text: &mut Cursor,
    sizes: &Sizes,
    symbols: &Symbols,
    mut found: impl FnMut(usize, u16),
) -> Option<usize> {
    let has_digits = symbols.declared.iter().any(|own| own.0.is_ascii_digit());
    let is_size = |&(size, _, ends_line): &(usize, usize, bool)| {
        ends_line || size > 3 && symbols.cell(text.rest()[0].into()).is_none()
    };
    let (mut stated, mut is_one_line) = (None, false);
    if let Some((size, len, ends_line)) = numbers::size(text.rest()).filter(is_size) {
        (text.at, text.lines) = (text.at + len, text.lines + u64::from(ends_line));
        (stated, is_one_line) = (Some(size), !ends_line);
    }
    let is_object = !is_one_line && text.take(b'{').is_some();
    while is_object && !field(text, &mut stated)? {
        text.take(b',')?;
    }
    // What stands around each row of a list.
    let around = match text.rest() {
        [b'[', b'[', ..] if !is_one_line => Some([b'[', b']']),
        [b'[', b'"', ..] if !is_one_line => Some([b'"', b'"']),
        _ => None,
    };
    let first = &text.rest()[2 * usize::from(around.is_some())..];
    let len = cell(first, symbols)?.2;
    let gap = match first[len..] {
        [b',' | b';', b' ', ..] => &first[len..len + 2],
        [b',' | b';' | b' ' | b'\t', ..] => &first[len..len + 1],
        _ => &[],
    };
    let is_end = |byte: &u8| b"\r\n]\"".contains(byte);
    let width = || first.iter().take(100).position(is_end);
    let size = stated.or_else(|| Some(width()?.div_ceil(len + gap.len())));
    // The rows of a smaller board can look like sizes.
    let size = size.filter(|size| *size > 2 && sizes.contains(size))?;
    let mut families = 0;
    for row in 0..size {
        match around {
            Some([open, _]) => {
                text.take(if row == 0 { b'[' } else { b',' })?;
                text.take(open)?;
            }
            None if row > 0 && !is_one_line => text.line_end()?,
            None => {}
        }
        let (mut rest, mut free) = (text.rest(), 0);
        for column in 0..size {
            if column > 0 || is_one_line && row > 0 {
                let (own, after) = rest.split_at_checked(gap.len())?;
                rest = (own.first() == gap.first() && own.last() == gap.last()).then_some(after)?;
            }
            let (is_free, family, len) = cell(rest, symbols)?;
            free |= u16::from(is_free) << column;
            (families, rest) = (families | family, &rest[len..]);
        }
        found(row, free);
        text.at = text.bytes.len() - rest.len();
        around.map_or(Some(()), |[_, close]| text.take(close))?;
    }
    around.map_or((!is_object).then_some(()), |_| text.take(b']'))?;
    while is_object && text.take(b'}').is_none() {
        text.take(b',')?;
        field(text, &mut stated).filter(|is_list| !is_list)?;
    }
    text.line_end()?;
    // Run together, declared digits and dots could be a number such as 1.0.
    let is_usual = families & USUAL != 0;
    let may_be_number = gap.is_empty() && has_digits && is_usual;
    let is_sound = symbols::unmixed(families).is_ok() && (is_usual || !symbols.invert);
    (is_sound && !may_be_number && stated.is_none_or(|own| own == size)).then_some(size)
}

/// Whether the first symbol is free or blocked, its family, and its length in UTF-8.
#[inline(always)]
fn cell(bytes: &[u8], symbols: &Symbols) -> Option<(bool, u8, usize)> {
    let low = |byte: u8| u32::from(byte & 63);
    let (symbol, len) = match *bytes {
        [ascii @ ..0x80, ..] => (ascii.into(), 1),
        [a @ 0xC2..=0xC3, b @ 0x80..0xC0, ..] => (low(a) << 6 | low(b), 2),
        [0xE2, b @ 0x80..0xC0, c @ 0x80..0xC0, ..] => (0x2000 | low(b) << 6 | low(c), 3),
        _ => return None,
    };
    let (cell, family) = symbols.cell(char::from_u32(symbol)?)?;
    matches!(cell, Cell::Free | Cell::Blocked).then_some((cell == Cell::Free, family, len))
}

/// Takes a field, but only the name of one that is a list, and returns whether it is. A keyword
/// other than a size is left for the general reader.
fn field(text: &mut Cursor, stated: &mut Option<usize>) -> Option<bool> {
    let name = text.string(b"").filter(|name| !name.is_empty())?;
    text.take(b':')?;
    match text.run(b".-+") {
        _ if keywords::names_cells(name) => None,
        "" if text.rest().starts_with(b"[") => Some(true),
        number if SIZE.has(name) || SIDE.has(name) => stated
            .replace(number.parse().ok()?)
            .map_or(Some(false), |_| None),
        "" => text.string(b" _-.,:;!?#'+").map(|_| false),
        _ => Some(false),
    }
}
