//! The 2N problem with a board for each colour.

use super::Board;
use crate::kernels::Kernel;
use crate::masks;
use crate::model::{CellCounts, CellSet, Error, MAX_MASKED, Placement};
use crate::pairs::PairPlan;
use crate::query::iter::{self, Pairs};
use crate::search::skip::Skip;
use core::fmt::Debug;
use core::iter::FusedIterator;

/// A board for the black queens and one for the white, so that each colour can have
/// [given queens](Board::pin) or blocked cells of its own.
///
/// ```
/// use queentab::{Board, BoardPair};
///
/// // . B . .
/// // . . . .
/// // . . . .
/// // . W . .
/// let open = Board::open(4)?;
/// let boards = BoardPair::new(open.pin(0, 1)?, open.pin(3, 1)?)?;
/// assert_eq!(boards.count_pairs()?, 1);
/// # Ok::<(), queentab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoardPair {
    pub(crate) black: Board,
    pub(crate) white: Board,
}

impl BoardPair {
    /// Pairs two boards.
    ///
    /// # Errors
    ///
    /// If their sizes differ.
    pub const fn new(black: Board, white: Board) -> Result<BoardPair, Error> {
        let (expected, found) = (black.size(), white.size());
        if found != expected {
            return Err(Error::SizeMismatch { expected, found });
        }
        Ok(BoardPair { black, white })
    }

    /// The number of rows and of columns.
    #[inline]
    #[must_use]
    pub const fn size(&self) -> usize {
        self.black.size()
    }

    /// The board of the black queens.
    #[must_use]
    pub const fn black(&self) -> Board {
        self.black
    }

    /// The board of the white queens.
    #[must_use]
    pub const fn white(&self) -> Board {
        self.white
    }

    /// The number of pairs of a black and a white solution that share no cell.
    ///
    /// # Errors
    ///
    /// If the boards are larger than 8×8. [`count_pairs_in`](BoardPair::count_pairs_in) takes any.
    #[inline]
    pub fn count_pairs(&self) -> Result<u64, Error> {
        let size = self.size();
        let count = match self.black.mask().zip(self.white.mask()) {
            Some((black, white)) if black == white => masks::count_pairs(size, black),
            Some((black, white)) => Kernel::best().count_pairs_of_two(size, black, white),
            None => None,
        };
        count.map(u64::from).ok_or(Error::NeedsBuffer { size })
    }

    /// The same for any size, as [`Board::count_pairs_in`] does it.
    ///
    /// **From 14×14 on, lend [`count_pairs_words`](BoardPair::count_pairs_words).** One word for
    /// each solution of each board is always enough, but may be many times slower.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`], which says how many words these boards take.
    pub fn count_pairs_in(&self, buffer: &mut [u64]) -> Result<u64, Error> {
        self.count_pairs()
            .or_else(|_| self.plan().count_pairs(Kernel::best(), buffer))
    }

    /// How many words to lend to [`count_pairs_in`](BoardPair::count_pairs_in). Past 8×8, finding
    /// out takes a search for the solutions.
    #[must_use]
    pub fn count_pairs_words(&self) -> usize {
        if self.size() <= MAX_MASKED {
            return 0;
        }
        self.plan().count_pairs_words()
    }

    /// Whether there is a pair. The search stops at the first.
    #[must_use]
    pub fn is_solvable(&self) -> bool {
        self.count_pairs()
            .map_or_else(|_| self.pairs().next().is_some(), |pairs| pairs > 0)
    }

    /// Whether two placements are one of the pairs.
    #[must_use]
    pub const fn allows(&self, black: &Placement, white: &Placement) -> bool {
        self.black.allows(black) && self.white.allows(white) && black.is_disjoint(white)
    }

    /// The (black, white) pairs, in lexicographic order.
    ///
    /// **Past 8×8, [`pairs_in`](BoardPair::pairs_in) is far faster for more than the first few.**
    #[inline]
    pub fn pairs(&self) -> Pairs {
        Pairs::new(self.colours())
    }

