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
mod sample;
mod sieve;
mod terms;
mod walk;

pub use deduce::{apart, required};
pub use index::{Index, NarrowIndex};
pub use pair_plan::PairPlan;
pub use pair_table::PairTable;
pub use plan::Plan;
pub use walk::Walk;

use crate::CellCounts;
use crate::cells::Cells;
use crate::kernels::Kernel;
use crate::packed::Packed;
use crate::prebuilt::COUNTS;
use crate::symmetry::Symmetries;
use part::Parts;

pub fn plan(free: &Cells) -> Plan {
    Plan::new(parts(free))
}

fn parts(free: &Cells) -> Parts {
    Parts::of(deduce::narrowed(*free))
}

/// The number of solutions, or `most` if there are more.
#[inline(never)]
pub fn count_up_to(kernel: Kernel, free: &Cells, most: u64) -> u64 {
    if let Some(&count) = COUNTS.get(free.size())
        && *free == Cells::all(free.size())
    {
        return most.min(count.into());
    }
    if !cfg!(cheap_flash) {
        // The symmetries would cost a firmware kilobytes, even if its boards are all small.
        return frontier::count_up_to(kernel, &deduce::narrowed(*free), most);
    }
    let mut count: u64 = 0;
    for part in parts(free).iter() {
        count += part.count_solutions(kernel, most - count);
        if count >= most {
            return most;
        }
    }
    count
}

/// The number of classes of solutions under a group of `symmetries` that keep the board.
pub fn count_classes(kernel: Kernel, free: &Cells, symmetries: Symmetries) -> u64 {
    let parts = Parts::new(deduce::narrowed(*free), symmetries);
    parts.iter().map(|part| part.count_classes(kernel)).sum()
}

pub fn cell_counts(kernel: Kernel, free: &Cells) -> CellCounts {
    parts(free).cell_counts(kernel)
}

/// Visits the solutions, in no particular order.
pub fn for_each_solution(kernel: Kernel, free: &Cells, mut visit: impl FnMut(Packed)) {
    for part in parts(free).iter() {
        part.for_each_solution(kernel, &mut visit);
    }
}

/// Fills `table`, which has a word for each solution.
pub fn store_in_order(kernel: Kernel, free: &Cells, table: &mut [u64]) {
    let mut slots = table.iter_mut();
    for_each_solution(kernel, free, |placement| {
        if let Some(slot) = slots.next() {
            *slot = placement.word();
        }
    });
    table.sort_unstable();
}
