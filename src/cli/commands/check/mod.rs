//! `check`: whether each placement, or each pair, is an answer.

mod examiner;
mod listed;
mod marker;
mod report;

use crate::arguments::Arguments;
use crate::drawing::Question;
use crate::failure::{Failure, Place, Result, counted, refuse};
use crate::input::{self, AnswerForm, Marking, Options};
use crate::listed_board::ListedBoard;
use crate::output::Output;
use crate::run::memory;
use crate::run::solving::Search;
use crate::run::threads::Threads;
use examiner::{Exam, Examiner};
use queentab::Board;
use queentab::wide::WideBoard;
use report::Report;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::time::Duration;

const FORMS: [(&str, AnswerForm); 4] = [
    ("numbered", AnswerForm::Numbered),
    ("points", AnswerForm::Points),
    ("cells", AnswerForm::Cells),
    ("coordinates", AnswerForm::Coordinates),
];

/// Room for the boards of one read.
const SPARE_BYTES: usize = 8 << 20;

pub fn run(arguments: &Arguments, output: &mut Output, threads: Threads) -> Result {
    let question = super::question(arguments);
    let options = Options::parse(arguments, Some(question))?;
    let options = match arguments.has("--all") {
        true => options.up_to(Board::MAX_SIZE, "that is the limit of --all"),
        false => options.up_to(WideBoard::MAX_SIZE as usize, ""),
    };
    let form = arguments.choice("--answers", &FORMS)?;
    if question == Question::Pairs && form.is_some_and(|form| form != AnswerForm::Numbered) {
        refuse!("points, cells and coordinates show no colours, so they do not go with --pairs");
    }
    let paths = Vec::from_iter(input::paths(&arguments.operands));
    let is_size = |path: &&OsStr| path.to_string_lossy().parse::<i64>().is_ok();
    if paths.iter().any(is_size) {
        refuse!("check takes a size as --on N");
    }
    let boards = given_boards(arguments, &options)?;
    let sizes = BTreeSet::from_iter(boards.iter().map(|board| board.size as usize));
    let exam = Exam {
        marking: Marking {
            form,
            is_strict: arguments.has("--strict"),
            sizes: &Vec::from_iter(sizes),
        },
        search: Search {
            question,
            seed: 0,
            timeout: arguments.timeout()?.unwrap_or(Duration::MAX),
            threads,
        },
        options,
        boards,
        is_all: arguments.has("--all"),
    };
    mark_files(&paths, &exam, arguments.has("--scores"), output)
}

/// A file that cannot be marked is reported, and does not stop the rest.
fn mark_files(paths: &[&OsStr], exam: &Exam, has_scores: bool, output: &mut Output) -> Result {
    let (mut any_wrong, mut failed, mut any_refused) = (false, 0_usize, false);
    for path in paths {
        let name = (paths.len() > 1).then(|| input::name(path) + ": ");
        let prefix = (!has_scores).then(|| name.unwrap_or_default());
        match mark_file(path, exam, Report::new(output, prefix, exam.turns())?) {
            Ok(()) => {}
            Err(Failure::Wrong) => any_wrong = true,
            // The output is closed, and an answer was wrong, so the status is settled.
            Err(Failure::Enough) => return Err(Failure::Wrong),
            Err(failure) if paths.len() == 1 => return Err(failure),
            Err(failure) => {
                any_refused |= matches!(failure, Failure::Refused(_));
                failed += 1;
                failure.report();
            }
        }
    }
    let summary = counted(failed, "file") + " could not be marked to the end";
    match failed {
        1.. if any_refused => Err(Failure::Refused(summary)),
        1.. => Err(Failure::Unable(summary)),
        0 if any_wrong => Err(Failure::Wrong),
        0 => Ok(()),
    }
}

/// Marks one submission, and fails with [`Failure::Wrong`] unless all of it is right.
fn mark_file(path: &OsStr, exam: &Exam, report: Report) -> Result {
    let examiner = RefCell::new(Examiner::new(exam, report));
    let flush = |_| examiner.borrow_mut().report.flush();
    let take = &mut |answer, about, place: &Place| examiner.borrow_mut().take(answer, about, place);
    let read = input::read_answers(path, &exam.options, exam.marking, &flush, take);

    let mut examiner = examiner.into_inner();
    // A score counts all that was due, also if the file could not be read.
    let is_whole = read.is_ok() || examiner.report.is_silent();
    let finished = is_whole.then(|| examiner.finish(read != Ok(false)));
    let report = &mut examiner.report;
    report.mark_missing(is_whole)?;
    let read = read.and(finished.unwrap_or(Ok(())));
    if report.is_silent() {
        report.wrong = report.wrong.max(read.is_err().into());
        report.score(&input::name(path))?;
    }
    report.flush().and(read)?;
    (report.wrong == 0).then_some(()).ok_or(Failure::Wrong)
}

/// The boards of `--on`.
fn given_boards(arguments: &Arguments, options: &Options) -> Result<Vec<ListedBoard>> {
    let (operands, mut boards) = (&arguments.operands, Vec::new());
    let from_stdin = operands.is_empty() || operands.iter().any(|word| word == "-");
    let on = match arguments.value("--on") {
        None if arguments.has("--input") => refuse!("--input is for boards, so it needs --on"),
        None => return Ok(boards),
        Some(on) if on == "-" && from_stdin => {
            refuse!("the board and the answers cannot both come from standard input")
        }
        Some(on) => on,
    };
    let mut options = options.clone();
    options.has_cases = false;
    input::read_boards(&[on.into()], &options, &|_| Ok(()), |_, batch| {
        let more = super::listed(batch);
        boards.try_reserve(more.len())?;
        // The lists of the next boards' cells are small, so they are allocated without asking.
        memory::try_room::<u8>(SPARE_BYTES)?;
        boards.extend(more);
        Ok(())
    })?;
    match boards.len() {
        0 => refuse!("expected a board in the file of --on"),
        2.. if arguments.has("--all") => refuse!("--all takes one board, but --on has several"),
        _ => Ok(boards),
    }
}
