//! Picks the library's quickest way to some of one board's solutions or pairs, in order.

mod skipping;

use crate::output::progress::Progress;
use crate::run::plans;
use crate::run::threads::Threads;
use crate::shared::failure::Result;
use queentab::{Board, BoardPair, Placement, Solutions};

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
    let (board, skip) = skipping::solutions(board, window.skip, threads, progress)?;
    let progress = progress.next_stage();
    let mut rest = past(skip, board.solutions());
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
    let counts = plans::count_each_colour(boards, threads, progress.between(0.0, 0.0))?;
    let rest = skipping::pairs(boards, counts, window.skip + listed, threads, progress)?;
    let (progress, mut skip) = (progress.next_stage(), rest.skip);
    let (blacks, mut begun, mut last) = (rest.blacks(), 0_u64, None);
    let mut table = plans::zeros(if blacks > 0 { counts[1] as usize } else { 0 })?;
    for part in rest.parts() {
        let boards = BoardPair::new(part, boards.white())?;
        for (black, white) in past(std::mem::take(&mut skip), boards.pairs_in(&mut table)?) {
            take(black, white)?;
            listed += 1;
            // Each black placement takes about as long as any other, which tells the pace.
            if last.replace(black) != Some(black) {
                let of_the_limit = listed as f64 / window.limit as f64;
                progress.show(of_the_limit.max(begun as f64 / blacks as f64));
                begun += 1;
            }
        }
    }
    Ok(())
}
