//! Parts a batch of boards into those that are quicker to count alone, and blocks of the others.

use super::Board;
use crate::kernels::Kernel;
use crate::kernels::sliced::{Blocks, Counting, PENDING};
use crate::model::{CellSet, Error};
use core::iter::zip;

/// Boards of one size that have passed a check, and a count for each.
pub struct Batch<'a> {
    boards: &'a [Board],
    counts: &'a mut [u64],
}

impl<'a> Batch<'a> {
    /// `check` must pass only boards of one size.
    #[inline]
    pub fn new(
        boards: &'a [Board],
        counts: &'a mut [u64],
        check: impl Fn(&Board) -> Result<(), Error>,
    ) -> Result<Batch<'a>, Error> {
        if boards.len() != counts.len() {
            let (boards, counts) = (boards.len(), counts.len());
            return Err(Error::LengthMismatch { boards, counts });
        }
        boards.iter().try_for_each(check)?;
        Ok(Batch { boards, counts })
    }

    #[inline]
    pub fn count_each(self, alone: impl Fn(&Board) -> u64) {
        zip(self.boards, self.counts).for_each(|(board, count)| *count = alone(board));
    }

    /// Counts each board by `counting` or `alone`, whichever is quicker. `ratio` tells how many
    /// times as long a board takes alone as in a full block.
    #[inline]
    pub fn count<C: Counting>(
        self,
        (kernel, counting): (Kernel, C),
        alone: impl Fn(&Board) -> u64,
        ratio: impl Fn(&Board) -> f32,
    ) {
        let Batch { boards, counts } = self;
        let mut pending: usize = 0;
        for (board, count) in zip(boards, &mut *counts) {
            *count = if ratio(board) < 1.0 {
                alone(board)
            } else {
                PENDING
            };
            pending += usize::from(*count == PENDING);
        }

        // A block takes as long however few boards it holds, so the last one may not pay.
        let full = kernel.bits() / C::IMAGES;
        let left_over = pending % full;
        let from_the_end = zip(boards, &*counts).rev().filter(|it| *it.1 == PENDING);
        let time: f32 = from_the_end.take(left_over).map(|it| ratio(it.0)).sum();
        if time < full as f32 {
            let from_the_end = zip(boards, &mut *counts)
                .rev()
                .filter(|it| *it.1 == PENDING);
            for (board, count) in from_the_end.take(left_over) {
                *count = alone(board);
            }
            pending -= left_over;
        }

        if let (1.., Some(first)) = (pending, boards.first()) {
            kernel.run(Blocks {
                counting,
                size: first.size(),
                boards: boards.iter().map(free_cells),
                counts,
            });
        }
    }
}

/// A closure would have a new type for each caller, and the kernels would be compiled for each.
fn free_cells(board: &Board) -> &CellSet {
    &board.free
}
