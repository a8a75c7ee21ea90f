//! Holds one answer to one board, and says in words what is wrong with it.

use crate::drawing::Question;
use crate::failure::counted;
use crate::input::Answer;
use crate::listed_board::ListedBoard;
use queentab::wide::WideBoard;
use queentab::{Cell, Error};

/// Why an answer is wrong.
pub type Verdict<T = ()> = Result<T, String>;

pub struct Marker<'a> {
    pub board: &'a ListedBoard,
    /// The number of the first row and column.
    pub base: usize,
}

impl Marker<'_> {
    /// The columns of a right answer, from 0: for a pair, black's and then white's.
    pub fn mark(&self, answer: &Answer, question: Question) -> Verdict<Vec<u32>> {
        if question == Question::Solutions {
            return self.placement(answer, 0, Cell::Queen);
        }
        if let Answer::Columns(lists) = answer
            && lists.len() != 2
        {
            let placements = counted(lists.len(), "placement");
            return Err(format!("{placements}, but a pair has 2"));
        }
        let black = self.placement(answer, 0, Cell::Black);
        let black = black.map_err(|reason| format!("black: {reason}"))?;
        let white = self.placement(answer, 1, Cell::White);
        let white = white.map_err(|reason| format!("white: {reason}"))?;
        let Some(row) = (0..black.len()).find(|&row| black[row] == white[row]) else {
            return Ok([black, white].concat());
        };
        let cell = self.name(row, black[row] as usize);
        Err(format!("black and white both stand on {cell}"))
    }

    /// The columns of one colour, if they solve the board. `list` is their place among the lists.
    fn placement(&self, answer: &Answer, list: usize, queen: Cell) -> Verdict<Vec<u32>> {
        let columns = match answer {
            Answer::Columns(lists) => self.written_columns(&lists[list])?,
            Answer::Grid(grid) => self.drawn_columns(grid, queen)?,
            _ => Vec::new(),
        };
        let board = WideBoard::new(self.board.size, &self.board.blocked, self.board.list(queen));
        let checked =
            board.and_then(|board| board.check(&columns, &mut vec![0; board.check_words()]));
        let name = |row: usize| self.name(row, columns[row] as usize);
        Err(match checked {
            Ok(()) => return Ok(columns),
            Err(Error::Attack { row, other_row, .. }) => {
                let (upper, lower) = (name(other_row), name(row));
                format!("the queens on {upper} and on {lower} attack each other")
            }
            Err(Error::Blocked { row, .. }) => {
                format!("the queen on {} stands on a blocked cell", name(row))
            }
            Err(Error::NoQueen { row, column, .. }) => {
                format!("the given queen on {} is missing", self.name(row, column))
            }
            Err(error) => error.to_string(),
        })
    }

    fn written_columns(&self, written: &[i32]) -> Verdict<Vec<u32>> {
        let (size, base) = (self.board.size, self.base);
        if written.len() != size as usize {
            let queens = counted(written.len(), "queen");
            let hint = if written.len() == 1 {
                ", on one line"
            } else {
                ""
            };
            return Err(format!(
                "{queens}, but the {size}×{size} board takes {size}{hint}"
            ));
        } else if base == 1 && written.contains(&0) {
            return Err("there is no column 0; to count from 0, add --base 0".into());
        }
        let on_board = |(row, &column): (usize, &i32)| {
            let from_zero = u32::try_from(column.saturating_sub(base as i32)).ok();
            let reason = || format!("row {row}, column {column} is off the {size}×{size} board");
            from_zero.filter(|&column| column < size).ok_or_else(reason)
        };
        (base..).zip(written).map(on_board).collect()
    }

    fn drawn_columns(&self, grid: &ListedBoard, queen: Cell) -> Verdict<Vec<u32>> {
        let (size, drawn) = (self.board.size, grid.size);
        if drawn != size {
            return Err(format!(
                "the grid is {drawn}×{drawn}, but the board is {size}×{size}"
            ));
        }
        let mut rows = grid.list(queen).chunk_by(|a, b| a.0 == b.0);
        let only_queen = |row: u32| {
            let number = row as usize + self.base;
            match rows.next().filter(|queens| queens[0].0 == row) {
                Some(&[(_, column)]) => Ok(column),
                Some(queens) => Err(format!("row {number} has {} queens", queens.len())),
                None => Err(format!("row {number} has no queen")),
            }
        };
        (0..size).map(only_queen).collect()
    }

    fn name(&self, row: usize, column: usize) -> String {
        format!("row {}, column {}", row + self.base, column + self.base)
    }
}
