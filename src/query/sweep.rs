//! Many boards of one size: whether a table pays for them, which table, and its counts.

use super::blocks::Batch;
use super::table::{BorrowedTable, sliced_pairs::Pairs};
use super::{Board, BoardPair};
use crate::kernels::sliced::{Block, Counting, MOST_BOARDS, Room, Solutions};
use crate::kernels::{Kernel, Words};
use crate::model::{Error, Symmetries, lent};
use crate::pairs::Classes;
use crate::search::{estimate, narrowing, whole_board};
use crate::tables::COUNTS;
use core::iter::zip;

/// From this size on, a sweep keeps one solution of each class, and no index. At 16×16 that is
/// 15 MB, where a whole table has 590.
const BY_CLASS: usize = 14;
/// Past this size, a table spares too little of a count of pairs.
const MAX_PAIRS: usize = 12;

/// Tells whether a [`Sweep`] is quicker than a search of each board, and makes one.
///
/// ```
/// use queentab::{Board, SweepPlan};
///
/// let open = Board::open(14)?;
/// let boards: Vec<Board> = (0..14).flat_map(|column| open.block(0, column)).collect();
/// let mut counts = vec![0; boards.len()];
///
/// let mut plan = SweepPlan::solutions(14)?;
/// assert!(plan.pays_for(boards.iter().copied(), 1));
/// let mut buffer = vec![0; plan.words()];
/// plan.sweep_in(&mut buffer)?.count(&boards, &mut counts)?;
///
/// // Each solution is lost on just one of these boards.
/// assert_eq!(counts.iter().sum::<u64>(), 13 * open.count_solutions());
/// # Ok::<(), queentab::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SweepPlan {
    open: Board,
    of_pairs: bool,
    /// The caller's own way takes no longer than this for a board.
    longest: f32,
    /// The time that a sweep would have saved on the boards so far.
    saved: f32,
}

impl SweepPlan {
    /// For the solutions of boards of size `n`.
    ///
    /// # Errors
    ///
    /// If `n` is over 16.
    pub fn solutions(n: usize) -> Result<SweepPlan, Error> {
        Ok(SweepPlan {
            open: Board::open(n)?,
            of_pairs: false,
            longest: f32::INFINITY,
            saved: 0.0,
        })
    }

    /// For their pairs.
    ///
    /// # Errors
    ///
    /// If `n` is over 12. There, [`Board::count_pairs_in`] is the way.
    pub fn pairs(n: usize) -> Result<SweepPlan, Error> {
        if n > MAX_PAIRS {
            return Err(Error::too_large(n, MAX_PAIRS));
        }
        let (of_pairs, plan) = (true, SweepPlan::solutions(n)?);
        Ok(SweepPlan { of_pairs, ..plan })
    }

    /// For a caller who only asks whether a count is 0, and whose other way is `is_solvable`. Only
    /// on small boards does a sweep count all answers sooner than that finds the first.
    #[must_use]
    pub fn against_is_solvable(self) -> SweepPlan {
        // About the nanoseconds that finding a first answer takes, at the sizes where it is close.
        let longest = 15_000.0;
        SweepPlan { longest, ..self }
    }

    /// Whether making a sweep takes less time than it saves on these boards, and on those of the
    /// earlier calls. One thread makes it, whereas a search would have `threads`.
    ///
    /// This is a guess from each board's free cells. It stops at the board that settles it.
    pub fn pays_for(&mut self, boards: impl IntoIterator<Item = Board>, threads: usize) -> bool {
        let (solutions, is_by_class) = (self.likely_solutions(), self.open.size() >= BY_CLASS);
        let making = 100_000.0 + solutions as f32 * if is_by_class { 22.0 } else { 90.0 };
        let mut boards = boards.into_iter();
        while self.saved < making * threads as f32 {
            let Some(Board { mut free, .. }) = boards.next() else {
                return false;
            };
            let mut time = estimate::search_time(&free, solutions).min(self.longest);
            // A long search gains from all that narrows the board, and from its symmetries.
            if time > 100_000.0 {
                free = narrowing::narrowed(free);
                let symmetries = Symmetries::ALL.keeping(&free).count();
                time = estimate::search_time(&free, solutions) / symmetries as f32;
            }
            self.saved += (time - self.time_for_a_board()).max(0.0);
        }
        true
    }

    /// How many boards to give [`Sweep::count`] at once, if threads share the work. They fill whole
    /// blocks, and take a few milliseconds at most.
    #[must_use]
    pub fn boards_per_job(&self) -> usize {
        let least = if self.of_pairs { 1 } else { MOST_BOARDS / 8 };
        let in_a_millisecond = (1e6 / self.time_for_a_board()) as usize;
        in_a_millisecond.next_power_of_two().clamp(least, 4096)
    }

