//! `generate`: boards that have exactly a given number of pairs or solutions.

mod distinct;

use super::Command;
use crate::output::{Output, notation};
use crate::run::threads::Threads;
use crate::shared::arguments::Arguments;
use crate::shared::drawing::Question;
use crate::shared::failure::{Failure, Result, counted};
use distinct::Distinct;
use queentab::{Board, Error, Generator, Goal};
use std::time::{Duration, Instant};

/// Boards that come quickly are written together, this often.
const FLUSH_EVERY: Duration = Duration::from_millis(50);

pub const COMMAND: Command = Command {
    name: "generate",
    options: &[
        "--pairs=",
        "--solutions=",
        "--boards=",
        "--seed=",
        "--minimal",
        "--format=",
    ],
    help: include_str!("../../help/generate.txt"),
    run,
};

fn run(arguments: &Arguments, output: &mut Output, threads: Threads) -> Result {
    let size = size(arguments)?;
    let (question, target) = target(arguments)?;
    let wanted = arguments.number("--boards", 0)?.unwrap_or(1);
    let as_grid = arguments.choice("--format", &[("judge", false), ("grid", true)])?;
    let mut generator = generator(
        size,
        question,
        target,
        arguments.number("--seed", 0)?.unwrap_or(0),
    )?;
    if arguments.has("--minimal") {
        generator = generator.minimal();
    }

    // For a goal of one answer, the generator itself takes each answer in turn.
    let one_answer = if question == Question::Pairs { 2 } else { 1 };
    let compared = (target > one_answer).then_some(question);
    let mut boards = Distinct::new(generator, size, compared, threads);
    let (progress, mut flushed) = (output.bar.restart(), Instant::now());
    for found in 0..wanted {
        let done = found as f64 / wanted as f64;
        progress.show(done);
        let Some(board) = boards.next(progress.between(done, done))? else {
            return Err(Failure::Unable(format!(
                "gave up after finding {found} of {} with exactly {}; there may be no{} such board{}",
                counted(wanted, "board"),
                counted(target, question.noun()),
                if found == 0 { "" } else { " other" },
                nearest(boards.generator()),
            )));
        };
        output.lines(|text| match as_grid {
            // A lone cell reads back only below its size.
            Some(true) if size > 1 => notation::grid(text, &board.into(), found == 0),
            _ => notation::judge(text, &board),
        })?;
        // Past the tables, which hold the boards that have a mask, the next may take seconds.
        if board.mask().is_none() || flushed.elapsed() >= FLUSH_EVERY {
            output.flush()?;
            flushed = Instant::now();
        }
    }
    Ok(())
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

fn target(arguments: &Arguments) -> Result<(Question, u64)> {
    arguments.keep_apart("--pairs", &["--solutions"])?;
    match (
        arguments.number("--pairs", 0)?,
        arguments.number("--solutions", 0)?,
    ) {
        (Some(pairs), _) => Ok((Question::Pairs, pairs)),
        (_, Some(solutions)) => Ok((Question::Solutions, solutions)),
        _ => Err(Failure::Refused(
            "generate needs a target: --pairs K or --solutions K".into(),
        )),
    }
}

fn generator(size: usize, question: Question, target: u64, seed: u64) -> Result<Generator> {
    let goal = match question {
        Question::Solutions => Goal::Solutions(target),
        Question::Pairs => Goal::Pairs(target),
    };
    Generator::new(size, goal, seed).map_err(|error| {
        let Error::GoalTooLarge { most, .. } = error else {
            return error.into();
        };
        let target = counted(target, question.noun());
        Failure::Refused(format!(
            "no {size}×{size} board has {target}: the open one has {most}"
        ))
    })
}

fn nearest(generator: &Generator) -> String {
    match generator.nearest() {
        (Some(below), Some(above)) => {
            format!("; the nearest counts reached were {below} and {above}")
        }
        (Some(only), None) | (None, Some(only)) => {
            format!("; the nearest count reached was {only}")
        }
        (None, None) => String::new(),
    }
}
