//! The pairs of a table that has no rows of partners, counted as a search's are.

use super::index::Query;
use super::members::Members;
use super::partners::Partners;
use crate::kernels::Kernel;
use crate::pairs::{Index, PairPlan};
use crate::query::Board;
use core::iter;

/// Room on the stack for the solutions of a board that is so tight that a search is faster.
const FEW: usize = 1024;

/// Counts within the survivors, or within the lost if they are fewer and the table knows how many
/// partners they have.
pub fn count_pairs(kernel: Kernel, board: &Board, query: &Query, partners: &Partners) -> u64 {
    if query.is_slower_than_search()
        && let Some(pairs) = search(kernel, board)
    {
        return pairs;
    }
    let are_lost = !partners.counts.is_empty()
        && 2 * query.count_solutions(kernel) > query.placements.len() as u64;
    if !are_lost {
        return count_within(kernel, board.size(), Members::survivors(*query));
    }
    // The counts stand in the same order as the placements, so the same sets pick them out.
    let mut of_counts = *query;
    of_counts.placements = &partners.counts[..query.placements.len()];
    let mut counts = Members::lost(of_counts);
    let within = count_within(kernel, board.size(), Members::lost(*query));
    partners.by_the_lost(iter::from_fn(|| counts.next_word()).sum(), within)
}

/// Indexes a piece of the members at a time, and tests it against itself and the later ones.
#[inline(never)]
fn count_within(kernel: Kernel, size: usize, mut rest: Members) -> u64 {
    let (mut index, mut words, mut pairs) = (<Index>::new(), [0; <Index>::CAPACITY], 0);
    while let piece @ [_, ..] = rest.fill(&mut words) {
        index.load(kernel, piece, size);
        pairs += index.count_disjoint(kernel, piece);
        pairs += 2 * rest.clone().count_disjoint_with(kernel, &index);
    }
    pairs
}

#[inline(never)]
fn search(kernel: Kernel, board: &Board) -> Option<u64> {
    let plan = PairPlan::new(kernel, [board.free; 2]);
    plan.count_pairs(kernel, &mut [0; FEW]).ok()
}
