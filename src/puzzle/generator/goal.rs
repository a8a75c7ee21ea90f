//! What a generator is asked for, and how that is counted.

use crate::model::{Error, MAX_MASKED};
use crate::query::Board;
use crate::search::skip::Skip;

/// Past 10×10, each step towards more pairs than this would take seconds.
const MAX_PAIRS: u64 = 1_000_000;
/// A range is used up to this far above its start, or to twice its start. Large counts are slow.
const WIDEST: u64 = 10_000;

/// How many solutions or pairs a generated board has.
///
/// The boards for a range spread over it. Since large counts are slow, they stay within 10,000 of
/// its lower end, or within twice that end if that is more.
///
/// ```
/// use queentab::{Generator, Goal};
///
/// for board in Generator::new(8, Goal::PairsBetween(100, 200), 7)?.take(3) {
///     assert!((100..=200).contains(&board.count_pairs()?));
/// }
/// # Ok::<(), queentab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// That many solutions.
    Solutions(u64),
    /// That many pairs. 2 is a puzzle with one answer, up to swapping the colours.
    Pairs(u64),
    /// Any number of solutions from the smaller of these to the larger, both included.
    SolutionsBetween(u64, u64),
    /// Any number of pairs from the smaller of these to the larger, both included.
    PairsBetween(u64, u64),
}

/// A goal that has been checked against a size.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub size: usize,
    pub is_pairs: bool,
    pub least: u64,
    pub most: u64,
    /// Counts a board, and may stop at its second argument. It is chosen once, so that a firmware
    /// with one kind of goal links only that kind's count.
    pub counter: fn(&Board, u64) -> u64,
}

impl Target {
    #[inline(always)]
    pub fn new(size: usize, goal: Goal) -> Result<Target, Error> {
        let open = Board::open(size)?;
        let (is_pairs, a, b) = match goal {
            Goal::Solutions(only) => (false, only, only),
            Goal::Pairs(only) => (true, only, only),
            Goal::SolutionsBetween(a, b) => (false, a, b),
            Goal::PairsBetween(a, b) => (true, a, b),
        };
        let counter = if is_pairs {
            count_pairs
        } else {
            Board::count_up_to
        };
        let wanted = a.min(b);
        let mut most = a.max(b).min(wanted.saturating_add(wanted.max(WIDEST)));
        if is_pairs && a == b && a % 2 == 1 {
            return Err(Error::OddPairs { pairs: a });
        } else if !is_pairs || size <= 10 {
            most = most.min(counter(&open, most));
        } else if wanted > MAX_PAIRS {
            most = MAX_PAIRS;
            return Err(Error::GoalTooSlow { wanted, most });
        }
        if wanted > most {
            return Err(Error::GoalTooLarge { wanted, most });
        }
        Ok(Target {
            size,
            is_pairs,
            least: wanted + u64::from(is_pairs) * (wanted % 2),
            most,
            counter,
        })
    }

    /// Roughly the time of a count, where one from the tables takes 1.
    pub fn effort(&self, count: u64) -> u32 {
        let Some(past_the_tables) = self.size.checked_sub(MAX_MASKED + 1) else {
            return 1;
        };
        let search = 8 << past_the_tables;
        if self.is_pairs {
            search * (3 + count.min(MAX_PAIRS) as u32 / 65536)
        } else {
            search + count as u32 / 8
        }
    }
}

/// Near most goals a large board has few solutions, and a table of them fits the stack.
fn count_pairs(board: &Board, most: u64) -> u64 {
    const ROOM: usize = if cfg!(roomy) { 2048 } else { 0 };
    #[inline(never)]
    fn from_a_table(board: &Board) -> Option<u64> {
        board.count_pairs_in(&mut [0; ROOM]).ok()
    }
    if let Ok(pairs) = board.count_pairs() {
        return pairs;
    }
    // Far fewer solutions than that are usually enough to pass `most`.
    let few = (ROOM as u64).min(64 + 4 * most.isqrt());
    let has_few = cfg!(roomy) && board.count_up_to(few) < few;
    let count = has_few.then(|| from_a_table(board)).flatten();
    count.map_or_else(|| board.pairs().skip_up_to(most), |count| count.min(most))
}
