//! What only a puzzle of one colour has.

use super::PuzzleOf;
use crate::model::{Colour::Black, Error, Symmetries};
use crate::query::Board;
use crate::query::iter::UniqueSolutions;
use core::fmt::Debug;

/// A board and the queens put on it so far, none attacking another.
///
/// As text it is a [`Board`] with `Q` for each given queen, and `q` for each of the player's.
///
/// ```
/// use queentab::{Error, Puzzle};
///
/// let mut puzzle: Puzzle = "
///     . Q . .
///     . . . .
///     . . . *
///     . . . .
/// ".parse()?;
/// assert!(matches!(puzzle.place(1, 2), Err(Error::Attacked { by_row: 0, by_column: 1, .. })));
///
/// while let Some((row, column)) = puzzle.hint() {
///     puzzle = puzzle.place(row, column)?;
/// }
/// assert!(puzzle.is_solved());
/// assert_eq!(puzzle.to_string(), ".Q..\n...q\nq..*\n..q.");
/// # Ok::<(), Error>(())
/// ```
pub type Puzzle = PuzzleOf<1>;

impl Puzzle {
    /// This puzzle with one more queen. A move that breaks no rule may still leave no solution.
    ///
    /// # Errors
    ///
    /// If the cell is [off the board](Error::OffBoard), [blocked](Error::Blocked),
    /// [occupied](Error::Occupied) or [attacked](Error::Attacked).
    pub const fn place(mut self, row: usize, column: usize) -> Result<Puzzle, Error> {
        match self.0.place(row, column, Black) {
            Ok(()) => Ok(self),
            Err(error) => Err(error),
        }
    }

    /// The queens, given or not, as (row, column) from the top.
    pub fn queens(&self) -> impl Iterator<Item = (usize, usize)> + Clone + Debug + use<> {
        self.0.queens(Black).iter()
    }

    /// What is left to solve: the board with the cells that the queens attack blocked.
    #[must_use]
    pub fn board(&self) -> Board {
        Board::of(self.0.safe_cells(Black))
    }

    /// The first empty cell that every completion uses, as (row, column). It is found by search
    /// and comes with no reason, which [`steps`](Self::steps) give.
    ///
    /// `None` if they share none, if there is no completion, or if the puzzle is solved.
    #[must_use]
    pub fn hint(&self) -> Option<(usize, usize)> {
        let required = self.board().required()?;
        required.minus(&self.0.queens(Black)).first()
    }

    /// The first completion of each class under the rotations and reflections that keep both the
    /// blocked cells and the queens.
    pub fn unique_solutions(&self) -> UniqueSolutions {
        let symmetries = Symmetries::ALL
            .keeping(&self.0.bare)
            .keeping(&self.0.queens(Black));
        UniqueSolutions::new(&self.board().free, symmetries)
    }
}
