//! Reads the cells of one board, whether in rows, run together, or in a nested list.

use super::scanner::{Scanner, Token};
use crate::drawing::{Drawing, Question};
use crate::failure::{Failure, Result, counted, quoted};
use queentab::Board;
use queentab::Cell;

const MAX_SIZE: usize = Board::MAX_SIZE;

/// How symbols are read.
#[derive(Clone, Copy)]
pub struct Notation {
    /// Swaps the meanings of `.` and the blocked symbols.
    pub invert: bool,
    /// Decides which given queens are allowed.
    pub question: Question,
}

pub struct Rows<'s, 'a> {
    scanner: &'s mut Scanner<'a>,
    notation: Notation,
    /// As given, or once the first row has shown it.
    size: Option<usize>,
    /// How many brackets are open.
    depth: &'s mut usize,
    cells: Vec<Cell>,
    /// Whether the first cell was a digit.
    in_digits: Option<bool>,
    /// The line of the last size or cell.
    last_line: u64,
}

impl<'s, 'a> Rows<'s, 'a> {
    pub fn new(
        scanner: &'s mut Scanner<'a>,
        notation: Notation,
        size: Option<usize>,
        depth: &'s mut usize,
    ) -> Self {
        let (last_line, cells) = (scanner.line, Vec::with_capacity(MAX_SIZE * MAX_SIZE));
        Rows {
            scanner,
            notation,
            size,
            depth,
            cells,
            in_digits: None,
            last_line,
        }
    }

    /// The board, and whether it ended before its line did.
    pub fn read(mut self) -> Result<(Drawing, bool)> {
        let below_size = self.skip_empty_lines()? > 0;
        let in_list = self.scanner.next()? == Token::Open || *self.depth > 0;
        self.scanner.put_back();
        let mid_line = match self.size {
            _ if in_list => self.list().map(|()| true)?,
            Some(size) => self.with_size(size, below_size)?,
            None => self.without_size().map(|()| false)?,
        };
        let size = self.cells.len().isqrt();
        let mut drawing = Drawing::new(size, [0; MAX_SIZE]);
        for (row, cells) in self.cells.chunks(size).enumerate() {
            cells
                .iter()
                .enumerate()
                .for_each(|(column, &cell)| drawing.draw(row, column, cell));
        }
        Ok((drawing, mid_line))
    }

    /// If the first row is a line of its own, so is every row. Otherwise line breaks are free.
    fn with_size(&mut self, size: usize, below_size: bool) -> Result<bool> {
        let all = size * size;
        if below_size && size == 1 {
            return self.row_on_line().map(|()| false);
        }
        let on_first_line = self.cells_on_line(all)?;
        if below_size && on_first_line == size {
            while self.cells.len() < all {
                self.skip_empty_lines()?;
                self.row_on_line()?;
            }
            return Ok(false);
        }
        let mut on_line = on_first_line;
        while self.cells.len() < all {
            self.skip_empty_lines()?;
            on_line = self.cells_on_line(all)?;
        }
        // One long row, or a size too small for all rows, makes the board end inside a row.
        let row_widths = [size, on_first_line];
        if below_size && on_line < size.max(on_first_line) {
            let rest = self.scanner.rest_of_line()?;
            let last_word = rest.words().next().map_or(0, str::len);
            if rest.cells().is_some_and(|cells| {
                row_widths.contains(&(on_line + cells - last_word)) && cells > last_word
            }) {
                return Err(self.too_many_cells());
            }
        }
        Ok(true)
    }

    fn without_size(&mut self) -> Result {
        self.row_on_line()?;
        let size = self.cells.len();
        if size < 2 {
            return Err(self.error(
                "a board of one cell needs its size, 1, above it; \
                 in a larger one, a free cell is . or 1, never empty",
            ));
        }
        let mut spaced = None;
        for row in 1..size {
            let gap = self.skip_empty_lines()? > 0;
            if *spaced.get_or_insert(gap) != gap {
                let rows = counted(row, "row");
                return Err(self.error(format!(
                    "the board breaks off after {rows} of {size}; \
                     without a size, empty lines must stand between all rows or none"
                )));
            }
            self.row_on_line()?;
        }
        Ok(())
    }

    /// A row is a list of cells, or one word. The list around the rows must hold just those.
    fn list(&mut self) -> Result {
        let mut around_rows = None;
        while self.size.is_none_or(|size| self.cells.len() < size * size) {
            let mut has_own_bracket = false;
            loop {
                match self.scanner.next()? {
                    Token::Word if *self.depth > 0 => break,
                    Token::Comma | Token::LineEnd => {}
                    Token::Open => (*self.depth, has_own_bracket) = (*self.depth + 1, true),
                    Token::Close if *self.depth > around_rows.unwrap_or(*self.depth) => {
                        *self.depth -= 1
                    }
                    _ => return Err(self.cut_short()),
                }
            }
            let start = self.cells.len();
            self.take_word()?;
            if self.cells.len() - start == 1 {
                self.rest_of_listed_row(start)?;
            } else if self.scanner.next()? == Token::Close && has_own_bracket {
                *self.depth -= 1;
            } else {
                self.scanner.put_back();
            }
            self.end_row(start)?;
            around_rows.get_or_insert(*self.depth);
        }
        while *self.depth > 0 {
            match self.scanner.next()? {
                Token::Comma | Token::LineEnd => {}
                Token::Close | Token::End => {
                    self.scanner.put_back();
                    break;
                }
                _ => {
                    return Err(self
                        .scanner
                        .error("the list has more rows than a row has cells"));
                }
            }
        }
        Ok(())
    }

