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
    let (len, mut placed, mut next, mut stalled) = (rest.vacancies.len(), 0, 0, 0);
    for at in 0..len {
        trade_columns(rest.vacancies, at, at + random(len - at));
    }
    for step in 1..patience.saturating_mul(8 * len as u64 + 4000) {
        if placed == len || step % 4096 == 0 && !keep_going() {
            break;
        }
        let (row, _) = cell_of(rest.vacancies[placed]);
        // The columns are shuffled, so going round them is as good as drawing, and spares the cache.
        let mut tries = 0..TRIES.min(len - placed);
        if tries.any(|_| {
            next = if (placed..len).contains(&(next + 1)) {
                next + 1
            } else {
                placed
            };
            rest.is_open(row, cell_of(rest.vacancies[next]).1, other)
        }) {
            trade_columns(rest.vacancies, placed, next);
            rest.attacks
                .toggle_diagonals(row, cell_of(rest.vacancies[placed]).1);
            (placed, stalled) = (placed + 1, 0);
            continue;
        }
        if placed > 0 {
            let at = random(placed);
            let (giver, column) = cell_of(rest.vacancies[at]);
            rest.attacks.toggle_diagonals(giver, column);
            stalled += 1;
            if rest.is_open(row, column, other) {
                rest.attacks.toggle_diagonals(row, column);
                trade_columns(rest.vacancies, placed, at);
                rest.vacancies.swap(placed, at);
                continue;
            } else if stalled > 2 * len {
                // The queens in the way are on diagonals, so one at random leaves the board.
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
            columns[row as usize] = column;
        }
    }
    placed == len
}

fn trade_columns(vacancies: &mut [u64], first: usize, second: usize) {
    let [one, other] = [first, second].map(|at| cell_of(vacancies[at]));
    (vacancies[first], vacancies[second]) = (word_of(one.0, other.1), word_of(other.0, one.1));
}
