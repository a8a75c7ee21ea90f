//! Reads boards. A board's first line decides its form, and `rows` reads the cells.

use super::line::{self, Line};
use super::rows::{Notation, Rows};
use super::scanner::{Scanner, Token};
use super::{Source, not_a_size, shortcut};
use crate::drawing::Drawing;
use crate::failure::{Failure, Result};
use queentab::Board;

pub enum Found<'a> {
    /// A run of clean boards of one size within the tables, in the library's mask layout.
    Masks {
        size: usize,
        blocked: &'a [u64],
    },
    Drawing(Drawing),
}

pub struct Boards<'a> {
    scanner: Scanner<'a>,
    notation: Notation,
    /// Whether the last board ended before its line did.
    mid_line: bool,
    /// How many brackets are open.
    depth: usize,
    /// The line on which the last board that was read by tokens began.
    first_line: u64,
    masks: Vec<u64>,
}

impl<'a> Boards<'a> {
    pub fn new(source: Source<'a>, notation: Notation) -> Boards<'a> {
        Boards {
            scanner: Scanner::new(source),
            notation,
            mid_line: false,
            depth: 0,
            first_line: 1,
            masks: Vec::new(),
        }
    }

    /// The next board or boards, until the input ends.
    pub fn next(&mut self) -> Result<Option<Found<'_>>> {
        if self.mid_line {
            return Ok(self.next_by_tokens()?.map(Found::Drawing));
        }
        let (invert, masks) = (self.notation.invert, &mut self.masks);
        if let Some(size) = self
            .scanner
            .bypass(|bytes| clean_masks(bytes, invert, masks))
        {
            return Ok(Some(Found::Masks {
                size,
                blocked: &self.masks,
            }));
        }
        let mut free = [0; Board::MAX_SIZE];
        match self
            .scanner
            .bypass(|bytes| shortcut::board(bytes, invert, |row, cells| free[row] = cells))
        {
            Some(size) => Ok(Some(Found::Drawing(Drawing::new(size, free)))),
            None => Ok(self.next_by_tokens()?.map(Found::Drawing)),
        }
    }

    /// The one board that `command` takes.
    pub fn only(mut self, command: &str) -> Result<Drawing> {
        let first = self
            .next_by_tokens()?
            .ok_or_else(|| self.scanner.error("expected a board"))?;
        match self.next_by_tokens()? {
            None => Ok(first),
            Some(_) => Err(self.error_at_start(format!(
                "{command} takes one board, and a second one begins here"
            ))),
        }
    }

    fn next_by_tokens(&mut self) -> Result<Option<Drawing>> {
        self.leave_last_board()?;
        let title = if self.mid_line {
            None
        } else {
            line::skip_titles(&mut self.scanner, "a board")?
        };
        let token = self.scanner.next()?;
        self.first_line = self.scanner.line;
        let size = match token {
            Token::End => return Ok(None),
            Token::Word
                if self.depth == 0
                    && (self.mid_line || starts_with_size(self.scanner.rest_of_line()?)) =>
            {
                match self.size()? {
                    0 => return Ok(None),
                    size => Some(size),
                }
            }
            _ => {
                self.scanner.put_back();
                None
            }
        };
        let rows = Rows::new(&mut self.scanner, self.notation, size, &mut self.depth);
        let drawing;
        (drawing, self.mid_line) = rows.read()?;
        if let Some(title) = title
            && size.is_none()
            && title.width_as_row == Some(drawing.size())
        {
            let cause = format!(
                "{} is either a title or a mistyped row; a size line below a title settles it",
                title.quoted
            );
            return Err(self.scanner.error_on(title.line, cause));
        }
        Ok(Some(drawing))
    }

    /// Takes what is left of the last board: padding, and the ends of lists and of its line.
    fn leave_last_board(&mut self) -> Result {
        while self.mid_line {
            match self.scanner.next()? {
                Token::Comma => {}
                Token::Close if self.depth > 0 => self.depth -= 1,
                Token::LineEnd | Token::End if self.depth == 0 => self.mid_line = false,
                Token::LineEnd => {}
                Token::End => {
                    return Err(self
                        .error_at_start("the list that holds this board is never closed".into()));
                }
                _ => {
                    self.scanner.put_back();
                    break;
                }
            }
        }
        Ok(())
    }

    fn size(&mut self) -> Result<usize> {
        let word = self.scanner.text();
        match line::size(word) {
            Some(size) if size > 0 || !self.mid_line => Ok(size),
            None if !self.mid_line || !line::is_cells(word) => {
                Err(self.scanner.error(not_a_size(word)))
            }
            Some(_) if self.scanner.rest_of_line()?.words().count() == 1 => Ok(0),
            _ => Err(self
                .scanner
                .error("the board is complete, but more cells follow")),
        }
    }

    fn error_at_start(&self, cause: String) -> Failure {
        self.scanner.error_on(self.first_line, cause)
    }
}

/// Fills `masks` with a run of clean boards, and returns their size, bytes and lines.
fn clean_masks(bytes: &[u8], invert: bool, masks: &mut Vec<u64>) -> Option<(usize, usize, u64)> {
    masks.clear();
    let mut run = None;
    loop {
        let (run_size, run_len, run_lines) = run.unwrap_or_default();
        let mut free = 0;
        match shortcut::board(&bytes[run_len..], invert, |row, cells| {
            free |= u64::from(cells) << (8 * (row % 8))
        }) {
            Some((size @ ..=8, len, lines)) if run.is_none() || size == run_size => {
                masks.push(!free);
                run = Some((size, run_len + len, run_lines + lines));
            }
            _ => return run,
        }
    }
}

/// Whether the first word of a board is meant as its size, even as a wrong one.
fn starts_with_size(line: Line) -> bool {
    let mut words = line.words();
    let first = words.next().unwrap_or_default();
    let is_row = || line.cells().is_some_and(|cells| cells <= Board::MAX_SIZE);
    match (first, words.next()) {
        ("0" | "1" | "10" | "11", None) => true,
        ("1", Some(second)) => {
            !line::is_number(second) && line::is_cells(second) && words.next().is_none()
        }
        ("10" | "11", Some(second)) => second.len() == 1 || !is_row(),
        _ => {
            !line::is_cells(first)
                && first
                    .trim_start_matches('-')
                    .starts_with(|symbol: char| symbol.is_ascii_digit())
                && (first.len() <= 2 || line::is_number(first))
        }
    }
}
