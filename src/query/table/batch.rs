//! A table's counts for many boards at once.

use super::BorrowedTable;
use super::sliced_pairs::{MOST_PLACEMENTS, Pairs};
use crate::kernels::Kernel;
use crate::kernels::sliced::Solutions;
use crate::model::{Error, MAX_MASKED};
use crate::query::Board;
use crate::query::blocks::Batch;
use crate::search::estimate;
use core::iter::zip;

/// No block pays for fewer boards than this, so their times are not even guessed.
const FEWEST: usize = 32;
/// With fewer placements than this, guessing a board's time takes about as long as counting it.
const SHORT: usize = 3000;

impl BorrowedTable<'_> {
    /// Sets each of `counts` to the [number of solutions](Self::count_solutions) of its board.
    ///
    /// For hundreds of boards or more, this is many times as fast as a loop.
    ///
    /// # Errors
    ///
    /// [`Error::LengthMismatch`], or the error of the first board that the table refuses. Then
    /// `counts` is as it was.
    ///
    /// ```
    /// let open = queentab::Board::open(10)?;
    /// let mut buffer = vec![0; open.solution_table_words()];
    /// let table = open.solution_table_in(&mut buffer)?;
    ///
    /// let (boards, mut counts) = ([open, open.block(0, 0)?, open.pin(0, 0)?], [0; 3]);
    /// table.count_solutions_batch(&boards, &mut counts)?;
    /// assert_eq!(counts, [724, 660, 64]);
    /// # Ok::<(), queentab::Error>(())
    /// ```
    pub fn count_solutions_batch(&self, boards: &[Board], counts: &mut [u64]) -> Result<(), Error> {
        self.solutions_batch_on(Kernel::best, boards, counts)
    }

    /// Sets each of `counts` to the [number of pairs](Self::count_pairs) of its board.
    ///
    /// At 9×9 and 10×10 this is faster than a loop, if the table has its partners. Otherwise it is
    /// that loop.
    ///
    /// # Errors
    ///
    /// As for [`count_solutions_batch`](Self::count_solutions_batch).
    pub fn count_pairs_batch(&self, boards: &[Board], counts: &mut [u64]) -> Result<(), Error> {
        self.pairs_batch_on(Kernel::best, boards, counts)
    }

    #[inline]
    pub(crate) fn solutions_batch_on(
        &self,
        kernel: impl Fn() -> Kernel + Copy,
        boards: &[Board],
        counts: &mut [u64],
    ) -> Result<(), Error> {
        let batch = self.batch(boards, counts)?;
        let alone = |board: &Board| self.solutions_on(kernel, board);
        let is_built_in = self.size() <= MAX_MASKED && !self.sets.is_empty();
        if !cfg!(roomy) || is_built_in || boards.len() < FEWEST {
            batch.count_each(alone);
            return Ok(());
        }
        let work = (kernel(), Solutions(self.placements));
        if self.len() < SHORT {
            // A compact table tests every placement on a board that is alone.
            let ratio = if self.sets.is_empty() { 50.0 } else { 2.5 };
            batch.count(work, alone, |_| ratio);
        } else {
            let in_block = Solutions::time(self.len());
            batch.count(work, alone, |board| match self.query(board) {
                query if in_block < estimate::SHORT_TIME => query.index_time() / in_block,
                query => query.index_time().min(query.search_time()) / in_block,
            });
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn pairs_batch_on(
        &self,
        kernel: impl Fn() -> Kernel + Copy,
        boards: &[Board],
        counts: &mut [u64],
    ) -> Result<(), Error> {
        let batch = self.batch(boards, counts)?;
        let alone = |board: &Board| self.pairs_on(kernel, board);
        let is_sliced = !self.partners.rows.is_empty() && self.len() <= MOST_PLACEMENTS;
        if !cfg!(roomy) || !is_sliced || boards.len() < kernel().bits() {
            batch.count_each(alone);
            return Ok(());
        }
        let work = (kernel(), Pairs(self.placements, self.partners));
        // Wider vectors do more for a block than for a board alone.
        let in_block = Pairs::time(self.len()) / (kernel().bits() / 256).max(1) as f32;
        let scale = self.len() as f32 / in_block;
        batch.count(work, alone, |board| match board.free == self.free {
            // The table knows the answer for its own board.
            true => 0.0,
            // Where even a tight board is quicker in a block, a closer guess is a waste.
            false if 0.4 * scale > 1.0 => 0.5 * scale,
            false => self.pair_time_per_placement(board) * scale,
        });
        Ok(())
    }

    /// Checks a batch. A quick test on whole words passes each good board, since at 9×9 `check`
    /// would take a sixth of the time.
    fn batch<'b>(&self, boards: &'b [Board], counts: &'b mut [u64]) -> Result<Batch<'b>, Error> {
        let (size, own) = (self.size(), self.free.words());
        Batch::new(boards, counts, |board| {
            let beyond = zip(board.free.words(), own).fold(0, |any, (free, own)| any | free & !own);
            match (board.size() == size, beyond) {
                (true, 0) => Ok(()),
                _ => self.check(board),
            }
        })
    }

    /// About how many nanoseconds a count of one board's pairs takes, for each placement of the
    /// table. It grows with the survivors or the lost, whichever are fewer.
    #[inline]
    fn pair_time_per_placement(&self, board: &Board) -> f32 {
        let per_row = self.query(board).blocked.len() as f32 / self.size() as f32;
        let (lost, survivors) = (0.8 * per_row, 1.0 / (1.0 + per_row + per_row * per_row));
        0.37 + 1.1 * lost.min(survivors)
    }
}