    fn rest_of_listed_row(&mut self, start: usize) -> Result {
        let mut commas = 0;
        loop {
            match self.scanner.next()? {
                Token::LineEnd => {}
                Token::Comma => commas += 1,
                Token::Word if self.cells.len() - start <= MAX_SIZE => {
                    self.take_word_after(std::mem::take(&mut commas))?
                }
                Token::Word => return Ok(()),
                Token::Close => {
                    *self.depth -= 1;
                    return Ok(());
                }
                Token::Open | Token::End => {
                    return Err(self.error("the row's bracket is not closed"));
                }
            }
        }
    }

    /// Reads a line that must be one row.
    fn row_on_line(&mut self) -> Result {
        let start = self.cells.len();
        self.cells_on_line(start + MAX_SIZE * MAX_SIZE)?;
        self.end_row(start)
    }

    fn end_row(&mut self, start: usize) -> Result {
        let found = self.cells.len() - start;
        match *self.size.get_or_insert(found) {
            _ if found > MAX_SIZE => {
                Err(self.error(format!("the row has more than {MAX_SIZE} cells")))
            }
            size if found != size => Err(self.error(format!(
                "the row has {}, expected {size}",
                counted(found, "cell")
            ))),
            _ => Ok(()),
        }
    }

    /// Reads cells through the end of the line, but stops once there are `enough`. Returns how many.
    fn cells_on_line(&mut self, enough: usize) -> Result<usize> {
        let (start, mut commas) = (self.cells.len(), 0);
        while self.cells.len() < enough {
            match self.scanner.next()? {
                Token::LineEnd | Token::End => break,
                Token::Comma => commas += usize::from(self.cells.len() > start),
                Token::Word => self.take_word_after(std::mem::take(&mut commas))?,
                Token::Open | Token::Close => {
                    return Err(self.scanner.error("expected a cell, found a bracket"));
                }
            }
        }
        if self.cells.len() > enough {
            return Err(self.too_many_cells());
        }
        Ok(self.cells.len() - start)
    }

    /// Skips to the next cell or bracket, and returns the number of line ends on the way.
    fn skip_empty_lines(&mut self) -> Result<usize> {
        let mut lines = 0;
        loop {
            match self.scanner.next()? {
                Token::LineEnd => lines += 1,
                Token::Comma => {}
                Token::End => return Err(self.cut_short()),
                _ => {
                    self.scanner.put_back();
                    return Ok(lines);
                }
            }
        }
    }

    fn take_word_after(&mut self, commas: usize) -> Result {
        if commas > 1 {
            return Err(self
                .scanner
                .error("a cell is empty, between two separators"));
        }
        self.take_word()
    }

    fn take_word(&mut self) -> Result {
        self.last_line = self.scanner.line;
        let word = self.scanner.text();
        for symbol in word.chars() {
            let in_digits = *self.in_digits.get_or_insert(symbol.is_ascii_digit());
            let cell = self.notation.cell(symbol, in_digits).map_err(|cause| {
                let within = if word.chars().count() > 1 {
                    format!(" in {}", quoted(word))
                } else {
                    String::new()
                };
                self.scanner.error(format!(
                    "found {}{within}: {cause}",
                    quoted(&symbol.to_string())
                ))
            })?;
            self.cells.push(cell);
        }
        Ok(())
    }

    fn too_many_cells(&self) -> Failure {
        self.error("the board has too many cells; is a row too long, or the size too small?")
    }

    fn cut_short(&self) -> Failure {
        self.error(match self.size {
            Some(size) => format!(
                "the {size}×{size} board ends after {} of its {}",
                self.cells.len(),
                counted(size * size, "cell")
            ),
            None => "expected a board, found a bracket with no cells".into(),
        })
    }

    fn error(&self, cause: impl std::fmt::Display) -> Failure {
        self.scanner.error_on(self.last_line, cause)
    }
}

impl Notation {
    fn cell(self, symbol: char, in_digits: bool) -> std::result::Result<Cell, &'static str> {
        let flipped = self.invert && !in_digits;
        match (Cell::from_symbol(symbol), self.question) {
            (None, _) if in_digits => Err("expected a cell, 1 for free or 0 for blocked"),
            (None, _) => Err("expected a cell, such as 1 or . for free and 0 or * for blocked"),
            _ if symbol.is_ascii_digit() != in_digits => {
                Err("digits and grid symbols don't mix in a board")
            }
            (Some(Cell::Queen), Question::Pairs) => {
                Err("for pairs, a given queen is B (black) or W (white)")
            }
            (Some(Cell::Black | Cell::White), Question::Solutions) => {
                Err("B and W are for pairs; here a given queen is Q")
            }
            (Some(Cell::Free), _) if flipped => Ok(Cell::Blocked),
            (Some(Cell::Blocked), _) if flipped => Ok(Cell::Free),
            (Some(cell), _) => Ok(cell),
        }
    }
}
