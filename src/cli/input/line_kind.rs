//! What a line is. Every guess that one line can settle is made here, but for titles.

use super::symbols::Symbols;
use super::tokens::{Token, Tokens, is_bracket, is_number, is_padding, is_value, words_of};
use crate::shared::failure::Place;
use queentab::Board;

pub const WIDEST_GRID: usize = 64;

/// How a line reads where a board may begin.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// `6`, `6 6`, `6x6` or `n=6`. It may be too large, and 0 ends the input.
    Size(usize),
    /// Its first word is meant as a size, even as a wrong one.
    SizeAndMore,
    /// The labels of that many columns.
    Header(usize),
    /// A list of rows begins in it, whatever words stand around that.
    List,
    /// It begins with a bracket.
    Bracketed,
    /// Anything else: cells, unless it is a title.
    Row,
    /// What is left of a line whose start has been taken.
    Rest,
}

pub struct Line {
    pub place: Place,
    pub text: String,
    pub tokens: Tokens,
    pub kind: Kind,
    /// The number of cells, if it also reads as nothing but cells, as `10` does.
    pub cells: Option<usize>,
    /// Whether an empty line or a rule stands above it.
    pub after_gap: bool,
    /// Whether it is a piece of a line that goes on.
    pub is_cut: bool,
    pub has_brackets: bool,
}

impl Line {
    pub fn new(place: Place, text: String, is_rest: bool, symbols: &Symbols) -> Line {
        let tokens = Tokens::new(&text, symbols);
        let cells = symbols.count(tokens.words());
        let cells = cells.filter(|_| !text.contains([':', '=']));
        let mut line = Line {
            has_brackets: text.contains(is_bracket),
            place,
            text,
            tokens,
            kind: Kind::Rest,
            cells,
            after_gap: false,
            is_cut: false,
        };
        if !is_rest {
            line.kind = line.classify(symbols);
        }
        line
    }

    fn classify(&self, symbols: &Symbols) -> Kind {
        // Three words are enough to tell cells from a size.
        let needed = self.cells.map_or(usize::MAX, |_| 3);
        let words: Vec<&str> = self.tokens.words().take(needed).collect();
        let is_bare = !self.has_brackets;
        if is_bare
            && words.len() <= 3
            && self.cells <= Some(5)
            && let Some(size) = self.stated_size(&words)
            && (size <= Board::MAX_SIZE || self.cells.is_none())
        {
            Kind::Size(size)
        } else if !is_bare && self.holds_rows(symbols) {
            Kind::List
        } else if is_bare
            && self.cells.is_none()
            && let Some(width) = header_width(&words)
        {
            Kind::Header(width)
        } else if self.tokens.first() == Some(Token::Open) {
            Kind::Bracketed
        } else if self.starts_with_size(&words, symbols) {
            Kind::SizeAndMore
        } else {
            Kind::Row
        }
    }

    fn stated_size(&self, words: &[&str]) -> Option<usize> {
        let number = |word: &str| word.parse().ok().filter(|_| is_number(word));
        let text = self.text.trim_matches(is_padding);
        match (text.split_once(['=', ':', 'x', 'X', '×']), words) {
            (Some((left, right)), _) if matches!(left.trim(), "n" | "N") => number(right.trim()),
            (Some((left, right)), _) if left.trim() == right.trim() => number(right.trim()),
            (None, &[word]) if word != "01" && !is_value(text) => size(word),
            (None, &[rows, columns]) if rows == columns => size(rows).filter(|&n| n > 1),
            _ => None,
        }
    }

    fn starts_with_size(&self, words: &[&str], symbols: &Symbols) -> bool {
        let is_row = self.cells.is_some_and(|cells| cells <= Board::MAX_SIZE);
        match *words {
            ["1", cell] => !is_number(cell) && symbols.are_cells(cell),
            ["10" | "11", second, ..] => second.len() == 1 || !is_row,
            [first, ..] if symbols.are_cells(first) => {
                !is_row && size(first).is_some_and(|n| n > 1) && first.len() == 1
            }
            [first, ..] => {
                let digits = first.trim_start_matches('-');
                digits.starts_with(|c: char| c.is_ascii_digit())
                    && (first.len() <= 2 || is_number(first))
            }
            [] => false,
        }
    }

