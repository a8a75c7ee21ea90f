//! Pairs in little time: the survivors as a set, and a population count for each partner row.

use crate::model::MAX_MASKED;
use crate::tables::{self, DEGREES, ON_CELL, PAIRS, PARTNERS, STARTS};
use core::iter::zip;

/// Goes through the placements that fit the board, or those that it loses, whichever are fewer.
/// In the second case, each lost placement's pairs are subtracted from those of the open board.
/// That subtracts a pair of two lost placements twice, so those are added back.
#[inline]
pub fn count_pairs(n: usize, blocked: u64) -> Option<u32> {
    let rows = tables::of_size(&PARTNERS, n)?;
    let degrees = tables::of_size(&DEGREES, n)?;
    let everyone = (1 << rows.len()) - 1;
    let lost = meeting(n, blocked) & everyone;
    let few_are_lost = 2 * lost.count_ones() < rows.len() as u32;
    let fewer = if few_are_lost { lost } else { everyone ^ lost };

    let groups = [0, 32, 64, 0].map(|start| (fewer >> start) as u32);
    let (mut among_fewer, mut with_anyone) = (0, 0);
    for (start, groups) in zip([0, 32, 64], groups.windows(2)) {
        let in_reach = u64::from(groups[0]) | u64::from(groups[1]) << 32;
        let mut rest = groups[0];
        while rest != 0 {
            let at = start + rest.trailing_zeros() as usize;
            among_fewer += (rows.get(at)? & in_reach).count_ones();
            with_anyone += u32::from(*degrees.get(at)?);
            rest &= rest - 1;
        }
    }
    Some(if few_are_lost {
        u32::from(PAIRS[n]) + 2 * among_fewer - 2 * with_anyone
    } else {
        2 * among_fewer
    })
}

/// The placements of size `n` with a queen on any of the `cells`. Bits past the last one mean nothing.
#[inline]
fn meeting(n: usize, mut cells: u64) -> u128 {
    let mut words = [0; 3];
    while cells != 0 {
        for (word, on_cell) in zip(&mut words, ON_CELL[cells.trailing_zeros() as usize]) {
            *word |= on_cell;
        }
        cells &= cells - 1;
    }
    let [smaller, low, high] = words;
    match n {
        ..MAX_MASKED => (smaller >> STARTS[n]).into(),
        _ => u128::from(low) | u128::from(high) << 64,
    }
}
