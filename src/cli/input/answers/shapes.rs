//! Tells a line that must be an answer from text, by its shape. `docs/marking.md` lists the rules.

use super::entry::Answer;
use super::label::{Label, Labelled};
use crate::drawing::QUEENS;
use crate::input::keywords::{ANSWER, CLAIMS, FILLER, SIZE, UNKNOWN};
use crate::input::lex::{self, CLOSE, OPEN, is_padding};
use crate::input::symbols::{Cells, Symbols};
use crate::input::titles;

pub const TWO_ANSWERS: &str = "the label could be an answer too; give each a line of its own";

/// Whether a line that begins no grid must be an answer. `sizes` are those of the boards.
pub fn must_be_answer(
    line: Labelled,
    is_below_label: bool,
    sizes: &[usize],
    symbols: &Symbols,
) -> bool {
    let Labelled { text, label, body } = line;
    if Shape::of(text, sizes).is_answer() {
        // The digits of `n = 1000` are no columns.
        return !text.contains('=') || lex::stated_size(text).is_none();
    }
    let (first_list, _) = body.split_once(CLOSE).unwrap_or((body, ""));
    let cells = symbols.cells(first_list.rsplit(OPEN).next().unwrap_or_default());
    let has_queen = |row: Cells| row.len() > 1 && QUEENS.iter().any(|own| row.cells.contains(own));
    let has_more = !label.is_empty() && !body.trim().is_empty();
    let named = Label::of(label);
    let is_due = is_below_label || named.names_board || named.size.is_some();
    lex::integer(text.trim_matches(is_padding)).is_some()
        || titles::header_width(text).is_some()
        || cells.is_ok_and(has_queen)
        || is_list(body) && !label.ends_with(char::is_alphabetic)
        || claim(body).or_else(|| claim(text)).is_some()
        || has_more && is_due && line.heading().is_none()
}

/// How the numbers of a text stand among its words. A number is any token with a digit.
#[derive(Default)]
pub struct Shape {
    numbers: usize,
    words: usize,
    /// Whether it has three numbers side by side, or one run of digits that could be an answer.
    pub has_columns: bool,
}

impl Shape {
    pub fn of(text: &str, sizes: &[usize]) -> Shape {
        let is_run = |digits: &str| match (sizes, digits.len()) {
            ([], len @ 4..=10) => digits.bytes().all(|own| own - b'0' <= len as u8),
            // On a smaller board, any small number would be an answer.
            (_, len) => len > 2 && sizes.binary_search(&len).is_ok(),
        };
        let (mut shape, mut beside) = (Shape::default(), 0);
        let text = text.replace(" × ", "x").replace(" x ", "x");
        for token in text.split(|own| is_padding(own) || lex::is_structure(own) && own != ':') {
            let mut runs = lex::terms(token).filter(|run| lex::is_digits(run));
            let sides = token.split_once(['x', '×']);
            let is_size = sides.is_some_and(|(left, right)| left == right && lex::is_digits(left));
            let is_date = lex::is_date(token.trim_end_matches([':', '.']));
            // The number of a label, as in `Solution 1234:`, may have any digits.
            let is_label = token.strip_suffix(':').is_some_and(lex::is_digits)
                && text.trim_end().len() == lex::offset(&text, token) + token.len();
            let is_one = is_size || is_fraction(token) || is_label || is_date;
            // `2-4-1-3` is four numbers, but `3/4` and `12:30` are one.
            let count = match runs.clone().count() {
                count if count > 2 && !is_one => count,
                count => count.min(1),
            };
            let is_word =
                token.contains(char::is_alphabetic) && (count == 0 || token.contains(':'));
            (shape.numbers, beside) = (shape.numbers + count, beside + count);
            shape.has_columns = beside > 2 || !is_one && runs.any(is_run);
            if shape.has_columns {
                break;
            } else if is_word || is_size || is_date {
                // A size or a date is no column, so it parts the numbers around it as a word does.
                (shape.words, beside) = (shape.words + 1, 0);
            }
        }
        shape
    }

    pub fn is_answer(&self) -> bool {
        self.has_columns || self.numbers > self.words.max(1)
    }
}

/// Whether a token is one number with decimals, perhaps with units: `0.25`, `0.0021s`, `1m2.003s`.
fn is_fraction(token: &str) -> bool {
    let (whole, decimals) = token.split_once('.').unwrap_or_default();
    let has_unit = lex::is_digits(decimals.trim_end_matches(char::is_alphabetic))
        && (1..=3).contains(&whole.matches(char::is_numeric).count())
        && whole.ends_with(char::is_numeric);
    has_unit || token.parse().is_ok_and(|own: f64| own.fract() > 0.0)
}

/// Whether a text begins a list of strings or of fields, or is only brackets and numbers.
fn is_list(text: &str) -> bool {
    let is_frame = |own: char| lex::is_structure(own) || " ,".contains(own);
    let inside = text.trim_matches(is_frame);
    let is_data =
        inside.starts_with(['"', '\'']) || inside.is_empty() || lex::integer(inside).is_some();
    // `{"time": 3}` is text, but `{"n": 5, "error": "timeout"}` stands for an answer.
    let is_keyword = |term| ANSWER.has(term) || SIZE.has(term);
    let has_answer = text.contains('[') || lex::terms(text).any(is_keyword);
    is_data && (has_answer || !text.contains('}')) && text.trim_start().starts_with(['[', '{'])
}

/// What a text says in place of an answer, if it is exactly that. It may state a size too.
pub fn claim(text: &str) -> Option<Answer> {
    if matches!(text.trim_matches(is_padding), "-1" | "[]") {
        return Some(Answer::NoneExists);
    } else if !text.contains(char::is_alphabetic) {
        return None;
    }
    let has_size = Label::of(text).size.is_some();
    let is_size = |term: &str| lex::is_digits(term) || SIZE.has(term) || term == "x";
    let terms = lex::terms(text).filter(|term| !(FILLER.has(term) || has_size && is_size(term)));
    let words = Vec::from_iter(terms.take(4)).join(" ");
    match UNKNOWN.has(&words) {
        true => Some(Answer::Wrong("the answer is unknown".into())),
        false => CLAIMS.has(&words).then_some(Answer::NoneExists),
    }
}
