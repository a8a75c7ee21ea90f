//! Makes boards that have a given number of solutions or pairs.

mod answers;
mod goal;

pub use goal::Goal;

use crate::model::{CellSet, Error, MAX_MASKED, mix};
use crate::query::Board;
use answers::Answers;
use core::iter::FusedIterator;
use core::mem;
use goal::Target;

/// The work after which the search for one board gives up: ten million counts up to 8×8. Unlike
/// time, it is the same on every machine.
const PATIENCE: u32 = 10_000_000;
/// What each board adds to that: the more there are, the longer the last one takes to come up.
const PATIENCE_PER_BOARD: u32 = 40;
/// After this many steps, the walk begins again around another answer.
const STEPS_PER_ANSWER: u32 = 4000;
/// A walk reaches a range of counts in fewer steps than this. It gets that many even if each is slow.
const STEPS_TO_A_RANGE: u32 = 128;

/// An iterator of boards that meet a [`Goal`]. It ends when it gives up, which does not prove that
/// there are no more.
///
/// Each board is built around a solution, or a pair, that no earlier one was built around, for as
/// long as the size has any left. So puzzles with one answer have different answers until then.
/// The generator keeps no list of its boards, so one may come twice; a caller who keeps one can ask
/// for the [next new one](Generator::next_new). Within one version, the same seed gives the same
/// boards on every machine.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Generator {
    target: Target,
    is_minimal: bool,
    random: u64,
    /// `None` once they have run out, or if a board needs none.
    answers: Option<Answers>,
    /// The work that one board may take.
    patience: u32,
    /// The work since the last board. It stays at the patience once the generator has given up.
    spent: u32,
    /// The nearest counts below and above the goal, since the last board.
    nearest: [Option<u64>; 2],
}

impl Generator {
    /// A generator of `n`×`n` boards.
    ///
    /// # Errors
    ///
    /// If `n` is over 16, or all that the goal allows is an [odd number of pairs](Error::OddPairs),
    /// [more than the open board has](Error::GoalTooLarge), or past 10×10,
    /// [over a million pairs](Error::GoalTooSlow).
    #[inline]
    pub fn new(n: usize, goal: Goal, seed: u64) -> Result<Generator, Error> {
        let target = Target::new(n, goal)?;
        Ok(Generator {
            target,
            is_minimal: false,
            random: mix(seed),
            answers: (target.least > 0).then(|| Answers::new(n, target.is_pairs, seed)),
            patience: PATIENCE,
            spent: 0,
            nearest: [None; 2],
        })
    }

    /// Makes only boards on which freeing any one blocked cell would change the count.
    ///
    /// These are test data. [`Puzzle::generate`](crate::PuzzleOf::generate) makes puzzles for people.
    pub const fn minimal(mut self) -> Generator {
        self.is_minimal = true;
        self
    }

