//! Some of one board's solutions or pairs, each as likely as any other.

use super::selection::{FEW, Selection};
use crate::drawing::Found;
use crate::failure::Result;
use crate::output::progress::Progress;
use crate::run::memory::zeros;
use crate::run::plans;

pub fn solutions(selection: &Selection, seed: u64, take: impl FnMut(Found) -> Result) -> Result {
    // To ask for more than there are must not cost memory for them all.
    let wanted = match selection.limit {
        few @ ..=FEW => few,
        many => many.min(selection.count()?),
    };
    let (board, progress) = (selection.drawing.board(), selection.progress.next_stage());
    let mut buffer = zeros(wanted as usize)?;
    let drawn = board.random_solutions(seed, &mut buffer);
    take_all(drawn.map(Found::Solution), wanted, progress, take)
}

pub fn pairs(selection: &Selection, seed: u64, take: impl FnMut(Found) -> Result) -> Result {
    let (boards, threads) = (selection.drawing.boards(), selection.threads);
    let bar = selection.progress.paused();
    // Without a pair, every black solution would be tried with every white one.
    if !boards.is_solvable() {
        return Ok(());
    }
    // The bar needs to know if fewer will come, where a count is quick beside the list.
    let mut wanted = selection.limit;
    if wanted > FEW {
        let [blacks, whites] = plans::count_colours(&boards, threads, bar)?;
        if wanted > blacks * whites / 1000 {
            wanted = wanted.min(plans::count_pairs(&boards, threads, bar)?);
        }
    }
    plans::with_table(&boards, threads, bar, |table| {
        let pair = |(black, white)| Found::Pair(black, white);
        take_all(table.random_pairs(seed).map(pair), wanted, bar, take)
    })
}

/// Gives `take` the `items`, which fill a bar of their own when there are as many as `expected`.
fn take_all(
    items: impl Iterator<Item = Found>,
    expected: u64,
    progress: Progress,
    mut take: impl FnMut(Found) -> Result,
) -> Result {
    let progress = progress.next_stage();
    (1_u64..).zip(items).try_for_each(|(taken, item)| {
        // A look at the clock takes longer than an item.
        if taken.is_multiple_of(expected.div_ceil(10_000)) {
            progress.show(taken as f64 / expected as f64);
        }
        take(item)
    })
}
