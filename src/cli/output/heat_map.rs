//! A board with a count on each cell, and the colours that show it.

use crate::drawing::Drawing;
use crate::output::terminal::Rgb;
use queentab::{Cell, CellCounts};

/// From least to most used. It darkens steadily, so it also reads in grey.
const RAMP: [Rgb; 4] = [
    [255, 240, 190],
    [253, 195, 110],
    [238, 120, 65],
    [160, 35, 50],
];
const WHITE: Rgb = [255; 3];
const BLACK: Rgb = [0; 3];
const GIVEN: Rgb = [190, 220, 250];
const BLOCKED: Rgb = [200, 203, 208];

pub struct HeatMap {
    pub drawing: Drawing,
    pub heat: CellCounts,
    /// The least and the greatest count of the empty cells that are used at all.
    range: Option<(u64, u64)>,
}

impl HeatMap {
    pub fn new(drawing: Drawing, heat: CellCounts) -> HeatMap {
        let free = drawing.cells().filter(|&(.., cell)| cell == Cell::Free);
        let counts = free.map(|(row, column, _)| heat.get(row, column));
        let used: Vec<u64> = counts.filter(|&count| count > 0).collect();
        HeatMap {
            range: used.iter().copied().min().zip(used.iter().copied().max()),
            drawing,
            heat,
        }
    }

    /// Each cell's row, column, content and count.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize, Cell, u64)> {
        let cells = self.drawing.cells();
        cells.map(|(row, column, cell)| (row, column, cell, self.heat.get(row, column)))
    }

    /// Up to `most` counts, evenly spread over the range of the colours. One colour needs none.
    pub fn scale(&self, most: u64) -> Vec<u64> {
        let (least, greatest) = self.range.unwrap_or_default();
        let steps = (greatest - least).min(most - 1);
        let count = |step: u64| least + (greatest - least) * step / steps;
        (0..=steps).filter(|_| steps > 0).map(count).collect()
    }

    pub fn paper(&self, cell: Cell, count: u64) -> Rgb {
        let share = match (cell, self.range) {
            (Cell::Blocked, _) => return BLOCKED,
            (Cell::Queen | Cell::Black | Cell::White, _) => return GIVEN,
            (Cell::Free, Some((least, greatest))) if count >= least => match greatest - least {
                // No cell is hotter than another.
                0 => 0.2,
                span => (count - least) as f64 / span as f64,
            },
            (Cell::Free, _) => return WHITE,
        };
        let along = share * (RAMP.len() - 1) as f64;
        let step = (along as usize).min(RAMP.len() - 2);
        std::array::from_fn(|channel| {
            let [from, to] = [step, step + 1].map(|stop| f64::from(RAMP[stop][channel]));
            (from + (to - from) * (along - step as f64)).round() as u8
        })
    }
}

/// Black or white, whichever has more contrast with `paper` as WCAG measures it. The two contrasts
/// multiply to 21, so the better is at least 4.58.
pub fn ink(paper: Rgb) -> Rgb {
    let [red, green, blue] = paper.map(|value| match f64::from(value) / 255.0 {
        dim @ ..=0.04045 => dim / 12.92,
        bright => ((bright + 0.055) / 1.055).powf(2.4),
    });
    let against_black = (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05) / 0.05;
    if against_black >= 21.0 / against_black {
        BLACK
    } else {
        WHITE
    }
}
