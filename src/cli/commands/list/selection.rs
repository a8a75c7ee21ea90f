//! Which of a board's answers `list` is asked for, and how many there are to choose from.

use super::in_order;
use crate::arguments::Arguments;
use crate::drawing::{Drawing, Found, Question};
use crate::failure::{Failure, Place, Result, refuse};
use crate::input::{self, Options};
use crate::output::progress::Progress;
use crate::run::memory::zeros;
use crate::run::plans;
use crate::run::threads::Threads;
use queentab::Board;

/// The solutions of any board up to this size are counted in a moment.
const QUICK_SIZE: usize = 14;
/// So are this many solutions on any board, and their pairs.
const FEW: u64 = 20_000;

pub struct Selection<'a> {
    pub drawing: Drawing,
    pub place: Option<Place>,
    pub base: usize,
    pub question: Question,
    pub skip: u64,
    pub limit: u64,
    /// With `--random`.
    pub seed: Option<u64>,
    is_unique: bool,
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

    /// Gives `take` each answer that is selected, and says how many there were.
    pub fn list(&self, mut take: impl FnMut(Found) -> Result) -> Result<u64> {
        let (limit, mut listed) = (self.limit, 0);
        // Each way of listing goes on until this stops it.
        let take = |found: Found| {
            take(found)?;
            listed += 1;
            (listed < limit).then_some(()).ok_or(Failure::Enough)
        };
        let outcome = match (self.question, self.seed) {
            _ if limit == 0 => Ok(()),
            _ if self.is_unique => {
                let all = self.drawing.unique_solutions();
                in_order::past(self.skip, all)
                    .map(Found::Solution)
                    .try_for_each(take)
            }
            (Question::Solutions, None) => in_order::solutions(self, take),
            (Question::Pairs, None) => in_order::pairs(self, take),
            (Question::Solutions, Some(seed)) => self.random_solutions(seed, take),
            (Question::Pairs, Some(seed)) => self.random_pairs(seed, take),
        };
        match outcome {
            Err(Failure::Enough) if listed == limit => Ok(listed),
            outcome => outcome.map(|()| listed),
        }
    }

    fn random_solutions(&self, seed: u64, take: impl FnMut(Found) -> Result) -> Result {
        // To ask for more than there are must not cost memory for them all.
        let wanted = match self.limit {
            few @ ..=FEW => few,
            many => many.min(self.count()?),
        };
        let (mut buffer, progress) = (zeros(wanted as usize)?, self.progress.next_stage());
        let drawn = self.drawing.board().random_solutions(seed, &mut buffer);
        take_all(drawn.map(Found::Solution), wanted, progress, take)
    }

    fn random_pairs(&self, seed: u64, take: impl FnMut(Found) -> Result) -> Result {
        let (boards, threads, bar) = (self.drawing.boards(), self.threads, self.progress.paused());
        // Without a pair, every black solution would be tried with every white one.
        if !boards.is_solvable() {
            return Ok(());
        }
        // The bar needs to know if fewer will come, where a count is quick beside the list.
        let mut wanted = self.limit;
        if wanted > FEW {
            let [blacks, whites] = plans::count_colours(&boards, threads, bar)?;
            if wanted > blacks * whites / 1000 {
                wanted = wanted.min(plans::count_pairs(&boards, threads, bar)?);
            }
        }
        plans::with_table(&boards, threads, bar, |table| {
            let pair = |(black, white)| Found::Pair(black, white);
            take_all(table.random_pairs(seed).map(pair), wanted, bar, take)
        })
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

/// Gives `take` the `items`, which fill a bar of their own when there are as many as `expected`.
fn take_all(
    items: impl Iterator<Item = Found>,
    expected: u64,
    progress: Progress,
    mut take: impl FnMut(Found) -> Result,
) -> Result {
    let progress = progress.next_stage();
    (1_u64..).zip(items).try_for_each(|(taken, item)| {
        // A look at the clock takes longer than an item.
        if taken.is_multiple_of(expected.div_ceil(10_000)) {
            progress.show(taken as f64 / expected as f64);
        }
        take(item)
    })
}
