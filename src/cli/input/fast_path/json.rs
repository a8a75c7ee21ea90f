//! A line of JSON: a list of rows, alone or among an object's strings and numbers.

use super::cursor::Cursor;
use super::rows::{digits, symbols};
use std::ops::RangeInclusive;

/// As `rows::board`.
pub fn board(
    text: &mut Cursor,
    sizes: &RangeInclusive<usize>,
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
    let (size, first) =
        row(text, in_digits, invert).filter(|(size, _)| *size > 2 && sizes.contains(size))?;
    found(0, first);
    for number in 1..size {
        text.take(b',')?;
        found(
            number,
            row(text, in_digits, invert).filter(|row| row.0 == size)?.1,
        );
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
fn row(text: &mut Cursor, in_digits: bool, invert: bool) -> Option<(usize, u16)> {
    let close = text
        .take(b'"')
        .map(|()| b'"')
        .or_else(|| text.take(b'[').map(|()| b']'))?;
    let mut free = 0;
    for column in 0..u16::BITS as usize {
        let byte = u64::from(*text.rest().first()?);
        let cell = if in_digits {
            digits(byte)
        } else {
            symbols(byte, invert)
        };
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
