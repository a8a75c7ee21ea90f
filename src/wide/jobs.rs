//! Runs a search for an answer: a first attempt, and then the rest as jobs.

use super::board::same_len;
use super::exact::Tree;
use super::outcome::{KeepGoing, Outcome};
use super::remainder::Remainder;
use super::solver::Solver;
use crate::model::{Error, lent};
use core::fmt::Debug;
use core::ops::ControlFlow::{self, Break, Continue};

/// How many jobs share the tree of an exact search.
const SHARES: u32 = 128;

impl Solver<'_> {
    /// Searches on the calling thread, and writes the column of each row's queen, from 0.
    ///
    /// `keep_going` bounds the work. It is asked every few milliseconds at least, apart from a
    /// pass over the board now and then.
    ///
    /// # Errors
    ///
    /// If `columns` has not one entry for each queen, or `buffer` has under [`words`](Self::words).
    pub fn solve(
        &self,
        columns: &mut [u32],
        buffer: &mut [u64],
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<Outcome, Error> {
        let (scratch, kept) = lent(buffer, self.words())?.split_at_mut(self.scratch_words());
        let jobs = match self.begin(columns, kept, scratch, &mut keep_going)? {
            Break(outcome) => return Ok(outcome),
            Continue(jobs) => jobs,
        };
        for job in jobs.numbers() {
            if let Break(outcome) = jobs.run(job, columns, scratch, &mut keep_going)? {
                return Ok(outcome);
            }
        }
        Ok(Outcome::Impossible)
    }

    /// The start of [`solve`](Self::solve), which settles most boards. It hands over the rest of
    /// the search as jobs, to spread over threads.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve).
    pub fn start<'b>(
        &'b self,
        columns: &mut [u32],
        buffer: &'b mut [u64],
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<ControlFlow<Outcome, Jobs<'b>>, Error> {
        let (scratch, kept) = lent(buffer, self.words())?.split_at_mut(self.scratch_words());
        self.begin(columns, kept, scratch, &mut keep_going)
    }

    fn begin<'b>(
        &'b self,
        columns: &mut [u32],
        kept: &'b mut [u64],
        scratch: &mut [u64],
        keep_going: KeepGoing,
    ) -> Result<ControlFlow<Outcome, Jobs<'b>>, Error> {
        same_len(self.answer_len(), columns.len())?;
        let flow = self.attempt(0, columns, (scratch, kept), keep_going);
        let flow = flow.map_continue(|tree| Jobs { solver: self, tree });
        self.checked(flow, columns, scratch)
    }
}

/// The rest of a search, as numbered jobs that do not depend on each other. Made by
/// [`Solver::start`].
///
/// A job gives `Break` if it ends the search. The lowest-numbered job that does so has the outcome,
/// and the same answer as [`Solver::solve`]. If every job gives `Continue`,
/// it is proved that there is no answer.
#[derive(Debug)]
pub struct Jobs<'a> {
    solver: &'a Solver<'a>,
    tree: Option<Tree<'a>>,
}

impl Jobs<'_> {
    /// The numbers of the jobs, in order. Where the search is not exact they are billions, and the
    /// caller is meant to stop at the first `Break`.
    pub fn numbers(&self) -> impl Iterator<Item = u32> + Clone + Debug + use<> {
        0..self.attempts().saturating_add(SHARES)
    }

    /// How many jobs are fresh attempts, which come before the shares of the tree. A board with
    /// more open cells gets more: a guess is likelier to succeed there, and its tree takes longer
    /// to finish.
    fn attempts(&self) -> u32 {
        let for_tree = |tree: &Tree| (tree.cells().saturating_sub(512) / 8).min(256) as u32;
        self.tree.as_ref().map_or(u32::MAX, for_tree)
    }

    /// Runs one job: a fresh attempt, or a share of the exact search.
    ///
    /// # Errors
    ///
    /// As for [`Solver::solve`], where `scratch` needs
    /// [`Solver::scratch_words`].
    pub fn run(
        &self,
        job: u32,
        columns: &mut [u32],
        scratch: &mut [u64],
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<ControlFlow<Outcome>, Error> {
        let (solver, keep_going): (&Solver, KeepGoing) = (self.solver, &mut keep_going);
        same_len(solver.answer_len(), columns.len())?;
        let scratch: &mut [u64] = lent(scratch, solver.scratch_words())?;
        let (room, local) = scratch.split_at_mut(solver.exact_words());
        let mut work = || match (&self.tree, job.checked_sub(self.attempts())) {
            (Some(tree), Some(share @ ..SHARES)) => {
                Remainder::of(&solver.boards, columns, local, keep_going)?;
                let mut share: Tree = tree.share(share as usize, SHARES as usize, room);
                share.search(solver.methods.kernel, u64::MAX, columns, keep_going)
            }
            _ => solver
                .attempt(job.saturating_add(1), columns, (local, room), keep_going)
                .map_continue(drop),
        };
        let flow: ControlFlow<Outcome> = match work() {
            // This job saw only one share of the tree, or one set of guesses. Others may have
            // answers.
            Break(Outcome::Impossible) => Continue(()),
            flow => flow,
        };
        solver.checked(flow, columns, scratch)
    }
}
