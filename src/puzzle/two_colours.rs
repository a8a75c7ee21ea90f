//! What only a puzzle of two colours has.

use super::PuzzleOf;
use crate::model::{Colour, Error};
use crate::query::iter::any_pair;
use crate::query::{Board, BoardPair};
use core::fmt::Debug;

/// A board and the black and white queens put on it so far, none attacking one of its own colour.
///
/// As text it is a [`Board`] with `B` and `W` for given queens, and `b` and `w` for the player's.
///
/// ```
/// use queentab::{Board, Colour, PairPuzzle};
///
/// let mut puzzle = PairPuzzle::new(Board::open(4)?).place(0, 1, Colour::White)?;
/// assert_eq!(puzzle.boards().count_pairs()?, 1);
/// while let Some((row, column, colour)) = puzzle.hint() {
///     puzzle = puzzle.place(row, column, colour)?;
/// }
/// assert_eq!(puzzle.to_string(), ".wb.\nb..w\nw..b\n.bw.");
/// # Ok::<(), queentab::Error>(())
/// ```
pub type PairPuzzle = PuzzleOf<2>;

impl PairPuzzle {
    /// This puzzle with one more queen.
    ///
    /// # Errors
    ///
    /// As with one colour, but only a queen of the same colour attacks.
    pub const fn place(mut self, row: usize, column: usize, colour: Colour) -> Result<Self, Error> {
        match self.0.place(row, column, colour) {
            Ok(()) => Ok(self),
            Err(error) => Err(error),
        }
    }

    /// The queens of one colour, given or not, as (row, column) from the top.
    pub fn queens(
        &self,
        colour: Colour,
    ) -> impl Iterator<Item = (usize, usize)> + Clone + Debug + use<> {
        self.0.queens(colour).iter()
    }

    /// What is left to solve: a board for each colour, with the cells that it attacks blocked.
    #[must_use]
    pub fn boards(&self) -> BoardPair {
        BoardPair {
            black: Board::of(self.0.safe_cells(Colour::Black)),
            white: Board::of(self.0.safe_cells(Colour::White)),
        }
    }

    /// An empty cell on which every completion has a queen of one colour, as (row, column, colour).
    ///
    /// Before the first move the colours can be swapped, so then it is a cell that every
    /// completion uses, with either colour. `None` if there is none, or no completion.
    #[must_use]
    pub fn hint(&self) -> Option<(usize, usize, Colour)> {
        let boards = self.boards();
        let (black, white) = boards.pairs().next()?;
        let is_first_move = *self == PairPuzzle::new(self.bare_board());
        // The cells that every pair found so far uses. Each search that finds one clears several.
        let mut shared = [black.cells(), white.cells()];
        for colour in Colour::ALL {
            let own = colour as usize;
            for (row, column) in shared[own].minus(&self.0.queens(colour)).iter() {
                if !shared[own].contains(row, column) {
                    continue;
                }
                let mut free = boards.colours();
                free[own].remove(row, column);
                if is_first_move {
                    free[1 - own].remove(row, column);
                }
                let Some((black, white)) = any_pair(free) else {
                    return Some((row, column, colour));
                };
                let mut used = [black.cells(), white.cells()];
                if is_first_move {
                    used = [used[0].union(&used[1]); 2];
                }
                shared = [0, 1].map(|side| shared[side].intersection(&used[side]));
            }
        }
        None
    }
}
