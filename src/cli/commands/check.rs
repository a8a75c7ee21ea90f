//! `check`: whether each placement, or each pair, is an answer.

use super::Command;
use crate::input::{self, Answer, Options};
use crate::output::Output;
use crate::run::threads::Threads;
use crate::shared::arguments::Arguments;
use crate::shared::drawing::{Drawing, Question};
use crate::shared::failure::{Failure, Place, Result, counted};
use queentab::{Board, Cell, Error, Placement};
use std::cell::RefCell;

pub const COMMAND: Command = Command {
    name: "check",
    options: &["--on=", "--pairs", "--invert"],
    help: include_str!("../help/check.txt"),
    run,
};

/// Why an answer is wrong.
type Verdict<T = ()> = Result<T, String>;

fn run(arguments: &Arguments, output: &mut Output, _: Threads) -> Result {
    let options = Options::parse(arguments, Some(super::question(arguments)))?;
    let board = given_board(arguments, &options)?;
    let (output, mut any_wrong) = (RefCell::new(output), false);
    let flush = |_| output.borrow_mut().flush();
    let read = input::read_answers(&arguments.operands, &options, &flush, |answer, place| {
        let board = board.map_or_else(|| open_board(answer, place, &options), Ok)?;
        if let (Answer::Columns(lists), Some(Question::Solutions)) = (answer, options.question)
            && lists.len() > 1
        {
            return place.refuse("this is a pair of placements; to check pairs, add --pairs");
        }
        let verdict = Marker {
            board,
            base: options.base,
        }
        .mark(answer, super::question(arguments));
        any_wrong |= verdict.is_err();
        match verdict {
            Ok(()) => output.borrow_mut().lines(|buffer| buffer.extend(b"ok\n")),
            Err(reason) => output.borrow_mut().text(format_args!("wrong: {reason}\n")),
        }
    });
    match flush(None).and(read) {
        Ok(()) | Err(Failure::Enough) if any_wrong => Err(Failure::Wrong),
        outcome => outcome,
    }
}

/// The board of `--on`.
fn given_board(arguments: &Arguments, options: &Options) -> Result<Option<Drawing>> {
    let operands = &arguments.operands;
    let cause = match arguments.value("--on") {
        None if arguments.has("--input") => "--input is for boards, so check needs --on with it",
        None => return Ok(None),
        Some(on)
            if on == "-" && (operands.is_empty() || operands.iter().any(|word| word == "-")) =>
        {
            "the board and the answers cannot both come from standard input"
        }
        Some(on) => {
            let options = Options {
                has_cases: false,
                ..options.clone()
            };
            return Ok(Some(input::only_board(&[on.into()], &options)?.0));
        }
    };
    Err(Failure::Refused(cause.into()))
}

/// Without `--on`, an answer is held to the open board of its own size.
fn open_board(answer: &Answer, place: &Place, options: &Options) -> Result<Drawing> {
    let size = match answer {
        Answer::Columns(lists) => lists.iter().map(Vec::len).max().unwrap_or_default(),
        Answer::Grid(grid) => grid.size as usize,
    };
    if size > Board::MAX_SIZE {
        return place.refuse(format!(
            "{size} columns are more than the largest board has, 16"
        ));
    }
    let board = options.mark(Drawing::open(size));
    board.or_else(|cause| place.refuse(cause))
}

struct Marker {
    board: Drawing,
    /// The number of the first row and column.
    base: usize,
}

impl Marker {
    fn mark(&self, answer: &Answer, question: Question) -> Verdict {
        if question == Question::Solutions {
            return self.placement(answer, 0, Cell::Queen).map(drop);
        }
        if let Answer::Columns(lists) = answer
            && lists.len() != 2
        {
            return Err(format!(
                "{}, but a pair has 2",
                counted(lists.len(), "placement")
            ));
        }
        let black = self
            .placement(answer, 0, Cell::Black)
            .map_err(|reason| format!("black: {reason}"))?;
        let white = self
            .placement(answer, 1, Cell::White)
            .map_err(|reason| format!("white: {reason}"))?;
        match black
            .columns()
            .zip(white.columns())
            .enumerate()
            .find(|(_, (black, white))| black == white)
        {
            Some((row, (column, _))) => Err(format!(
                "black and white both stand on {}",
                self.name(row, column)
            )),
            None => Ok(()),
        }
    }

    /// The queens of one colour, if they solve the board. `list` is their place among the lists.
    fn placement(&self, answer: &Answer, list: usize, queen: Cell) -> Verdict<Placement> {
        let columns = match answer {
            Answer::Columns(lists) => self.written_columns(&lists[list])?,
            Answer::Grid(grid) => {
                self.drawn_columns(&grid.drawing().ok_or("the grid is too large")?, queen)?
            }
        };
        let name = |row: usize| self.name(row, columns[row]);
        let placement = Placement::from_columns(&columns).map_err(|error| match error {
            Error::Attack { row, other_row, .. } => {
                format!(
                    "the queens on {} and on {} attack each other",
                    name(other_row),
                    name(row)
                )
            }
            error => error.to_string(),
        })?;
        for (row, column, cell) in self.board.cells() {
            if cell == Cell::Blocked && column == columns[row] {
                return Err(format!(
                    "the queen on {} stands on a blocked cell",
                    name(row)
                ));
            } else if cell == queen && column != columns[row] {
                return Err(format!(
                    "the given queen on {} is missing",
                    self.name(row, column)
                ));
            }
        }
        Ok(placement)
    }

    fn written_columns(&self, written: &[i64]) -> Verdict<Vec<usize>> {
        let (size, base) = (self.board.size(), self.base);
        if written.len() != size {
            let queens = counted(written.len(), "queen");
            return Err(format!(
                "{queens}, but the {size}×{size} board takes {size}"
            ));
        }
        if size > 3 && written.iter().filter(|&&column| column != 0).eq(&[1]) {
            return Err(
                "these are no columns; for a grid of 0s and 1s, add --symbols free=0,queen=1"
                    .into(),
            );
        }
        if base == 1 && written.contains(&0) {
            return Err("there is no column 0; to count from 0, add --base 0".into());
        }
        let on_board = |(row, &column): (usize, &i64)| {
            let from_zero = usize::try_from(column)
                .ok()
                .and_then(|column| column.checked_sub(base));
            from_zero.filter(|&column| column < size).ok_or_else(|| {
                format!(
                    "row {}, column {column} is off the {size}×{size} board",
                    row + base
                )
            })
        };
        written.iter().enumerate().map(on_board).collect()
    }

    fn drawn_columns(&self, grid: &Drawing, queen: Cell) -> Verdict<Vec<usize>> {
        let (size, drawn) = (self.board.size(), grid.size());
        if drawn != size {
            return Err(format!(
                "the grid is {drawn}×{drawn}, but the board is {size}×{size}"
            ));
        }
        let only_queen = |row| {
            let columns: Vec<usize> = (0..size)
                .filter(|&column| grid.cell(row, column) == queen)
                .collect();
            match columns[..] {
                [column] => Ok(column),
                [] => Err(format!("row {} has no queen", row + self.base)),
                _ => Err(format!(
                    "row {} has {} queens",
                    row + self.base,
                    columns.len()
                )),
            }
        };
        (0..size).map(only_queen).collect()
    }

    fn name(&self, row: usize, column: usize) -> String {
        format!("row {}, column {}", row + self.base, column + self.base)
    }
}
