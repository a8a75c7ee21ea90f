//! `generate`: puzzles of a level, or boards that have a given number of pairs or solutions.

mod by_count;
mod by_level;
mod distinct;
mod printer;

use super::Command;
use crate::output::Output;
use crate::run::threads::Threads;
use crate::shared::arguments::Arguments;
use crate::shared::failure::{Failure, Result};
use by_count::Counts;
use by_level::Kind;
use printer::{Format, Printer};
use queentab::Board;

const FORMATS: [(&str, Format); 3] = [
    ("judge", Format::Judge),
    ("grid", Format::Grid),
    ("masks", Format::Masks),
];

pub const COMMAND: Command = Command {
    name: "generate",
    help: include_str!("../../help/generate.txt"),
    run,
};

fn run(arguments: &Arguments, output: &mut Output, threads: Threads) -> Result {
    // Elsewhere `--pairs` stands alone, and here it would take the next option for its number.
    let is_option = |value: &str| value.starts_with("--");
    arguments.parsed(
        "--pairs",
        "a number here, such as 1 beside --level",
        |value| (!is_option(value)).then_some(()),
    )?;
    let size = size(arguments)?;
    let wanted = arguments.number("--boards", 0)?.unwrap_or(1);
    let seed = arguments.number("--seed", 0)?.unwrap_or(0);
    let format = arguments.choice("--format", &FORMATS)?;
    if format == Some(Format::Masks) && Board::open(size)?.mask().is_none() {
        return Err(Failure::Refused(format!(
            "--format masks holds boards up to 8×8, not {size}×{size}"
        )));
    }
    let kind = Kind::parse(arguments, size)?;
    if kind.is_some_and(Kind::has_a_given_queen) && format.is_some_and(|one| one != Format::Grid) {
        return Err(Failure::Refused(
            "a puzzle of two colours has a given queen, which only --format grid can show".into(),
        ));
    }
    output.bar.restart().pulse_during(|| {
        if let Some(kind) = kind {
            let printer = Printer::new(output, format.unwrap_or(Format::Grid), wanted);
            return by_level::print(kind, seed, printer, threads);
        }
        let counts = Counts::parse(arguments)?;
        let mut generator = counts.generator(size, seed)?;
        if arguments.has("--minimal") {
            generator = generator.minimal();
        }
        let printer = Printer::new(output, format.unwrap_or(Format::Judge), wanted);
        by_count::print(counts, generator, printer, threads)
    })
}

fn size(arguments: &Arguments) -> Result<usize> {
    let size = match &arguments.operands[..] {
        [word] => word.to_str().and_then(|word| word.parse().ok()),
        _ => None,
    };
    size.filter(|size| (1..=Board::MAX_SIZE).contains(size))
        .ok_or(Failure::Refused(
            "generate takes one size, from 1 to 16".into(),
        ))
}
