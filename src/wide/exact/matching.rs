//! A proof that a search would take too long to find: some rows, or some columns, have their cells
//! on fewer lines of another kind than they have queens.

use super::lines::{Crossing, Lines};

/// `scratch` has two words for each line.
pub fn is_overcrowded(lines: &Lines, scratch: &mut [u64]) -> bool {
    let mut kinds = (0..3).flat_map(|kind| [(kind, 0), (kind, lines.rows)]);
    kinds.any(|(kind, first)| {
        let (owners, visits) = scratch[..2 * lines.len].split_at_mut(lines.len);
        owners.fill(NOBODY);
        visits.fill(NOBODY);
        let mut matching = Matching {
            lines,
            kind,
            owners,
            visits,
        };
        !(first..first + lines.rows).all(|line| matching.extend(line, line as u64))
    })
}

const NOBODY: u64 = u64::MAX;

/// Gives main lines a line of one kind each, no two the same.
struct Matching<'a> {
    lines: &'a Lines<'a>,
    kind: usize,
    owners: &'a mut [u64],
    /// The last round in which each line was asked for.
    visits: &'a mut [u64],
}

impl Matching<'_> {
    /// Finds one for `main`, if need be by moving its owner to another.
    fn extend(&mut self, main: usize, round: u64) -> bool {
        self.lines.cells(main).iter().any(|&cell| {
            let line = Crossing(cell).others()[self.kind];
            let is_had = core::mem::replace(&mut self.visits[line], round) != round
                && (self.owners[line] == NOBODY || self.extend(self.owners[line] as usize, round));
            if is_had {
                self.owners[line] = main as u64;
            }
            is_had
        })
    }
}
