//! Cells that can be ruled out, or in, before the long work begins.

use super::frontier;
use crate::kernels::Kernel;
use crate::model::{CellSet, Packed, Placement, each};
use core::ops::ControlFlow::{Break, Continue};

/// The `free` cells, without those whose queen would leave another row or column no cell.
///
/// The solutions and the symmetries stay. If a line runs out of cells, none is left at all.
pub fn narrowed(mut free: CellSet) -> CellSet {
    loop {
        let before = free;
        free = narrowed_by_rows(narrowed_by_rows(free).transposed()).transposed();
        if free.misses_a_line() {
            return CellSet::none(free.size());
        }
        if free == before {
            return free;
        }
    }
}

fn narrowed_by_rows(mut free: CellSet) -> CellSet {
    for row in 0..free.size() {
        // A queen attacks at most three cells of another row.
        if each(free.row(row)).nth(3).is_none() {
            let safe = each(free.row(row)).map(|column| free.safe_from(row, column));
            free = safe.fold(CellSet::none(free.size()), |all, safe| all.union(&safe));
        }
    }
    free
}

/// Both colours' cells narrowed, where the last cell of one's row is closed to the other.
pub fn narrowed_apart(mut colours: [CellSet; 2]) -> [CellSet; 2] {
    let alone_in_a_row = |free: &CellSet| {
        CellSet::from_rows(free.size(), |row| match free.row(row) {
            columns if columns.is_power_of_two() => columns,
            _ => 0,
        })
    };
    loop {
        let black = narrowed(colours[0]);
        let is_same = colours[0] == colours[1];
        let white = if is_same { black } else { narrowed(colours[1]) };
        if black.is_empty() || white.is_empty() {
            return [CellSet::none(black.size()); 2];
        }
        colours = [
            black.minus(&alone_in_a_row(&white)),
            white.minus(&alone_in_a_row(&black)),
        ];
        if colours == [black, white] {
            return colours;
        }
    }
}

/// The same, where every cell that white must use is closed to black. If either colour has no
/// solution, neither has a cell left.
pub fn apart(kernel: Kernel, colours: [CellSet; 2]) -> [CellSet; 2] {
    let [black, white] = narrowed_apart(colours);
    let black = required(kernel, &white).map(|taken| narrowed(black.minus(&taken)));
    match black {
        Some(black) if black == white || is_solvable(kernel, &black) => [black, white],
        _ => [CellSet::none(white.size()); 2],
    }
}

/// A black and a white solution that share no cell, if one of the first few black ones that the
/// search meets has a partner.
pub fn lucky_pair(kernel: Kernel, colours: [CellSet; 2]) -> Option<(Placement, Placement)> {
    let ([black, white], mut blacks) = (narrowed_apart(colours), [0; 8]);
    let placement = |word: u64| Placement::from_packed(white.size(), Packed::from_word(word));
    let len = frontier::fill(kernel, &black, &mut blacks);
    blacks.into_iter().take(len).find_map(|black| {
        let (left, mut partner) = (narrowed(white.minus(&placement(black).cells())), [0]);
        let is_found = frontier::fill(kernel, &left, &mut partner) > 0;
        is_found.then(|| (placement(black), placement(partner[0])))
    })
}

pub fn is_solvable(kernel: Kernel, free: &CellSet) -> bool {
    !free.misses_a_line()
        && (frontier::quick_first(free).is_some() || frontier::count_up_to(kernel, free, 1) > 0)
}

/// The cells that every solution uses, or `None` if there is no solution.
pub fn required(kernel: Kernel, free: &CellSet) -> Option<CellSet> {
    /// After this many solutions, it is quicker to look for one that avoids a cell.
    const SAMPLE: usize = 64;
    let size = free.size();
    let apart_from = |first: Packed| frontier::quick_first(&free.minus(&first.cells(size)));
    if frontier::quick_first(free).and_then(apart_from).is_some() {
        return Some(CellSet::none(size));
    }
    let mut common: Option<CellSet> = None;
    let sample = |free: CellSet, common: &mut Option<CellSet>| {
        let mut seen: usize = 0;
        frontier::try_for_each(kernel, &narrowed(free), &mut |placement| {
            let used = placement.cells(free.size());
            *common = Some(common.map_or(used, |common| common.intersection(&used)));
            seen += 1;
            if seen < SAMPLE {
                Continue(())
            } else {
                Break(())
            }
        })
    };
    if sample(*free, &mut common).is_break() {
        for (row, column) in common?.iter() {
            if common?.contains(row, column) {
                let _ = sample(free.without(row, column), &mut common);
            }
        }
    }
    common
}
