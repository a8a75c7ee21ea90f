//! The cells of one board, as they come: a row on each line, or with line breaks anywhere.

use super::limit::Limit;
use super::line_kind::{Kind, Line, are_labels};
use super::lines::Lines;
use super::options::Options;
use super::text::expected;
use super::titles;
use super::tokens::{Token, is_padding};
use crate::shared::drawing::Canvas;
use crate::shared::failure::{Place, Result, counted, quoted};
use crate::shared::listed_board::ListedBoard;
use queentab::Cell;

pub const EMPTY: &str = "a cell is empty, between two separators; write . in a free one";
const NO_CELL: &str =
    "expected a cell, such as 1 or . for free and 0 or * for blocked; --symbols declares others";
const BLANKS: &str = "this looks like a sheet whose free cells are blank; write . in each";
const MIXED: &str = "digits and grid symbols don't mix in a board";
const TOO_MANY: &str = "the board has too many cells; is a row too long, or the size too small?";

pub struct Grid<'a> {
    /// As given, or once the first row has shown it.
    pub size: Option<usize>,
    /// The line of the last size or cell.
    pub place: Place,
    options: &'a Options,
    cells: Vec<Cell>,
    in_digits: Option<bool>,
    /// The first line with blanks, for as long as no cell is free.
    blanks: Option<Place>,
    /// The separators before the first cell of the first line.
    indent: Option<usize>,
    /// Whether an empty line stands between two rows.
    pub has_gaps: bool,
    /// Whether the lines are laid out in a way that padding alone does not explain.
    is_ragged: bool,
}

