//! `check`: whether each placement, or each pair, is an answer.

mod marker;

use super::Command;
use crate::input::{self, Answer, Batch, Form, Marking, Options};
use crate::output::Output;
use crate::run::solving::{self, Search};
use crate::run::threads::Threads;
use crate::shared::arguments::Arguments;
use crate::shared::drawing::Question;
use crate::shared::failure::{Failure, Place, Result, counted};
use crate::shared::listed_board::ListedBoard;
use marker::{Marker, Verdict};
use queentab::wide::WideBoard;
use std::cell::RefCell;
use std::time::Duration;

pub const COMMAND: Command = Command {
    name: "check",
    options: &[
        "--on=",
        "--pairs",
        "--strict",
        "--answers=",
        "--invert",
        "--threads=",
    ],
    help: include_str!("../../help/check.txt"),
    run,
};

const FORMS: [(&str, Form); 3] = [
    ("coordinates", Form::Coordinates),
    ("numbered", Form::Numbered),
    ("cells", Form::Cells),
];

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
            let search = Search {
                question,
                seed: 0,
                timeout: Duration::MAX,
                threads,
            };
            let found = match search.briefly(board)? {
                Some(found) => found,
                None => {
                    report.send(Output::flush)?;
                    report
                        .output
                        .bar
                        .whole()
                        .pulse_during(|| search.in_full(board))?
                }
            };
            return Ok(match found {
                solving::Verdict::Impossible => Ok(()),
                solving::Verdict::Found(_) => Err(format!("the board has a {}", question.noun())),
                solving::Verdict::Unknown => Err("the claim could not be proved".into()),
            });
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
