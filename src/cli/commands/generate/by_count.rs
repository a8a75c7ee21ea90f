//! `generate --solutions` and `--pairs`: boards whose count is a number, or lies in a range.

use super::printer::Printer;
use crate::arguments::{Arguments, range};
use crate::drawing::Question;
use crate::failure::{Result, counted, refuse};
use crate::output::progress::Progress;
use crate::run::plans;
use crate::run::threads::Threads;
use queentab::{Board, Error, Generator, Goal};
use std::time::Instant;

/// After this many boards in a row with old answers, there are probably no others.
const TRIES: usize = 20_000;

pub fn print(
    arguments: &Arguments,
    size: usize,
    mut printer: Printer<Board>,
    threads: Threads,
) -> Result {
    arguments.keep_apart("--pairs", &["--solutions"])?;
    let question = crate::commands::question(arguments);
    let noun = question.noun();
    let expected = "a whole number, or a rising range such as 10-20";
    let Some((least, most)) = arguments.parsed(&format!("--{noun}s"), expected, range)? else {
        refuse!("generate needs a target: --level L, --solutions K or --pairs K");
    };
    let (exactly, counts) = match least == most {
        true => ("exactly ", counted(most, noun)),
        false => ("", format!("{least} to {most} {noun}s")),
    };
    // One answer makes two pairs, since its colours can be swapped.
    let (goal, one_answer) = match question {
        Question::Solutions => (Goal::SolutionsBetween(least, most), 1),
        Question::Pairs => (Goal::PairsBetween(least, most), 2),
    };
    let mut generator = match Generator::new(size, goal, arguments.seed()?) {
        Err(Error::GoalTooLarge { most, .. }) => {
            refuse!("no {size}×{size} board has {counts}: the open one has {most}")
        }
        generator if arguments.has("--minimal") => generator?.minimal(),
        generator => generator?,
    };
    if printer.wanted == 0 {
        return Ok(());
    }

    let offer = |printer: &mut Printer<Board>, board: Board| {
        let progress = printer.progress();
        printer.offer(board, || used_cells(board, question, threads, progress))
    };
    // Where a board has a single answer, the generator takes each in turn by itself.
    let may_repeat_answers = most > one_answer || least < most;
    // Past 8×8, each size makes a try take about four times as long.
    let (tries, mut misses) = ((TRIES >> (2 * size.saturating_sub(8))).max(16), 0);
    while may_repeat_answers
        && misses < tries
        && let Some(board) = next(&mut generator, printer.progress(), |_| Ok(true))?
    {
        let is_printed = offer(&mut printer, board)?;
        misses = if is_printed { 0 } else { misses + 1 };
    }
    printer.release()?;
    loop {
        let progress = printer.progress();
        if next(&mut generator, progress, |board| offer(&mut printer, board))?.is_none() {
            break;
        }
    }
    let remark = match generator.nearest() {
        // The count was reached, only not often enough, so the nearest others are no help.
        _ if printer.printed > 0 => String::new(),
        (Some(low), Some(high)) => format!("; the nearest counts reached were {low} and {high}"),
        (Some(one), None) | (None, Some(one)) => format!("; the nearest count reached was {one}"),
        (None, None) => String::new(),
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
    let found = generator.next_new(stops, |share| progress.show_giving_up(share, started));
    verdict.map(|_| found)
}

/// The board with only those cells free that some answer uses. It has the same answers, so two
/// boards have the same answers exactly if this is the same for both.
fn used_cells(board: Board, question: Question, threads: Threads, bar: Progress) -> Result<Board> {
    let counts = plans::heat(&board.into(), question, threads, bar)?;
    let is_used = |row: usize, column: usize| counts.get(row, column) > 0;
    Ok(Board::from_fn(board.size(), is_used)?)
}