    /// Whether a list of rows begins here, whatever words stand around it.
    fn holds_rows(&self, symbols: &Symbols) -> bool {
        use Token::*;
        let tokens: Vec<Token> = self.tokens.unpadded().collect();
        let is_row = |word: &str| {
            symbols.count([word].into_iter()) > Some(1)
                && size(word).is_none_or(|size| size > Board::MAX_SIZE)
        };
        let is_object = self.text.starts_with('{') || self.text.starts_with("[{");
        // Either end of the rows will do, so that one slip does not make a title of them.
        let has_rows = |at: usize| match tokens[at..] {
            [Open] | [Name(_), Open, Open, ..] => true,
            [Name(_), Open, ..] if is_object => true,
            [Open, Open, Word(word), ..] => symbols.are_cells(word),
            [Open, Word(row)] => is_row(row),
            [Open, Word(a), Word(b), ..] | [Word(a), Word(b), Close, ..] => is_row(a) && is_row(b),
            _ => false,
        };
        let has_size = matches!(tokens[..], [Word(word), ..] if is_number(word));
        let goes_on = is_object && !self.text.contains('}') || self.text.contains("= [");
        !has_size && (goes_on || (0..tokens.len()).any(has_rows))
    }

    pub fn begins_list(&self) -> bool {
        let opens = matches!(self.tokens.first(), Some(Token::Open | Token::Name(_)));
        matches!(self.kind, Kind::List | Kind::Bracketed) || self.kind == Kind::Rest && opens
    }

    /// Takes the first word. If something else stands first, this is the whole text.
    pub fn take_word(&mut self) -> String {
        match self.tokens.take() {
            Some((Token::Word(word), _)) => word.into(),
            _ => self.text.clone(),
        }
    }

    /// Takes the first word, or all of a line that only states a size.
    pub fn take_size(&mut self) -> String {
        let Kind::Size(size) = self.kind else {
            return self.take_word();
        };
        while self.tokens.take().is_some() {}
        size.to_string()
    }

    /// Whether there is room for more cells than it holds, as a spreadsheet leaves for blank ones.
    pub fn has_blanks(&self) -> bool {
        let separators = self.text.trim_matches('|').matches([',', ';', '\t', '|']);
        let words = words_of(&self.text).count();
        self.cells <= Some(words) && separators.count() >= words
    }
}

/// The size that a word gives, where 0 ends the input. `00` and `001` are cells, not sizes.
pub fn size(word: &str) -> Option<usize> {
    let is_row = (word.len() > 2 || word == "00") && word.bytes().all(|byte| b"01".contains(&byte));
    let size = word.parse().ok().filter(|_| is_number(word) && !is_row);
    size.filter(|&size| size <= WIDEST_GRID)
}

/// The labels of columns, perhaps after a word in the corner.
fn header_width(words: &[&str]) -> Option<usize> {
    let labels = letters_or_words(words);
    let is_run_together = labels.len() > words.len();
    match labels[..] {
        [first, _, ..] if is_run_together && is_number(first) => None,
        [_, _, ..] if are_labels(&labels) => Some(labels.len()),
        [corner, _, _, _, ..] if !is_number(corner) && are_labels(&labels[1..]) => {
            Some(labels.len() - 1)
        }
        _ => None,
    }
}

/// Whether they run `a b c`, `0 1 2`, `1 2 3`, or with a prefix, `V1 V2 V3`.
pub fn are_labels(labels: &[impl AsRef<str>]) -> bool {
    let labels = || labels.iter().map(AsRef::as_ref);
    let is_prefix = |symbol: char| symbol.is_alphabetic() || symbol == '_';
    let is_at = |(label, at): (&str, usize)| label.trim_start_matches(is_prefix).parse() == Ok(at);
    let count_from = |first| labels().zip(first..).all(is_at);
    let is_letter = |(label, letter): (&str, u8)| label.as_bytes().eq_ignore_ascii_case(&[letter]);
    count_from(0) || count_from(1) || labels().zip(b'a'..).all(is_letter)
}

/// The characters of a lone word, or else the words.
pub fn letters_or_words<'a>(words: &[&'a str]) -> Vec<&'a str> {
    match words {
        [word] => word.split_inclusive(|_| true).collect(),
        _ => words.to_vec(),
    }
}
