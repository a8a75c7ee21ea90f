//! Text to words and numbers.

use super::keywords::SIZE;
use super::room;
use crate::failure::{Place, Result, quoted};

pub const OPEN: [char; 3] = ['[', '(', '{'];
pub const CLOSE: [char; 3] = [']', ')', '}'];
pub const SEPARATORS: [char; 3] = [',', ';', '|'];

/// What may stand around a row and between its cells. Ctrl-Z ends a DOS file.
pub fn is_padding(symbol: char) -> bool {
    matches!(
        symbol,
        ' ' | '\t'..='\r' | '\x1A' | ',' | ';' | '|' | '"' | '\'' | '`'
    )
}

/// A bracket, or what follows a name.
pub fn is_structure(symbol: char) -> bool {
    matches!(symbol, '[' | '(' | '{' | ']' | ')' | '}' | ':' | '=')
}

/// A line as text, with ASCII for the spaces, digits and punctuation of pasted text.
pub fn decode(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    if text.is_ascii() {
        return text.into();
    }
    let plain = |symbol: char| match symbol {
        '！'..='～' => char::from_u32(symbol as u32 - '！' as u32 + '!' as u32),
        '‘' | '’' | '“' | '”' => Some('"'),
        '、' => Some(','),
        '│' | '┃' | '║' => Some('|'),
        '─'..='╰' => Some('+'),
        // Variation selectors say only how a symbol is to look.
        '\u{FE0E}' | '\u{FE0F}' => None,
        // The last two are a zero-width space and a byte order mark.
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => Some(' '),
        '\u{200B}' | '\u{FEFF}' => Some(' '),
        _ => Some(symbol),
    };
    text.replace('…', "...").chars().filter_map(plain).collect()
}

/// The words of a text, whatever stands between them.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let words = text.split(|symbol| is_padding(symbol) || is_structure(symbol));
    words.filter(|word| !word.is_empty())
}

/// The runs of letters and the runs of digits, so that `Case#12` has two and `4×4` three.
pub fn terms(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    let kind = |own: char| (own.is_alphabetic() || own == '×', own.is_ascii_digit());
    std::iter::from_fn(move || {
        text = text.trim_start_matches(|own| kind(own) == (false, false));
        let first = kind(text.chars().next()?);
        let (term, rest) = text.split_at(text.find(|own| kind(own) != first).unwrap_or(text.len()));
        text = rest;
        Some(term)
    })
}

/// The first word of a text, and what follows it.
pub fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_padding);
    let end = text.find(|symbol| is_padding(symbol) || is_structure(symbol));
    text.split_at(end.unwrap_or(text.len()))
}

/// Where `part`, which is a slice of `text`, begins in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a word begins as `2026-10-05`, `5.10.26` or `12:30:05` does, unlike the columns `1-3-2`.
pub fn is_date(word: &str) -> bool {
    let day = word.split_once('T').map_or(word, |(day, _time)| day);
    let parts = day.split(['-', '/', '.', ':']);
    parts.clone().count() == 3 && parts.clone().all(is_digits) && word.len() > 6
}

/// A whole number, also as programs print it: `12`, `-1`, `12.0` or `1.2e+01`.
pub fn integer(word: &str) -> Option<i64> {
    is_digits(word.strip_prefix('-').unwrap_or(word).get(..1)?).then_some(())?;
    let whole = |number: f64| (number.fract() == 0.0).then_some(number as i64);
    word.parse().ok().or_else(|| whole(word.parse().ok()?))
}

/// Whether two separators stand between two words, as a spreadsheet leaves for a blank cell.
pub fn has_blank(text: &str) -> bool {
    let mut fields = text.trim_matches(is_padding).split(SEPARATORS);
    fields.any(|field| field.chars().all(is_padding)) && words(text).next().is_some()
}

/// The commas, semicolons, tabs and bars of a text, but for the bars around a table's row.
pub fn separators(text: &str) -> usize {
    text.trim_matches('|')
        .matches([',', ';', '|', '\t'])
        .count()
}

/// What stands between the brackets that a text begins and ends with.
pub fn inside_brackets(text: &str) -> Option<&str> {
    let rest = text.trim_matches(is_padding).strip_prefix(OPEN)?;
    rest.strip_suffix(CLOSE)
}

/// Whether a line begins as `1. 7` or `1) 7` does. NumPy ends every number with a dot.
pub fn is_numbered(text: &str) -> bool {
    let (first, rest) = split_word(text);
    let has_one_dot = first.ends_with('.') && words(rest).any(|word| !word.ends_with('.'));
    integer(first).is_some() && (has_one_dot || rest.starts_with(')'))
}

/// Adds the whole numbers that a text is made of to `numbers`.
pub fn add_numbers(text: &str, numbers: &mut Vec<i32>, place: &Place) -> Result {
    if has_blank(text) || text.trim().contains("\t\t") && !text.contains('\n') {
        return place.refuse("a column is blank");
    }
    for word in words(text) {
        let Some(number) = integer(word).and_then(|number| number.try_into().ok()) else {
            return place.refuse(format!("value {} is no column", numbers.len() + 1));
        };
        room::grow(numbers, 1)?;
        numbers.push(number);
    }
    Ok(())
}

/// The number of a line that only states a size: `6`, `6 6`, `6x6` or `n=6`.
pub fn stated_size(text: &str) -> Option<&str> {
    let parts = words(text).flat_map(|word| word.split(['x', 'X', '×']));
    let size = match Vec::from_iter(parts.filter(|part| !part.is_empty()).take(3))[..] {
        _ if text.contains(OPEN) || has_blank(text) => return None,
        [size] if !text.contains(['x', 'X', '×', ':', '=']) => size,
        [name, size] if name == size || SIZE.has(name) && text.contains([':', '=']) => size,
        _ => return None,
    };
    integer(size).map(|_| size)
}

/// The cause of most refusals.
pub fn expected(what: &str, found: &str) -> String {
    let cause = format!("expected {what}, found {}", quoted(found.trim()));
    match found.contains(char::REPLACEMENT_CHARACTER) {
        true => cause + " (save the file as UTF-8)",
        false => cause,
    }
}
