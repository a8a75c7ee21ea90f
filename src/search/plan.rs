//! The search of one board, as numbered jobs.

use super::subproblem::{Subproblem, Subproblems};
use crate::kernels::Kernel;
use crate::model::CellCounts;

/// Up to this size, a whole search takes about a millisecond.
const SMALL: usize = 12;
/// With this many jobs, threads finish at about the same time.
const ENOUGH_JOBS: usize = 150;

/// The search of one board, cut into numbered jobs. Made by [`Board::plan`](crate::Board::plan).
///
/// The jobs do not depend on each other, and their results add up to the board's. Within one
/// version they are the same on every machine. A job past the last has no solution.
#[derive(Clone, Debug)]
pub struct Plan {
    pub(crate) subproblems: Subproblems,
    /// A job is a subproblem, and a column for each of its first undecided rows: this many.
    cut_rows: u32,
}

impl Plan {
    pub(crate) fn new(subproblems: Subproblems) -> Plan {
        let mut plan = Plan {
            subproblems,
            cut_rows: 0,
        };
        while plan.size() > SMALL && (1..ENOUGH_JOBS).contains(&plan.jobs()) {
            plan.cut_rows += 1;
        }
        plan
    }

    /// The size of the board.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.subproblems.size()
    }

    /// The number of jobs.
    #[must_use]
    pub const fn jobs(&self) -> usize {
        self.subproblems.len() * self.size().pow(self.cut_rows)
    }

    /// One job's share of [`Board::count_solutions`](crate::Board::count_solutions).
    #[must_use]
    pub fn count_solutions(&self, job: usize) -> u64 {
        let count = |subproblem: Subproblem| subproblem.count_solutions(Kernel::best(), u64::MAX);
        self.job(job).map_or(0, count)
    }

    /// One job's share of [`Board::cell_counts`](crate::Board::cell_counts).
    #[must_use]
    pub fn cell_counts(&self, job: usize) -> CellCounts {
        self.job(job).map(|it| it.cell_counts()).unwrap_or_default()
    }

    /// `None` if the job plainly has no solution.
    pub(crate) fn job(&self, job: usize) -> Option<Subproblem> {
        // Neighbouring jobs are of different subproblems, so that slow and quick ones alternate.
        let mut choices = job.checked_div(self.subproblems.len())?;
        let mut subproblem = self.subproblems.get(job % self.subproblems.len())?;
        let size = self.size();
        for _ in 0..self.cut_rows {
            if let Some(row) = (0..size).find(|&row| subproblem.free.row(row).count_ones() > 1) {
                subproblem.free = subproblem.free.safe_from(row, choices % size);
                choices /= size;
            }
        }
        (choices == 0 && !subproblem.free.misses_a_line()).then_some(subproblem)
    }
}
