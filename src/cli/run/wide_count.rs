//! Counts a board up to 24×24 on the threads, whole or one shard of it.

use super::threads::Threads;
use crate::output::progress::Progress;
use crate::shared::failure::Result;
use crate::shared::listed_board::ListedBoard;
use queentab::Cell;
use queentab::wide::WideBoard;

/// Which share of how many, both counted from 1.
#[derive(Clone, Copy)]
pub struct Shard(pub u32, pub u32);

impl Shard {
    pub const WHOLE: Shard = Shard(1, 1);

    /// `K/M`
    pub fn parse(text: &str) -> Option<Shard> {
        let (own, all) = text.split_once('/')?;
        let (own, all) = (own.parse().ok()?, all.parse().ok()?);
        (1..=all).contains(&own).then_some(Shard(own, all))
    }

    pub fn count(self, board: &ListedBoard, threads: Threads, progress: Progress) -> Result<u64> {
        let plan = WideBoard::new(board.size, &board.blocked, board.list(Cell::Queen))?.plan()?;
        progress.pulse_during(|| {
            let (jobs, mut total) = (Vec::from_iter(plan.shard(self.0 - 1, self.1)), 0);
            let count = |at: usize| plan.count_solutions(jobs[at]);
            threads.run(jobs.len(), progress, count, |share| {
                total += share;
                Ok(())
            })?;
            Ok(total)
        })
    }
}
