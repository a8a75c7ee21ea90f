//! Runs the library's solver for one board, within a time and on the threads.

use super::memory::{with_scratch, zeros};
use super::threads::Threads;
use crate::drawing::Question;
use crate::failure::{Failure, Result};
use crate::listed_board::ListedBoard;
use queentab::Cell;
use queentab::wide::{Outcome, Solver, WideBoard};
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The scratch space of all threads together: 2 GiB. On a large machine it bounds their number.
const SCRATCH_WORDS: usize = 1 << 28;

/// How a search ended, and the column of each row's queen if it found an answer. For a pair,
/// black's come first.
pub type Verdict = (Outcome, Vec<u32>);

#[derive(Clone, Copy)]
pub struct Search {
    pub question: Question,
    pub seed: u64,
    /// With `Duration::MAX`, a search that cannot be exact gives up by itself.
    pub timeout: Duration,
    pub threads: Threads,
}

impl Search {
    /// The verdict, if the start of the search reaches one.
    pub fn briefly(&self, board: &ListedBoard) -> Result<Option<Verdict>> {
        self.run(board, false)
    }

    pub fn in_full(&self, board: &ListedBoard) -> Result<Verdict> {
        let verdict = self.run(board, true)?;
        Ok(verdict.unwrap_or((Outcome::Impossible, Vec::new())))
    }

    /// The first job to end the search decides, even if it only ran out of time. To take the answer
    /// of a later job would make the result depend on the threads.
    fn run(&self, board: &ListedBoard, runs_jobs: bool) -> Result<Option<Verdict>> {
        let (started, is_over) = (Instant::now(), AtomicBool::new(false));
        let keep_going = || !is_over.load(Relaxed) && started.elapsed() < self.timeout;
        let of = |queen: Cell| WideBoard::new(board.size, &board.blocked, board.list(queen));
        let mut solver: Solver = match self.question {
            Question::Solutions => Solver::new(of(Cell::Queen)?, self.seed),
            Question::Pairs => Solver::pair(of(Cell::Black)?, of(Cell::White)?, self.seed)?,
        };
        if self.timeout != Duration::MAX {
            solver = solver.without_giving_up();
        }
        let (queens, scratch_words) = (solver.answer_len(), solver.scratch_words());
        with_scratch(solver.words(), |buffer| {
            let mut columns = zeros(queens)?;
            let jobs = match solver.start(&mut columns, buffer, keep_going)? {
                Break(outcome) => return Ok(Some((outcome, columns))),
                Continue(jobs) if runs_jobs => jobs,
                Continue(_) => return Ok(None),
            };
            let work = |job: u32| {
                with_scratch(scratch_words, |scratch| {
                    let mut columns = zeros(queens)?;
                    let flow = jobs.run(job, &mut columns, scratch, keep_going)?;
                    Ok(flow.break_value().map(|end| (end, columns)))
                })
            };
            let mut verdict: Result<Option<Verdict>> = Ok(None);
            let threads: Threads = self.threads.at_most(SCRATCH_WORDS / scratch_words);
            let ended: Result = threads.map(jobs.numbers(), work, |result| {
                verdict = result;
                is_over.store(verdict != Ok(None), Relaxed);
                (verdict == Ok(None)).then_some(()).ok_or(Failure::Enough)
            });
            match ended {
                Err(Failure::Enough) => verdict,
                ended => ended.map(|()| None),
            }
        })
    }
}
