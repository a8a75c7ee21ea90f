//! `count`: the solutions of the open board, for each size, or with `--unique` their classes.

use super::Command;
use super::pairs;
use crate::input::{self, Options};
use crate::output::{NumberLine, Output};
use crate::run::plans;
use crate::run::threads::Threads;
use crate::shared::arguments::Arguments;
use crate::shared::drawing::{Drawing, Question};
use crate::shared::failure::{Failure, Result};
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
        return pairs::run(Question::Solutions, arguments, output, threads);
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
    let mut known: Known = [None; 256];
    input::read_sizes(&arguments.operands, &options, &flush, |mut sizes| {
        let output = &mut **output.borrow_mut();
        while let unknown @ &[size, ..] = print_known(sizes, &known, output)? {
            sizes = unknown;
            let drawing = options.open(size.into())?;
            known[usize::from(size)] = Some(work_out(&drawing, unique, output, threads)?.into());
        }
        Ok(())
    })
}

/// Each size is worked out once, down to its digits. Any byte is an index, so none is checked.
type Known = [Option<NumberLine>; 256];

/// Prints the answers up to the first that is not known, and returns the sizes from there on.
#[inline(never)]
fn print_known<'a>(sizes: &'a [u8], known: &Known, output: &mut Output) -> Result<&'a [u8]> {
    for (at, &size) in sizes.iter().enumerate() {
        match &known[usize::from(size)] {
            Some(line) => output.number(line)?,
            None => return Ok(&sizes[at..]),
        }
    }
    Ok(&[])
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
        _ => plans::count_solutions(&drawing.board(), threads, output.bar.restart()),
    }
}
