//! The pairs of two boards in the fewest bytes of flash and stack: two walks, of which the white
//! one starts again in place for each black placement.

use crate::model::{CellSet, MAX_MASKED, Packed, Placement};
use crate::search::Walk;
use crate::search::skip::Skip;

#[derive(Clone, Debug)]
pub struct SmallPairing {
    /// The placement whose partners `whites` gives, from the first step on.
    black: Option<Packed>,
    blacks: Walk,
    whites: Walk,
    white_cells: CellSet,
}

impl SmallPairing {
    #[inline]
    pub fn of([black, white]: &[CellSet; 2]) -> SmallPairing {
        SmallPairing {
            black: None,
            blacks: Walk::new(black),
            whites: Walk::new(white),
            white_cells: *white,
        }
    }

    /// Closes to black the cells that white must use, so that no long run of black placements is
    /// tried in vain. `None` if white has no solution.
    fn close_required(&mut self) -> Option<()> {
        let first = self.whites.restart(&self.white_cells).next()?;
        for (row, column) in (0..self.white_cells.size()).zip(first.columns()) {
            self.whites.restart(&self.white_cells).block(row, column);
            if self.whites.next().is_none() {
                self.blacks.block(row, column);
            }
        }
        Some(())
    }
}

impl Iterator for SmallPairing {
    type Item = (Placement, Placement);

    fn next(&mut self) -> Option<(Placement, Placement)> {
        let size = self.white_cells.size();
        if self.blacks.is_at_start() && size > MAX_MASKED {
            self.close_required()?;
        }
        loop {
            if let Some(black) = self.black
                && let Some(white) = self.whites.next()
            {
                let placement = |packed: Packed| Placement::from_packed(size, packed);
                return Some((placement(black), placement(white)));
            }
            let black = *self.black.insert(self.blacks.next()?);
            self.whites.restart(&self.white_cells);
            for (row, column) in (0..size).zip(black.columns()) {
                self.whites.block(row, column);
            }
        }
    }
}

impl Skip for SmallPairing {}
