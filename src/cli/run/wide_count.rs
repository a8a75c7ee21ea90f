//! Counts a board up to 24×24 on the threads, whole or one shard of it, and says which it was.

use super::threads::Threads;
use crate::failure::Result;
use crate::listed_board::ListedBoard;
use crate::output::notation::json_list;
use crate::output::progress::Progress;
use queentab::Cell;
use queentab::wide::{WideBoard, WidePlan};
use std::fmt::{self, Display};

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
        let jobs = Vec::from_iter(plan.shard(self.0 - 1, self.1));
        let count = |at: usize| Ok(plan.count_solutions(jobs[at]));
        progress.pulse_during(|| threads.sum(jobs.len(), progress, count))
    }
}

/// The result of a shard, with all that `sum` needs to tell which count it is part of.
pub struct Share {
    /// The fields that name the board, as JSON. Equal boards have equal text.
    pub board: String,
    pub shard: Shard,
    /// The [`WidePlan::VERSION`] of the program that counted it.
    pub plan: u32,
    pub solutions: u64,
}

impl Share {
    pub fn new(board: &ListedBoard, shard: Shard, solutions: u64) -> Share {
        let [blocked, queens] = [Cell::Blocked, Cell::Queen].map(|kind| {
            let cell = |(row, column): &(u32, u32)| format!("[{},{}]", row + 1, column + 1);
            json_list(board.list(kind).iter().map(cell))
        });
        let size = board.size;
        Share {
            board: format!(r#""size":{size},"blocked":{blocked},"queens":{queens}"#),
            shard,
            plan: WidePlan::VERSION,
            solutions,
        }
    }

    /// Takes only a line as it was printed, so that one which was cut short or run together with
    /// another is not read.
    pub fn parse(line: &str) -> Option<Share> {
        let fields = line.strip_prefix('{')?.strip_suffix('}')?;
        let (board, rest) = fields.split_once(r#","shard":"#)?;
        let (own, rest) = rest.split_once(r#","shards":"#)?;
        let (all, rest) = rest.split_once(r#","plan":"#)?;
        let (plan, solutions) = rest.split_once(r#","share":"#)?;
        (board.starts_with(r#""size":"#) && !board.contains('{')).then_some(Share {
            board: board.into(),
            shard: Shard::parse(&format!("{own}/{all}"))?,
            plan: plan.parse().ok()?,
            solutions: solutions.parse().ok()?,
        })
    }
}

impl Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (board, Shard(own, all), plan) = (&self.board, self.shard, self.plan);
        write!(f, r#"{{{board},"shard":{own},"shards":{all},"#)?;
        writeln!(f, r#""plan":{plan},"share":{}}}"#, self.solutions)
    }
}
