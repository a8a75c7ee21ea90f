//! The options of `check` that say how answers are read.

use super::labels;
use super::tokens::is_padding;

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
        match text
            .find(is_digit)
            .filter(|_| self.form == Some(Form::Numbered))
        {
            Some(at) => {
                let rest = text[at..].trim_start_matches(is_digit);
                let rest = rest.strip_prefix(".0").unwrap_or(rest);
                rest.trim_start_matches(|c| is_padding(c) || ".):".contains(c))
            }
            None => text,
        }
    }

    /// Whether a line claims that there is no answer, or `Some(false)` if it gives up.
    pub fn claim(self, text: &str) -> Option<bool> {
        labels::claims_none(self.without_number(text)).filter(|_| self.has_claims)
    }
}
