//! `emit`: the tables, or a pack of puzzles, as source code.

use super::flags;
use crate::arguments::{Arguments, Flag, choose, range};
use crate::drawing::{Drawing, Question};
use crate::failure::{Failure, Result, quoted, refuse};
use crate::input::{self, Options};
use crate::output::{Output, file};
use crate::run::threads::Threads;
use queentab::Error;
use queentab::emit::{Language, Program, Source};
use std::ffi::{OsStr, OsString};

/// The largest puzzle of a pack. A mask has room for no more.
const MAX_SIZE: usize = 8;

pub fn run(arguments: &Arguments, output: &mut Output, _: Threads) -> Result {
    let [language] = &arguments.operands[..] else {
        refuse!("emit takes one language: c, rust, java, python or javascript");
    };
    let languages = Vec::from_iter(Language::ALL.iter().map(|&it| (it.name(), it)));
    let language = choose("emit", language, &languages)?;
    arguments.keep_apart("--program", &["--sizes", "--name", "--package"])?;
    arguments.keep_apart("--puzzles", &["--program", "--counts", "--sizes"])?;
    let files = Vec::from_iter(arguments.value("--puzzles").map(OsStr::to_owned));
    let mut for_boards = flags::INPUT.iter().map(Flag::name).chain(["--pairs"]);
    if let Some(option) = for_boards.find(|option| files.is_empty() && arguments.has(option)) {
        refuse!("{option} needs --puzzles");
    }
    let programs = Vec::from_iter(Program::ALL.iter().map(|&it| (it.name(), it)));
    let program = arguments.choice("--program", &programs)?;
    let source = match (program, super::question(arguments)) {
        (Some(Program::TwoN), _) if arguments.has("--counts") => {
            refuse!("--program 2n does not go with --counts")
        }
        (Some(program), _) => Ok(program.source(language)),
        _ if files.is_empty() => Ok(Source::tables(language)),
        (_, Question::Solutions) => {
            Source::puzzles(language, puzzles(arguments, &files, Drawing::puzzle)?)
        }
        (_, Question::Pairs) => {
            Source::pair_puzzles(language, puzzles(arguments, &files, Drawing::puzzle_pair)?)
        }
    };
    let text = match source {
        Err(error @ Error::NoLevel { .. }) => refuse!("{error}; 'queentab explain' says why"),
        Err(Error::NoBoard) => refuse!("a pack needs at least one board"),
        source => with_options(source?, arguments)?,
    };
    file::write(arguments.value("--output"), &files, &text, output)
}

fn with_options(source: Source, arguments: &Arguments) -> Result<String> {
    let counts = |text: &str| source.clone().counts(text.parse().ok()?).ok();
    let counted = arguments.parsed("--counts", "a size from 0 to 16", counts)?;
    let source = counted.unwrap_or(source);
    let sizes = |text: &str| range(text).and_then(|(a, b)| source.clone().sizes(a..=b).ok());
    let sized = arguments.parsed("--sizes", "a size or a range within 1-8", sizes)?;
    let mut source = sized.unwrap_or(source);

    let words = ["--name", "--package"].map(|it| arguments.value(it).map(OsStr::to_string_lossy));
    let refusal = |option: &str, word: &str, error: Error| {
        Failure::Refused(format!("{option} {}: {error}", quoted(word)))
    };
    if let Some(name) = &words[0] {
        let named = source.name(name);
        source = named.map_err(|error| refusal("--name", name, error))?;
    }
    if let Some(package) = &words[1] {
        let packaged = source.package(package);
        source = packaged.map_err(|error| refusal("--package", package, error))?;
    }
    Ok(source.to_string())
}

/// The boards of `--puzzles`. They last as long as the command.
fn puzzles<P>(
    arguments: &Arguments,
    files: &[OsString],
    puzzle: fn(&Drawing) -> Result<P, Error>,
) -> Result<&'static [P]> {
    let options = Options::parse(arguments, Some(super::question(arguments)))?;
    let mut puzzles = Vec::new();
    input::read_boards(files, &options, &|_| Ok(()), |_, batch| {
        for drawing in batch.drawings() {
            let (number, n) = (puzzles.len() + 1, drawing.size());
            if n > MAX_SIZE {
                refuse!("board {number} is {n}×{n}, but a pack goes up to {MAX_SIZE}×{MAX_SIZE}");
            }
            let Ok(puzzle) = puzzle(&drawing) else {
                refuse!("board {number} has no level: its given queens attack each other");
            };
            puzzles.push(puzzle);
        }
        Ok(())
    })?;
    Ok(puzzles.leak())
}