    /// The number of rows and of columns of its boards.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.target.size
    }

    /// Once the generator has given up: the nearest counts below and above the goal that it
    /// reached while it looked for that board.
    #[must_use]
    pub const fn nearest(&self) -> (Option<u64>, Option<u64>) {
        (self.nearest[0], self.nearest[1])
    }

    /// The next board that `is_new` accepts, or `None` once the generator has given up.
    ///
    /// The search goes on from a board that is refused, so this finds rare boards far sooner than a
    /// filter does, and it ends when there are no more. Now and then it tells `report` how near it
    /// is to giving up, from 0 to 1.
    ///
    /// ```
    /// use queentab::{Generator, Goal};
    ///
    /// let mut generator = Generator::new(4, Goal::Pairs(2), 7)?;
    /// let mut seen = std::collections::HashSet::new();
    /// while seen.len() < 256 {
    ///     generator.next_new(|board| seen.insert(*board), |_| {}).unwrap();
    /// }
    /// # Ok::<(), queentab::Error>(())
    /// ```
    pub fn next_new(
        &mut self,
        mut is_new: impl FnMut(&Board) -> bool,
        mut report: impl FnMut(f64),
    ) -> Option<Board> {
        while self.spent < self.patience {
            let kept = self.next_answer();
            if let Some(board) = self.walk(&kept, &mut is_new, &mut report) {
                self.patience = self.patience.saturating_add(PATIENCE_PER_BOARD);
                (self.spent, self.nearest) = (0, [None; 2]);
                return Some(board);
            }
        }
        None
    }

    /// The cells of the next answer, which stay free. There are none once each has had its turn.
    fn next_answer(&mut self) -> CellSet {
        let answer = self.answers.as_mut().and_then(Answers::next);
        answer.unwrap_or_else(|| {
            self.answers = None;
            CellSet::none(self.size())
        })
    }

    /// A random walk from the open board. Blocking a cell never raises the count, so it blocks one
    /// while the count is too high, and frees one while it is too low.
    fn walk(
        &mut self,
        kept: &CellSet,
        is_new: &mut impl FnMut(&Board) -> bool,
        report: &mut impl FnMut(f64),
    ) -> Option<Board> {
        let (size, Target { least, most, .. }) = (self.size(), self.target);
        // The walk comes from above, so it would always stop at the top of a range.
        let mut aim = match most - least {
            0 => most,
            width => least + u64::from(self.random() as u32 % (width as u32).saturating_add(1)),
        };
        // Below this, a count is exact.
        let exact = if size <= MAX_MASKED {
            u64::MAX
        } else {
            most.max(2 * aim) + 64
        };
        // A cell whose blocking changes nothing stays free, unless it helps to vary the boards.
        let spares_below = if self.answers.is_some() { exact } else { 0 };
        let (mut board, mut spared) = (Board::open(size).ok()?, *kept);
        let mut count = self.count(&board, exact, report);
        for _ in 0..STEPS_PER_ANSWER {
            let is_spent = self.spent >= self.patience;
            let changeable = if count < least {
                board.free.complement()
            } else if count > if is_spent { most } else { aim } {
                board.free.minus(&spared)
            } else {
                let finished = self.finish(board, count, report);
                if is_new(&finished) {
                    return Some(finished);
                } else if self.is_minimal {
                    // From its neighbours, the same minimal board would mostly come again.
                    break;
                }
                kept.complement()
            };
            let (row, column) = self.pick(&changeable).filter(|_| !is_spent)?;
            board.free = board.free.toggled(row, column);
            let before = mem::replace(&mut count, self.count(&board, exact, report));
            if before <= aim {
                (spared, aim) = (*kept, most);
            } else if count == before && count < spares_below {
                (board.free, spared) = (board.free.with(row, column), spared.with(row, column));
            }
        }
        None
    }

    /// The board to give for one that a walk has reached. It has the same `count`.
    fn finish(&mut self, mut board: Board, count: u64, report: &mut impl FnMut(f64)) -> Board {
        let mut cells = if self.is_minimal {
            board.free.complement()
        } else if self.answers.is_none()
            && self.size() <= MAX_MASKED
            && self.random().is_multiple_of(16)
        {
            // Some boards lie where no walk stops, such as below an open one that meets the goal.
            CellSet::outside_mask(self.size(), self.random())
        } else {
            return board;
        };
        while let Some((row, column)) = self.pick(&cells) {
            cells = cells.without(row, column);
            let free = board.free.toggled(row, column);
            if self.count(&Board::of(free), count + 1, report) == count {
                board.free = free;
            }
        }
        board
    }

    /// Counts up to `enough`, adds that to the work spent, and notes how near the goal it came.
    #[inline]
    fn count(&mut self, board: &Board, enough: u64, report: &mut impl FnMut(f64)) -> u64 {
        let Target { least, most, .. } = self.target;
        let count = (self.target.counter)(board, enough);
        let mut effort = self.target.effort(count);
        if least < most {
            effort = effort.min(PATIENCE / STEPS_TO_A_RANGE);
        }
        self.spent = self.spent.saturating_add(effort).min(self.patience);
        if self.spent % 1024 < effort {
            report(f64::from(self.spent) / f64::from(self.patience));
        }
        let [below, above] = &mut self.nearest;
        if count < least {
            *below = Some(count).max(*below);
        } else if count > most && count < enough {
            *above = Some(above.map_or(count, |above| above.min(count)));
        }
        count
    }

    /// One of `cells` at random. Drawing until one hits is quicker than counting them.
    #[inline]
    fn pick(&mut self, cells: &CellSet) -> Option<(usize, usize)> {
        let size = self.size() as u32;
        while !cells.is_empty() {
            let random = self.random();
            for bits in [random as u32, (random >> 32) as u32] {
                let [row, column] =
                    [bits >> 16, bits & 0xFFFF].map(|bits| ((bits * size) >> 16) as usize);
                if cells.contains(row, column) {
                    return Some((row, column));
                }
            }
        }
        None
    }

    fn random(&mut self) -> u64 {
        self.random = self.random.wrapping_add(1);
        mix(self.random)
    }
}

impl Iterator for Generator {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        self.next_new(|_| true, |_| {})
    }
}

impl FusedIterator for Generator {}
