//! `generate`: puzzles of a level, or boards that have a given number of pairs or solutions.

mod by_count;
mod by_level;
mod printer;
mod seen;

use crate::arguments::Arguments;
use crate::drawing::Question;
use crate::failure::{Result, refuse};
use crate::output::Output;
use crate::run::threads::Threads;
use printer::{Format, Printer};
use queentab::{Board, Level};

const FORMATS: [(&str, Format); 3] = [
    ("judge", Format::Judge),
    ("grid", Format::Grid),
    ("masks", Format::Masks),
];

pub fn run(arguments: &Arguments, output: &mut Output, threads: Threads) -> Result {
    // Elsewhere `--pairs` stands alone, and here it would take the next option for its number.
    let is_number = |value: &str| (!value.starts_with("--")).then_some(());
    let expected = "a number here, such as 1 beside --level";
    arguments.parsed("--pairs", expected, is_number)?;
    let size = match &arguments.operands[..] {
        [word] => word.to_str().and_then(|word| word.parse().ok()),
        _ => None,
    };
    let Some(size @ 1..=Board::MAX_SIZE) = size else {
        refuse!("generate takes one size, from 1 to 16");
    };
    let wanted = arguments.number("--boards", 0)?.unwrap_or(1);
    let (seed, format) = (arguments.seed()?, arguments.choice("--format", &FORMATS)?);
    if format == Some(Format::Masks) && Board::open(size)?.mask().is_none() {
        refuse!("--format masks holds boards up to 8×8, not {size}×{size}");
    }
    let progress = output.bar.restart();
    let levels = Vec::from_iter(Level::ALL.iter().map(|&level| (level.name(), level)));
    let Some(level) = arguments.choice("--level", &levels)? else {
        let printer = Printer::new(output, format.unwrap_or(Format::Judge), wanted);
        return progress.pulse_during(|| by_count::print(arguments, size, printer, threads));
    };
    arguments.keep_apart("--level", &["--solutions", "--minimal"])?;
    let expected = "only 1 beside --level, since such a puzzle has one answer";
    arguments.parsed("--pairs", expected, |text| (text == "1").then_some(()))?;
    let (question, format) = (super::question(arguments), format.unwrap_or(Format::Grid));
    if question == Question::Pairs && format != Format::Grid {
        refuse!("a puzzle of two colours has a given queen, which only --format grid can show");
    }
    let printer = Printer::new(output, format, wanted);
    progress.pulse_during(|| by_level::print((size, level, question), seed, printer, threads))
}
