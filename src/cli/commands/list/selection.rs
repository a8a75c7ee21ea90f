//! Which of a board's answers `list` is asked for, and how many there are to choose from.

use crate::arguments::Arguments;
use crate::drawing::{Drawing, Question};
use crate::failure::{Place, Result, refuse};
use crate::input::{self, Options};
use crate::output::progress::Progress;
use crate::run::plans;
use crate::run::threads::Threads;
use queentab::Board;

/// The solutions of any board up to this size are counted in a moment.
const QUICK_SIZE: usize = 14;
/// So are this many solutions on any board, and their pairs.
pub const FEW: u64 = 20_000;

pub struct Selection<'a> {
    pub drawing: Drawing,
    pub place: Option<Place>,
    pub base: usize,
    pub question: Question,
    pub skip: u64,
    pub limit: u64,
    /// With `--random`.
    pub seed: Option<u64>,
    pub is_unique: bool,
    pub threads: Threads,
    pub progress: Progress<'a>,
}

impl<'a> Selection<'a> {
    pub fn read(arguments: &Arguments, threads: Threads, progress: Progress<'a>) -> Result<Self> {
        arguments.keep_apart("--unique", &["--pairs"])?;
        arguments.keep_apart("--random", &["--unique", "--skip", "--limit"])?;
        let (random, seed) = (arguments.number("--random", 0)?, arguments.seed()?);
        if arguments.has("--seed") && random.is_none() {
            refuse!("--seed needs --random K with it");
        }
        let skip = arguments.number("--skip", 0)?.unwrap_or(0);
        let limit = random.or(arguments.number("--limit", 0)?);
        let question = crate::commands::question(arguments);
        let options = Options::parse(arguments, Some(question))?;
        let (drawing, place) = input::only_board(&arguments.operands, &options)?;
        Ok(Selection {
            drawing,
            place,
            base: options.base,
            question,
            skip,
            limit: limit.unwrap_or(u64::MAX),
            seed: random.and(Some(seed)),
            is_unique: arguments.has("--unique"),
            threads,
            progress,
        })
    }

    pub fn noun(&self) -> &'static str {
        match self.is_unique {
            true => "unique solution",
            false => self.question.noun(),
        }
    }

    /// The length of the whole list.
    pub fn count(&self) -> Result<u64> {
        let progress = self.progress.next_stage();
        match self.is_unique {
            true => Ok(self.drawing.unique_solutions().count() as u64),
            false => plans::count(&self.drawing, self.question, self.threads, progress),
        }
    }

    /// Whether `count` is worth waiting for, beside the list. No clock decides that, so a picture
    /// is the same on every machine.
    pub fn is_quick_to_count(&self) -> bool {
        let has_few = |board: Board| board.solutions().nth(FEW as usize).is_none();
        let (one, two) = (self.drawing.board(), self.drawing.boards());
        match self.question {
            Question::Solutions => self.seed.is_some() || one.size() <= QUICK_SIZE || has_few(one),
            Question::Pairs => has_few(two.black()) && has_few(two.white()),
        }
    }
}
