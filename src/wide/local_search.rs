//! Finds a solution of a loose board of any size, by trial. It proves nothing when it fails.
//!
//! The queens on the board never attack each other. A row without one tries a few vacant columns.
//! If none is safe it takes another row's column, and that row looks next.

use super::remainder::{Remainder, below, cell_of, word_of};
use crate::model::mix;

/// How many vacant columns a row tries, before it turns to those of other rows.
const TRIES: usize = 16;

/// Fills the rest of `columns`, on cells that the `other` colour leaves, and says whether it could.
/// The steps that it may take grow with `patience`.
pub fn complete(
    rest: &mut Remainder,
    columns: &mut [u32],
    other: &[u32],
    (seed, patience): (u64, u64),
    keep_going: &mut dyn FnMut() -> bool,
) -> bool {
    let mut state = mix(seed);
    let mut random = |len: usize| {
        state = state.wrapping_add(1);
        below(mix(state), len)
    };
    // The vacancies before `placed` have their queens.
    let (len, mut placed, mut stalled) = (rest.vacancies.len(), 0, 0);
    for step in 1..patience.saturating_mul(8 * len as u64 + 4000) {
        if placed == len || step % 4096 == 0 && !keep_going() {
            break;
        }
        let (row, spare) = cell_of(rest.vacancies[placed]);
        let mut tries = (0..TRIES.min(len - placed)).map(|_| placed + random(len - placed));
        if let Some(at) = tries.find(|&at| rest.is_open(row, cell_of(rest.vacancies[at]).1, other))
        {
            let (giver, column) = cell_of(rest.vacancies[at]);
            rest.vacancies[at] = word_of(giver, spare);
            rest.vacancies[placed] = word_of(row, column);
            rest.attacks.toggle(row, column);
            (placed, stalled) = (placed + 1, 0);
            continue;
        }
        if placed > 0 {
            let at = random(placed);
            let (giver, column) = cell_of(rest.vacancies[at]);
            rest.attacks.toggle(giver, column);
            stalled += 1;
            if rest.is_open(row, column, other) {
                rest.attacks.toggle(row, column);
                rest.vacancies[at] = word_of(row, column);
                rest.vacancies[placed] = word_of(giver, spare);
                continue;
            } else if stalled > 2 * len {
                // The queens in the way are on diagonals, so one at random leaves the board.
                (placed, stalled) = (placed - 1, 0);
                rest.vacancies.swap(at, placed);
            } else {
                rest.attacks.toggle(giver, column);
            }
        }
        rest.vacancies.swap(placed, placed + random(len - placed));
    }
    if placed == len {
        for (row, column) in rest.vacancies.iter().copied().map(cell_of) {
            columns[row as usize] = column;
        }
    }
    placed == len
}
