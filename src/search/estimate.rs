//! Guesses how many solutions a board has, and how long its search takes, to choose a method.
//!
//! The times here and wherever they are compared are nanoseconds on one core with AVX2, fitted to
//! random boards. Only their ratios matter, and no result depends on them.

use crate::model::{CellSet, MAX_SIZE};
use core::array;

/// Few searches take less time than this, so a quicker method needs no guess.
pub const SHORT_TIME: f32 = 1500.0;

/// The time to search the `free` cells, if the open board has so many `solutions`. The fewer that
/// are left, the more dead ends there are for each.
#[inline]
pub fn search_time(free: &CellSet, solutions: usize) -> f32 {
    let left = solutions as f32 * likely_share(free);
    let root = ((64.0 * left) as u32).isqrt() as f32 / 8.0;
    (0.4 + 0.8 * root + 0.02 * left) * free.size().pow(3) as f32
}

/// About what share of the open board's solutions stand on the `free` cells.
///
/// Each row keeps as large a share of the solutions as of its cells. But a given queen blocks only
/// cells that no solution with her would use. So those are not missed, or her board would seem far
/// tighter than it is. She is known by a cell that is alone in its row and in its column.
#[inline]
fn likely_share(free: &CellSet) -> f32 {
    let (size, (mut used, mut reused)) = (free.size(), (0, 0));
    for row in free.rows() {
        (used, reused) = (used | row, reused | used & row);
    }
    if used != free.all_columns() {
        return 0.0;
    }
    let (mut usable, mut share) = (CellSet::all(size), 1.0);
    for row in 0..size {
        if free.row(row) & reused == 0 && free.row(row).is_power_of_two() {
            usable.remove_attacked(row, free.row(row).trailing_zeros() as usize);
            share /= size as f32;
        }
    }
    let [kept, all] = [free.intersection(&usable), usable].map(|it| it.rows().map(u16::count_ones));
    let shares: [f32; MAX_SIZE] = array::from_fn(|row| kept[row] as f32 / all[row].max(1) as f32);
    share * shares.iter().take(size).product::<f32>()
}
