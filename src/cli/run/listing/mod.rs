//! Picks the library's quickest way to some of one board's solutions or pairs, in order.

use crate::output::progress::Progress;
use crate::run::plans;
use crate::run::threads::Threads;
use crate::shared::failure::Result;
use queentab::{Board, BoardPair, Placement, Solutions};

/// So few are listed before threads would have paid.
const FEW: u64 = 10_000;

/// The part of a list that is wanted. Whoever takes the items stops at the limit, by failing.
#[derive(Clone, Copy)]
pub struct Window {
    pub skip: u64,
    pub limit: u64,
}

impl Window {
    /// The library's iterators skip by counting.
    pub fn past_skipped<I: Iterator>(self, mut items: I) -> I {
        let mut left = self.skip;
        while left > 0 {
            let step = usize::try_from(left).unwrap_or(usize::MAX);
            left = items.nth(step - 1).map_or(0, |_| left - step as u64);
        }
        items
    }
}

pub fn solutions(
    board: &Board,
    window: Window,
    threads: Threads,
    progress: Progress,
    mut take: impl FnMut(Placement) -> Result,
) -> Result {
    let mut rest = window.past_skipped(board.solutions());
    rest.by_ref().take(FEW as usize).try_for_each(&mut take)?;
    let collect = |piece: Solutions| {
        let mut found: Vec<Placement> = Vec::new();
        piece.for_each(|placement| found.push(placement));
        found
    };
    let pieces = rest.split();
    let (count, mut done) = (pieces.clone().count(), 0);
    threads.map(pieces, collect, |found| {
        done += 1;
        progress.show(f64::from(done) / count as f64);
        found.into_iter().try_for_each(&mut take)
    })
}

/// The partners of the first black placement need no table, and so come at once.
pub fn pairs(
    boards: &BoardPair,
    mut window: Window,
    threads: Threads,
    progress: Progress,
    mut take: impl FnMut(Placement, Placement) -> Result,
) -> Result {
    let Some((first, _)) = boards.pairs().next() else {
        return Ok(());
    };
    let mut queens = first.columns().enumerate();
    let left = queens.try_fold(boards.white(), |board, (row, column)| {
        board.block(row, column)
    })?;
    for white in window.past_skipped(left.solutions()) {
        take(first, white)?;
        window.skip += 1;
    }
    let [blacks, whites] = plans::count_each_colour(boards, threads, progress.between(0.0, 0.0))?;
    let mut table = plans::zeros(whites as usize)?;
    // Each black placement takes about as long as any other, which tells the pace.
    let (mut begun, mut last) = (0_u64, None);
    for (listed, (black, white)) in (1_u64..).zip(window.past_skipped(boards.pairs_in(&mut table)?))
    {
        take(black, white)?;
        if last.replace(black) != Some(black) {
            begun += 1;
            progress.show((begun as f64 / blacks as f64).max(listed as f64 / window.limit as f64));
        }
    }
    Ok(())
}
