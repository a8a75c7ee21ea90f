//! Questions about a whole board past the tables, which take its subproblems one after another.

use super::subproblem::{Subproblem, Subproblems};
use super::{frontier, narrowing};
use crate::kernels::Kernel;
use crate::model::{CellSet, Packed};
use crate::tables::COUNTS;

/// The number of solutions, or `most` if there are more.
#[inline(never)]
pub fn count_up_to(kernel: Kernel, free: &CellSet, most: u64) -> u64 {
    if let Some(&count) = COUNTS.get(free.size())
        && *free == CellSet::all(free.size())
    {
        return most.min(count.into());
    }
    if !cfg!(roomy) {
        // The symmetries would cost a firmware kilobytes, even if its boards are all small.
        return frontier::count_up_to(kernel, &narrowing::narrowed(*free), most);
    }
    let mut count: u64 = 0;
    for subproblem in Subproblems::of(free).iter() {
        count += subproblem.count_solutions(kernel, most - count);
        if count >= most {
            return most;
        }
    }
    count
}

/// Visits the solutions, in no particular order.
pub fn for_each_solution(kernel: Kernel, free: &CellSet, mut visit: impl FnMut(Packed)) {
    for Subproblem { free, copies, .. } in Subproblems::of(free).iter() {
        frontier::for_each(kernel, &free, |found| {
            copies.for_each_image(free.size(), found, &mut visit);
        });
    }
}
