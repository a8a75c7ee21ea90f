//! The pairs of a table that has no index.

use crate::model::{CellSet, MAX_SIZE, Packed};
use crate::tables::ordered_pairs;
use core::iter::zip;

/// The largest size that the compiler searches in reasonable time. Only its tables lack an index.
pub const MAX_COMPILED: usize = 11;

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
