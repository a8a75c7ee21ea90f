//! A board with a count on each cell, and the colours that show it.

use crate::drawing::Drawing;
use queentab::{Cell, CellCounts};

type Rgb = [u8; 3];

/// From unused to most used. It darkens steadily, so it also reads in grey.
const RAMP: [Rgb; 4] = [
    [255, 250, 230],
    [253, 205, 120],
    [235, 115, 60],
    [150, 30, 50],
];
const DARK_INK: Rgb = [30, 30, 30];
const LIGHT_INK: Rgb = [255, 255, 255];
const GIVEN: Rgb = [150, 195, 235];
const BLOCKED: Rgb = [80, 86, 94];

pub struct HeatMap {
    pub drawing: Drawing,
    pub heat: CellCounts,
    /// The lines below the board.
    pub notes: Vec<String>,
}

impl HeatMap {
    pub fn hottest(&self) -> u64 {
        let counts = self
            .drawing
            .cells()
            .map(|(row, column, _)| self.heat.get(row, column));
        counts.fold(1, u64::max)
    }

    /// A cell's colour, and one for writing on it.
    pub fn colours(&self, row: usize, column: usize) -> [Rgb; 2] {
        match self.drawing.cell(row, column) {
            Cell::Free => {}
            Cell::Blocked => return [BLOCKED, LIGHT_INK],
            Cell::Queen | Cell::Black | Cell::White => return [GIVEN, DARK_INK],
        }
        let share = self.heat.get(row, column) as f64 / self.hottest() as f64;
        let along = share * (RAMP.len() - 1) as f64;
        let step = (along as usize).min(RAMP.len() - 2);
        let mix = |channel: usize| {
            let [from, to] = [step, step + 1].map(|stop| f64::from(RAMP[stop][channel]));
            (from + (to - from) * (along - step as f64)).round() as u8
        };
        [
            std::array::from_fn(mix),
            if share > 0.78 { LIGHT_INK } else { DARK_INK },
        ]
    }
}
