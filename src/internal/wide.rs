//! Boards past 16×16, with one kernel or method forced.

pub use crate::wide::solver::Methods;

use crate::kernels::Kernel;
use crate::wide::{Solver, WidePlan};

/// The sum of a plan's jobs, on one kernel.
pub fn count_wide(kernel: Kernel, plan: &WidePlan) -> u64 {
    (0..plan.jobs()).map(|job| plan.count_on(kernel, job)).sum()
}

/// A solver that uses only these methods.
pub fn solver_with<'a>(methods: Methods, mut solver: Solver<'a>) -> Solver<'a> {
    solver.methods = methods;
    solver
}
