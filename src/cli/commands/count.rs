//! `count`: the solutions of the open board, for each size.

use super::Command;
use super::answers;
use crate::arguments::Arguments;
use crate::drawing::Question;
use crate::failure::{Failure, Result};
use crate::input::{self, Operand, Sizes, Source};
use crate::output::{NumberLine, Output};
use crate::solve;
use crate::threads::Threads;
use queentab::Board;
use std::cell::RefCell;

pub const COMMAND: Command = Command {
    name: "count",
    options: &["--boards", "--invert", "--threads="],
    help: include_str!("../help/count.txt"),
    run,
};

fn run(arguments: &Arguments, output: &mut Output, threads: Threads) -> Result {
    if arguments.has("--boards") {
        return answers::run(Question::Solutions, arguments, output, threads);
    }
    if arguments.has("--invert") {
        return Err(Failure::Refused(
            "--invert is for boards, so count needs --boards with it".into(),
        ));
    }
    let output = RefCell::new(output);
    let flush = |_| output.borrow_mut().flush();
    let mut known = Known::default();
    for operand in input::operands(&arguments.operands) {
        match operand? {
            Operand::Size(size) => {
                answer(&[size as u8], &mut known, &mut output.borrow_mut(), threads)?
            }
            Operand::File(path) => {
                let mut reader = Sizes::new(Source::open(path, &flush)?)?;
                while let Some(sizes) = reader.next()? {
                    answer(sizes, &mut known, &mut output.borrow_mut(), threads)?;
                }
            }
        }
    }
    Ok(())
}

/// Each size is worked out once, down to its digits.
type Known = [Option<NumberLine>; Board::MAX_SIZE + 1];

fn answer(sizes: &[u8], known: &mut Known, output: &mut Output, threads: Threads) -> Result {
    for size in sizes.iter().map(|&size| usize::from(size)) {
        match &mut known[size] {
            Some(line) => output.number(line)?,
            unknown => {
                let line = work_out(size, output, threads)?.into();
                output.number(unknown.insert(line))?;
            }
        }
    }
    Ok(())
}

#[cold]
fn work_out(size: usize, output: &mut Output, threads: Threads) -> Result<u64> {
    if let Some(count) = queentab::count(size) {
        return Ok(count);
    }
    output.flush()?;
    solve::count_solutions(&Board::open(size)?, threads, output.bar.restart())
}
