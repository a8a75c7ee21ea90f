//! `check`: whether each placement, or each pair, is an answer.

use super::Command;
use crate::input::{self, Answer, Batch, Form, Marking, Options};
use crate::output::Output;
use crate::run::threads::Threads;
use crate::shared::arguments::Arguments;
use crate::shared::drawing::Question;
use crate::shared::failure::{Failure, Place, Result, counted};
use crate::shared::listed_board::ListedBoard;
use queentab::wide::WideBoard;
use queentab::{Cell, Error};
use std::cell::RefCell;

pub const COMMAND: Command = Command {
    name: "check",
    options: &["--on=", "--pairs", "--strict", "--answers=", "--invert"],
    help: include_str!("../help/check.txt"),
    run,
};

const FORMS: [(&str, Form); 3] = [
    ("coordinates", Form::Coordinates),
    ("numbered", Form::Numbered),
    ("cells", Form::Cells),
];

/// Why an answer is wrong.
type Verdict<T = ()> = Result<T, String>;

fn run(arguments: &Arguments, output: &mut Output, threads: Threads) -> Result {
    let question = super::question(arguments);
    let options =
        Options::parse(arguments, Some(question))?.up_to(WideBoard::MAX_SIZE as usize, "");
    let (form, is_strict) = (
        arguments.choice("--answers", &FORMS)?,
        arguments.has("--strict"),
    );
    if question == Question::Pairs && matches!(form, Some(Form::Coordinates | Form::Cells)) {
        let cause = "coordinates and cells show no colours, so they do not go with --pairs";
        return Err(Failure::Refused(cause.into()));
    }
    let boards = given_boards(arguments, &options)?;
    let in_turn = is_strict || boards.len() > 1;
    let marking = Marking {
        form,
        is_strict,
        has_claims: in_turn,
    };
    let report = RefCell::new(Report {
        output,
        is_strict,
        any_wrong: false,
    });
    let (flush, mut answers) = (|_| report.borrow_mut().send(Output::flush), 0);
    let read = input::read_answers(
        &arguments.operands,
        &options,
        marking,
        &flush,
        |answer, place| {
            let board = boards.get(if in_turn { answers } else { 0 });
            answers += 1;
            let verdict = if board.is_some() || boards.is_empty() {
                judge(
                    answer,
                    place,
                    board,
                    &options,
                    threads,
                    &mut report.borrow_mut(),
                )
            } else {
                let boards = counted(boards.len(), "board");
                place.refuse(format!("this is answer {answers}, but --on has {boards}"))
            };
            report.borrow_mut().print(match verdict {
                Err(Failure::Refused(cause)) if is_strict => Err(cause),
                verdict => verdict?,
            })
        },
    );
    let mut report = report.into_inner();
    let finished = read.and_then(|left_out| {
        let mut unanswered = answers + 1..=boards.len().max(1);
        if !is_strict {
            return match unanswered.next().filter(|_| in_turn) {
                Some(first) => report.output.note(
                    None,
                    format_args!("the boards from number {first} on have no answer"),
                ),
                None => Ok(()),
            };
        }
        let missing = unanswered.map(|number| format!("there is no answer for board {number}"));
        let unread = left_out.map(|place| format!("{place}: not all of this was read"));
        missing
            .chain(unread)
            .try_for_each(|reason| report.print(Err(reason)))
    });
    match report.send(Output::flush).and(finished) {
        Ok(()) | Err(Failure::Enough) if report.any_wrong => Err(Failure::Wrong),
        outcome => outcome,
    }
}

/// The verdicts on their way out.
struct Report<'a, 'o> {
    output: &'a mut Output<'o>,
    is_strict: bool,
    any_wrong: bool,
}

impl<'o> Report<'_, 'o> {
    fn print(&mut self, verdict: Verdict) -> Result {
        self.any_wrong |= verdict.is_err();
        self.send(|output| match verdict {
            Ok(()) => output.lines(|buffer| buffer.extend(b"ok\n")),
            Err(reason) => output.text(format_args!("wrong: {reason}\n")),
        })
    }

    /// A strict status speaks for all answers, so a closed pipe stops nothing while all are right.
    fn send(&mut self, write: impl FnOnce(&mut Output<'o>) -> Result) -> Result {
        match write(self.output) {
            Err(Failure::Enough) if self.is_strict && !self.any_wrong => Ok(()),
            outcome => outcome,
        }
    }
}

