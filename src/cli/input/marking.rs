//! The options of `check` that say how answers are read.

use super::labels;
use super::line_kind::Line;
use super::symbols::Symbols;
use super::tokens::{is_padding, whole_number, words_of};

/// The form that `--answers` names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Coordinates,
    Numbered,
    Cells,
}

/// How answers are read.
#[derive(Clone, Copy, Default)]
pub struct Marking {
    pub form: Option<Form>,
    /// No line is a title, and what would be refused is an unreadable answer.
    pub is_strict: bool,
    /// Boards take their answers in turn, so a line such as `none` has to take its turn too.
    pub has_claims: bool,
}

impl Marking {
    /// A line of answers, after its number if it has to have one.
    pub fn without_number(self, text: &str) -> &str {
        let is_digit = |symbol: char| symbol.is_ascii_digit();
        let (Some(Form::Numbered), Some(at)) = (self.form, text.find(is_digit)) else {
            return text;
        };
        // The label is a word such as `1.0e+00`, or else just its digits, as in `1.2 4 1 3`.
        let label = words_of(&text[at..])
            .next()
            .filter(|word| whole_number(word).is_some());
        let rest = text[at + label.map_or(0, str::len)..].trim_start_matches(is_digit);
        rest.trim_start_matches(|c| is_padding(c) || ".):".contains(c))
    }

    /// Whether a line below the first row of a grid is the next answer, and no row.
    pub fn is_answer(self, line: &Line, symbols: &Symbols) -> bool {
        let has_columns = labels::are_columns(labels::split(&line.text).1, symbols);
        line.cells.is_none() && (has_columns || self.claim(&line.text).is_some())
    }

    /// Whether a line claims that there is no answer, or `Some(false)` if it gives up.
    pub fn claim(self, text: &str) -> Option<bool> {
        let (_, claim) = labels::split(self.has_claims.then(|| self.without_number(text))?);
        let claim = claim.trim_matches([' ', '\t', '"', ',', '.', '!']);
        match &*claim.to_ascii_lowercase() {
            "none" | "-1" | "impossible" | "no solution" | "no solutions" => Some(true),
            "unknown" => Some(false),
            _ => None,
        }
    }
}
