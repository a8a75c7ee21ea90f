//! A game of black and white queens.

use super::game::Game;
use super::position::Position;
use super::{Explanation, Steps, by_level, mistake};
use crate::model::{Cell, Colour, Error, Level};
use crate::query::board::text;
use crate::query::iter::any_pair;
use crate::query::{Board, BoardPair};
use core::fmt::{self, Debug};
use core::str::FromStr;

#[cfg(doc)]
use super::Puzzle;

/// A board and the black and white queens put on it so far, none attacking one of its own colour.
///
/// As text it is a [`Board`] with `B` and `W` for the queens. As in a [`Puzzle`], rows and columns
/// count from 0, and neither text nor `==` tells which queens are given.
///
/// ```
/// use queentab::{Board, Colour, PairPuzzle};
///
/// let mut puzzle = PairPuzzle::new(Board::open(4)?).place(0, 1, Colour::White)?;
/// assert_eq!(puzzle.boards().count_pairs()?, 1);
/// while let Some((row, column, colour)) = puzzle.hint() {
///     puzzle = puzzle.place(row, column, colour)?;
/// }
/// assert_eq!(puzzle.to_string(), ".WB.\nB..W\nW..B\n.BW.");
/// # Ok::<(), queentab::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PairPuzzle(pub(super) Game);

impl PairPuzzle {
    /// The board with no queen on it. To start with some, parse the text as a `PairPuzzle`, or
    /// write it with `pair_puzzle!`.
    #[must_use]
    pub const fn new(board: Board) -> PairPuzzle {
        PairPuzzle(Game::new(board, 2))
    }

    /// A random puzzle of exactly this level, as from [`Puzzle::generate`]. One black queen is
    /// given, which settles the colours.
    ///
    /// # Errors
    ///
    /// As for [`Puzzle::generate`].
    pub fn generate(n: usize, level: Level, seed: u64) -> Result<PairPuzzle, Error> {
        by_level::generate(2, n, level, seed).map(PairPuzzle)
    }

    /// This puzzle with one more queen.
    ///
    /// # Errors
    ///
    /// As for [`Puzzle::place`]. Only a queen of the same colour attacks.
    pub const fn place(
        mut self,
        row: usize,
        column: usize,
        colour: Colour,
    ) -> Result<PairPuzzle, Error> {
        match self.0.place(row, column, colour) {
            Ok(()) => Ok(self),
            Err(error) => Err(error),
        }
    }

    /// This puzzle without one of its queens.
    ///
    /// # Errors
    ///
    /// As for [`Puzzle::remove`].
    pub fn remove(mut self, row: usize, column: usize) -> Result<PairPuzzle, Error> {
        self.0.remove(row, column).map(|()| self)
    }

    /// This puzzle with the queens that it has now as [given ones](Puzzle::fix_queens).
    #[must_use]
    pub const fn fix_queens(mut self) -> PairPuzzle {
        self.0.fix_queens();
        self
    }

    /// Whether the cell has a given queen, of either colour.
    #[must_use]
    pub const fn is_given(&self, row: usize, column: usize) -> bool {
        self.0.is_given(row, column)
    }

    /// The number of rows and of columns.
    #[inline]
    #[must_use]
    pub const fn size(&self) -> usize {
        self.0.bare.size()
    }

    /// The queens of one colour, given or not, as (row, column) from the top.
    pub fn queens(
        &self,
        colour: Colour,
    ) -> impl Iterator<Item = (usize, usize)> + Clone + Debug + use<> {
        self.0.queens(colour).iter()
    }

    /// The board under the queens: only its own blocked cells.
    #[must_use]
    pub const fn bare_board(&self) -> Board {
        self.0.bare
    }

    /// What is left to solve: a board for each colour, with its queens [pinned](Board::pin).
    #[must_use]
    pub fn boards(&self) -> BoardPair {
        BoardPair {
            black: self.0.board(Colour::Black),
            white: self.0.board(Colour::White),
        }
    }

    /// What stands on a cell. Off the board, that is [`Cell::Blocked`].
    #[must_use]
    pub const fn cell(&self, row: usize, column: usize) -> Cell {
        match self.0.colour_at(row, column) {
            Some(Colour::Black) => Cell::Black,
            Some(Colour::White) => Cell::White,
            None => self.0.bare.cell(row, column),
        }
    }

    /// Whether every row has both its queens.
    #[must_use]
    pub fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    /// As [`Puzzle::level`]. With no queen on the board there is none, since the colours of any
    /// answer could be swapped.
    #[must_use]
    pub fn level(&self) -> Option<Level> {
        Position::of(&self.0).level()
    }

    /// The steps of reasoning from this position, as from [`Puzzle::steps`].
    pub fn steps(&self) -> Steps {
        Steps::new(&self.0)
    }

    /// Only the steps that are needed, as from [`Puzzle::explain`].
    pub fn explain(&self) -> Explanation {
        Explanation::new(&self.0)
    }

    /// A player's queen to take back, of either colour, as from [`Puzzle::mistake`].
    #[must_use]
    pub fn mistake(&self) -> Option<(usize, usize)> {
        mistake::find(&self.0, |game| {
            let (black, white) = (game.board(Colour::Black), game.board(Colour::White));
            any_pair([black.free, white.free]).is_some()
        })
    }

    /// An empty cell on which every completion has a queen of one colour, as (row, column, colour).
    ///
    /// Before the first move the colours can be swapped, so then it is a cell that every
    /// completion uses, with either colour. `None` if there is none, or no completion.
    #[must_use]
    pub fn hint(&self) -> Option<(usize, usize, Colour)> {
        let boards = self.boards();
        let (black, white) = boards.pairs().next()?;
        let is_first_move = *self == PairPuzzle::new(self.0.bare);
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

impl fmt::Display for PairPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write(f, self.size(), |row, column| self.cell(row, column))
    }
}

impl Debug for PairPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_named(f, "PairPuzzle", self.size(), |row, column| {
            self.cell(row, column)
        })
    }
}

/// Reads what a [`Board`] does, with `B` and `W` in place of `Q`. It refuses queens of one colour
/// that attack each other.
impl FromStr for PairPuzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<PairPuzzle, Error> {
        let (bare, [_, queens @ ..]) =
            text::read(text, &[Cell::Black, Cell::White], "one of . * # x B W")?;
        let mut puzzle = PairPuzzle::new(bare);
        for (queens, colour) in queens.into_iter().zip(Colour::ALL) {
            for (row, column) in queens.iter() {
                puzzle = puzzle.place(row, column, colour)?;
            }
        }
        Ok(puzzle)
    }
}
