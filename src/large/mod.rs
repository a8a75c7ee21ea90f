//! Boards past the tables: the same idea, with the table built at run time.
//!
//! The work comes in pieces that do not depend on each other, so that the command can spread
//! them over threads. The functions here take them one after another.

mod census;
mod frontier;
mod index;
mod part;

pub use census::Census;
pub use part::{Part, for_each_part};

use crate::kernels::{Kernel, ROOMY_STACK};
use crate::search::all_cells;
use crate::symmetry::Group;
use crate::{Board, BoardPair, Error};

/// The number of solutions of a board larger than 8×8.
#[inline(never)]
pub fn count_solutions(kernel: Kernel, board: &Board) -> u64 {
    if let Some(count) = crate::count(board.size())
        && *board.rows() == all_cells(board.size())
    {
        return count;
    }
    if !ROOMY_STACK {
        // The symmetries would cost a firmware kilobytes, even if its boards are all small.
        return kernel.run(frontier::Count(board.size(), board.rows()));
    }
    let mut total = 0;
    for_each_part(board, board.symmetries(), |part| {
        total += part.count_solutions(kernel)
    });
    total
}

/// The symmetries that keep both boards as they are.
pub fn symmetries(boards: &BoardPair) -> Group {
    let black = boards.black().symmetries();
    if boards.black() == boards.white() {
        return black;
    }
    let white = boards.white().symmetries();
    Group::of(|symmetry| black.contains(symmetry) && white.contains(symmetry))
}

/// The number of pairs of boards larger than 8×8.
#[inline(never)]
pub fn count_pairs(kernel: Kernel, boards: &BoardPair, buffer: &mut [u64]) -> Result<u64, Error> {
    let (group, given) = (symmetries(boards), buffer.len());
    let mut needed = 0;
    let mut store_classes = |board: Board| -> usize {
        for_each_part(&board, group, |part| {
            part.for_each_class(kernel, |placement| {
                // Counting goes on past the end, to learn what is needed.
                if let Some(word) = buffer.get_mut(needed) {
                    *word = placement;
                }
                needed = needed.saturating_add(1);
            });
        });
        needed
    };
    let black_end = store_classes(boards.black());
    let white_end = (boards.white() != boards.black()).then(|| store_classes(boards.white()));

    let stored = buffer
        .get_mut(..needed)
        .ok_or(Error::BufferTooSmall { needed, given })?;
    let (blacks, whites) = stored.split_at_mut(black_end);
    let census = Census::new(
        boards.black().size(),
        group,
        blacks,
        white_end.map(|_| &*whites),
    );
    Ok((0..census.pieces())
        .map(|piece| census.count_pairs(kernel, piece))
        .sum())
}
