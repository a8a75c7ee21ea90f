//! Counts pairs in the fewest bytes of code and stack, with nothing but the placements.

use crate::model::{MAX_SIZE, Packed};
use crate::tables::ordered_pairs;
use core::iter::zip;

/// The ordered pairs within some placements, which come as words.
#[inline]
pub fn count_pairs(size: usize, mut rest: impl Iterator<Item = u64> + Clone) -> u64 {
    // Each pass keeps its first few placements as the set that uses each cell, a bit for each.
    let mut unordered: u64 = 0;
    loop {
        let mut sets = [[0_usize; MAX_SIZE]; MAX_SIZE];
        let sets = sets.get_mut(..size).unwrap_or_default();
        let (mut kept, mut placements) = (0_usize, rest.clone());
        while let Some(word) = placements.next() {
            let columns = Packed::from_word(word).columns();
            let met = zip(&*sets, columns.clone()).fold(0, |met, (row, column)| met | row[column]);
            unordered += u64::from((kept & !met).count_ones());
            if kept != usize::MAX {
                zip(&mut *sets, columns).for_each(|(row, column)| row[column] |= kept + 1);
                kept = kept << 1 | 1;
                if kept == usize::MAX {
                    rest = placements.clone();
                }
            }
        }
        if kept != usize::MAX {
            return 2 * unordered + u64::from(ordered_pairs(size, 0));
        }
    }
}
