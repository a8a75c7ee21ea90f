//! Reads the boards of `--puzzles`.

use crate::input::{self, Options};
use crate::shared::arguments::Arguments;
use crate::shared::drawing::{Drawing, Question};
use crate::shared::failure::{Failure, Result};
use queentab::emit::{Language, Source};
use queentab::{Error, PairPuzzle, Puzzle};
use std::ffi::OsStr;

/// A mask has room for no more.
const MAX_SIZE: usize = 8;

pub enum Puzzles {
    OneColour(Vec<Puzzle>),
    TwoColours(Vec<PairPuzzle>),
}

impl Puzzles {
    pub fn read(arguments: &Arguments, file: &OsStr) -> Result<Puzzles> {
        let question = crate::commands::question(arguments);
        let options = Options::parse(arguments, Some(question))?;
        Ok(match question {
            Question::Solutions => Puzzles::OneColour(read(file, &options, Drawing::puzzle)?),
            Question::Pairs => Puzzles::TwoColours(read(file, &options, Drawing::puzzle_pair)?),
        })
    }

    pub fn source(&self, language: Language) -> Result<Source<'_>> {
        let source = match self {
            Puzzles::OneColour(puzzles) => Source::puzzles(language, puzzles),
            Puzzles::TwoColours(puzzles) => Source::pair_puzzles(language, puzzles),
        };
        source.map_err(|error| match error {
            Error::NoLevel { .. } => {
                Failure::Refused(format!("{error}; 'queentab explain' says why"))
            }
            Error::NoBoard => Failure::Refused("a pack needs at least one board".into()),
            error => error.into(),
        })
    }
}

fn read<P>(
    file: &OsStr,
    options: &Options,
    puzzle: fn(&Drawing) -> Result<P, Error>,
) -> Result<Vec<P>> {
    let mut puzzles = Vec::new();
    input::read_boards(&[file.into()], options, &|_| Ok(()), |_, batch| {
        batch.drawings().iter().try_for_each(|drawing| {
            let (number, size) = (puzzles.len() + 1, drawing.size());
            let cause = match puzzle(drawing) {
                _ if size > MAX_SIZE => {
                    format!("is {size}×{size}, but a pack goes up to {MAX_SIZE}×{MAX_SIZE}")
                }
                Err(_) => "has no level: its given queens attack each other".into(),
                Ok(puzzle) => {
                    puzzles.push(puzzle);
                    return Ok(());
                }
            };
            Err(Failure::Refused(format!("board {number} {cause}")))
        })
    })?;
    Ok(puzzles)
}
