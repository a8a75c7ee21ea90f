//! Makes boards that have a given number of solutions or pairs.

mod answers;

use crate::model::{CellSet, Error, MAX_MASKED, mix};
use crate::query::Board;
use crate::query::iter::Skip;
use answers::{Doubles, Singles};
use core::iter::FusedIterator;

/// The work after which the search for one board gives up: ten million counts up to 8×8. Unlike
/// time, it is the same on every machine.
const PATIENCE: u32 = 10_000_000;
/// After this many steps, the walk begins again around another answer.
const STEPS_PER_ANSWER: u32 = 4000;
/// Past 10×10, each step towards more pairs than this would take seconds.
const MAX_PAIRS: u64 = 1_000_000;

/// The exact number that a generated board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// That many solutions.
    Solutions(u64),
    /// That many pairs. 2 is a puzzle with one answer, up to swapping the colours.
    Pairs(u64),
}

/// An iterator of boards that meet a [`Goal`]. It ends when it gives up, which does not prove that
/// there are no more.
///
/// Each board is built around a solution, or a pair, that no earlier one was built around, for as
/// long as the size has any left. So puzzles with one answer have different answers until then.
/// The generator keeps no list of its boards, so one may come twice. Within one version, the same
/// seed gives the same boards on every machine.
///
/// ```
/// use queentab::{Generator, Goal};
///
/// for board in Generator::new(12, Goal::Solutions(1), 7)?.minimal().take(3) {
///     assert_eq!(board.count_solutions(), 1);
/// }
/// # Ok::<(), queentab::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Generator {
    size: usize,
    goal: Goal,
    counter: Counter,
    is_minimal: bool,
    random: u64,
    answers: Answers,
    /// Whether the answers have run out, and begun again.
    repeats: bool,
    /// What is left for this board. It stays 0 once the generator has given up.
    patience: u32,
    /// The nearest counts below and above the goal, since the last board.
    nearest: [Option<u64>; 2],
}

/// Counts what a goal is about. Where counting on would take time, it stops at its second argument.
type Counter = fn(&Board, u64) -> u64;

#[derive(Clone, Debug)]
enum Answers {
    Singles(Singles),
    Doubles(Doubles),
}

impl Goal {
    #[inline]
    const fn number(self) -> u64 {
        match self {
            Goal::Solutions(number) | Goal::Pairs(number) => number,
        }
    }

    /// Chosen once, so that a firmware with one kind of goal links only that kind's count.
    #[inline(always)]
    fn counter(self) -> Counter {
        match self {
            Goal::Solutions(_) => Board::count_up_to,
            Goal::Pairs(_) => |board, most| {
                board
                    .count_pairs()
                    .unwrap_or_else(|_| count_large_pairs(board, most))
            },
        }
    }

    fn answers(self, size: usize, seed: u64) -> Answers {
        match self {
            Goal::Solutions(_) => Answers::Singles(Singles::new(size, seed)),
            Goal::Pairs(_) => Answers::Doubles(Doubles::new(Singles::new(size, seed))),
        }
    }
}

/// Near most goals a board has few solutions, and a table of them fits the stack.
fn count_large_pairs(board: &Board, most: u64) -> u64 {
    const ROOM: usize = if cfg!(large_stack) { 2048 } else { 0 };
    #[inline(never)]
    fn from_a_table(board: &Board) -> Option<u64> {
        board.count_pairs_in(&mut [0; ROOM]).ok()
    }
    // Far fewer solutions than that are usually enough to pass `most`.
    let few = (ROOM as u64).min(64 + 4 * most.isqrt());
    let has_few = cfg!(large_stack) && board.count_up_to(few) < few;
    let count = has_few.then(|| from_a_table(board)).flatten();
    count.map_or_else(|| board.pairs().skip_up_to(most), |count| count.min(most))
}

impl Generator {
    /// A generator of `n`×`n` boards.
    ///
    /// # Errors
    ///
    /// If `n` is over 16, or the goal is an [odd number of pairs](Error::OddPairs),
    /// [more than the open board has](Error::GoalTooLarge), or past 10×10,
    /// [over a million pairs](Error::GoalTooSlow).
    #[inline]
    pub fn new(n: usize, goal: Goal, seed: u64) -> Result<Generator, Error> {
        let (open, wanted) = (Board::open(n)?, goal.number());
        let most = match goal {
            Goal::Pairs(pairs) if pairs % 2 == 1 => return Err(Error::OddPairs { pairs }),
            Goal::Pairs(..=MAX_PAIRS) if n > 10 => wanted,
            Goal::Pairs(_) if n > 10 => {
                return Err(Error::GoalTooSlow {
                    wanted,
                    most: MAX_PAIRS,
                });
            }
            _ => goal.counter()(&open, wanted),
        };
        if wanted > most {
            return Err(Error::GoalTooLarge { wanted, most });
        }
        Ok(Generator {
            size: n,
            goal,
            counter: goal.counter(),
            is_minimal: false,
            random: mix(seed),
            answers: goal.answers(n, seed),
            repeats: false,
            patience: PATIENCE,
            nearest: [None; 2],
        })
    }

