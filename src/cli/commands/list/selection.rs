//! Which of a board's answers `list` is asked for, and how many there are to choose from.

use crate::output::progress::Progress;
use crate::run::listing::{self, Window};
use crate::run::plans;
use crate::run::threads::Threads;
use crate::shared::arguments::Arguments;
use crate::shared::drawing::{Drawing, Found, Question};
use crate::shared::failure::{Failure, Result};
use queentab::{Board, BoardPair, Placement};

/// The solutions of any board up to this size are counted in a moment.
const QUICK_SIZE: usize = 14;
/// So are this many solutions on any board, and their pairs.
const FEW: usize = 20_000;

#[derive(Clone, Copy)]
pub struct Selection {
    pub question: Question,
    pub window: Window,
    kind: Kind,
    threads: Threads,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    InOrder,
    Unique,
    Random { seed: u64 },
}

impl Selection {
    pub fn parse(arguments: &Arguments, threads: Threads) -> Result<Selection> {
        arguments.keep_apart("--unique", &["--pairs"])?;
        arguments.keep_apart("--random", &["--unique", "--skip", "--limit"])?;
        let random = arguments.number("--random", 0)?;
        let kind = match (random, arguments.number("--seed", 0)?) {
            (Some(_), seed) => Kind::Random {
                seed: seed.unwrap_or(0),
            },
            (None, Some(_)) => {
                return Err(Failure::Refused("--seed needs --random K with it".into()));
            }
            (None, None) if arguments.has("--unique") => Kind::Unique,
            (None, None) => Kind::InOrder,
        };
        let window = Window {
            skip: arguments.number("--skip", 0)?.unwrap_or(0),
            limit: random
                .or(arguments.number("--limit", 0)?)
                .unwrap_or(u64::MAX),
        };
        Ok(Selection {
            question: crate::commands::question(arguments),
            window,
            kind,
            threads,
        })
    }

    pub fn noun(&self) -> &'static str {
        match self.kind {
            Kind::Unique => "unique solution",
            _ => self.question.noun(),
        }
    }

    pub fn is_random(&self) -> bool {
        matches!(self.kind, Kind::Random { .. })
    }

    /// Gives `take` each answer that is selected, and says how many there were.
    pub fn list(
        &self,
        drawing: &Drawing,
        progress: Progress,
        mut take: impl FnMut(Found) -> Result,
    ) -> Result<u64> {
        let (limit, mut listed) = (self.window.limit, 0);
        let mut take = |found: Found| {
            take(found)?;
            listed += 1;
            if listed == limit {
                Err(Failure::Enough)
            } else {
                Ok(())
            }
        };
        let outcome = match self.question {
            _ if limit == 0 => Ok(()),
            Question::Solutions => {
                self.solutions(drawing, progress, |one| take(Found::Solution(one)))
            }
            Question::Pairs => self.pairs(&drawing.boards(), progress, |black, white| {
                take(Found::Pair(black, white))
            }),
        };
        match outcome {
            Err(Failure::Enough) if listed == limit => Ok(listed),
            outcome => outcome.map(|()| listed),
        }
    }

    fn solutions(
        &self,
        drawing: &Drawing,
        progress: Progress,
        take: impl FnMut(Placement) -> Result,
    ) -> Result {
        let (board, window) = (drawing.board(), self.window);
        match self.kind {
            Kind::InOrder => listing::solutions(&board, window, self.threads, progress, take),
            Kind::Unique => window
                .past_skipped(drawing.unique_solutions())
                .try_for_each(take),
            Kind::Random { seed } => {
                // To ask for more than there are must not cost memory for them all.
                let wanted = match window.limit {
                    few if few <= FEW as u64 => few,
                    many => many.min(self.count(drawing, progress)?),
                };
                let mut buffer = plans::zeros(wanted as usize)?;
                board.random_solutions(seed, &mut buffer).try_for_each(take)
            }
        }
    }

    fn pairs(
        &self,
        boards: &BoardPair,
        progress: Progress,
        mut take: impl FnMut(Placement, Placement) -> Result,
    ) -> Result {
        match self.kind {
            // Without a pair, every black solution would be tried with every white one.
            Kind::Random { .. } if !boards.is_solvable() => Ok(()),
            Kind::Random { seed } => {
                plans::with_table(boards, self.threads, progress, |table, _| {
                    table
                        .random_pairs(seed)
                        .try_for_each(|(black, white)| take(black, white))
                })
            }
            _ if self.is_surely_past_the_end(boards, progress)? => Ok(()),
            _ => listing::pairs(boards, self.window, self.threads, progress, take),
        }
    }

    /// Skipping all the pairs of a large board takes many times as long as counting them.
    fn is_surely_past_the_end(&self, boards: &BoardPair, progress: Progress) -> Result<bool> {
        if self.window.skip <= (FEW as u64).pow(2) {
            return Ok(false);
        }
        let [blacks, whites] =
            plans::count_each_colour(boards, self.threads, progress.between(0.0, 0.0))?;
        Ok(self.window.skip >= blacks * whites)
    }

    /// The length of the whole list. Unlike skipping, this uses the threads and the symmetries.
    pub fn count(&self, drawing: &Drawing, progress: Progress) -> Result<u64> {
        match (self.question, self.kind) {
            (_, Kind::Unique) => {
                Ok(progress.pulse_during(|| drawing.unique_solutions().count() as u64))
            }
            (Question::Solutions, _) => {
                plans::count_solutions(&drawing.board(), self.threads, progress)
            }
            (Question::Pairs, _) => plans::count_pairs(&drawing.boards(), self.threads, progress),
        }
    }

    /// Whether `count` is worth waiting for, beside the list. No clock decides that, so a picture
    /// is the same on every machine.
    pub fn is_quick_to_count(&self, drawing: &Drawing) -> bool {
        let has_few = |board: Board| board.solutions().nth(FEW).is_none();
        match self.question {
            Question::Solutions => {
                self.is_random() || drawing.size() <= QUICK_SIZE || has_few(drawing.board())
            }
            Question::Pairs => {
                has_few(drawing.boards().black()) && has_few(drawing.boards().white())
            }
        }
    }
}
