//! `generate`: boards that have exactly a given number of pairs or solutions.

use super::Command;
use crate::arguments::Arguments;
use crate::drawing::Question;
use crate::failure::{Failure, Result, counted};
use crate::output::Output;
use crate::threads::Threads;
use queentab::Board;
use std::collections::HashSet;

/// How many steps may pass without a new board. Steps, unlike seconds, are the same everywhere.
const PATIENCE: u32 = 10_000_000;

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
            .filter(|size| (1..=8).contains(size)),
        _ => None,
    };
    let size = size.ok_or(Failure::Refused(
        "generate takes one size, from 1 to 8".into(),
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
    let mut walk = Walk::new(
        size,
        question,
        target,
        arguments.number("--seed", 0)?.unwrap_or(0),
    )?;

    for found in 0..wanted {
        let Some(blocked) = walk.next_board()? else {
            let (boards, target) = (counted(wanted, "board"), counted(target, question.noun()));
            return Err(Failure::Unable(format!(
                "gave up after finding {found} of {boards} with exactly {target}; there may be no more"
            )));
        };
        output.lines(|text| write_judge_board(text, size, blocked))?;
        output.bar.whole().show((found + 1) as f64 / wanted as f64);
    }
    Ok(())
}

fn write_judge_board(text: &mut Vec<u8>, size: usize, blocked: u64) {
    text.extend([b'0' + size as u8, b'\n']);
    for row in &blocked.to_le_bytes()[..size] {
        for column in 0..size {
            text.extend([
                b'1' - (row >> column & 1),
                if column + 1 < size { b' ' } else { b'\n' },
            ]);
        }
    }
}

/// A random walk over boards. Blocking a cell never raises the count, so it blocks one while the
/// count is too high, and frees one while it is too low.
struct Walk {
    size: usize,
    question: Question,
    target: u64,
    all_cells: u64,
    seen: HashSet<u64>,
    random: u64,
}

impl Walk {
    fn new(size: usize, question: Question, target: u64, seed: u64) -> Result<Walk> {
        let all_cells = Board::from_mask(size, u64::MAX)?.mask().unwrap_or(0);
        let walk = Walk {
            size,
            question,
            target,
            all_cells,
            seen: HashSet::new(),
            random: seed,
        };
        let (most, noun) = (walk.count(0), question.noun());
        if question == Question::Pairs && target % 2 == 1 {
            Err(Failure::Refused(format!(
                "no board has {}: swapping colours makes the number even",
                counted(target, noun)
            )))
        } else if target > most {
            Err(Failure::Refused(format!(
                "no {size}×{size} board has {}: the open one has {most}",
                counted(target, noun)
            )))
        } else {
            Ok(walk)
        }
    }

    /// Starts from the open board each time, so that the boards are unlike each other.
    fn next_board(&mut self) -> Result<Option<u64>> {
        self.seen.try_reserve(1)?;
        let mut blocked = 0;
        for _ in 0..PATIENCE {
            blocked ^= match self.count(blocked) {
                count if count > self.target => self.pick(self.all_cells & !blocked),
                count if count < self.target => self.pick(blocked),
                _ if self.seen.insert(blocked) => return Ok(Some(blocked)),
                _ => self.pick(self.all_cells),
            };
        }
        Ok(None)
    }

    fn count(&self, blocked: u64) -> u64 {
        let count = match self.question {
            Question::Solutions => queentab::count_solutions(self.size, blocked),
            Question::Pairs => queentab::count_pairs(self.size, blocked),
        };
        count.unwrap_or(0).into()
    }

    /// One of `cells` at random. There must be some.
    fn pick(&mut self, cells: u64) -> u64 {
        // A linear congruential generator with Knuth's MMIX constants. Only its top bits are good.
        self.random = self
            .random
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        let skipped = ((self.random >> 32) * u64::from(cells.count_ones())) >> 32;
        let rest = (0..skipped).fold(cells, |rest, _| rest & (rest - 1));
        rest & rest.wrapping_neg()
    }
}