    /// How many words to lend to [`sweep_in`](SweepPlan::sweep_in). At 16×16 they are 16 MiB.
    #[must_use]
    pub fn words(&self) -> usize {
        match self.open.size() {
            _ if self.of_pairs => self.open.table_words(),
            ..BY_CLASS => self.open.solution_table_words(),
            // This is a bound, since counting the classes would take half as long as finding them.
            size => 4_usize.saturating_pow(size as u32 - 6).saturating_mul(2),
        }
    }

    /// Searches the open board once, and keeps in `buffer` what answers for all others.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`], if `buffer` is shorter than [`words`](SweepPlan::words).
    pub fn sweep_in<'a>(&self, buffer: &'a mut [u64]) -> Result<Sweep<'a>, Error> {
        Ok(Sweep(match self.open.size() {
            _ if self.of_pairs => Method::Pairs(self.open.table_in(buffer)?),
            ..BY_CLASS => Method::Solutions(self.open.solution_table_in(buffer)?),
            _ => {
                let plan = BoardPair::from(self.open).plan();
                Method::Classes(plan.classes_in(lent(buffer, self.words())?)?)
            }
        }))
    }

    /// Past the built-in counts, each size has about five times as many as the one before.
    fn likely_solutions(&self) -> usize {
        let (size, known) = (self.open.size(), self.open.size().min(COUNTS.len() - 1));
        usize::from(COUNTS[known]).saturating_mul(5_usize.pow((size - known) as u32))
    }

    fn time_for_a_board(&self) -> f32 {
        let time = if self.of_pairs {
            Pairs::time
        } else {
            Solutions::time
        };
        time(self.likely_solutions())
    }
}

/// Counts the solutions, or else the pairs, of any boards of one size, from one search. Made by
/// [`SweepPlan::sweep_in`]. Threads can share it.
#[derive(Clone, Debug)]
pub struct Sweep<'a>(Method<'a>);

#[derive(Clone, Debug)]
enum Method<'a> {
    Solutions(BorrowedTable<'a>),
    Pairs(BorrowedTable<'a>),
    Classes(Classes<'a>),
}

impl Sweep<'_> {
    /// Sets each of `counts` to the answer for its board. It is quickest for hundreds at once.
    ///
    /// # Errors
    ///
    /// [`Error::LengthMismatch`] or [`Error::SizeMismatch`]. Then `counts` is as it was.
    pub fn count(&self, boards: &[Board], counts: &mut [u64]) -> Result<(), Error> {
        self.count_on(Kernel::best(), boards, counts)
    }

    pub(crate) fn count_on(
        &self,
        kernel: Kernel,
        boards: &[Board],
        counts: &mut [u64],
    ) -> Result<(), Error> {
        let classes = match &self.0 {
            Method::Solutions(table) => return table.solutions_batch_on(|| kernel, boards, counts),
            Method::Pairs(table) => return table.pairs_batch_on(|| kernel, boards, counts),
            Method::Classes(classes) => classes,
        };
        let check = |board: &Board| match (classes.size, board.size()) {
            (expected, found) if expected != found => Err(Error::SizeMismatch { expected, found }),
            _ => Ok(()),
        };
        let solutions = 8 * classes.words.len();
        Batch::new(boards, counts, check)?.count(
            (kernel, ByClass(classes)),
            |board| whole_board::count_up_to(kernel, &board.free, u64::MAX),
            |board| estimate::search_time(&board.free, solutions) / Solutions::time(solutions),
        );
        Ok(())
    }
}

/// A board's solutions, from one placement of each class.
///
/// Turning a placement to test it on a board is the same as turning the board the other way. And
/// among a placement's eight images, each member of its class comes equally often. So a class counts
/// as its size, times the share of the board's eight images that its one placement fits.
struct ByClass<'a>(&'a Classes<'a>);

impl Counting for ByClass<'_> {
    const IMAGES: usize = 8;

    #[inline(always)]
    fn count<V: Words>(&self, block: &mut Block, room: &mut Room, sums: &mut [u32; MOST_BOARDS]) {
        let mut fitting = [0; MOST_BOARDS];
        sums.fill(0);
        for (members, placements) in self.0.runs_within(0..usize::MAX) {
            Solutions(placements).count::<V>(block, room, &mut fitting);
            zip(&mut *sums, &fitting).for_each(|(sum, fitting)| *sum += members as u32 * fitting);
        }
    }
}
