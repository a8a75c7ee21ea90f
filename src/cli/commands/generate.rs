//! `generate`: boards that have exactly a given number of pairs or solutions.

use super::Command;
use crate::arguments::Arguments;
use crate::drawing::Question;
use crate::failure::{Failure, Result, counted};
use crate::output::Output;
use crate::threads::Threads;
use queentab::{Board, Error, Generator, Goal};
use std::collections::HashSet;

/// After this many boards in a row that were printed already, there are probably no others.
const REPEATS: usize = 20_000;

pub const COMMAND: Command = Command {
    name: "generate",
    options: &["--pairs=", "--solutions=", "--boards=", "--seed="],
    help: include_str!("../help/generate.txt"),
    run,
};

fn run(arguments: &Arguments, output: &mut Output, _: Threads) -> Result {
    let size = match &arguments.operands[..] {
        [word] => word
            .to_str()
            .and_then(|word| word.parse().ok())
            .filter(|size| (1..=Board::MAX_SIZE).contains(size)),
        _ => None,
    };
    let size = size.ok_or(Failure::Refused(
        "generate takes one size, from 1 to 16".into(),
    ))?;
    arguments.keep_apart("--pairs", &["--solutions"])?;
    let (question, target) = match (
        arguments.number("--pairs", 0)?,
        arguments.number("--solutions", 0)?,
    ) {
        (Some(pairs), _) => (Question::Pairs, pairs),
        (_, Some(solutions)) => (Question::Solutions, solutions),
        _ => {
            return Err(Failure::Refused(
                "generate needs a target: --pairs K or --solutions K".into(),
            ));
        }
    };
    let wanted = arguments.number("--boards", 0)?.unwrap_or(1);
    let goal = match question {
        Question::Solutions => Goal::Solutions(target),
        Question::Pairs => Goal::Pairs(target),
    };
    let target = counted(target, question.noun());
    let seed = arguments.number("--seed", 0)?.unwrap_or(0);
    let mut generator = Generator::new(size, goal, seed).map_err(|error| match error {
        Error::GoalTooLarge { most, .. } if size <= 10 || question == Question::Solutions => {
            Failure::Refused(format!(
                "no {size}×{size} board has {target}: the open one has {most}"
            ))
        }
        _ => error.into(),
    })?;

    let (mut seen, progress) = (HashSet::new(), output.bar.restart());
    for found in 0..wanted {
        seen.try_reserve(1)?;
        let Some(board) = generator
            .by_ref()
            .take(REPEATS)
            .find(|&board| seen.insert(board))
        else {
            let boards = counted(wanted, "board");
            return Err(Failure::Unable(format!(
                "gave up after finding {found} of {boards} with exactly {target}; there may be no more"
            )));
        };
        output.lines(|text| write_judge_board(text, &board))?;
        progress.show((found + 1) as f64 / wanted as f64);
    }
    Ok(())
}

fn write_judge_board(text: &mut Vec<u8>, board: &Board) {
    let size = board.size();
    text.extend(format!("{size}\n").bytes());
    for (row, column) in (0..size * size).map(|cell| (cell / size, cell % size)) {
        let separator = if column + 1 < size { b' ' } else { b'\n' };
        text.extend([b'0' + u8::from(board.is_free(row, column)), separator]);
    }
}
