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
    let form = arguments.choice("--answers", &FORMS)?;
    let is_strict = arguments.has("--strict");
    if question == Question::Pairs && matches!(form, Some(Form::Coordinates | Form::Cells)) {
        let cause = "coordinates and cells show no colours, so they do not go with --pairs";
        return Err(Failure::Refused(cause.into()));
    }
    let boards = given_boards(arguments, &options)?;
    let has_claims = is_strict || boards.len() > 1;
    let marking = Marking {
        form,
        is_strict,
        has_claims,
    };
    let report = RefCell::new(Report {
        output,
        options: &options,
        marking,
        threads,
        boards: &boards,
        answers: 0,
        any_wrong: false,
    });
    let flush = |_| report.borrow_mut().send(Output::flush);
    let mark = |answer: &Answer, place: &Place| report.borrow_mut().mark(answer, place);
    let read = input::read_answers(&arguments.operands, &options, marking, &flush, mark);
    let mut report = report.into_inner();
    let finished = read.and_then(|left_out| report.finish(left_out));
    match report.send(Output::flush).and(finished) {
        Ok(()) | Err(Failure::Enough) if report.any_wrong => Err(Failure::Wrong),
        outcome => outcome,
    }
}

/// Gives each answer its board, and prints its verdict.
struct Report<'a, 'o> {
    output: &'a mut Output<'o>,
    options: &'a Options,
    marking: Marking,
    threads: Threads,
    boards: &'a [ListedBoard],
    answers: usize,
    any_wrong: bool,
}

impl<'o> Report<'_, 'o> {
    fn mark(&mut self, answer: &Answer, place: &Place) -> Result {
        self.answers += 1;
        match self.judge(answer, place) {
            Err(Failure::Refused(cause)) if self.marking.is_strict => self.print(Err(cause)),
            verdict => self.print(verdict?),
        }
    }

    /// Without `--on`, an answer is held to the open board of its own size.
    fn judge(&mut self, answer: &Answer, place: &Place) -> Result<Verdict> {
        let (options, number) = (self.options, self.answers);
        let question = options.question.unwrap_or(Question::Solutions);
        let board = self.boards.get(if self.marking.has_claims {
            number - 1
        } else {
            0
        });
        let size = match (answer, board) {
            (_, None) if !self.boards.is_empty() => {
                let boards = counted(self.boards.len(), "board");
                return place.refuse(format!("this is answer {number}, but --on has {boards}"));
            }
            (Answer::Unreadable(cause), _) => return Ok(Err(cause.clone())),
            (Answer::NoneExists, None) => return place.refuse("to mark a claim of none, add --on"),
            (Answer::NoneExists, Some(board)) => return self.judge_claim(board, question),
            (Answer::Columns(lists), _) if lists.len() > 1 && question == Question::Solutions => {
                return place.refuse("this is a pair of placements; to check pairs, add --pairs");
            }
            (Answer::Columns(lists), _) => lists.iter().map(Vec::len).max().unwrap_or_default(),
            (Answer::Grid(grid), _) => grid.size as usize,
        };
        let (open, base) = (|| options.mark(ListedBoard::open(size)), options.base);
        let board = match board {
            Some(board) => board,
            None if (1..=options.limit.0).contains(&size) => {
                &open().or_else(|cause| place.refuse(cause))?
            }
            None => return place.refuse("expected an answer of 1 to 10,000,000 columns"),
        };
        Ok(Marker { board, base }.mark(answer, question))
    }

    /// The verdict on the claim that `board` has no answer.
    fn judge_claim(&mut self, board: &ListedBoard, question: Question) -> Result<Verdict> {
        let search = Search {
            question,
            seed: 0,
            timeout: Duration::MAX,
            threads: self.threads,
        };
        let found = match search.briefly(board)? {
            Some(found) => found,
            None => {
                self.send(Output::flush)?;
                let in_full = || search.in_full(board);
                self.output.bar.whole().pulse_during(in_full)?
            }
        };
        Ok(match found {
            solving::Verdict::Impossible => Ok(()),
            solving::Verdict::Found(_) => Err(format!("the board has a {}", question.noun())),
            solving::Verdict::Unknown => Err("the claim could not be proved".into()),
        })
    }

    /// Accounts for the boards that got no answer, and for text that was `left_out`.
    fn finish(&mut self, left_out: Option<Place>) -> Result {
        let (first, last) = (self.answers + 1, self.boards.len().max(1));
        if self.marking.is_strict {
            let missing = (first..=last).map(|n| format!("there is no answer for board {n}"));
            let unread = left_out.map(|place| format!("{place}: not all of this was read"));
            return missing
                .chain(unread)
                .try_for_each(|reason| self.print(Err(reason)));
        } else if last > 1 && first <= last {
            let text = format_args!("the boards from number {first} on have no answer");
            self.output.note(None, text)?;
        }
        Ok(())
    }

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
            Err(Failure::Enough) if self.marking.is_strict && !self.any_wrong => Ok(()),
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
