//! `generate --level`: puzzles that the rules of a level solve.

use super::distinct::Distinct;
use super::printer::Printer;
use crate::run::threads::Threads;
use crate::shared::arguments::Arguments;
use crate::shared::drawing::{Drawing, Question};
use crate::shared::failure::{Failure, Result};
use queentab::{Board, Error, Level, PairPuzzle, Puzzle, PuzzleOf, Rule};
use std::time::Instant;

/// After this many puzzles in a row with old answers, new answers are no longer waited for.
const TRIES_FOR_AN_ANSWER: u64 = 200;
/// After this many old puzzles in a row, and some for each one so far, there is probably no other.
const TRIES: u64 = 1000;
const TRIES_PER_PUZZLE: u64 = 8;
/// From one puzzle's seed to the next. It is large, so that nearby `--seed`s share no puzzles.
const SEED_STEP: u64 = 0xD1B5_4A32_D192_ED03;

/// The puzzles that are asked for.
#[derive(Clone, Copy)]
pub struct Kind {
    size: usize,
    level: Level,
    question: Question,
}

impl Kind {
    /// `None` without `--level`.
    pub fn parse(arguments: &Arguments, size: usize) -> Result<Option<Kind>> {
        let levels = Vec::from_iter(Level::ALL.iter().map(|&level| (level.name(), level)));
        let Some(level) = arguments.choice("--level", &levels)? else {
            return Ok(None);
        };
        arguments.keep_apart("--level", &["--solutions", "--minimal"])?;
        let expected = "only 1 beside --level, since such a puzzle has one answer";
        let pairs = arguments.parsed("--pairs", expected, |text| {
            (text == "1").then_some(Question::Pairs)
        })?;
        Ok(Some(Kind {
            size,
            level,
            question: pairs.unwrap_or(Question::Solutions),
        }))
    }

    pub fn has_a_given_queen(self) -> bool {
        self.question == Question::Pairs
    }

    /// A puzzle, and the board on which only the cells of its answer are free.
    fn make(self, seed: u64) -> Result<(Drawing, Board), Error> {
        match self.question {
            Question::Solutions => Puzzle::generate(self.size, self.level, seed).and_then(drawn),
            Question::Pairs => PairPuzzle::generate(self.size, self.level, seed).and_then(drawn),
        }
    }

    fn explain(self, error: Error) -> Failure {
        let Error::NoPuzzle { size, level, .. } = error else {
            return error.into();
        };
        let colours = match self.question {
            Question::Solutions => "",
            Question::Pairs => " of two colours",
        };
        Failure::Refused(format!(
            "no {size}×{size} puzzle{colours} is {level}; try a larger size"
        ))
    }
}

fn drawn<const COLOURS: usize>(puzzle: PuzzleOf<COLOURS>) -> Result<(Drawing, Board), Error> {
    let mut drawing = Drawing::from(puzzle.bare_board());
    let mut answer = Board::from_fn(puzzle.size(), |row, column| {
        drawing.draw(row, column, puzzle.cell(row, column));
        puzzle.is_given(row, column)
    })?;
    for step in puzzle.steps().filter(|step| step.rule == Rule::Last) {
        answer = answer.free(step.row, step.column)?;
    }
    Ok((drawing, answer))
}

/// The puzzles are taken in the order of their seeds, so the threads change nothing.
pub fn print(kind: Kind, seed: u64, mut printer: Printer, threads: Threads) -> Result {
    let (mut distinct, mut prefers_new_answers) = (Distinct::new(), true);
    let (mut tried, mut misses, mut last_new) = (0_u64, 0, Instant::now());
    while printer.missing() > 0 {
        // A puzzle may take seconds, so none is begun that is unlikely to be needed.
        let round = tried..tried.saturating_add(printer.missing().max(misses));
        tried = round.end;
        let make = |number: u64| kind.make(seed.wrapping_add(number.wrapping_mul(SEED_STEP)));
        let threads = threads.at_most(round.size_hint().0);
        threads.map(round, make, |made| {
            let (made, answer) = made.map_err(|error| kind.explain(error))?;
            let is_next = if prefers_new_answers {
                distinct.has_new_answers(made, || Ok(answer))?
            } else {
                distinct.is_new(made)?
            };
            if is_next {
                (misses, last_new) = (0, Instant::now());
                return printer.print(made);
            }
            misses += 1;
            if prefers_new_answers && misses == TRIES_FOR_AN_ANSWER {
                (prefers_new_answers, misses, last_new) = (false, 0, Instant::now());
                let mut held_back = distinct.release();
                return held_back.try_for_each(|made| printer.print(made));
            }
            let tries = TRIES + TRIES_PER_PUZZLE * printer.printed();
            if misses == tries {
                return Err(printer.give_up(&format!("of level {}", kind.level), ""));
            } else if !prefers_new_answers {
                let spent = misses as f64 / tries as f64;
                printer.progress().show_patience_spent(spent, last_new);
            }
            Ok(())
        })?;
    }
    Ok(())
}
