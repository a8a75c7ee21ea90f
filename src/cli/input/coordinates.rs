//! A whole file as one board: a size, perhaps a count, and the row and column of some cells.
//!
//! A keyword before a number says what that number is. After any other word, the number could be
//! anything, and is refused.

use super::keywords::{self, CELLS, COLUMN, COUNT, HOLES, QUEENS, ROW, SIZE};
use super::lex::{self, CLOSE, OPEN};
use super::lines::Lines;
use super::{room, titles};
use crate::failure::{Place, Result, counted};
use crate::listed_board::ListedBoard;
use queentab::Cell;
use std::mem::take;

/// Endless input must not take all memory.
const MOST_CELLS: usize = 20_000_000;
const WORDS: &str = "a word stands with this number, so it could be anything; name a size n, and \
    a cell's numbers row and col, or begin the line of words with //";
const OTHER_KIND: &str = "this names another kind of cell; --input holes and queens read one each";
const TWO: &str = "expected a row and a column together, on one line or in their own brackets; \
    for each row's column, use --input columns";

type Step = Result<(), &'static str>;

/// The board with `cell` at each of the coordinates, and the place of its size.
pub fn read(lines: &mut Lines, cell: Cell) -> Result<Option<(ListedBoard, Place)>> {
    let (options, mut place) = (lines.options, lines.source.place.clone());
    let (mut reader, mut last) = (Reader::default(), place.clone());
    reader.has_holes = cell == Cell::Blocked;
    while let Some(line) = lines.next()? {
        // NumPy writes a header as a comment.
        for (comment, place) in lines.comments.drain(..) {
            if is_header(&comment) && !comment.starts_with("//") && place != line.place {
                place.locate(reader.line(&comment, false))?;
            }
        }
        let (text, before) = (&line.text, reader.cells.len());
        if reader.size.is_none() && reader.depth == 0 {
            place = line.place.clone();
            let is_words = !text.contains(char::is_numeric) && !text.contains(['[', '{']);
            reader.has_header |= is_words && lex::separators(text) == 1;
            if is_words && titles::is_title(text, &options.symbols) && !is_header(text) {
                lines.leave_out(&line)?;
                continue;
            }
        }
        room::grow(&mut reader.cells, text.len() / 3 + 1)?;
        reader.line = line.place.line as u32;
        line.place.locate(reader.line(text, line.goes_on))?;
        if reader.cells.len() > before {
            lines.idle = 0;
        }
        last = line.place;
    }
    let (found, base) = (reader.cells.len(), options.base as u32);
    let size = match (reader.size, reader.count) {
        _ if reader.depth > 0 => return last.refuse("a bracket is not closed"),
        (None, _) if found == 0 => return Ok(None),
        (None, _) => Err("expected a size beside the cells".into()),
        (_, Some(count)) if count as usize != found => {
            let count = counted(count, "cell");
            Err(format!(
                "the number after the size counts {count}, but there are {found}"
            ))
        }
        (Some(size), _) => options.size(size as usize),
    };
    let (size, mut list) = (place.locate(size)?, Vec::new());
    room::grow(&mut list, found)?;
    for (mut written, line) in reader.cells {
        written.rotate_left(usize::from(reader.is_column_first == Some(true)));
        let ([row, column], at) = (written, written.map(|number| number.wrapping_sub(base)));
        if at[0].max(at[1]) as usize >= size {
            let board = format!("the {size}×{size} board, counted from {base} (see --base)");
            place.line = line.into();
            return place.refuse(format!("row {row}, column {column} is off {board}"));
        }
        place.locate(options.symbols.allow(cell))?;
        list.push(at.into());
    }
    list.sort_unstable();
    list.dedup();
    let mut board = ListedBoard::open(size);
    match cell {
        Cell::Blocked => board.blocked = list,
        _ => board.queens[0] = list,
    }
    Ok(Some((board, place)))
}

/// Whether a line is nothing but names of the cells or of their two numbers.
fn is_header(text: &str) -> bool {
    lex::terms(text).all(|term| ROW.has(term) || COLUMN.has(term) || keywords::names_cells(term))
}

/// What the next number is, by the word before it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Role {
    /// Half of a cell, or outside brackets the size, if there is none yet.
    #[default]
    Unnamed,
    Size,
    Count,
    Cell,
    Unknown,
}

