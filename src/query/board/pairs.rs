//! The commonest questions about pairs, where both colours have one board.

use super::{Board, BoardPair};
use crate::masks;
use crate::model::{Error, Placement};
use crate::query::iter::Pairs;
use core::fmt::Debug;
use core::iter::FusedIterator;

/// [`BoardPair::from`] has the other questions about pairs.
impl Board {
    /// The number of ordered (black, white) pairs of solutions that share no cell.
    ///
    /// # Errors
    ///
    /// If the board is larger than 8×8. [`count_pairs_in`](Board::count_pairs_in) takes any.
    #[inline]
    pub fn count_pairs(&self) -> Result<u64, Error> {
        let size = self.size();
        let count = self.mask().and_then(|mask| masks::count_pairs(size, mask));
        count.map(u64::from).ok_or(Error::NeedsBuffer { size })
    }

    /// The same as [`count_pairs`](Board::count_pairs) for any size, with room lent for a table.
    ///
    /// **From 14×14 on, lend [`count_pairs_words`](Board::count_pairs_words),** which includes
    /// scratch space for a method that is many times faster. One word for each solution is always
    /// enough for the slower one. A symmetric board takes fewer, down to an eighth, and one up to
    /// 8×8 takes none.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`], which says how many words this board takes.
    pub fn count_pairs_in(&self, buffer: &mut [u64]) -> Result<u64, Error> {
        BoardPair::from(*self).count_pairs_in(buffer)
    }

    /// How many words to lend to [`count_pairs_in`](Board::count_pairs_in). Past 8×8, finding out
    /// takes a search for the solutions.
    #[must_use]
    pub fn count_pairs_words(&self) -> usize {
        BoardPair::from(*self).count_pairs_words()
    }

    /// The (black, white) pairs of solutions that share no cell, in lexicographic order.
    ///
    /// **Past 8×8, [`pairs_in`](Board::pairs_in) is far faster for more than the first few:** with
    /// no room for a table, this searches anew for the partners of each black placement.
    #[inline]
    pub fn pairs(&self) -> Pairs {
        BoardPair::from(*self).pairs()
    }

    /// The same pairs, filtered from a table of the solutions that it first writes to `buffer`.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`], if `buffer` is shorter than [`pairs_words`](Board::pairs_words).
    ///
    /// ```
    /// let board = queentab::Board::open(9)?;
    /// assert_eq!(board.pairs_in(&mut [0; 352])?.count(), 48_328);
    /// # Ok::<(), queentab::Error>(())
    /// ```
    pub fn pairs_in<'a>(
        &self,
        buffer: &'a mut [u64],
    ) -> Result<impl FusedIterator<Item = (Placement, Placement)> + Clone + Debug + use<'a>, Error>
    {
        BoardPair::from(*self).pairs_in(buffer)
    }

    /// How many words to lend to [`pairs_in`](Board::pairs_in): at most one for each solution.
    #[must_use]
    pub fn pairs_words(&self) -> usize {
        BoardPair::from(*self).pairs_words()
    }
}
