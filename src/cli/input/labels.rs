//! The text that stands beside an answer, and whether that could be an answer too.

use super::symbols::Symbols;
use super::tokens::{is_bracket, is_number, whole_number, words_of};

/// The `Solution 1:` of `Solution 1: 2 4 1 3`, and what follows it.
pub fn split(text: &str) -> (&str, &str) {
    text.split_at(text.rfind([':', '=']).map_or(0, |at| at + 1))
}

/// Whether it begins as `1. 7` does. In `1. 7.`, both are numbers as NumPy prints them.
pub fn is_numbered(text: &str) -> bool {
    let mut words = words_of(text).map(|word| word.strip_suffix('.').is_some_and(is_number));
    words.next() == Some(true) && words.next() == Some(false)
}

/// Whether the `#` at `at` is that of a label such as `Case #2:`, and so begins no comment.
pub fn has_case_number(text: &str, at: usize) -> bool {
    let number = text[at..]
        .strip_prefix('#')
        .and_then(|rest| rest.split_once(':'));
    let name = text[..at].trim_end();
    at > 0 && name.chars().all(char::is_alphabetic) && number.is_some_and(|it| is_number(it.0))
}

pub fn has_three_numbers(text: &str) -> bool {
    let is_figure = |word: &str| is_number(&word.replacen('.', "", 1));
    let mut in_a_row = 0;
    words_of(text).any(|word| {
        in_a_row = if is_figure(word) { in_a_row + 1 } else { 0 };
        in_a_row == 3
    })
}

/// Whether the digits could each be a column of the board of their number, as those of `2413`.
pub fn is_run_together(word: &str) -> bool {
    let is_column = |digit: u8| usize::from(digit.wrapping_sub(b'0')) <= word.len().min(9);
    word.len() >= 4 && word.bytes().all(is_column)
}

/// Digits are columns, unless `--symbols` has made them cells.
pub fn are_columns(text: &str, symbols: &Symbols) -> bool {
    let has_digits = symbols.declared.iter().any(|(own, _)| own.is_ascii_digit());
    let is_row = has_digits && symbols.count(words_of(text)).is_some();
    let is_column = |word| is_number(word) || whole_number(word).is_some();
    !is_row && words_of(text).next().is_some_and(is_column)
}

pub fn could_be_answer(text: &str) -> bool {
    has_three_numbers(text) || words_of(text).any(is_run_together)
}

/// Whether the names and values that stand outside any list could hold an answer.
pub fn hide_answer(text: &str) -> bool {
    let mut after_json_name = false;
    let is_suspect = |(at, piece): (usize, &str)| {
        let before_list = piece.split(is_bracket).next();
        let value = before_list.filter(|_| at > 0).unwrap_or_default();
        let is_name = piece.ends_with([':', '=']);
        let name = match piece.rsplit_once([']', ')']) {
            Some((_, name)) if at > 0 || !piece.starts_with(char::is_alphabetic) => name,
            _ => piece,
        };
        // A bare number in JSON is a count or an id, and so is the 1234 of `Case 1234:`.
        let is_count = std::mem::replace(&mut after_json_name, piece.ends_with("\":"))
            && !value.trim_start().starts_with('"');
        let in_name = name
            .trim_end_matches([':', '=', ' '])
            .trim_end_matches(char::is_numeric);
        has_three_numbers(value)
            || is_name && has_three_numbers(name)
            || !is_count && words_of(value).take(1).any(is_run_together)
            || !is_count && is_name && words_of(in_name).any(is_run_together)
    };
    text.split_inclusive([':', '=']).enumerate().any(is_suspect)
}

/// Whether a comment among answers is worth a note. One on a line of its own always is, but for a
/// heading that `draw` prints, such as `# Board 2 (yard.txt)`.
pub fn needs_note(comment: &str, is_alone: bool) -> bool {
    let numbers = |text: &str| {
        text.split([' ', ':'])
            .take_while(|word| is_number(word))
            .count()
    };
    match comment.strip_prefix("# Board ").map(numbers) {
        Some(1) if is_alone => has_three_numbers(comment),
        _ => is_alone || could_be_answer(comment),
    }
}
