//! Text to words and numbers.

use crate::failure::quoted;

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

/// The runs of letters and digits, so that `blocked_cells` has two.
pub fn terms(text: &str) -> Vec<&str> {
    let terms = text.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    terms.filter(|term| !term.is_empty()).collect()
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

/// Whether `word` is in `list`, which has spaces between its words, in either letter case.
pub fn is_among(word: &str, list: &str) -> bool {
    let mut list = list.as_bytes().split(|&byte| byte == b' ');
    list.any(|own| own.eq_ignore_ascii_case(word.as_bytes()))
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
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

/// The whole numbers that a text is made of. `what` names one.
pub fn numbers(text: &str, what: &str) -> Result<Vec<i64>, String> {
    if is_numbered(text) {
        return Err(quoted(text.trim()) + " is a numbered line");
    } else if has_blank(text) || text.trim().contains("\t\t") {
        return Err(format!("{what} is blank"));
    }
    let number = |word| integer(word).ok_or_else(|| expected(what, word));
    words(text).map(number).collect()
}

pub fn is_size_name(word: &str) -> bool {
    is_among(word, "n size")
}

/// The number of a line that only states a size: `6`, `6 6`, `6x6` or `n=6`.
pub fn stated_size(text: &str) -> Option<&str> {
    let parts = words(text).flat_map(|word| word.split(['x', 'X', '×']));
    let size = match Vec::from_iter(parts.filter(|part| !part.is_empty()).take(3))[..] {
        _ if text.contains(OPEN) || has_blank(text) => return None,
        [size] if !text.contains(['x', 'X', '×', ':', '=']) => size,
        [name, size] if name == size || is_size_name(name) && text.contains([':', '=']) => size,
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
