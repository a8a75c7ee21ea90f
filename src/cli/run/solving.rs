//! Runs the library's solver for one board, within a time and on the threads.

use super::plans::zeros;
use super::threads::Threads;
use crate::shared::drawing::Question;
use crate::shared::failure::{Failure, Result};
use crate::shared::listed_board::ListedBoard;
use queentab::Cell;
use queentab::wide::{Jobs, Outcome, Solver, WideBoard};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The scratch space of all threads together: 2 GiB. On a large machine it bounds their number.
const SCRATCH_WORDS: usize = 1 << 28;

#[derive(PartialEq, Eq)]
pub enum Verdict {
    /// The column of each row's queen. For a pair, black's and then white's.
    Found(Vec<u32>),
    Impossible,
    Unknown,
}

impl Verdict {
    fn new(outcome: Outcome, columns: Vec<u32>) -> Verdict {
        match outcome {
            Outcome::Found => Verdict::Found(columns),
            Outcome::Impossible => Verdict::Impossible,
            Outcome::Unknown => Verdict::Unknown,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Search {
    pub question: Question,
    pub seed: u64,
    pub timeout: Duration,
    pub threads: Threads,
}

impl Search {
    /// The verdict, if the start of the search reaches one.
    pub fn briefly(&self, board: &ListedBoard) -> Result<Option<Verdict>> {
        self.start(board, |_, _, _| Ok(None))
    }

    /// A job that runs out of time hides the answer of a later one, which would depend on the threads.
    pub fn in_full(&self, board: &ListedBoard) -> Result<Verdict> {
        let verdict = self.start(board, |solver, jobs, started| {
            let (mut verdict, is_over) = (None, AtomicBool::new(false));
            let keep_going = || !is_over.load(Relaxed) && started.elapsed() < self.timeout;
            let work = |job: u32| -> Result<Option<Verdict>> {
                let (mut columns, mut scratch) =
                    (zeros(solver.answer_len())?, zeros(solver.scratch_words())?);
                let outcome = jobs
                    .run(job, &mut columns, &mut scratch, keep_going)?
                    .break_value();
                Ok(outcome.map(|outcome| Verdict::new(outcome, columns)))
            };
            let threads = self.threads.at_most(SCRATCH_WORDS / solver.scratch_words());
            let ended = threads.map(jobs.numbers(), work, |result| {
                let ended = result.and_then(|found| {
                    verdict = found;
                    verdict.as_ref().map_or(Ok(()), |_| Err(Failure::Enough))
                });
                ended.inspect_err(|_| is_over.store(true, Relaxed))
            });
            match ended {
                Ok(()) | Err(Failure::Enough) => Ok(verdict),
                Err(failure) => Err(failure),
            }
        })?;
        Ok(verdict.unwrap_or(Verdict::Impossible))
    }

    /// Starts the search, and leaves what that does not settle to `go_on`.
    fn start(
        &self,
        board: &ListedBoard,
        go_on: impl FnOnce(&Solver, &Jobs, Instant) -> Result<Option<Verdict>>,
    ) -> Result<Option<Verdict>> {
        let started = Instant::now();
        let of = |queen: Cell| WideBoard::new(board.size, &board.blocked, board.list(queen));
        let solver = match self.question {
            Question::Solutions => Solver::new(of(Cell::Queen)?, self.seed),
            Question::Pairs => Solver::pair(of(Cell::Black)?, of(Cell::White)?, self.seed)?,
        };
        let (mut columns, mut buffer) = (zeros(solver.answer_len())?, zeros(solver.words())?);
        match solver.start(&mut columns, &mut buffer, || {
            started.elapsed() < self.timeout
        })? {
            Break(outcome) => Ok(Some(Verdict::new(outcome, columns))),
            Continue(jobs) => go_on(&solver, &jobs, started),
        }
    }
}
