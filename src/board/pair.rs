//! The 2N problem with a board for each colour.

use super::{Board, Pairs};
use crate::cells::Cells;
use crate::kernels::Kernel;
use crate::packed::Packed;
use crate::placement::disjoint_pairs;
use crate::{Error, PairPlan, Placement, large};
use core::fmt::Debug;
use core::iter::{FusedIterator, zip};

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
    black: Board,
    white: Board,
}

impl BoardPair {
    /// Pairs two boards.
    ///
    /// # Errors
    ///
    /// If their sizes differ.
    pub const fn new(black: Board, white: Board) -> Result<BoardPair, Error> {
        if black.size() != white.size() {
            return Err(Error::SizeMismatch {
                expected: black.size(),
                found: white.size(),
            });
        }
        Ok(BoardPair { black, white })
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
    pub fn count_pairs(&self) -> Result<u64, Error> {
        if self.black == self.white {
            return self.black.count_pairs();
        }
        let size = self.black.size();
        let count = || -> Option<u64> {
            let (black, white) = (self.black.mask()?, self.white.mask()?);
            let blacks = crate::masks(size)?.iter().filter(|&mask| mask & black == 0);
            blacks
                .map(|mask| crate::count_solutions(size, white | mask).map(u64::from))
                .sum()
        };
        count().ok_or(Error::NeedsBuffer { size })
    }

    /// The same for any size, as [`Board::count_pairs_in`] does it.
    ///
    /// One word for each solution of each board is always enough.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`], which says how many words these boards take.
    pub fn count_pairs_in(&self, buffer: &mut [u64]) -> Result<u64, Error> {
        self.count_pairs()
            .or_else(|_| large::count_pairs(Kernel::best(), self.colours(), buffer))
    }

    /// The (black, white) pairs, in lexicographic order.
    pub fn pairs(&self) -> Pairs {
        Pairs::new(self)
    }

    /// The same pairs, as [`Board::pairs_in`] finds them.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`], if `buffer` lacks a word for each white solution.
    pub fn pairs_in<'a>(
        &self,
        buffer: &'a mut [u64],
    ) -> Result<impl FusedIterator<Item = (Placement, Placement)> + Clone + Debug + use<'a>, Error>
    {
        let needed = usize::try_from(self.white.count_solutions()).unwrap_or(usize::MAX);
        let (size, given) = (self.white.size(), buffer.len());
        let table = buffer
            .get_mut(..needed)
            .ok_or(Error::BufferTooSmall { needed, given })?;
        for (word, white) in zip(&mut *table, self.white.solutions()) {
            *word = white.packed().word();
        }
        // With no white solution, the black ones need not be searched.
        let blacks = self.black.solutions().take_while(move |_| needed > 0);
        let whites = table
            .iter()
            .map(move |&white| Placement::from_packed(size, Packed::from_word(white)));
        Ok(disjoint_pairs(blacks, whites))
    }

    /// The count of the pairs as numbered jobs, to spread over threads or machines.
    #[must_use]
    pub fn plan(&self) -> PairPlan {
        PairPlan::new(Kernel::best(), self.colours())
    }

    pub(crate) fn colours(&self) -> [Cells; 2] {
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
