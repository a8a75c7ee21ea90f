//! `check`: whether each placement, or each pair, is an answer.

mod examiner;
mod listed;
mod marker;
mod report;

use super::Command;
use crate::input::{self, AnswerForm, Batch, Entry, Marking, Options};
use crate::output::Output;
use crate::run::solving::Search;
use crate::run::threads::Threads;
use crate::shared::arguments::Arguments;
use crate::shared::drawing::Question;
use crate::shared::failure::{Failure, Place, Result};
use crate::shared::listed_board::ListedBoard;
use examiner::Examiner;
use listed::Listed;
use queentab::Board;
use queentab::wide::WideBoard;
use report::Report;
use std::cell::RefCell;
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "check",
    help: include_str!("../../help/check.txt"),
    run,
};

const FORMS: [(&str, AnswerForm); 4] = [
    ("numbered", AnswerForm::Numbered),
    ("points", AnswerForm::Points),
    ("cells", AnswerForm::Cells),
    ("coordinates", AnswerForm::Coordinates),
];

fn run(arguments: &Arguments, output: &mut Output, threads: Threads) -> Result {
    let (question, is_all) = (super::question(arguments), arguments.has("--all"));
    let options = Options::parse(arguments, Some(question))?;
    let options = match is_all {
        true => options.up_to(Board::MAX_SIZE, "that is the limit of --all"),
        false => options.up_to(WideBoard::MAX_SIZE as usize, ""),
    };
    let form = arguments.choice("--answers", &FORMS)?;
    let is_strict = arguments.has("--strict");
    let boards = given_boards(arguments, &options)?;
    if question == Question::Pairs && form.is_some_and(|form| form != AnswerForm::Numbered) {
        let cause = "points, cells and coordinates show no colours, so they do not go with --pairs";
        return Err(Failure::Refused(cause.into()));
    } else if is_all && boards.len() > 1 {
        return Err(Failure::Refused(
            "--all takes one board, but --on has several".into(),
        ));
    }
    let has_turns = boards.len() > 1 || is_strict && !is_all;
    let report = Report::new(output, if has_turns { boards.len() } else { 0 });
    let timeout = arguments.timeout()?.unwrap_or(Duration::MAX);
    let search = Search {
        question,
        seed: 0,
        timeout,
        threads,
    };
    let listed = is_all.then(Listed::default);
    let examiner = RefCell::new(Examiner::new(
        report, &options, search, boards, listed, is_strict,
    ));

    let flush = |_| examiner.borrow_mut().report.flush();
    let take = |entry: Entry, place: &Place| examiner.borrow_mut().take(entry, place);
    let marking = Marking { form, is_strict };
    let read = input::read_answers(&arguments.operands, &options, marking, &flush, take);
    let mut examiner = examiner.into_inner();
    let finished = read.and_then(|()| examiner.finish());
    examiner.report.close(finished)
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
