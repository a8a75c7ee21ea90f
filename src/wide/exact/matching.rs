//! A proof that a search would take too long to find: some rows, or some columns, have their cells
//! on fewer lines of another kind than they have queens.

use super::lines::{Crossing, Lines};

const NOBODY: u64 = u64::MAX;

/// Tries to give each row, and then each column, a line of each kind to itself. `scratch` has two
/// words for each line: its owner, and the last main line on whose behalf it was asked for.
pub fn is_overcrowded(lines: &Lines, scratch: &mut [u64]) -> bool {
    let claims: &mut [[u64; 2]] = &mut scratch.as_chunks_mut().0[..lines.len];
    let mut kinds = (0..3).flat_map(|kind| [(kind, 0), (kind, lines.rows)]);
    kinds.any(|(kind, first)| {
        claims.fill([NOBODY; 2]);
        !(first as u64..)
            .take(lines.rows)
            .all(|main| claim(lines, kind, claims, main, main))
    })
}

/// Finds a line for `main`, if need be by moving its owner to another.
fn claim(lines: &Lines, kind: usize, claims: &mut [[u64; 2]], main: u64, asker: u64) -> bool {
    lines.cells(main as usize).iter().any(|&cell| {
        let line: usize = Crossing(cell).others()[kind];
        let [owner, asked] = claims[line];
        claims[line][1] = asker;
        let is_had =
            asked != asker && (owner == NOBODY || claim(lines, kind, claims, owner, asker));
        claims[line][0] = if is_had { main } else { owner };
        is_had
    })
}