/// The boards of `--on`.
fn given_boards(arguments: &Arguments, options: &Options) -> Result<Vec<ListedBoard>> {
    let (operands, mut boards) = (&arguments.operands, Vec::new());
    let from_stdin = operands.is_empty() || operands.iter().any(|word| word == "-");
    let cause = match arguments.value("--on") {
        None if arguments.has("--input") => "--input is for boards, so check needs --on with it",
        None => return Ok(boards),
        Some(on) if on == "-" && from_stdin => {
            "the board and the answers cannot both come from standard input"
        }
        Some(on) => {
            let mut options = options.clone();
            options.has_cases = false;
            input::read_boards(&[on.into()], &options, &|_| Ok(()), |_, batch| {
                match batch {
                    Batch::Wide(board) => boards.push(board.clone()),
                    small => boards.extend(small.drawings().iter().map(ListedBoard::from)),
                }
                Ok(())
            })?;
            if !boards.is_empty() {
                return Ok(boards);
            }
            "expected a board in the file of --on"
        }
    };
    Err(Failure::Refused(cause.into()))
}

/// Without a `board`, an answer is held to the open one of its own size.
fn judge(
    answer: &Answer,
    place: &Place,
    board: Option<&ListedBoard>,
    options: &Options,
    threads: Threads,
    report: &mut Report,
) -> Result<Verdict> {
    let question = options.question.unwrap_or(Question::Solutions);
    let size = match (answer, board) {
        (Answer::Unreadable(cause), _) => return Ok(Err(cause.clone())),
        (Answer::NoneExists, None) => return place.refuse("to mark a claim of none, add --on"),
        (Answer::NoneExists, Some(board)) => {
            report.send(Output::flush)?;
            let has_answer = has_answer(board, question, threads, report.output)?;
            let reason = || format!("the board has a {}", question.noun());
            return Ok(if has_answer { Err(reason()) } else { Ok(()) });
        }
        (Answer::Columns(lists), _) if lists.len() > 1 && question == Question::Solutions => {
            return place.refuse("this is a pair of placements; to check pairs, add --pairs");
        }
        (Answer::Columns(lists), _) => lists.iter().map(Vec::len).max().unwrap_or_default(),
        (Answer::Grid(grid), _) => grid.size as usize,
    };
    let open;
    let board = match board {
        Some(board) => board,
        None if size == 0 => return place.refuse("expected an answer"),
        None if size > options.limit.0 => {
            return place.refuse(format!(
                "{size} columns are more than the largest board has, 10,000,000"
            ));
        }
        None => {
            open = options
                .mark(ListedBoard::open(size))
                .or_else(|cause| place.refuse(cause))?;
            &open
        }
    };
    let base = options.base;
    Ok(Marker { board, base }.mark(answer, question))
}

fn has_answer(board: &ListedBoard, question: Question, _: Threads, _: &mut Output) -> Result<bool> {
    let Some(drawing) = board.drawing() else {
        return Err(Failure::Refused(
            "past 16×16, a claim of none cannot be marked".into(),
        ));
    };
    Ok(match question {
        Question::Solutions => drawing.board().solutions().next().is_some(),
        Question::Pairs => drawing.boards().pairs().next().is_some(),
    })
}

struct Marker<'a> {
    board: &'a ListedBoard,
    /// The number of the first row and column.
    base: usize,
}

impl Marker<'_> {
    fn mark(&self, answer: &Answer, question: Question) -> Verdict {
        if question == Question::Solutions {
            return self.placement(answer, 0, Cell::Queen).map(drop);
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
            return Ok(());
        };
        let cell = self.name(row, black[row] as usize);
        Err(format!("black and white both stand on {cell}"))
    }

    /// The columns of one colour, if they solve the board. `list` is their place among the lists.
    fn placement(&self, answer: &Answer, list: usize, queen: Cell) -> Verdict<Vec<u32>> {
        let columns = match answer {
            Answer::Columns(lists) => self.written_columns(&lists[list])?,
            Answer::Grid(grid) => self.drawn_columns(grid, queen)?,
            Answer::NoneExists | Answer::Unreadable(_) => Vec::new(),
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

    fn written_columns(&self, written: &[i64]) -> Verdict<Vec<u32>> {
        const CELLS: &str =
            "these are no columns; for a grid of 0s and 1s, add --symbols free=0,queen=1";
        let (size, base) = (self.board.size, self.base);
        if written.len() != size as usize {
            let queens = counted(written.len(), "queen");
            return Err(format!(
                "{queens}, but the {size}×{size} board takes {size}"
            ));
        } else if size > 3 && written.iter().filter(|&&column| column != 0).eq(&[1]) {
            return Err(CELLS.into());
        } else if base == 1 && written.contains(&0) {
            return Err("there is no column 0; to count from 0, add --base 0".into());
        }
        let on_board = |(row, &column): (usize, &i64)| {
            let from_zero = u32::try_from(column.saturating_sub(base as i64)).ok();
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
