//! A table's pairs in the fewest bytes of code and stack.

use super::index::{self, Query};
use crate::model::{CellSet, MAX_SIZE, Packed};
use crate::tables::ordered_pairs;
use core::iter::zip;

/// The largest size that the compiler searches in reasonable time. Only its tables lack an index.
pub const MAX_COMPILED: usize = 11;

/// For a table that has no index.
#[inline]
pub fn count_pairs(placements: &[u64], free: &CellSet) -> u64 {
    // The white placements go by a word's worth at a time, as the set that uses each cell.
    // The top bit marks blocked cells, so one union tests a placement against both.
    const WHITES: usize = usize::BITS as usize - 1;
    const BLOCKED: usize = 1 << WHITES;
    let mut sets = [[0; MAX_SIZE]; MAX_COMPILED];
    let sets = sets.get_mut(..free.size()).unwrap_or_default();
    let (mut rest, mut unordered) = (placements, 0);
    while !rest.is_empty() {
        for (row, free) in zip(&mut *sets, free.rows()) {
            for (column, cell) in row.iter_mut().enumerate() {
                *cell = usize::from(!free >> column & 1) * BLOCKED;
            }
        }
        let mut whites = 0;
        for (at, &placement) in rest.iter().enumerate() {
            let cells = zip(&*sets, Packed::from_word(placement).columns());
            let met = cells.fold(0, |met, (row, column)| met | row[column]);
            if met & BLOCKED == 0 {
                unordered += (whites & !met).count_ones();
                if at < WHITES {
                    whites |= 1 << at;
                    zip(&mut *sets, Packed::from_word(placement).columns())
                        .for_each(|(row, column)| row[column] |= 1 << at);
                }
            }
        }
        rest = rest.get(WHITES..).unwrap_or_default();
    }
    ordered_pairs(free.size(), unordered).into()
}

/// For an index on a microcontroller, where a set is one word. A survivor's partners are the
/// survivors that none of its own cells' sets holds.
#[inline]
pub fn count_indexed_pairs(query: Query) -> u64 {
    let (size, mut numbers) = (query.blocked.size(), [0; MAX_SIZE * MAX_SIZE]);
    let blocked = query.blocked.numbers(&mut numbers);
    let survivors = |sets: &[index::Set], block: &[u64]| {
        let lost = blocked
            .iter()
            .map_while(|&cell| sets.get(usize::from(cell)));
        let lost = lost.fold(0, |lost, set| lost | set[0]);
        index::others([lost; _], block.len())[0]
    };
    let mut pairs: u64 = 0;
    for (block, (sets, whites)) in query.blocks().enumerate() {
        let whites = survivors(sets, whites);
        for (later, (own_sets, blacks)) in query.blocks().skip(block).enumerate() {
            let mut rest = survivors(own_sets, blacks);
            while let Some(&black) = blacks.get(rest.trailing_zeros() as usize) {
                let cells = zip(0..size, Packed::from_word(black).columns());
                let own = cells.map_while(|(row, column)| sets.get(row * size + column));
                let partners = own.fold(whites, |left, set| left & !set[0]).count_ones();
                // Swapping the colours gives the pairs with earlier blocks.
                pairs += u64::from(partners << u32::from(later > 0));
                rest &= rest - 1;
            }
        }
    }
    pairs
}
