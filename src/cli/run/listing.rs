//! Picks the library's quickest way to some of one board's solutions or pairs, in order.

use crate::output::progress::Progress;
use crate::run::plans;
use crate::run::threads::Threads;
use crate::shared::failure::{Failure, Result};
use queentab::{Board, BoardPair, CellCounts, Counter, Placement, Solutions};

/// So few are listed before threads would have paid.
const FEW: u64 = 10_000;
/// No board has more solutions.
const MOST_SOLUTIONS: u64 = 1 << 24;

/// The part of a list that is wanted. Whoever takes the items stops at the limit, by failing.
#[derive(Clone, Copy)]
pub struct Window {
    pub skip: u64,
    pub limit: u64,
}

/// The library's iterators skip by counting.
pub fn past<I: Iterator>(mut skip: u64, mut items: I) -> I {
    while skip > 0 {
        let step = usize::try_from(skip).unwrap_or(usize::MAX);
        skip = items.nth(step - 1).map_or(0, |_| skip - step as u64);
    }
    items
}

pub fn solutions(
    board: &Board,
    window: Window,
    threads: Threads,
    progress: Progress,
    mut take: impl FnMut(Placement) -> Result,
) -> Result {
    let mut rest = board.skip_solutions(window.skip, &mut OnThreads(threads, progress))?;
    let progress = progress.next_stage();
    rest.by_ref().take(FEW as usize).try_for_each(&mut take)?;
    let collect = |piece: Solutions| plans::collected(|keep| piece.for_each(keep));
    let pieces = rest.split();
    let (count, mut done, mut listed) = (pieces.clone().count(), 0_usize, FEW);
    threads.map(pieces, collect, |found| {
        let found = found?;
        (done, listed) = (done + 1, listed + found.len() as u64);
        progress.show((done as f64 / count as f64).max(listed as f64 / window.limit as f64));
        found.into_iter().try_for_each(&mut take)
    })
}

pub fn pairs(
    boards: &BoardPair,
    window: Window,
    threads: Threads,
    progress: Progress,
    mut take: impl FnMut(Placement, Placement) -> Result,
) -> Result {
    let Some((first, _)) = boards.pairs().next() else {
        return Ok(());
    };
    // The partners of the first black placement need no table, and so come at once.
    let mut listed: u64 = 0;
    if window.skip < MOST_SOLUTIONS {
        let mut queens = first.columns().enumerate();
        let left = queens.try_fold(boards.white(), |board, (row, column)| {
            board.block(row, column)
        })?;
        for white in past(window.skip, left.solutions()) {
            take(first, white)?;
            listed += 1;
        }
    }
    let later = boards.skip_pairs(window.skip + listed, &mut OnThreads(threads, progress))?;
    let (progress, mut table) = (progress.next_stage(), plans::zeros(later.words())?);
    let (blacks, mut begun, mut last) = (later.blacks(), 0_u64, None);
    for (black, white) in later.pairs_in(&mut table)? {
        take(black, white)?;
        listed += 1;
        // Each black placement takes about as long as any other, which tells the pace.
        if last.replace(black) != Some(black) {
            let of_the_limit = listed as f64 / window.limit as f64;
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
        plans::count_solutions(board, self.0, self.1.between(0.0, 0.0))
    }

    fn cell_counts(&mut self, board: &Board) -> Result<CellCounts> {
        plans::solution_heat(board, self.0, self.1.between(0.0, 0.0))
    }

    fn count_pairs(&mut self, boards: &BoardPair) -> Result<u64> {
        // The boards shrink quickly. Only the first may be one for both colours, and soon counted.
        let share = if boards.black() == boards.white() {
            0.3
        } else {
            0.6
        };
        let pairs = plans::count_pairs(boards, self.0, self.1.between(0.0, share));
        self.1 = self.1.between(share, 1.0);
        pairs
    }
}
