//! `generate --level`: puzzles that the rules of a level solve.

use super::printer::Printer;
use crate::drawing::{Drawing, Question};
use crate::failure::{Result, refuse};
use crate::run::threads::Threads;
use queentab::{Board, Error, Level, PuzzleOf, Rule};
use std::time::Instant;

/// After this many puzzles in a row with old answers, there is probably no new answer.
const TRIES_FOR_AN_ANSWER: u64 = 200;
/// After this many old puzzles in a row, and some for each one so far, there is probably no other.
const TRIES: u64 = 1000;
const TRIES_PER_PUZZLE: u64 = 8;
/// From one puzzle's seed to the next. It is large, so that nearby `--seed`s share no puzzles, and
/// a multiple of 4, so that the levels share no answers.
const SEED_STEP: u64 = 0xD1B5_4A32_D192_ED04;

/// A puzzle, and the board on which only the cells of its answer are free.
fn make<const N: usize>(size: usize, level: Level, seed: u64) -> Result<(Drawing, Board), Error> {
    let puzzle = PuzzleOf::<N>::generate(size, level, seed)?;
    let mut drawing = Drawing::from(puzzle.bare_board());
    let mut answer = Board::from_fn(size, |row, column| {
        drawing.draw(row, column, puzzle.cell(row, column));
        puzzle.is_given(row, column)
    })?;
    for step in puzzle.steps().filter(|step| step.rule == Rule::Last) {
        answer = answer.free(step.row, step.column)?;
    }
    Ok((drawing, answer))
}

/// First come the answers that are this level's own, then those of the others, and then old ones.
/// The puzzles are taken in the order of their seeds, so the threads change nothing.
pub fn print(
    (size, level, question): (usize, Level, Question),
    seed: u64,
    mut printer: Printer<Drawing>,
    threads: Threads,
) -> Result {
    let (make, colours): (fn(_, _, _) -> _, _) = match question {
        Question::Solutions => (make::<1>, ""),
        Question::Pairs => (make::<2>, " of two colours"),
    };
    let (mut tried, mut misses, mut last_new, mut step) = (0_u64, 0, Instant::now(), SEED_STEP);
    while let missing @ 1.. = printer.wanted - printer.printed {
        let waits = printer.held_back.is_some();
        let tries = match waits {
            true => TRIES_FOR_AN_ANSWER,
            false => TRIES + TRIES_PER_PUZZLE * printer.printed,
        };
        if misses == tries {
            match (waits, step) {
                (true, SEED_STEP) => step += 1, // An odd step also reaches the others' answers.
                (true, _) => printer.release()?,
                (false, _) => return Err(printer.give_up(&format!("of level {level}"), "")),
            }
            (misses, last_new) = (0, Instant::now());
            continue;
        }
        // A puzzle may take seconds, so none is begun that is unlikely to be needed.
        let round = tried..tried + missing.max(misses).min(tries - misses);
        tried = round.end;
        let threads = threads.at_most(round.size_hint().0);
        let numbered = |at: u64| make(size, level, seed.wrapping_add(at.wrapping_mul(step)));
        threads.map(round, numbered, |made| {
            if let Err(Error::NoPuzzle { .. }) = made {
                refuse!("no {size}×{size} puzzle{colours} is {level}; try a larger size");
            }
            let (made, answer) = made?;
            misses += 1;
            if printer.offer(made, || Ok(answer))? {
                (misses, last_new) = (0, Instant::now());
            } else if !waits {
                let share = misses as f64 / tries as f64;
                printer.progress().show_giving_up(share, last_new);
            }
            Ok(())
        })?;
    }
    Ok(())
}
