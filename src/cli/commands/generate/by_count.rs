//! `generate --solutions` and `--pairs`: boards whose count is a number, or lies in a range.

use super::distinct::Distinct;
use super::printer::Printer;
use crate::output::progress::Progress;
use crate::run::plans;
use crate::run::threads::Threads;
use crate::shared::arguments::Arguments;
use crate::shared::drawing::Question;
use crate::shared::failure::{Failure, Result, counted};
use queentab::{Board, BoardPair, Error, Generator, Goal};
use std::fmt::{self, Display};
use std::time::Instant;

/// After this many boards in a row with old answers, there are probably no others.
const TRIES: usize = 20_000;
/// Up to this size, a board's solutions are found before threads would have started.
const QUICK_SIZE: usize = 12;

/// The counts that a board may have.
#[derive(Clone, Copy)]
pub struct Counts {
    question: Question,
    least: u64,
    most: u64,
}

impl Counts {
    pub fn parse(arguments: &Arguments) -> Result<Counts> {
        arguments.keep_apart("--pairs", &["--solutions"])?;
        let (question, name) = if arguments.has("--pairs") {
            (Question::Pairs, "--pairs")
        } else {
            (Question::Solutions, "--solutions")
        };
        let expected = "a whole number, or a rising range such as 10-20";
        let counts = arguments.parsed(name, expected, |text| {
            let (least, most) = text.split_once('-').unwrap_or((text, text));
            let (least, most) = (least.parse().ok()?, most.parse().ok()?);
            (least <= most).then_some(Counts {
                question,
                least,
                most,
            })
        })?;
        counts.ok_or(Failure::Refused(
            "generate needs a target: --level L, --solutions K or --pairs K".into(),
        ))
    }

    pub fn generator(self, size: usize, seed: u64) -> Result<Generator> {
        let goal = match self.question {
            Question::Solutions => Goal::SolutionsBetween(self.least, self.most),
            Question::Pairs => Goal::PairsBetween(self.least, self.most),
        };
        Generator::new(size, goal, seed).map_err(|error| match error {
            Error::GoalTooLarge { most, .. } => Failure::Refused(format!(
                "no {size}×{size} board has {self}: the open one has {most}"
            )),
            _ => error.into(),
        })
    }

    /// Whether the answers need comparing. A generator takes each single answer in turn by itself.
    fn may_repeat_answers(self) -> bool {
        let one_answer = match self.question {
            Question::Solutions => 1,
            Question::Pairs => 2,
        };
        self.most > one_answer || self.least < self.most
    }
}

impl Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (least, most, noun) = (self.least, self.most, self.question.noun());
        if least == most {
            f.write_str(&counted(most, noun))
        } else {
            write!(f, "{least} to {most} {noun}s")
        }
    }
}

pub fn print(
    counts: Counts,
    mut generator: Generator,
    mut printer: Printer,
    threads: Threads,
) -> Result {
    if printer.missing() == 0 {
        return Ok(());
    }
    let mut distinct = Distinct::new();
    // Past 8×8, each size makes a try take about four times as long.
    let tries = (TRIES >> (2 * generator.size().saturating_sub(8))).max(16);
    let mut misses = 0;
    while counts.may_repeat_answers()
        && misses < tries
        && let Some(board) = next(&mut generator, printer.progress(), |_| Ok(true))?
    {
        let used = || used_cells(board, counts.question, threads, printer.progress());
        misses += 1;
        if distinct.has_new_answers(board, used)? {
            printer.print(board.into())?;
            misses = 0;
        }
    }
    for board in distinct.release() {
        printer.print(board.into())?;
    }
    while let Some(board) = next(&mut generator, printer.progress(), |board| {
        distinct.is_new(board)
    })? {
        printer.print(board.into())?;
    }
    let exactly = if counts.least == counts.most {
        "exactly "
    } else {
        ""
    };
    // Other counts are no help to someone whose own has been reached.
    let remark = if printer.printed() == 0 {
        nearest(&generator)
    } else {
        String::new()
    };
    Err(printer.give_up(&format!("with {exactly}{counts}"), &remark))
}

/// [`Generator::next_new`], with a bar, and with a test that can fail.
fn next(
    generator: &mut Generator,
    progress: Progress,
    mut is_new: impl FnMut(Board) -> Result<bool>,
) -> Result<Option<Board>> {
    let (started, mut verdict) = (Instant::now(), Ok(true));
    let stops = |board: &Board| {
        verdict = is_new(*board);
        !matches!(verdict, Ok(false))
    };
    let found = generator.next_new(stops, |share| progress.show_patience_spent(share, started));
    verdict.map(|_| found)
}

/// The board with only those cells free that some answer uses. It has the same answers, so two
/// boards have the same answers exactly if this is the same for both.
fn used_cells(
    board: Board,
    question: Question,
    threads: Threads,
    progress: Progress,
) -> Result<Board> {
    let boards = BoardPair::from(board);
    let counts = match question {
        Question::Solutions if board.size() <= QUICK_SIZE => board.cell_counts(),
        Question::Solutions => plans::solution_heat(&board, threads, progress)?,
        Question::Pairs => boards
            .cell_counts()
            .or_else(|_| plans::pair_heat(&boards, threads, progress))?,
    };
    Ok(Board::from_fn(board.size(), |row, column| {
        counts.get(row, column) > 0
    })?)
}

fn nearest(generator: &Generator) -> String {
    match generator.nearest() {
        (Some(below), Some(above)) => {
            format!("; the nearest counts reached were {below} and {above}")
        }
        (Some(only), None) | (None, Some(only)) => {
            format!("; the nearest count reached was {only}")
        }
        (None, None) => String::new(),
    }
}
