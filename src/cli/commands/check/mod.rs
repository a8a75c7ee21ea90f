//! `check`: whether each placement, or each pair, is an answer.

mod examiner;
mod listed;
mod marker;
mod report;

use crate::arguments::Arguments;
use crate::drawing::Question;
use crate::failure::{Place, Result, refuse};
use crate::input::{self, AnswerForm, Entry, Marking, Options};
use crate::listed_board::ListedBoard;
use crate::output::Output;
use crate::run::threads::Threads;
use examiner::Examiner;
use queentab::Board;
use queentab::wide::WideBoard;
use std::cell::RefCell;

const FORMS: [(&str, AnswerForm); 4] = [
    ("numbered", AnswerForm::Numbered),
    ("points", AnswerForm::Points),
    ("cells", AnswerForm::Cells),
    ("coordinates", AnswerForm::Coordinates),
];

pub fn run(arguments: &Arguments, output: &mut Output, threads: Threads) -> Result {
    let question = super::question(arguments);
    let options = Options::parse(arguments, Some(question))?;
    let options = match arguments.has("--all") {
        true => options.up_to(Board::MAX_SIZE, "that is the limit of --all"),
        false => options.up_to(WideBoard::MAX_SIZE as usize, ""),
    };
    let (form, is_strict) = (
        arguments.choice("--answers", &FORMS)?,
        arguments.has("--strict"),
    );
    if question == Question::Pairs && form.is_some_and(|form| form != AnswerForm::Numbered) {
        refuse!("points, cells and coordinates show no colours, so they do not go with --pairs");
    }
    let boards = given_boards(arguments, &options)?;
    let marking = Marking {
        form,
        is_strict,
        has_boards: boards.len() > 1,
    };
    let examiner = RefCell::new(Examiner::new(arguments, &options, boards, output, threads)?);
    let flush = |_| examiner.borrow_mut().report.flush();
    let take = |entry: Entry, place: &Place| examiner.borrow_mut().take(entry, place);

    let read = input::read_answers(&arguments.operands, &options, marking, &flush, take);
    let mut examiner = examiner.into_inner();
    let finished = read.and_then(|()| examiner.finish());
    examiner.report.close(finished)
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
        boards.extend(super::listed(batch));
        Ok(())
    })?;
    match boards.len() {
        0 => refuse!("expected a board in the file of --on"),
        2.. if arguments.has("--all") => refuse!("--all takes one board, but --on has several"),
        _ => Ok(boards),
    }
}
