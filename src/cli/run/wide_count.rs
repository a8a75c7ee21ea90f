//! Counts a board up to 24×24 on the threads, whole or one shard of it.

use super::threads::Threads;
use crate::failure::Result;
use crate::listed_board::ListedBoard;
use crate::output::progress::Progress;
use queentab::Cell;
use queentab::wide::WideBoard;

/// Which share of how many, both counted from 1.
#[derive(Clone, Copy)]
pub struct Shard(pub u32, pub u32);

impl Shard {
    pub const WHOLE: Shard = Shard(1, 1);

    pub fn new(own: u32, all: u32) -> Option<Shard> {
        (1..=all).contains(&own).then_some(Shard(own, all))
    }

    pub fn count(self, board: &ListedBoard, threads: Threads, progress: Progress) -> Result<u64> {
        let plan = WideBoard::new(board.size, &board.blocked, board.list(Cell::Queen))?.plan()?;
        let jobs = Vec::from_iter(plan.shard(self.0 - 1, self.1));
        let count = |at: usize| Ok(plan.count_solutions(jobs[at]));
        progress.pulse_during(|| threads.sum(jobs.len(), progress, count))
    }
}
