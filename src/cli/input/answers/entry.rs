//! What a file of answers holds, and what its reader must be told.

use super::label::Label;
use crate::input::sink;
use crate::listed_board::ListedBoard;
use queentab::Cell;

// The options that an answer may need.
pub const ROW: &str = "this looks like a row of a grid; if so, add --symbols free=0,queen=1";
pub const POINTS: &str = "these are rows and columns; add --answers points";
pub const NUMBERED: &str = "this is a numbered line; add --answers numbered";
pub const PAIR: &str = "this is a pair of placements; to check pairs, add --pairs";
const NO_QUEEN: &str = "the grid has no queen; if a symbol other than Q stands for one, \
    declare it, as with --symbols queen=X";

/// The form that `--answers` names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AnswerForm {
    Numbered,
    Points,
    Cells,
    Coordinates,
}

#[derive(Clone, Copy)]
pub struct Marking<'a> {
    pub form: Option<AnswerForm>,
    /// Text is then a wrong answer.
    pub is_strict: bool,
    /// The sizes of the boards of `--on`, in order and without repeats.
    pub sizes: &'a [usize],
}

pub enum Answer {
    /// Each row's column as it was written. A pair has two lists, black first.
    Columns(Vec<Vec<i32>>),
    Grid(ListedBoard),
    /// A claim that the board has no answer.
    NoneExists,
    /// It is wrong on any board, for this reason.
    Wrong(String),
    /// It is in a form that only an option makes readable. The text names that option.
    NeedsOption(&'static str),
    /// A comment that may not be skipped, for this reason. It is for no board.
    Comment(&'static str),
}

impl Answer {
    /// Its number of rows, or 0 for words.
    pub fn size(&self) -> usize {
        match self {
            Answer::Columns(lists) => lists.iter().map(Vec::len).max().unwrap_or_default(),
            Answer::Grid(grid) => grid.size as usize,
            _ => 0,
        }
    }

    /// What a line is that the reader has refused.
    pub fn unreadable(cause: &str, is_strict: bool) -> Answer {
        match cause {
            PAIR => Answer::NeedsOption(PAIR),
            POINTS => Answer::NeedsOption(POINTS),
            cause if is_strict || cause.contains("//") => Answer::Wrong(cause.into()),
            cause => Answer::Wrong(format!(
                "{cause}; if the line is no answer, begin it with //"
            )),
        }
    }

    /// The answer that a square of cells shows.
    pub fn of_grid(cells: &[Cell]) -> Answer {
        let grid = sink::draw(cells, ListedBoard::open(cells.len().isqrt()));
        match grid.queens.iter().all(Vec::is_empty) {
            true => Answer::NeedsOption(NO_QUEEN),
            false => Answer::Grid(grid),
        }
    }
}

/// What its line says about an answer.
#[derive(Clone, Copy, Default)]
pub struct About {
    /// The line's own label, joined with the headings above it.
    pub label: Label,
    /// The only number of the line, which could be a total instead, and whether it stands alone.
    pub total: Option<u64>,
    pub is_alone: bool,
}
