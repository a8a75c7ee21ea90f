//! `count`: the solutions of the open board, for each size, or with `--unique` their classes.

use super::Command;
use super::answers;
use crate::arguments::Arguments;
use crate::drawing::{Drawing, Question};
use crate::failure::{Failure, Result};
use crate::input::{self, Options};
use crate::output::{NumberLine, Output};
use crate::solve;
use crate::threads::Threads;
use queentab::Board;
use std::cell::RefCell;

pub const COMMAND: Command = Command {
    name: "count",
    options: &["--boards", "--unique", "--invert", "--threads="],
    help: include_str!("../help/count.txt"),
    run,
};

fn run(arguments: &Arguments, output: &mut Output, threads: Threads) -> Result {
    let has_boards = arguments.has("--boards") || arguments.has("--input");
    let unique = arguments.has("--unique");
    if has_boards && !unique {
        return answers::run(Question::Solutions, arguments, output, threads);
    }
    for name in ["--invert", "--symbols"] {
        if arguments.has(name) && !has_boards {
            return Err(Failure::Refused(format!(
                "{name} is for boards, so count needs --boards with it"
            )));
        }
    }
    let options = Options::parse(arguments, Some(Question::Solutions))?;
    let output = RefCell::new(output);
    let flush = |_| output.borrow_mut().flush();
    if has_boards {
        return input::read_boards(&arguments.operands, &options, &flush, |_, batch| {
            let output = &mut **output.borrow_mut();
            batch.drawings().iter().try_for_each(|drawing| {
                let classes = work_out(drawing, unique, output, threads)?;
                output.number(&classes.into())
            })
        });
    }
    // Each size is worked out once, down to its digits.
    let mut known = [None::<NumberLine>; Board::MAX_SIZE + 1];
    input::read_sizes(&arguments.operands, &options, &flush, |sizes| {
        let output = &mut **output.borrow_mut();
        for size in sizes.iter().map(|&size| usize::from(size)) {
            match &mut known[size] {
                Some(line) => output.number(line)?,
                unknown => {
                    let line = work_out(&options.open(size)?, unique, output, threads)?.into();
                    output.number(unknown.insert(line))?;
                }
            }
        }
        Ok(())
    })
}

#[cold]
fn work_out(drawing: &Drawing, unique: bool, output: &mut Output, threads: Threads) -> Result<u64> {
    /// Past this size, a count takes long enough to send out the answers before it.
    const QUICK: usize = 10;
    if drawing.size() > QUICK {
        output.flush()?;
    }
    if unique {
        return Ok(drawing.unique_solutions().count() as u64);
    }
    match queentab::count(drawing.size()) {
        Some(count) if *drawing == Drawing::open(drawing.size()) => Ok(count),
        _ => solve::count_solutions(&drawing.board(), threads, output.bar.restart()),
    }
}
