//! `count`: the solutions of the open board, for each size.

use super::Command;
use super::answers;
use crate::arguments::Arguments;
use crate::drawing::Question;
use crate::failure::{Failure, Result};
use crate::input::{self, Options};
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
    if arguments.has("--boards") || arguments.has("--input") {
        return answers::run(Question::Solutions, arguments, output, threads);
    }
    if let Some(name) = ["--invert", "--symbols"]
        .into_iter()
        .find(|name| arguments.has(name))
    {
        return Err(Failure::Refused(format!(
            "{name} is for boards, so count needs --boards with it"
        )));
    }
    let options = Options::parse(arguments, Some(Question::Solutions))?;
    let output = RefCell::new(output);
    let flush = |_| output.borrow_mut().flush();
    // Each size is worked out once, down to its digits.
    let mut known = [None::<NumberLine>; Board::MAX_SIZE + 1];
    input::read_sizes(&arguments.operands, &options, &flush, |sizes| {
        let output = &mut **output.borrow_mut();
        for size in sizes.iter().map(|&size| usize::from(size)) {
            match &mut known[size] {
                Some(line) => output.number(line)?,
                unknown => {
                    let line = work_out(size, &options, output, threads)?.into();
                    output.number(unknown.insert(line))?;
                }
            }
        }
        Ok(())
    })
}

#[cold]
fn work_out(size: usize, options: &Options, output: &mut Output, threads: Threads) -> Result<u64> {
    if let Some(count) = queentab::count(size).filter(|_| options.marks.is_empty()) {
        return Ok(count);
    }
    output.flush()?;
    solve::count_solutions(&options.open(size)?.board(), threads, output.bar.restart())
}