    /// The same pairs, as [`Board::pairs_in`] finds them.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`], if `buffer` is shorter than
    /// [`pairs_words`](BoardPair::pairs_words), which is at most a word for each white solution.
    pub fn pairs_in<'a>(
        &self,
        buffer: &'a mut [u64],
    ) -> Result<impl FusedIterator<Item = (Placement, Placement)> + Clone + Debug + use<'a>, Error>
    {
        iter::pairs_in(self.colours(), buffer)
    }

    /// How many words to lend to [`pairs_in`](BoardPair::pairs_in) or
    /// [`nth_pair_in`](BoardPair::nth_pair_in). Finding out takes a count of the white solutions.
    #[must_use]
    pub fn pairs_words(&self) -> usize {
        match self.pairs_in(&mut []) {
            Err(Error::BufferTooSmall { needed, .. }) => needed,
            _ => 0,
        }
    }

    /// Pair number `k`, counted from 0, in lexicographic order. The earlier ones are not listed.
    ///
    /// **Past 12×12, [`nth_pair_in`](BoardPair::nth_pair_in) is several times faster for a large `k`.**
    #[must_use]
    pub fn nth_pair(&self, k: u64) -> Option<(Placement, Placement)> {
        self.pairs().item_after(k)
    }

    /// The same, with a buffer as for [`pairs_in`](BoardPair::pairs_in).
    ///
    /// From 14×14 on, a buffer three times that long finds a late pair many times sooner, by
    /// [`skip_pairs`](BoardPair::skip_pairs). That call can also use threads.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`], if `buffer` is shorter than
    /// [`pairs_words`](BoardPair::pairs_words), which is at most a word for each white solution.
    pub fn nth_pair_in(
        &self,
        k: u64,
        buffer: &mut [u64],
    ) -> Result<Option<(Placement, Placement)>, Error> {
        if cfg!(roomy)
            && self.size() > 12
            && let Ok(later) = self.skip_pairs(k, buffer)
        {
            return Ok(later.pairs_in(buffer)?.next());
        }
        Ok(iter::pairs_in(self.colours(), buffer)?.item_after(k))
    }

    /// Every pair once, in a random order that the seed decides. Any first few are as likely as
    /// any others.
    ///
    /// **This is slow where there are many solutions and hardly any pairs,** since it draws from the
    /// solutions until two fit. [`is_solvable`](BoardPair::is_solvable) is quicker to find none.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`], if `buffer` is shorter than
    /// [`plan().search_words()`](PairPlan::search_words).
    pub fn random_pairs_in<'a>(
        &self,
        seed: u64,
        buffer: &'a mut [u64],
    ) -> Result<impl FusedIterator<Item = (Placement, Placement)> + Clone + Debug + use<'a>, Error>
    {
        Ok(self.plan().search_in(buffer)?.random_pairs(seed))
    }

    /// The first pair of each class under the rotations and reflections that keep both boards.
    /// Swapping the colours gives another pair, which may be of another class.
    ///
    /// **Past 8×8 this is slow for more than the first few,** as [`pairs`](BoardPair::pairs) is.
    ///
    /// ```
    /// let boards = queentab::BoardPair::from(queentab::Board::open(5)?);
    /// assert_eq!((boards.pairs().count(), boards.unique_pairs().count()), (40, 5));
    /// # Ok::<(), queentab::Error>(())
    /// ```
    pub fn unique_pairs(
        &self,
    ) -> impl FusedIterator<Item = (Placement, Placement)> + Clone + Debug + use<> {
        iter::unique_pairs(self.colours())
    }

    /// How many pairs have a queen of either colour on each cell.
    ///
    /// # Errors
    ///
    /// If the boards are larger than 8×8. [`cell_counts_in`](BoardPair::cell_counts_in) takes any.
    pub fn cell_counts(&self) -> Result<CellCounts, Error> {
        let size = self.size();
        if size > MAX_MASKED {
            return Err(Error::NeedsBuffer { size });
        }
        let queens = |own: Board, other: Board| {
            let mut counts = CellCounts::default();
            for placement in own.solutions() {
                let left = Board::of(other.free.minus(&placement.cells()));
                counts.record(size, placement.packed(), left.count_solutions());
            }
            counts
        };
        Ok(queens(self.black, self.white) + queens(self.white, self.black).without_total())
    }

    /// The same for any size.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`], if the boards are larger than 8×8 and `buffer` is shorter than
    /// [`plan().search_words()`](PairPlan::search_words).
    pub fn cell_counts_in(&self, buffer: &mut [u64]) -> Result<CellCounts, Error> {
        self.cell_counts().or_else(|_| {
            let table = self.plan().search_in(buffer)?;
            let jobs = 0..table.cell_count_jobs();
            Ok(jobs.map(|job| table.cell_counts(job)).sum())
        })
    }

    /// The count of the pairs as numbered jobs, to spread over threads or machines.
    #[must_use]
    pub fn plan(&self) -> PairPlan {
        PairPlan::new(Kernel::best(), self.colours())
    }

    pub(crate) const fn colours(&self) -> [CellSet; 2] {
        [self.black.free, self.white.free]
    }
}

/// The same board for both colours.
impl From<Board> for BoardPair {
    fn from(board: Board) -> BoardPair {
        BoardPair {
            black: board,
            white: board,
        }
    }
}
