//! The rest of a long search for an answer, as jobs.

use super::board::same_len;
use super::exact::Tree;
use super::methods::Request;
use super::outcome::{KeepGoing, Outcome};
use super::remainder::Remainder;
use crate::model::{Error, lent};
use core::fmt::Debug;
use core::ops::ControlFlow::{self, Break, Continue};

/// How many jobs share the tree of an exact search.
const SHARES: u32 = 128;

/// The rest of a search, as numbered jobs that do not depend on each other. Made by
/// [`Solver::start`](super::Solver::start).
///
/// A job gives `Break` if it ends the search. The lowest-numbered job that does so has the outcome,
/// and the same answer as [`Solver::solve`](super::Solver::solve). If every job gives `Continue`,
/// it is proved that there is no answer.
#[derive(Debug)]
pub struct Jobs<'a> {
    pub(super) request: &'a Request<'a>,
    pub(super) tree: Option<Tree<'a>>,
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
    /// As for [`Solver::solve`](super::Solver::solve), where `scratch` needs
    /// [`Solver::scratch_words`](super::Solver::scratch_words).
    pub fn run(
        &self,
        job: u32,
        columns: &mut [u32],
        scratch: &mut [u64],
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<ControlFlow<Outcome>, Error> {
        let (request, keep_going): (&Request, KeepGoing) = (self.request, &mut keep_going);
        same_len(request.answer_len(), columns.len())?;
        let scratch: &mut [u64] = lent(scratch, request.scratch_words())?;
        let (room, local) = scratch.split_at_mut(request.exact_words());
        let mut work = || match (&self.tree, job.checked_sub(self.attempts())) {
            (Some(tree), Some(share @ ..SHARES)) => {
                Remainder::of(&request.boards, columns, local, keep_going)?;
                let mut share: Tree = tree.share(share as usize, SHARES as usize, room);
                share.search(request.methods.kernel, u64::MAX, columns, keep_going)
            }
            _ => request
                .attempt(job.saturating_add(1), columns, (local, room), keep_going)
                .map_continue(drop),
        };
        let flow: ControlFlow<Outcome> = match work() {
            // This job saw only one share of the tree, or one set of guesses. Others may have
            // answers.
            Break(Outcome::Impossible) => Continue(()),
            flow => flow,
        };
        request.checked(flow, columns, scratch)
    }
}
