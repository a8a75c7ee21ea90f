//! `pairs` and `count --boards`: one number for each board.

use super::Command;
use crate::input::{self, Batch, Options};
use crate::output::Output;
use crate::run::queue::Queue;
use crate::run::threads::Threads;
use crate::shared::arguments::Arguments;
use crate::shared::drawing::Question;
use crate::shared::failure::Result;
use std::cell::RefCell;

pub const COMMAND: Command = Command {
    name: "pairs",
    help: include_str!("../help/pairs.txt"),
    run: |arguments, output, threads| {
        let options = Options::parse(arguments, Some(Question::Pairs))?;
        run(Question::Pairs, arguments, &options, output, threads)
    },
};

pub fn run(
    question: Question,
    arguments: &Arguments,
    options: &Options,
    output: &mut Output,
    threads: Threads,
) -> Result {
    let queue = RefCell::new(Queue::new(question, output, threads));
    let settle = |share_read| queue.borrow_mut().settle(share_read);
    let read = input::read_boards(
        &arguments.operands,
        options,
        &settle,
        |_, batch| match batch {
            Batch::Masks { size, blocked } => queue.borrow_mut().add_masks(size, blocked),
            Batch::One(drawing) => queue.borrow_mut().add(drawing),
            Batch::Wide(board) => queue.borrow_mut().add_wide(board),
        },
    );
    // The boards before a bad one still get their answers.
    settle(None).and(read)
}