impl<'a> Grid<'a> {
    pub fn new(options: &'a Options, size: Option<usize>, place: Place) -> Grid<'a> {
        Grid {
            size,
            place,
            options,
            cells: Vec::with_capacity(64),
            in_digits: None,
            blanks: None,
            indent: None,
            has_gaps: false,
            is_ragged: false,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.size.map(|size| size * size) == Some(self.cells.len())
    }

    /// Reads a line for each row.
    pub fn read_rows(&mut self, lines: &mut Lines, has_labels: bool) -> Result {
        let (has_size, mut is_spaced, mut labels) = (self.size.is_some(), None, Vec::new());
        while !self.is_complete() {
            let start = self.cells.len();
            let is_comment = |line: &Line| titles::is_hashes(line) && line.cells != self.size;
            while self.size > Some(1) && lines.next_if(is_comment)?.is_some() {}
            let marking = lines
                .options
                .marking
                .filter(|_| self.in_digits == Some(false) && !has_labels);
            let symbols = lines.symbols();
            let row =
                lines.next_if(|line| marking.is_none_or(|it| !it.is_answer(line, symbols)))?;
            let mut line = row.map_or_else(|| self.cut_short(), Ok)?;
            if let (false, Some(size)) = (has_size, self.size)
                && *is_spaced.get_or_insert(line.after_gap) != line.after_gap
            {
                let rows = counted(start / size, "row");
                let rule = "without a size, empty lines must stand between all rows or none";
                let cause = format!("the board breaks off after {rows} of {size}; {rule}");
                lines.unread(line);
                return self.refuse(cause);
            }
            if has_labels && let Some((Token::Word(label), _)) = line.tokens.take() {
                labels.push(label.to_owned());
            } else {
                self.refuse_width(line.cells.unwrap_or(0), &line.place)?;
            }
            self.add_line(&mut line, usize::MAX)?;
            self.end_row(start)?;
            lines.put_back(line);
        }
        let from_bottom: Vec<&String> = labels.iter().rev().collect();
        if !are_labels(&labels) && !are_labels(&from_bottom) {
            return self.refuse("the column without a header does not number the rows");
        }
        Ok(())
    }

    /// Reads cells with line breaks anywhere, and returns how many each line holds.
    pub fn read_flow(&mut self, lines: &mut Lines, size: usize) -> Result<Vec<usize>> {
        let (mut widths, mut first) = (Vec::new(), None);
        while !self.is_complete() {
            let mut line = lines.next()?.map_or_else(|| self.cut_short(), Ok)?;
            let (place, kind) = first.get_or_insert((line.place.clone(), line.kind));
            let taken = self.add_line(&mut line, size * size)?;
            let width = line.cells.filter(|_| line.kind != Kind::Rest);
            widths.push(width.unwrap_or(taken));
            if widths.len() == size && widths[0] < size && widths[1..].iter().all(|&n| n == size) {
                return place.refuse(wrong_width(widths[0], size));
            }
            // One long row, or a size too small for all rows, makes the board end inside a row.
            let is_row = widths.len() > 1 && [Some(size), Some(widths[0])].contains(&width);
            if is_row && width > Some(taken) && *kind != Kind::Rest {
                return self.refuse(TOO_MANY);
            }
            lines.put_back(line);
        }
        Ok(widths)
    }

    /// Adds the cells of a line, but stops once there are `enough`. Returns how many.
    fn add_line(&mut self, line: &mut Line, enough: usize) -> Result<usize> {
        let start = self.cells.len();
        self.place = line.place.clone();
        while self.cells.len() < enough
            && let Some(token) = line.tokens.take()
        {
            match token {
                (Token::Word(_), 2..) if self.cells.len() > start => return self.refuse(EMPTY),
                (Token::Word(word), _) => self.add_word(word)?,
                _ => return self.refuse(expected("cells", &line.text)),
            }
        }
        if self.cells.contains(&Cell::Free) {
            self.blanks = None;
        } else if self.blanks.is_none() && (line.has_blanks() || line.text.contains("  ")) {
            self.blanks = Some(line.place.clone());
        }
        let padding = line.text.chars().take_while(|&symbol| is_padding(symbol));
        let indent = padding.filter(|&symbol| symbol != ' ').count();
        self.has_gaps |= start > 0 && line.after_gap;
        self.is_ragged |= *self.indent.get_or_insert(indent) != indent
            || self.has_gaps && self.blanks.is_some() && line.has_blanks();
        match self.cells.len() {
            cells if cells > enough => self.refuse(TOO_MANY),
            cells => Ok(cells - start),
        }
    }

    pub fn add_row(&mut self, words: &str) -> Result {
        let start = self.cells.len();
        let mut words = words.split_ascii_whitespace();
        words.try_for_each(|word| self.add_word(word))?;
        self.end_row(start)
    }

    fn add_word(&mut self, word: &str) -> Result {
        let symbols = &self.options.symbols;
        for symbol in word.chars() {
            let cause = match symbols.cell(symbol) {
                None => NO_CELL,
                _ if !symbols.joins(symbol, &mut self.in_digits) => MIXED,
                Some(cell) => {
                    self.cells.push(cell);
                    let Some(cause) = self.options.rules_out(cell) else {
                        continue;
                    };
                    cause
                }
            };
            let within = (word.len() > symbol.len_utf8()).then(|| format!(" in {}", quoted(word)));
            let found = quoted(&symbol.to_string()) + &within.unwrap_or_default();
            return self.refuse(format!("found {found}: {cause}"));
        }
        Ok(())
    }

    fn end_row(&mut self, start: usize) -> Result {
        let found = self.cells.len() - start;
        self.refuse_width(found, &self.place)?;
        match *self.size.get_or_insert(found) {
            size if found != size => self.refuse(wrong_width(found, size)),
            _ => Ok(()),
        }
    }

    fn refuse_width(&self, cells: usize, place: &Place) -> Result {
        let Limit(largest, advice) = self.options.limit.for_grids();
        if cells > largest {
            let cause = format!("the row has more than {largest} cells; {advice}");
            return place.refuse(cause.trim_end_matches([';', ' ']));
        }
        Ok(())
    }

    /// A sheet with blank free cells shows neither their number nor the board's size.
    pub fn refuse_blanks(&self) -> Result {
        self.blanks.iter().try_for_each(|at| at.refuse(BLANKS))
    }

    /// The same, but rows that begin below each other may just be padded, so they get a note.
    pub fn doubt_blanks(&self, lines: &mut Lines) -> Result {
        let is_aligned = self.size > Some(1) && !self.is_ragged;
        match &self.blanks {
            Some(place) if is_aligned => {
                lines.note(place, format!("no cell is free, but {BLANKS}"))
            }
            _ => self.refuse_blanks(),
        }
    }

    pub fn cut_short<T>(&self) -> Result<T> {
        let (found, size) = (self.cells.len(), self.size.unwrap_or(1));
        let cells = counted(size * size, "cell");
        let cause = format!("the {size}×{size} board ends after {found} of its {cells}");
        self.refuse(match self.cells[..] {
            // That 0 was meant to end the input.
            [Cell::Blocked] if self.in_digits == Some(true) => self.options.no_cells(size),
            [Cell::Free, ..]
                if self.in_digits == Some(true) && found == size && self.place.line == 1 =>
            {
                format!("{cause}; if this is only a size, give it as an operand")
            }
            _ => cause,
        })
    }

    pub fn refuse<T>(&self, cause: impl std::fmt::Display) -> Result<T> {
        self.place.refuse(cause)
    }

    /// The complete board.
    pub fn board(&self) -> ListedBoard {
        let size = self.cells.len().isqrt();
        let mut board = ListedBoard::open(size);
        for (at, &cell) in self.cells.iter().enumerate() {
            board.add(at / size, at % size, cell);
        }
        board
    }
}

fn wrong_width(found: usize, size: usize) -> String {
    format!("the row has {}, expected {size}", counted(found, "cell"))
}
