//! The shapes of the lines that may stand above a board: titles and headers.

use super::lex::{self, is_digits, is_padding};
use super::symbols::{Cells, DIGITS, Symbols};

/// Whether a line has the shape of words, and not of data with a mistake in it.
pub fn is_title(text: &str, symbols: &Symbols) -> bool {
    let is_letter = |symbol: char| symbol.is_alphabetic() || symbol == char::REPLACEMENT_CHARACTER;
    // Two letters side by side, or one that takes more bytes, as in Chinese.
    let has_letters = |word: &str| word.split(|own| !is_letter(own)).any(|run| run.len() > 1);
    let is_word = |word| has_letters(word) && !symbols.draws(word) && symbols.cells(word).is_err();
    let is_spaced_row =
        lex::words(text).count() > 2 && lex::words(text).all(|word| word.chars().count() == 1);
    // Short labels have no word: `n`, `A 1`, `(b)` and `#2:`.
    let short = text.trim_matches(|symbol| is_padding(symbol) || ":()".contains(symbol));
    let number = short.strip_prefix(|first: char| first.is_ascii_alphabetic() || first == '#');
    let is_short = number.is_some_and(|number| number.is_empty() || is_digits(number.trim()));
    // `Test 1 1` is a title, though two of its three words are cells.
    let is_numbered = is_word(lex::split_word(text).0) && short.matches(' ').count() == 2;
    let is_row = is_spaced_row || !is_numbered && is_damaged_row(text, symbols);
    let is_dated = short.split(is_padding).next().is_some_and(lex::is_date);
    is_short || is_dated || lex::words(text).any(is_word) && !is_row
}

/// How many cells a line would have as a row in unknown symbols, or 0 if it cannot be one. They are
/// single characters, all apart or all together; boxes, as in `[ ][Q][ ]`; or fields that repeat,
/// as in `yes,no,yes`.
pub fn width(text: &str) -> usize {
    let words = Vec::from_iter(lex::words(text).take(130));
    let symbols = words.iter().map(|word| word.chars().count()).sum();
    let repeats = (1..words.len()).any(|at| words[..at].contains(&words[at]));
    match words.len() {
        count if count == symbols && text.starts_with('[') => text.matches('[').count().max(count),
        count if count == 1 || count == symbols => symbols,
        count if repeats && lex::separators(text) + 1 == count => count,
        _ => 0,
    }
}

/// Whether over half of a line is cells, as in `.oo..` and `1,NaN,1`. One of them must be free,
/// since the stars of `* Title *` are cells too.
pub fn is_damaged_row(text: &str, symbols: &Symbols) -> bool {
    let mut parts = Vec::from_iter(text.split(is_padding).filter(|word| !word.is_empty()));
    if let [only] = parts[..] {
        parts = only.split_inclusive(|_| true).collect();
    }
    let cells = parts.iter().filter_map(|part| symbols.cells(part).ok());
    let (digits, others): (Vec<Cells>, Vec<Cells>) = cells
        .filter(|cells| cells.len() == 1)
        .partition(|cell| cell.families == DIGITS);
    2 * digits.len() > parts.len()
        || 2 * others.len() > parts.len() && others.iter().any(Cells::has_free)
}

/// The number of columns that a header labels: `a b c`, `abc`, `0 1 2`, `1 2 3` or `V1 V2 V3`,
/// perhaps after a word in the corner.
pub fn header_width(text: &str) -> Option<usize> {
    let count = |labels: &[&str]| {
        let is_prefix = |symbol: char| symbol.is_alphabetic() || symbol == '_';
        let is_at =
            |(label, at): (&&str, u8)| label.trim_start_matches(is_prefix).parse() == Ok(at);
        let is_letter = |(label, own): (&&str, u8)| label.as_bytes().eq_ignore_ascii_case(&[own]);
        let from = |first: u8| labels.iter().zip(first..);
        let is_run = from(0).all(is_at) || from(1).all(is_at) || from(b'a').all(is_letter);
        (is_run && (3..=128).contains(&labels.len())).then_some(labels.len())
    };
    match &lex::words(text).take(130).collect::<Vec<&str>>()[..] {
        _ if text.contains(lex::is_structure) => None,
        // Other headers this short could be rows, but these are those of `draw`.
        labels @ (["+", "1"] | ["+", "1", "2"]) => Some(labels.len() - 1),
        [word] if !is_digits(word) => {
            count(&Vec::from_iter(word.split_inclusive(|_| true).take(27)))
        }
        all @ [corner, labels @ ..] => count(all).or(count(labels).filter(|_| !is_digits(corner))),
        [] => None,
    }
}

/// If a comment is a heading that `draw` prints, whether it says that the board has no answer.
pub fn drawn_heading(comment: &str) -> Option<bool> {
    // The name of a file may follow, in brackets.
    let heading = comment.split(" (").next()?;
    let (number, rest) = lex::split_word(heading.strip_prefix("# Board ")?);
    let says_none = matches!(rest, ": no solution" | ": no pair");
    (is_digits(number) && (rest.is_empty() || says_none)).then_some(says_none)
}
