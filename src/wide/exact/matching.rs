//! Proves by the pigeonhole principle that a board has no answer.
//!
//! If five rows have all their cells on four columns, or on four diagonals of one direction, their
//! queens cannot all stand. A search would try every arrangement to see that; a matching sees it at
//! once.

use super::lines::{Crossing, Lines};

const NOBODY: u64 = u64::MAX;

/// Whether it is impossible to give each row a column, a falling diagonal or a rising diagonal of
/// its own, or likewise each column. `scratch` has two words for each line: its owner, and the
/// `asker` whose search last visited it.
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