    /// Makes only boards on which freeing any one blocked cell would change the count.
    pub const fn minimal(mut self) -> Generator {
        self.is_minimal = true;
        self
    }

    /// Once the generator has given up: the nearest counts below and above the goal that it
    /// reached while it looked for that board.
    #[must_use]
    pub const fn nearest(&self) -> (Option<u64>, Option<u64>) {
        (self.nearest[0], self.nearest[1])
    }

    /// The cells of the next answer, which stay free. There are none if the goal is 0.
    fn next_answer(&mut self) -> CellSet {
        let size = self.size;
        for _ in 0..2 {
            let answer = match &mut self.answers {
                _ if self.goal.number() == 0 => None,
                Answers::Singles(all) => all.next().map(|one| one.cells(size)),
                Answers::Doubles(all) => {
                    all.next().map(|[a, b]| a.cells(size).union(&b.cells(size)))
                }
            };
            if let Some(cells) = answer {
                return cells;
            }
            (self.answers, self.repeats) = (self.goal.answers(size, self.random()), true);
        }
        CellSet::none(size)
    }

    /// A random walk from the open board. Blocking a cell never raises the count, so it blocks one
    /// while the count is too high, and frees one while it is too low.
    fn walk(&mut self, kept: &CellSet) -> Option<CellSet> {
        let (wanted, mut free) = (self.goal.number(), CellSet::all(self.size));
        // Below this, a count is exact.
        let exact = if self.size <= MAX_MASKED {
            u64::MAX
        } else {
            2 * wanted + 64
        };
        // A cell whose blocking changes nothing stays free, unless it helps to vary the boards.
        let spares_below = if self.repeats { 0 } else { exact };
        let (mut count, mut spared) = (self.count(free, exact), *kept);
        for _ in 0..STEPS_PER_ANSWER {
            if count == wanted {
                return Some(free);
            } else if self.patience == 0 {
                break;
            } else if count < wanted {
                let (row, column) = self.pick(&free.complement())?;
                (free, spared) = (free.with(row, column), *kept);
                count = self.count(free, exact);
            } else {
                let (row, column) = self.pick(&free.minus(&spared))?;
                match self.count(free.without(row, column), exact) {
                    same if same == count && count < spares_below => {
                        spared = spared.with(row, column)
                    }
                    lower => (free, count) = (free.without(row, column), lower),
                }
            }
        }
        None
    }

    /// Changes each of `cells` in turn, in a random order, unless that changes the count.
    fn toggle_idle(&mut self, mut free: CellSet, mut cells: CellSet) -> CellSet {
        let wanted = self.goal.number();
        while let Some((row, column)) = self.pick(&cells) {
            cells = cells.without(row, column);
            let changed = free.toggled(row, column);
            if (self.counter)(&Board { free: changed }, wanted + 1) == wanted {
                free = changed;
            }
        }
        free
    }

    /// Counts up to `most`, pays for that, and notes how near it came.
    fn count(&mut self, free: CellSet, most: u64) -> u64 {
        let count = (self.counter)(&Board { free }, most);
        self.patience = self.patience.saturating_sub(self.effort(count));
        let [below, above] = &mut self.nearest;
        if count < self.goal.number() {
            *below = Some(count).max(*below);
        } else if count > self.goal.number() && count < most {
            *above = Some(above.map_or(count, |above| above.min(count)));
        }
        count
    }

    /// Roughly the time of a count, where one from the tables takes 1.
    fn effort(&self, count: u64) -> u32 {
        let Some(past_the_tables) = self.size.checked_sub(MAX_MASKED + 1) else {
            return 1;
        };
        let search = 8 << past_the_tables;
        match self.goal {
            Goal::Solutions(_) => search + count as u32 / 8,
            Goal::Pairs(_) => search * (3 + count.min(MAX_PAIRS) as u32 / 65536),
        }
    }

    /// One of `cells` at random. Drawing until one hits is quicker than counting them.
    fn pick(&mut self, cells: &CellSet) -> Option<(usize, usize)> {
        let size = self.size as u32;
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
        while self.patience > 0 {
            let kept = self.next_answer();
            let Some(mut free) = self.walk(&kept) else {
                continue;
            };
            if self.is_minimal {
                free = self.toggle_idle(free, free.complement());
            } else if self.repeats && self.size <= MAX_MASKED && self.random().is_multiple_of(16) {
                // Some boards lie where no walk stops, such as below an open one that meets the goal.
                let some = CellSet::outside_mask(self.size, self.random());
                free = self.toggle_idle(free, some);
            }
            (self.patience, self.nearest) = (PATIENCE, [None; 2]);
            return Some(Board { free });
        }
        None
    }
}

impl FusedIterator for Generator {}
