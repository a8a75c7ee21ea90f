//! Finds a solution by trial, on a board of any size that leaves its queens plenty of room. It
//! proves nothing when it fails.
//!
//! The queens on the board never attack each other. A row without one tries a few vacant columns.
//! If none is safe it takes another row's column, and that row looks next.

use super::outcome::KeepGoing;
use super::remainder::{Remainder, below, cell_of};
use crate::model::mix;

/// How many vacant columns a row tries, before it turns to those of other rows.
const TRIES: usize = 16;
/// A line counts as having few open cells if this many closed ones are met before an open one.
const SHORT: usize = 8;

/// Places the missing queens on cells that the `other` colour leaves, and says whether it could.
/// The steps that it may take grow with `patience`.
pub fn complete(
    rest: &mut Remainder,
    other: &[u32],
    (seed, patience): (u64, u64),
    keep_going: KeepGoing,
) -> bool {
    let mut state = mix(seed);
    let mut random = |len: usize| {
        state = state.wrapping_add(1);
        below(mix(state), len)
    };
    // The vacancies before `placed` have their queens.
    let (len, mut placed, mut next, mut stalled) = (rest.vacancies.len(), 0, 0, 0);
    for at in 0..len {
        rest.trade_columns(at, at + random(len - at));
    }
    // A line with few open cells goes first, or it would find them all attacked.
    let doubtful_lines = if rest.is_roomy { 0 } else { 2 * len };
    for line in 0..doubtful_lines {
        let first = (line >= 2 * placed).then(|| rest.open_cells(line, placed, other).next());
        if let Some(Some((SHORT.., cell))) = first {
            rest.place(cell, placed);
            placed += 1;
            if !keep_going() {
                return false;
            }
        }
    }
    // A small board gets few steps, since the exact search would soon settle it anyway.
    let steps: u64 = 8 * len as u64 + (len as u64).min(128).pow(2);
    for step in 1..steps.saturating_mul(patience) {
        if placed == len || step % 4096 == 0 && !keep_going() {
            break;
        }
        let (row, _) = cell_of(rest.vacancies[placed]);
        // The columns are shuffled, so going round them is as good as drawing, and spares the
        // cache.
        let mut tries = 0..TRIES.min(len - placed);
        if tries.any(|_| {
            next = if (placed..len).contains(&(next + 1)) {
                next + 1
            } else {
                placed
            };
            rest.is_open(row, cell_of(rest.vacancies[next]).1, other)
        }) {
            rest.place([placed, next], placed);
            (placed, stalled) = (placed + 1, 0);
            continue;
        }
        if placed > 0 {
            let at = random(placed);
            let (giver, column) = cell_of(rest.vacancies[at]);
            rest.attacks.toggle_diagonals(giver, column);
            stalled += 1;
            if rest.is_open(row, column, other) {
                rest.place([placed, at], at);
                continue;
            } else if stalled > 2 * len {
                // Trading columns has long failed, so take a random queen off to free her
                // diagonals.
                (placed, stalled) = (placed - 1, 0);
                rest.vacancies.swap(at, placed);
            } else {
                rest.attacks.toggle_diagonals(giver, column);
            }
        }
        rest.vacancies.swap(placed, placed + random(len - placed));
    }
    if placed == len {
        for (row, column) in rest.vacancies.iter().copied().map(cell_of) {
            rest.columns[row as usize] = column;
        }
    }
    placed == len
}
