//! A game of black and white queens.

use super::Puzzle;
use crate::model::{Cell, CellSet, Colour, Error};
use crate::query::board::text;
use crate::query::{Board, BoardPair};
use core::{fmt, str::FromStr};

const COLOURS: [Colour; 2] = [Colour::Black, Colour::White];

/// A board and the black and white queens put on it so far, none attacking one of its own colour.
///
/// As text it is a [`Board`] with `B` and `W` for the queens.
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
pub struct PairPuzzle([Puzzle; 2]);

impl PairPuzzle {
    /// The board with no queen on it.
    #[must_use]
    pub const fn new(board: Board) -> PairPuzzle {
        PairPuzzle([Puzzle::new(board); 2])
    }

    /// This puzzle with one more queen.
    ///
    /// # Errors
    ///
    /// As for [`Puzzle::place`]. Only a queen of the same colour attacks.
    pub fn place(mut self, row: usize, column: usize, colour: Colour) -> Result<PairPuzzle, Error> {
        if self.colour_at(row, column).is_some() {
            return Err(Error::Occupied { row, column });
        }
        self.0[colour as usize] = self.0[colour as usize].place(row, column)?;
        Ok(self)
    }

    /// This puzzle without one of its queens.
    ///
    /// # Errors
    ///
    /// As for [`Puzzle::remove`].
    pub fn remove(mut self, row: usize, column: usize) -> Result<PairPuzzle, Error> {
        let side = self.colour_at(row, column).unwrap_or(Colour::Black) as usize;
        self.0[side] = self.0[side].remove(row, column)?;
        Ok(self)
    }

    /// What is left to solve: a board for each colour, with its queens [pinned](Board::pin).
    #[must_use]
    pub fn boards(&self) -> BoardPair {
        let [black, white] = self.0.map(|side| side.board());
        BoardPair { black, white }
    }

    /// What stands on a cell. Off the board, that is [`Cell::Blocked`].
    #[must_use]
    pub fn cell(&self, row: usize, column: usize) -> Cell {
        match self.colour_at(row, column) {
            Some(Colour::Black) => Cell::Black,
            Some(Colour::White) => Cell::White,
            None => self.0[0].cell(row, column),
        }
    }

    /// Whether every row has both its queens.
    #[must_use]
    pub fn is_solved(&self) -> bool {
        self.0.iter().all(Puzzle::is_solved)
    }

    /// An empty cell on which every completion has a queen of one colour, as (row, column, colour).
    ///
    /// Before the first move the colours can be swapped, so then it is a cell that every
    /// completion uses, with either colour. `None` if there is none, or no completion.
    #[must_use]
    pub fn hint(&self) -> Option<(usize, usize, Colour)> {
        let boards = self.boards();
        let (black, white) = boards.pairs().next()?;
        let is_first_move = self.0.iter().all(|side| side.queens.is_empty());
        let is_needed = |row: usize, column: usize, colour: Colour| {
            let [black, white] = [(boards.black, Colour::Black), (boards.white, Colour::White)]
                .map(|(board, side)| {
                    let is_closed = is_first_move || side == colour;
                    if is_closed {
                        Board {
                            free: board.free.without(row, column),
                        }
                    } else {
                        board
                    }
                });
            !BoardPair { black, white }.is_solvable()
        };
        COLOURS
            .into_iter()
            .zip([black, white])
            .find_map(|(colour, placement)| {
                let empty: CellSet = placement.cells().minus(&self.0[colour as usize].queens);
                let (row, column) = empty
                    .iter()
                    .find(|&(row, column)| is_needed(row, column, colour))?;
                Some((row, column, colour))
            })
    }

    fn colour_at(&self, row: usize, column: usize) -> Option<Colour> {
        COLOURS
            .into_iter()
            .find(|&colour| self.0[colour as usize].queens.contains(row, column))
    }
}

impl fmt::Display for PairPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write(f, self.0[0].size(), |row, column| self.cell(row, column))
    }
}

impl fmt::Debug for PairPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_named(f, "PairPuzzle", self.0[0].size(), |row, column| {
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
        for (queens, colour) in queens.into_iter().zip(COLOURS) {
            for (row, column) in queens.iter() {
                puzzle = puzzle.place(row, column, colour)?;
            }
        }
        Ok(puzzle)
    }
}
