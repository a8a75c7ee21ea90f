//! `count`: the solutions of each size or board, their classes, or one shard of them.

use super::Command;
use super::pairs;
use crate::input::{self, Batch, Options};
use crate::output::{NumberLine, Output};
use crate::run::plans;
use crate::run::threads::Threads;
use crate::run::wide_count::{Shard, Share};
use crate::shared::arguments::Arguments;
use crate::shared::drawing::Question;
use crate::shared::failure::{Failure, Result};
use crate::shared::listed_board::ListedBoard;
use queentab::Board;
use queentab::wide::WidePlan;
use std::cell::RefCell;

pub const COMMAND: Command = Command {
    name: "count",
    help: include_str!("../help/count.txt"),
    run,
};

/// A larger board takes hours or more, so it is counted only in shards.
const LARGEST_WHOLE: usize = 20;

fn run(arguments: &Arguments, output: &mut Output, threads: Threads) -> Result {
    let form = arguments.value("--input");
    let has_boards = form.map_or(arguments.has("--boards"), |form| form != "sizes");
    for name in ["--invert", "--symbols"] {
        if arguments.has(name) && !has_boards {
            return Err(Failure::Refused(format!(
                "{name} is for boards, so count needs --boards with it"
            )));
        }
    }
    arguments.keep_apart("--shard", &["--unique"])?;
    let shard = arguments.parsed("--shard", "K/M, where K is 1 to M", Shard::parse)?;
    let is_json = arguments.choice("--format", &[("text", false), ("json", true)])? == Some(true);
    if is_json && shard.is_none() {
        let cause = "--format json is for shards, so count needs --shard K/M with it";
        return Err(Failure::Refused(cause.into()));
    }
    let counter = Counter {
        unique: arguments.has("--unique"),
        shard,
        is_json,
        threads,
    };
    let options = Options::parse(arguments, Some(Question::Solutions))?;
    let options = match (counter.unique, shard) {
        (true, _) => options.up_to(Board::MAX_SIZE, "that is the limit of --unique"),
        (_, Some(_)) => options.up_to(
            WidePlan::MAX_SIZE as usize,
            "queentab solve takes larger boards",
        ),
        _ => options.up_to(LARGEST_WHOLE, "with --shard K/M, count goes up to 24"),
    };
    if has_boards && !counter.unique && shard.is_none() {
        return pairs::run(Question::Solutions, arguments, &options, output, threads);
    }
    let output = RefCell::new(output);
    let flush = |_| output.borrow_mut().flush();
    if has_boards {
        return input::read_boards(&arguments.operands, &options, &flush, |_, batch| {
            let print = |board: &ListedBoard| counter.print(board, &mut output.borrow_mut());
            match batch {
                Batch::Wide(board) => print(board),
                narrow => narrow
                    .drawings()
                    .iter()
                    .try_for_each(|drawing| print(&drawing.into())),
            }
        });
    }
    let mut known: Known = [None; 256];
    input::read_sizes(&arguments.operands, &options, &flush, |mut sizes| {
        let output = &mut **output.borrow_mut();
        if is_json {
            let print = |&size: &u8| counter.print(&options.open_listed(size.into())?, output);
            return sizes.iter().try_for_each(print);
        }
        while let unknown @ &[size, ..] = print_known(sizes, &known, output)? {
            sizes = unknown;
            let board = options.open_listed(size.into())?;
            known[usize::from(size)] = Some(counter.count(&board, output)?.into());
        }
        Ok(())
    })
}

/// The printed answer for each size that has come before. With an entry for every byte, a look-up
/// needs no bounds check.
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

struct Counter {
    unique: bool,
    shard: Option<Shard>,
    is_json: bool,
    threads: Threads,
}

impl Counter {
    fn print(&self, board: &ListedBoard, output: &mut Output) -> Result {
        let count = self.count(board, output)?;
        match self.shard.filter(|_| self.is_json) {
            Some(shard) => output.text(format_args!("{}\n", Share::new(board, shard, count))),
            None => output.number(&count.into()),
        }
    }

    #[cold]
    fn count(&self, board: &ListedBoard, output: &mut Output) -> Result<u64> {
        /// Past this size, a count takes long enough to send out the answers before it.
        const QUICK: u32 = 10;
        if board.size > QUICK {
            output.flush()?;
        }
        let (threads, progress) = (self.threads, output.bar.restart());
        match (board.drawing(), self.shard) {
            (Some(drawing), None) if self.unique => Ok(drawing.unique_solutions().count() as u64),
            (Some(drawing), None) if board.size <= QUICK => Ok(drawing.board().count_solutions()),
            (Some(drawing), None) => plans::count_solutions(&drawing.board(), threads, progress),
            (_, shard) => shard
                .unwrap_or(Shard::WHOLE)
                .count(board, threads, progress),
        }
    }
}
