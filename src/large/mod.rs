//! Boards past the tables: the same idea, with the table built at run time.
//!
//! Long work is cut into numbered jobs by a [`Plan`] or a [`PairPlan`]. The functions here take
//! the same parts one after another.

mod classes;
mod deduce;
mod frontier;
mod index;
mod pair_plan;
mod pair_table;
mod part;
mod plan;

pub use pair_plan::PairPlan;
pub use pair_table::PairTable;
pub use plan::Plan;

use crate::Error;
use crate::cells::Cells;
use crate::kernels::{Kernel, ROOMY_STACK};
use crate::prebuilt::COUNTS;
use part::Parts;

pub fn plan(free: &Cells) -> Plan {
    Plan::new(parts(free))
}

fn parts(free: &Cells) -> Parts {
    Parts::of(deduce::narrowed(*free))
}

#[inline(never)]
pub fn count_solutions(kernel: Kernel, free: &Cells) -> u64 {
    if let Some(&count) = COUNTS.get(free.size())
        && *free == Cells::all(free.size())
    {
        return count.into();
    }
    if !ROOMY_STACK {
        // The symmetries would cost a firmware kilobytes, even if its boards are all small.
        return frontier::count_up_to(kernel, free, u64::MAX);
    }
    parts(free)
        .iter()
        .map(|part| part.count_solutions(kernel))
        .sum()
}

#[inline(never)]
pub fn count_pairs(kernel: Kernel, colours: [Cells; 2], buffer: &mut [u64]) -> Result<u64, Error> {
    let (table, _) = PairPlan::new(kernel, colours).search_into(kernel, buffer)?;
    Ok((0..table.jobs())
        .map(|job| table.count_directly(kernel, job))
        .sum())
}
