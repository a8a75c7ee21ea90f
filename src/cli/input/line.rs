//! What a line looks like, for the close calls.

use super::scanner::{Scanner, Token};
use crate::failure::{Result, quoted};
use queentab::Board;
use queentab::Cell;

/// A line's tokens, separated by single spaces.
#[derive(Clone, Copy)]
pub struct Line<'a>(pub &'a str);

impl<'a> Line<'a> {
    pub fn words(self) -> impl Iterator<Item = &'a str> + Clone {
        self.0
            .split(' ')
            .filter(|token| !matches!(*token, "" | "," | "[" | "]"))
    }

    /// The number of cells, if the line holds nothing else, and they are all digits or all symbols.
    pub fn cells(self) -> Option<usize> {
        let words = self.words();
        let alike = words.clone().all(is_cells)
            && (words.clone().all(is_number) || !self.0.contains(['0', '1']));
        alike.then(|| words.map(str::len).sum())
    }

    /// Two adjacent letters that are not cells, or a letter outside ASCII, make a title. But a
    /// line of nearly all numbers is data with a slip in it, and so is one that names a list.
    fn is_title(self) -> bool {
        let is_letter = |symbol: char| symbol.is_ascii_alphabetic() && !is_cell(symbol);
        let is_foreign = |symbol: char| {
            symbol == char::REPLACEMENT_CHARACTER || !symbol.is_ascii() && symbol.is_alphabetic()
        };
        let has_letters = self.0.chars().any(is_foreign)
            || self
                .0
                .chars()
                .zip(self.0.chars().skip(1))
                .any(|(a, b)| is_letter(a) && is_letter(b));
        let numbers = || self.words().filter(|word| is_number(word)).count();
        let names_list = self.0.contains("= [") || self.0.trim_end().ends_with('[');
        has_letters && !names_list && (numbers() < 3 || 4 * numbers() < 3 * self.words().count())
    }

    /// The width that the line would have as a row, if it is mostly cells.
    fn width_as_row(self) -> Option<usize> {
        let (width, cells) = match self.words().count() {
            1 => {
                let symbols = self.words().flat_map(str::chars);
                (
                    symbols.clone().count(),
                    symbols.filter(|&symbol| is_cell(symbol)).count(),
                )
            }
            words => (words, self.words().filter(|word| is_cells(word)).count()),
        };
        (2 * cells > width).then_some(width)
    }
}

fn is_cell(symbol: char) -> bool {
    Cell::from_symbol(symbol).is_some()
}

pub fn is_cells(word: &str) -> bool {
    word.chars().all(is_cell)
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The size that a word gives, where 0 ends the input. `00` and `001` are cells, not sizes.
pub fn size(word: &str) -> Option<usize> {
    let is_row = is_cells(word) && (word.len() > 2 || word == "00");
    word.parse()
        .ok()
        .filter(|&size| size <= Board::MAX_SIZE && is_number(word) && !is_row)
}

/// A line that was skipped as a title.
pub struct Title {
    pub line: u64,
    pub quoted: String,
    pub width_as_row: Option<usize>,
}

/// Skips empty lines and titles up to the next word or bracket, and returns the last title.
///
/// The scanner must be at the start of a line. `due` names what has to follow a title.
pub fn skip_titles(scanner: &mut Scanner, due: &str) -> Result<Option<Title>> {
    let start = scanner.offset();
    let mut title: Option<Title> = None;
    loop {
        match (scanner.next()?, &title) {
            (Token::Comma | Token::LineEnd, _) => continue,
            (Token::End, None) => return Ok(None),
            (Token::End, Some(title)) => {
                return Err(scanner.error_on(
                    title.line,
                    format!("expected {due} in or below {}", title.quoted),
                ));
            }
            _ => {}
        }
        let number = scanner.line;
        let line = scanner.rest_of_line()?;
        if !line.is_title() {
            scanner.put_back();
            return Ok(title);
        }
        title = Some(Title {
            line: number,
            quoted: quoted(line.0),
            width_as_row: line.width_as_row(),
        });
        while !matches!(scanner.next()?, Token::LineEnd | Token::End) {
            scanner.check_patience(start)?;
        }
        scanner.check_patience(start)?;
    }
}