#[derive(Default)]
struct Reader {
    /// Whether the cells are holes, and not queens.
    has_holes: bool,
    line: u32,
    size: Option<u32>,
    count: Option<u32>,
    /// Each one's two numbers as they are written, and its line.
    cells: Vec<([u32; 2], u32)>,
    role: Role,
    /// The numbers of the next cell, and whether the size stands before them on their line.
    numbers: Vec<u32>,
    is_beside_size: bool,
    /// Whether a line above the size could name a row and a column. Two numbers are then a cell.
    has_header: bool,
    /// Which of `row` and `column` came first, and how many of those words there have been.
    is_column_first: Option<bool>,
    axes: usize,
    /// The open brackets, and whether a list in square ones has had a name.
    depth: usize,
    has_named_list: bool,
}

impl Reader {
    /// Reads a line, or a part of one that `goes_on`.
    fn line(&mut self, text: &str, goes_on: bool) -> Step {
        for part in text.split_inclusive(|own| OPEN.contains(&own) || CLOSE.contains(&own)) {
            for word in lex::words(part) {
                if word.contains(char::is_numeric) {
                    self.number(word, part)?;
                } else {
                    lex::terms(word).try_for_each(|term| self.word(term))?;
                }
            }
            if part.ends_with(OPEN) || part.ends_with(CLOSE) {
                self.end_cell().and_then(|()| self.bracket(part))?;
            }
        }
        if self.depth > 0 || goes_on {
            return Ok(());
        } else if self.size.is_none() && self.role == Role::Cell {
            // This was a header, and the size may stand below it.
            (self.role, self.has_header) = (Role::Unnamed, self.axes > 0);
        }
        self.end_cell()
    }

    /// Takes a word with a digit, from the `part` of a line that has no bracket inside it.
    fn number(&mut self, word: &str, part: &str) -> Step {
        let (role, is_first) = (take(&mut self.role), self.size.is_none() && self.depth == 0);
        let is_size = role == Role::Size || role == Role::Unnamed && is_first;
        let size = is_size.then(|| lex::stated_size(word)).flatten();
        let number = lex::integer(size.unwrap_or(word)).and_then(|own| own.try_into().ok());
        let number = number.ok_or("expected whole numbers from 0 up")?;
        let has_word = || lex::words(part).any(|word| lex::stated_size(word).is_none());
        match role {
            Role::Unknown => return Err(WORDS),
            Role::Unnamed if is_size && has_word() => return Err(WORDS),
            Role::Size if self.size.is_some() => return Err("a file holds one board and one size"),
            Role::Count => self.count = Some(number),
            _ if is_size => (self.size, self.is_beside_size) = (Some(number), is_first),
            _ if self.numbers.len() == 2 => return Err(TWO),
            _ => self.numbers.push(number),
        }
        Ok(())
    }

    /// Takes the numbers since the last bracket or line break as a cell, or as the count.
    fn end_cell(&mut self) -> Step {
        match (&self.numbers[..], take(&mut self.is_beside_size)) {
            ([], _) => {}
            (_, true) if self.has_header => return Err("expected a size above the header"),
            (&[count], true) => self.count = Some(count),
            (_, true) => return Err("expected at most a count of the cells beside the size"),
            _ if self.cells.len() == MOST_CELLS => return Err("there are over 20,000,000 cells"),
            (&[first, second], _) => self.cells.push(([first, second], self.line)),
            _ => return Err(TWO),
        }
        self.numbers.clear();
        Ok(())
    }

    /// Takes the bracket that `part` ends in.
    fn bracket(&mut self, part: &str) -> Step {
        // The one list of a file may have any name. Of two, we could not tell which is meant.
        let is_named = part.ends_with('[') && take(&mut self.role) != Role::Unnamed;
        if is_named && std::mem::replace(&mut self.has_named_list, true) {
            return Err("this is a second list of cells");
        }
        let step = if part.ends_with(OPEN) { 1 } else { -1 };
        self.depth = (self.depth.checked_add_signed(step)).ok_or("no bracket is open")?;
        Ok(())
    }

    /// Takes a word, which gives the next number its role.
    fn word(&mut self, word: &str) -> Step {
        let own = if self.has_holes { HOLES } else { QUEENS };
        let is_column = COLUMN.has(word);
        self.role = match () {
            _ if is_column || ROW.has(word) => {
                self.axes += 1;
                let is_first = *self.is_column_first.get_or_insert(is_column) == is_column;
                if is_first != (self.axes % 2 == 1) {
                    return Err("expected a row and a column by turns");
                }
                Role::Cell
            }
            _ if own.has(word) || CELLS.has(word) => Role::Cell,
            _ if keywords::names_cells(word) => return Err(OTHER_KIND),
            _ if SIZE.has(word) => Role::Size,
            _ if COUNT.has(word) => Role::Count,
            _ => Role::Unknown,
        };
        Ok(())
    }
}
