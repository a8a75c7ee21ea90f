//! The rest of a long search for an answer, as jobs.

use super::exact::Tree;
use super::outcome::Outcome;
use super::problem::Problem;
use crate::model::{Error, lent};
use core::fmt::Debug;
use core::ops::ControlFlow::{self, Continue};

/// The number of jobs of an exact search.
const SHARES: u32 = 128;

/// The rest of a search, as numbered jobs that do not depend on each other. Made by
/// [`Solver::start`](super::Solver::start).
///
/// The first job in their order that breaks has the outcome, and the same answer as
/// [`Solver::solve`](super::Solver::solve). If all continue, it is proved that there is none.
#[derive(Debug)]
pub struct Jobs<'a> {
    pub(super) problem: &'a Problem<'a>,
    pub(super) tree: Option<Tree<'a>>,
}

impl Jobs<'_> {
    /// The jobs in their order. Where the search is not exact, they have no end.
    pub fn numbers(&self) -> impl Iterator<Item = u32> + Clone + Debug + use<> {
        let is_exact = self.tree.is_some();
        let endless = (!is_exact).then(|| (SHARES..u32::MAX).cycle());
        (0..SHARES).chain(endless.into_iter().flatten())
    }

    /// Runs one job: another attempt of the local search, and then a share of the exact one.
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
        let problem = self.problem;
        problem.fits(columns)?;
        let scratch = lent(scratch, problem.scratch_words())?;
        let mut flow = problem.try_again(job.saturating_add(1), columns, scratch, &mut keep_going);
        if let (Continue(()), Some(tree), ..SHARES) = (flow, &self.tree, job) {
            let mut share = tree.share(job as usize, SHARES as usize, scratch);
            flow = problem.search(&mut share, u64::MAX, columns, &mut keep_going);
        }
        problem.checked(flow, columns, scratch)
    }
}
