//! `pairs` and `count --boards`: one number for each board.

use super::Command;
use crate::arguments::Arguments;
use crate::drawing::{Drawing, Question};
use crate::failure::Result;
use crate::input::{self, Boards, Found, Notation, Operand, Source};
use crate::output::Output;
use crate::queue::Queue;
use crate::threads::Threads;
use std::cell::RefCell;

pub const PAIRS: Command = Command {
    name: "pairs",
    options: &["--invert", "--threads="],
    help: include_str!("../help/pairs.txt"),
    run: |arguments, output, threads| run(Question::Pairs, arguments, output, threads),
};

pub fn run(
    question: Question,
    arguments: &Arguments,
    output: &mut Output,
    threads: Threads,
) -> Result {
    let answers = RefCell::new(Queue::new(question, output, threads));
    let settle = |share_read| answers.borrow_mut().settle(share_read);
    let notation = Notation {
        invert: arguments.has("--invert"),
        question,
    };
    let read = input::operands(&arguments.operands).try_for_each(|operand| match operand? {
        Operand::Size(size) => answers.borrow_mut().add(&Drawing::open(size)),
        Operand::File(path) => {
            let mut boards = Boards::new(Source::open(path, &settle)?, notation);
            while let Some(found) = boards.next()? {
                match found {
                    Found::Masks { size, blocked } => {
                        answers.borrow_mut().add_masks(size, blocked)?
                    }
                    Found::Drawing(drawing) => answers.borrow_mut().add(&drawing)?,
                }
            }
            Ok(())
        }
    });
    // The boards before a bad one still get their answers.
    settle(None).and(read)
}
