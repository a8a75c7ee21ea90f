//! Questions about a whole board past the tables, which take its subproblems one after another.

use super::plan::Plan;
use super::subproblem::Subproblems;
use super::{frontier, narrowing};
use crate::kernels::Kernel;
use crate::model::{CellCounts, CellSet, Packed, Symmetries};
use crate::tables::COUNTS;

pub fn plan(free: &CellSet) -> Plan {
    Plan::new(subproblems(free))
}

fn subproblems(free: &CellSet) -> Subproblems {
    Subproblems::of(narrowing::narrowed(*free))
}

/// The number of solutions, or `most` if there are more.
#[inline(never)]
pub fn count_up_to(kernel: Kernel, free: &CellSet, most: u64) -> u64 {
    if let Some(&count) = COUNTS.get(free.size())
        && *free == CellSet::all(free.size())
    {
        return most.min(count.into());
    }
    if !cfg!(desktop) {
        // The symmetries would cost a firmware kilobytes, even if its boards are all small.
        return frontier::count_up_to(kernel, &narrowing::narrowed(*free), most);
    }
    let mut count: u64 = 0;
    for subproblem in subproblems(free).iter() {
        count += subproblem.count_solutions(kernel, most - count);
        if count >= most {
            return most;
        }
    }
    count
}

/// The number of classes of solutions under a group of `symmetries` that keep the board.
pub fn count_classes(kernel: Kernel, free: &CellSet, symmetries: Symmetries) -> u64 {
    Subproblems::new(narrowing::narrowed(*free), symmetries).count_classes(kernel)
}

pub fn cell_counts(kernel: Kernel, free: &CellSet) -> CellCounts {
    subproblems(free).cell_counts(kernel)
}

/// Visits the solutions, in no particular order.
pub fn for_each_solution(kernel: Kernel, free: &CellSet, mut visit: impl FnMut(Packed)) {
    for subproblem in subproblems(free).iter() {
        subproblem.for_each_solution(kernel, &mut visit);
    }
}

/// Fills `table`, which has a word for each solution.
pub fn store_in_order(kernel: Kernel, free: &CellSet, table: &mut [u64]) {
    let mut slots = table.iter_mut();
    for_each_solution(kernel, free, |placement| {
        if let Some(slot) = slots.next() {
            *slot = placement.word();
        }
    });
    table.sort_unstable();
}
