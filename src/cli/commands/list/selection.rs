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
            Kind::Unique => {
                listing::past(window.skip, drawing.unique_solutions()).try_for_each(take)
            }
            Kind::Random { seed } => {
                // To ask for more than there are must not cost memory for them all.
                let wanted = match window.limit {
                    few if few <= FEW as u64 => few,
                    many => many.min(self.count(drawing, progress)?),
                };
                let (mut buffer, progress) =
                    (plans::zeros(wanted as usize)?, progress.next_stage());
                let drawn = board.random_solutions(seed, &mut buffer);
                take_all(drawn, wanted, progress, take)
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
                let searching = progress.between(0.0, 0.0);
                let wanted = self.random_pairs_to_come(boards, searching)?;
                plans::with_table(boards, self.threads, searching, |table, _| {
                    take_all(
                        table.random_pairs(seed),
                        wanted,
                        progress,
                        |(black, white)| take(black, white),
                    )
                })
            }
            _ => listing::pairs(boards, self.window, self.threads, progress, take),
        }
    }

    /// The limit, unless it is so large that a count of the pairs is quick beside their list.
    fn random_pairs_to_come(&self, boards: &BoardPair, progress: Progress) -> Result<u64> {
        let limit = self.window.limit;
        if limit > FEW as u64 {
            let [blacks, whites] = plans::count_each_colour(boards, self.threads, progress)?;
            if limit > blacks * whites / 1000 {
                return Ok(limit.min(plans::count_pairs(boards, self.threads, progress)?));
            }
        }
        Ok(limit)
    }

    /// The length of the whole list.
    pub fn count(&self, drawing: &Drawing, progress: Progress) -> Result<u64> {
        match (self.question, self.kind) {
            (_, Kind::Unique) => Ok(drawing.unique_solutions().count() as u64),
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

/// Gives `take` the `items`, which fill a bar of their own when there are as many as `expected`.
fn take_all<T>(
    items: impl Iterator<Item = T>,
    expected: u64,
    progress: Progress,
    mut take: impl FnMut(T) -> Result,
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
