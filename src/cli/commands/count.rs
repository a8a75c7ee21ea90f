//! `count` and `pairs`: one number for each size or board.

use super::share::Share;
use super::{for_each_batch, listed};
use crate::arguments::Arguments;
use crate::drawing::Question;
use crate::failure::{Result, refuse};
use crate::input::{self, Options};
use crate::listed_board::ListedBoard;
use crate::output::{NumberLine, Output};
use crate::run::plans;
use crate::run::queue::Queue;
use crate::run::threads::Threads;
use crate::run::wide_count::Shard;
use queentab::Board;
use queentab::wide::WidePlan;
use std::cell::RefCell;

/// A larger board takes hours or more, so it is counted only in shards.
const LARGEST_WHOLE: usize = 20;

pub fn pairs(arguments: &Arguments, output: &mut Output, threads: Threads) -> Result {
    let options = Options::parse(arguments, Some(Question::Pairs))?;
    let queue = &mut Queue::new(Question::Pairs, output, threads);
    for_each_batch(arguments, &options, queue, Queue::settle, Queue::add)
}

pub fn run(arguments: &Arguments, output: &mut Output, threads: Threads) -> Result {
    let (form, is_unique) = (arguments.value("--input"), arguments.has("--unique"));
    let has_boards = form.map_or(arguments.has("--boards"), |form| form != "sizes");
    for name in ["--invert", "--symbols"] {
        if arguments.has(name) && !has_boards {
            refuse!("{name} is for boards, so count needs --boards with it");
        }
    }
    arguments.keep_apart("--shard", &["--unique"])?;
    let shard = arguments.parsed("--shard", "K/M, where K is 1 to M", parse_shard)?;
    match arguments.choice("--format", &[("text", false), ("json", true)])? {
        Some(true) if shard.is_none() => {
            refuse!("--format json is for shards, so count needs --shard K/M with it")
        }
        Some(false) if shard.is_some() => refuse!("--shard prints JSON, not --format text"),
        _ => {}
    }
    let (largest, advice) = match shard {
        _ if is_unique => (Board::MAX_SIZE, "that is the limit of --unique"),
        Some(_) => (
            WidePlan::MAX_SIZE as _,
            "queentab solve takes larger boards",
        ),
        None => (LARGEST_WHOLE, "with --shard K/M, count goes up to 24"),
    };
    let options = Options::parse(arguments, Some(Question::Solutions))?.up_to(largest, advice);

    let count = |board: &ListedBoard, output: &mut Output| -> Result<u64> {
        if board.size as usize > plans::QUICK_SIZE {
            output.flush()?;
        }
        let bar = output.bar.restart();
        match (board.drawing(), shard) {
            (Some(small), None) if is_unique => Ok(small.unique_solutions().count() as u64),
            (Some(small), None) => plans::count_solutions(&small.board(), threads, bar),
            _ => shard.unwrap_or(Shard::WHOLE).count(board, threads, bar),
        }
    };
    let print = |board: &ListedBoard, output: &mut Output| match (count(board, output)?, shard) {
        (count, Some(shard)) => output.text(Share::new(board, shard, count)),
        (count, None) => output.number(&count.into()),
    };
    if has_boards && !is_unique && shard.is_none() {
        let queue = &mut Queue::new(Question::Solutions, output, threads);
        return for_each_batch(arguments, &options, queue, Queue::settle, Queue::add);
    } else if has_boards {
        let flush = |output: &mut Output, _| output.flush();
        return for_each_batch(arguments, &options, output, flush, |output, batch| {
            listed(batch).iter().try_for_each(|it| print(it, output))
        });
    }
    let (output, mut known) = (RefCell::new(output), [None; 256]);
    let flush = |_| output.borrow_mut().flush();
    input::read_sizes(&arguments.operands, &options, &flush, |mut sizes| {
        let output = &mut **output.borrow_mut();
        if shard.is_some() {
            let print = |&size: &u8| print(&options.open_listed(size.into())?, output);
            return sizes.iter().try_for_each(print);
        }
        while let unknown @ &[size, ..] = print_known(sizes, &known, output)? {
            sizes = unknown;
            let board = options.open_listed(size.into())?;
            known[usize::from(size)] = Some(count(&board, output)?.into());
        }
        Ok(())
    })
}

/// `K/M`
fn parse_shard(text: &str) -> Option<Shard> {
    let (own, all) = text.split_once('/')?;
    Shard::new(own.parse().ok()?, all.parse().ok()?)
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
