//! A line of JSON: a list of rows, alone or among an object's strings and numbers.

use super::Sizes;
use super::rows::{Cells, digits, symbols};
use crate::input::cursor::Cursor;

/// As `rows::board`.
pub fn board(
    text: &mut Cursor,
    sizes: &Sizes,
    invert: bool,
    mut found: impl FnMut(usize, u16),
) -> Option<usize> {
    text.empty_lines();
    let is_object = text.take(b'{').is_some();
    while is_object && name(text).map(|()| !text.rest().starts_with(b"["))? {
        value(text)?;
        text.take(b',')?;
    }
    text.take(b'[')?;
    let in_digits = text.rest().get(1)?.is_ascii_digit();
    let read = |byte| {
        if in_digits {
            digits(byte)
        } else {
            symbols(byte, invert)
        }
    };
    let (size, first) = row(text, read).filter(|(size, _)| *size > 2 && sizes.contains(size))?;
    found(0, first);
    for number in 1..size {
        text.take(b',')?;
        found(number, row(text, read).filter(|row| row.0 == size)?.1);
    }
    text.take(b']')?;
    while is_object && text.take(b'}').is_none() {
        text.take(b',')?;
        name(text)?;
        value(text)?;
    }
    text.line_end().map(|()| size)
}

/// The width and the free cells of a row that is one string, or a list of cells.
#[inline(always)]
fn row(text: &mut Cursor, read: impl Fn(u64) -> Cells) -> Option<(usize, u16)> {
    let close = match text.take(b'"') {
        Some(()) => b'"',
        None => text.take(b'[').map(|()| b']')?,
    };
    let mut free = 0;
    for column in 0..u16::BITS as usize {
        let cell = read(u64::from(*text.rest().first()?));
        (cell.stray as u8 == 0).then_some(())?;
        free |= (cell.free as u16 & 1) << column;
        text.at += 1;
        if text.take(close).is_some() {
            return Some((column + 1, free));
        } else if close == b']' {
            text.take(b',')?;
        }
    }
    None
}

fn name(text: &mut Cursor) -> Option<()> {
    string(text, b" _-")?;
    text.take(b':')
}

/// A string, a number or a constant.
fn value(text: &mut Cursor) -> Option<()> {
    let is_bare = |byte: &&u8| byte.is_ascii_alphanumeric() || b".-+".contains(byte);
    match text.rest().iter().take(200).take_while(is_bare).count() {
        0 => string(text, b" _-.,:;!?#()'+"),
        len => {
            text.at += len;
            Some(())
        }
    }
}

/// A string of letters, digits and `others`.
fn string(text: &mut Cursor, others: &[u8]) -> Option<()> {
    text.take(b'"')?;
    let is_plain = |byte: &&u8| byte.is_ascii_alphanumeric() || others.contains(byte);
    text.at += text.rest().iter().take(200).take_while(is_plain).count();
    text.take(b'"')
}
