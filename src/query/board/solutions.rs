//! What a board can be asked about its solutions.

use super::Board;
use crate::kernels::Kernel;
use crate::masks;
use crate::model::{CellCounts, CellSet, MAX_MASKED, Placement, Symmetries};
use crate::query::iter::{Solutions, Stored, UniqueSolutions};
use crate::search::skip::Skip;
use crate::search::{Plan, Subproblems, narrowing, whole_board};
use core::fmt::Debug;
use core::iter::FusedIterator;

impl Board {
    /// The number of ways to put `n` queens on the free cells, none attacking another.
    ///
    /// Up to 8×8 this is answered from the tables. Larger boards are searched, on the calling thread.
    #[inline]
    #[must_use]
    pub fn count_solutions(&self) -> u64 {
        self.count_up_to(u64::MAX)
    }

    /// Whether there is a solution. The search stops at the first few.
    #[inline]
    #[must_use]
    pub fn is_solvable(&self) -> bool {
        self.count_up_to(1) > 0
    }

    /// The solutions, in lexicographic order, found a few at a time.
    ///
    /// ```
    /// let first = queentab::Board::open(8)?.solutions().next().unwrap();
    /// assert_eq!(first.to_string(), "1 5 8 6 3 7 2 4");
    /// # Ok::<(), queentab::Error>(())
    /// ```
    #[inline]
    pub fn solutions(&self) -> Solutions {
        Solutions::new(&self.free)
    }

    /// Solution number `k`, counted from 0, in lexicographic order. The earlier ones are not listed.
    #[must_use]
    pub fn nth_solution(&self, k: u64) -> Option<Placement> {
        if cfg!(roomy) {
            return self.skip_solutions(k, &mut [][..]).ok()?.next();
        }
        self.solutions().item_after(k)
    }

    /// As many distinct solutions as `buffer` has words, or all if there are fewer, in
    /// lexicographic order. The seed decides which, and each is as likely as any other.
    ///
    /// A few take about as long as two counts.
    ///
    /// ```
    /// let board = queentab::Board::open(14)?;
    /// assert!(board.random_solutions(7, &mut [0; 10]).all(|found| board.allows(&found)));
    /// # Ok::<(), queentab::Error>(())
    /// ```
    pub fn random_solutions<'a>(
        &self,
        seed: u64,
        buffer: &'a mut [u64],
    ) -> impl FusedIterator<Item = Placement> + Clone + Debug + use<'a> {
        let drawn = self.plan().sample(self.count_solutions(), seed, buffer);
        Stored::all(self.size(), drawn)
    }

    /// The first solution of each class under the rotations and reflections that keep this board.
    ///
    /// ```
    /// let open = queentab::Board::open(8)?;
    /// assert_eq!(open.unique_solutions().count(), 12);
    /// // Only the reflection in one diagonal keeps this board.
    /// assert_eq!(open.block(0, 0)?.unique_solutions().count(), 44);
    /// # Ok::<(), queentab::Error>(())
    /// ```
    pub fn unique_solutions(&self) -> UniqueSolutions {
        UniqueSolutions::new(&self.free, Symmetries::ALL.keeping(&self.free))
    }

    /// How many solutions have a queen on each cell.
    #[must_use]
    pub fn cell_counts(&self) -> CellCounts {
        if self.size() > MAX_MASKED {
            return Subproblems::of(&self.free).cell_counts();
        }
        let mut counts = CellCounts::default();
        for placement in self.solutions() {
            counts.record(self.size(), placement.packed(), 1);
        }
        counts
    }

    /// The search of this board as numbered jobs, to spread over threads or machines.
    #[must_use]
    pub fn plan(&self) -> Plan {
        Plan::new(Subproblems::of(&self.free))
    }

    /// The cells that every solution uses, or `None` if there is no solution.
    pub(crate) fn required(&self) -> Option<CellSet> {
        let Some((masks, blocked)) = masks::masks(self.size()).zip(self.mask()) else {
            return narrowing::required(Kernel::best(), &self.free);
        };
        let fitting = masks.iter().copied().filter(|mask| mask & blocked == 0);
        let shared = fitting.reduce(|a, b| a & b)?;
        Some(CellSet::outside_mask(self.size(), !shared))
    }

    /// The number of solutions, or `most` if there are more.
    #[inline]
    pub(crate) fn count_up_to(&self, most: u64) -> u64 {
        let from_tables = |blocked: u64| masks::count_solutions(self.size(), blocked);
        match self.mask().and_then(from_tables) {
            Some(count) => most.min(count.into()),
            None => whole_board::count_up_to(Kernel::best(), &self.free, most),
        }
    }
}
