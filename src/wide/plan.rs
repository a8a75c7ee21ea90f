//! The count of a board up to 24×24, as numbered jobs.
//!
//! A solution has a queen on each side of the board, and those four are its *border*. Of the
//! borders that the board's symmetries turn into each other, only the first is searched, and it
//! counts for them all.

use super::partial::{Partial, WIDEST};
use crate::kernels::Kernel;
use crate::model::{Shuffle, Symmetries, Symmetry};
use core::fmt::Debug;

/// Rows and columns get their queens in turns. The first three are the top row and the two sides.
const BORDER_TURNS: usize = 3;

/// The count of one board, cut into numbered jobs. Made by
/// [`WideBoard::plan`](super::WideBoard::plan).
///
/// The jobs do not depend on each other, and their results add up to the board's. Within one
/// [`VERSION`](Self::VERSION) they are the same on every machine. A job past the last has no
/// solution.
#[derive(Clone, Debug)]
pub struct WidePlan {
    root: Partial,
    symmetries: Symmetries,
    /// A job fixes the queens of this many turns, and searches for the rest.
    turns: usize,
    jobs: u32,
}

impl WidePlan {
    /// The largest size that can be counted.
    pub const MAX_SIZE: u32 = WIDEST as u32;

    /// Changes whenever the jobs or the shards of some board do. Store it with each result, and add
    /// up only results of one version.
    pub const VERSION: u32 = 1;

    pub(super) fn new(root: Partial) -> WidePlan {
        let size = root.size;
        let keeps = |symmetry: Symmetry| root.image(symmetry).free == root.free;
        // Estimate the number of solutions: of the ways to take a free cell in each row, attacks
        // leave about one in six for each row that has a choice. Aim for the square root of that
        // many jobs, so that a board with few solutions is not cut finely.
        let undecided = root.free.iter().filter(|row| row.count_ones() > 1).count() as u32;
        let ways_log = root.breadth(size).max(1).ilog2();
        let solutions_log = ways_log.saturating_sub(5 * undecided / 2);
        let enough = (1_u32 << size >> 6).min(1 << (solutions_log / 2));
        let (mut turns, mut jobs) = (0, 1_u32);
        while turns < root.turns() && (turns < BORDER_TURNS || jobs < enough) {
            jobs *= root.choices(turns).count() as u32;
            turns += 1;
        }
        WidePlan {
            root,
            symmetries: Symmetries::ALL.filter(keeps),
            turns,
            jobs,
        }
    }

    /// The size of the board.
    #[must_use]
    pub const fn size(&self) -> u32 {
        self.root.size as u32
    }

    /// The number of jobs. Many of them are empty, and end at once. It may not fit a 16-bit
    /// `usize`.
    #[must_use]
    pub const fn jobs(&self) -> u32 {
        self.jobs
    }

    /// The jobs of shard `k` of `shards`, **counted from 0**. A shard past the last has none.
    ///
    /// The jobs that are not empty are shuffled and dealt out. So the shards take about equally
    /// long, and the part of a shard's jobs that is done shows how far along it is.
    pub fn shard(&self, k: u32, shards: u32) -> impl Iterator<Item = u32> + Clone + Debug {
        let all = Shuffle::new(self.jobs.into(), 0).map(|job| job as u32);
        let real = all
            .filter(|&job| self.root.size == 0 || self.job(job).is_some())
            .zip(0_u32..);
        real.filter_map(move |(job, place)| (place.checked_rem(shards) == Some(k)).then_some(job))
    }

    /// One job's share of [`WideBoard::count_solutions`](super::WideBoard::count_solutions).
    #[must_use]
    pub fn count_solutions(&self, job: u32) -> u64 {
        self.count_on(Kernel::best(), job)
    }

    pub(crate) fn count_on(&self, kernel: Kernel, job: u32) -> u64 {
        let Some((mut board, bottoms)) = self.job(job) else {
            return u64::from(self.root.size == 0 && job == 0);
        };
        let mut count: u64 = 0;
        for (log, &bottom) in bottoms.iter().enumerate().filter(|(_, set)| **set != 0) {
            board.free[board.size - 1] = bottom;
            count += board.count(kernel, self.turns) << log;
        }
        count
    }

    /// The board with a job's queens on it, or `None` if the job has nothing to search.
    ///
    /// The bottom queen will complete the border. So the cells of the bottom row come too, in four
    /// sets: those that make a border which stands for 1, 2, 4 or 8 borders.
    fn job(&self, job: u32) -> Option<(Partial, [u32; 4])> {
        let last = self.root.size.checked_sub(1).filter(|_| job < self.jobs)?;
        let (mut board, mut rest, mut border) = (self.root, job, [(0, 0); 4]);
        for turn in 0..self.turns {
            let choices = self.root.choices(turn).count() as u32;
            let cell = self.root.choices(turn).nth((rest % choices) as usize)?;
            (board, rest) = (board.with(cell)?, rest / choices);
            border[turn.min(BORDER_TURNS)] = cell;
        }
        let mut bottoms = [0; 4];
        for column in (0..=last).filter(|&column| board.is_free(last, column)) {
            border[BORDER_TURNS] = (last, column);
            let own = rank(last, border, Symmetry::Identity);
            let mut ranks = self.symmetries.iter().map(|it| rank(last, border, it));
            let keeping = ranks.try_fold(0, |same, image| {
                (image >= own).then_some(same + usize::from(image == own))
            });
            if let Some(keeping) = keeping {
                bottoms[(self.symmetries.count() / keeping).ilog2() as usize] |= 1 << column;
            }
        }
        (bottoms != [0; 4]).then_some((board, bottoms))
    }
}

/// Where an image of a border comes in their order: by the queens at the top, the left, the right
/// and the bottom, each from the middle outwards. A central queen at the top spares the most
/// search.
fn rank(last: usize, border: [(usize, usize); 4], symmetry: Symmetry) -> [(usize, usize); 4] {
    let mut sides = [0; 4];
    for (row, column) in border {
        let (row, column) = symmetry.of_cell(last + 1, row, column);
        let is_on = [row == 0, column == 0, column == last, row == last];
        for side in (0..4).filter(|&side| is_on[side]) {
            sides[side] = [column, row, row, column][side];
        }
    }
    sides.map(|along| ((2 * along).abs_diff(last), along))
}
