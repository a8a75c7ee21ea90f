//! Finds an answer or proves that there is none, where each colour lacks at most 128 queens.
//!
//! `lines` restates the board, `matching` and `weights` look for a proof by counting, and `tree`
//! searches it. The time goes into `propagation`, which works on 512 partial boards at once.

mod batch_set;
mod lines;
mod matching;
mod propagation;
mod tree;
mod weights;

pub use lines::MAX_MISSING;
pub use tree::Tree;

use super::outcome::{KeepGoing, Outcome};
use super::remainder::Remainder;
use core::ops::ControlFlow::{self, Break, Continue};
use lines::{Crossing, Lines};
use weights::Weights;

/// The words of buffer for a board of `size`, where each colour lacks at most that many queens.
pub fn words(size: usize, missing: usize, colours: usize) -> usize {
    let (rows, square) = (colours * missing, missing * missing);
    let lines: usize = 2 * rows + colours * square.min(4 * size) + (colours - 1) * square;
    // Each cell stands in its row and in its column.
    let cells: usize = square.saturating_mul(2 * colours);
    Tree::words(lines, rows, cells).saturating_add(cells)
}

/// The tree to search, unless counting shows that there is no answer.
///
/// A search of many rows never gets back to its first choices, so a bad one hides countless
/// answers. A later `attempt` therefore guesses those with care: it gives a few rows at a time
/// their cheapest cell, and weighs the rest of the board again. Its tree is only a part of the
/// whole.
pub fn prepare<'a>(
    colours: &mut [Remainder; 2],
    (seed, attempt): (u64, u32),
    room: &'a mut [u64],
    keep_going: KeepGoing,
) -> ControlFlow<Outcome, Tree<'a>> {
    let missing: [usize; 2] = colours.each_ref().map(|rest| rest.vacancies.len());
    let cells: usize = 2 * (missing[0].pow(2) + missing[1].pow(2));
    let (for_cells, for_tree) = room.split_at_mut(cells);
    loop {
        let (for_lines, scratch) = for_tree.split_at_mut(2 * cells);
        let lines: Lines = Lines::new(colours, for_lines);
        if matching::is_overcrowded(&lines, scratch) {
            return Break(Outcome::Impossible);
        }
        let weights: Weights = Weights::new(&lines, scratch, keep_going)?;
        let rank = |main: usize, cell: u64| weights.rank(main, cell, seed, attempt);
        // The guessing ends when this few rows are left. The attempts take turns at three values.
        let unguessed: usize = [48, 64, 80][attempt as usize % 3] << u8::from(lines.is_pair);
        if attempt == 0 || lines.rows <= unguessed {
            return Continue(Tree::new(lines.sorted(rank, for_cells), for_tree));
        }
        let mut cheapest = [(i64::MAX, 0, 0); 2 * MAX_MISSING];
        for (row, best) in cheapest[..lines.rows].iter_mut().enumerate() {
            let cells = lines.cells(row).iter();
            *best = cells.fold(*best, |best, &cell| best.min((rank(row, cell), row, cell)));
        }
        cheapest.sort_unstable();
        for &(_, row, cell) in &cheapest[..lines.rows / 6] {
            let (colour, row, column) = lines.place(row, Crossing(cell));
            if colours[colour].is_open(row, column, colours[1 - colour].columns) {
                colours[colour].give(row, column);
            }
        }
    }
}
