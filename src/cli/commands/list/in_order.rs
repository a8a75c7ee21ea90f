//! The library's quickest way to a stretch of one board's solutions or pairs, in order.

use super::selection::Selection;
use crate::drawing::Found;
use crate::failure::{Failure, Result};
use crate::output::progress::Progress;
use crate::run::memory::{collected, zeros};
use crate::run::plans;
use crate::run::threads::Threads;
use queentab::{Board, BoardPair, CellCounts, Counter, Solutions};

/// This many solutions are listed on one thread first, since a short list would not repay more.
const FEW: u64 = 10_000;
/// More solutions than any board has, so a longer skip can be cut down to this.
const MOST_SOLUTIONS: u64 = 1 << 24;

/// Leaves out the first solutions. The library's iterators do that by counting.
pub fn past<I: Iterator>(skip: u64, items: I) -> impl Iterator<Item = I::Item> {
    items.skip(skip.min(MOST_SOLUTIONS) as usize)
}

pub fn solutions(wanted: &Selection, mut take: impl FnMut(Found) -> Result) -> Result {
    let counter = &mut OnThreads(wanted.threads, wanted.progress);
    let mut rest = wanted
        .drawing
        .board()
        .skip_solutions(wanted.skip, counter)?;
    let progress = wanted.progress.next_stage();
    let mut take = |queens| take(Found::Solution(queens));
    rest.by_ref().take(FEW as usize).try_for_each(&mut take)?;
    let collect = |piece: Solutions| collected(|keep| piece.for_each(keep));
    let pieces = rest.split();
    let (count, mut done, mut listed) = (pieces.clone().count(), 0_usize, FEW);
    wanted.threads.map(pieces, collect, |found| {
        let found = found?;
        (done, listed) = (done + 1, listed + found.len() as u64);
        progress.show((done as f64 / count as f64).max(listed as f64 / wanted.limit as f64));
        found.into_iter().try_for_each(&mut take)
    })
}

pub fn pairs(wanted: &Selection, mut take: impl FnMut(Found) -> Result) -> Result {
    let boards = wanted.drawing.boards();
    let Some((first, _)) = boards.pairs().next() else {
        return Ok(());
    };
    // The partners of the first black placement need no table, and so come at once.
    let mut listed: u64 = 0;
    if wanted.skip < MOST_SOLUTIONS {
        let block = |board: Board, (row, column)| board.block(row, column);
        let left = first
            .columns()
            .enumerate()
            .try_fold(boards.white(), block)?;
        for white in past(wanted.skip, left.solutions()) {
            take(Found::Pair(first, white))?;
            listed += 1;
        }
    }
    let counter = &mut OnThreads(wanted.threads, wanted.progress);
    let later = boards.skip_pairs(wanted.skip + listed, counter)?;
    let (progress, mut table) = (wanted.progress.next_stage(), zeros(later.words())?);
    let (blacks, mut begun, mut last) = (later.blacks(), 0_u64, None);
    for (black, white) in later.pairs_in(&mut table)? {
        take(Found::Pair(black, white))?;
        listed += 1;
        // Each black placement takes about as long as any other, which tells the pace.
        if last.replace(black) != Some(black) {
            let of_the_limit = listed as f64 / wanted.limit as f64;
            progress.show(of_the_limit.max(begun as f64 / blacks as f64));
            begun += 1;
        }
    }
    Ok(())
}

/// Does the counts of a skip on the threads. It holds the part of the bar that is still empty.
struct OnThreads<'a>(Threads, Progress<'a>);

impl Counter for OnThreads<'_> {
    type Error = Failure;

    fn count_solutions(&mut self, board: &Board) -> Result<u64> {
        plans::count_solutions(board, self.0, self.1.paused())
    }

    fn cell_counts(&mut self, board: &Board) -> Result<CellCounts> {
        plans::solution_heat(board, self.0, self.1.paused())
    }

    fn count_pairs(&mut self, boards: &BoardPair) -> Result<u64> {
        // Each count of a skip is much shorter than the one before, so it gets most of what is
        // left of the bar. One board for both colours, as at first, is counted sooner.
        let is_one_board = boards.black() == boards.white();
        let share = if is_one_board { 0.3 } else { 0.6 };
        let pairs = plans::count_pairs(boards, self.0, self.1.between(0.0, share));
        self.1 = self.1.between(share, 1.0);
        pairs
    }
}
