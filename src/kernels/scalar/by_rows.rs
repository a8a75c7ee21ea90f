//! Solutions in little time: each row's byte of blocked cells looks up the placements that it spares.

use crate::tables::{SURVIVORS_8, SURVIVORS_OF_SIZE, SURVIVORS_UP_TO_7};

#[inline]
pub const fn count_solutions(n: usize, blocked: u64) -> Option<u32> {
    let mut row = 0;
    match n {
        ..8 => {
            let mut alive = SURVIVORS_OF_SIZE[n];
            while row < 7 {
                alive &= SURVIVORS_UP_TO_7[row][(blocked >> (8 * row)) as usize % 128];
                row += 1;
            }
            Some(alive.count_ones())
        }
        8 => {
            // Two words, and not a `u128`, so that the compiler keeps them in one vector.
            let mut alive = [u64::MAX; 2];
            while row < 8 {
                let spared = SURVIVORS_8[row][(blocked >> (8 * row)) as usize % 256];
                alive = [alive[0] & spared.0[0], alive[1] & spared.0[1]];
                row += 1;
            }
            Some(alive[0].count_ones() + alive[1].count_ones())
        }
        _ => None,
    }
}
