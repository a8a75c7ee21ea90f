//! A game of queens of one colour.

use crate::model::{Cell, CellSet, Error, Symmetries};
use crate::query::Board;
use crate::query::board::text;
use crate::query::iter::UniqueSolutions;
use core::{fmt, str::FromStr};

/// A board and the queens put on it so far, none attacking another.
///
/// As text it is a [`Board`] with `Q` for each queen. The cells that they attack stay `.`.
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
/// assert_eq!(puzzle.to_string(), ".Q..\n...Q\nQ..*\n..Q.");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Puzzle {
    bare: Board,
    pub(super) queens: CellSet,
}

impl Puzzle {
    /// The board with no queen on it.
    #[inline]
    #[must_use]
    pub const fn new(board: Board) -> Puzzle {
        Puzzle {
            bare: board,
            queens: CellSet::none(board.size()),
        }
    }

    /// This puzzle with one more queen. A move that breaks no rule may still leave no solution.
    ///
    /// # Errors
    ///
    /// If the cell is [off the board](Error::OffBoard), [blocked](Error::Blocked),
    /// [occupied](Error::Occupied) or [attacked](Error::Attacked).
    pub fn place(self, row: usize, column: usize) -> Result<Puzzle, Error> {
        if let Some(error) = self.bare.off_board(row, column) {
            return Err(error);
        }
        let attackers = self.queens.minus(&self.queens.safe_from(row, column));
        match (self.cell(row, column), attackers.first()) {
            (Cell::Blocked, _) => Err(Error::Blocked { row, column }),
            (Cell::Queen, _) => Err(Error::Occupied { row, column }),
            (_, Some((by_row, by_column))) => Err(Error::Attacked {
                row,
                column,
                by_row,
                by_column,
            }),
            (_, None) => Ok(Puzzle {
                queens: self.queens.with(row, column),
                ..self
            }),
        }
    }

    /// This puzzle without one of its queens.
    ///
    /// # Errors
    ///
    /// If the cell is [off the board](Error::OffBoard), or has [no queen](Error::NoQueen).
    pub fn remove(self, row: usize, column: usize) -> Result<Puzzle, Error> {
        if !self.queens.contains(row, column) {
            return Err(self
                .bare
                .off_board(row, column)
                .unwrap_or(Error::NoQueen { row, column }));
        }
        Ok(Puzzle {
            queens: self.queens.without(row, column),
            ..self
        })
    }

    /// What is left to solve: the board with each queen [pinned](Board::pin).
    #[must_use]
    pub fn board(&self) -> Board {
        let pin = |free: CellSet, (row, column): (usize, usize)| free.safe_from(row, column);
        Board {
            free: self.queens.iter().fold(self.bare.free, pin),
        }
    }

    /// What stands on a cell: [`Cell::Free`], [`Cell::Queen`] or, also off the board,
    /// [`Cell::Blocked`].
    #[inline]
    #[must_use]
    pub const fn cell(&self, row: usize, column: usize) -> Cell {
        if self.queens.contains(row, column) {
            Cell::Queen
        } else {
            self.bare.cell(row, column)
        }
    }

    /// Whether every row has its queen.
    #[must_use]
    pub fn is_solved(&self) -> bool {
        !self.queens.misses_a_line()
    }

    /// The first empty cell that every completion uses, as (row, column).
    ///
    /// `None` if they share none, if there is no completion, or if the puzzle is solved.
    #[must_use]
    pub fn hint(&self) -> Option<(usize, usize)> {
        self.board().required()?.minus(&self.queens).first()
    }

    /// The first completion of each class under the rotations and reflections that keep both the
    /// blocked cells and the queens.
    pub fn unique_solutions(&self) -> UniqueSolutions {
        let symmetries = Symmetries::ALL
            .keeping(&self.bare.free)
            .keeping(&self.queens);
        UniqueSolutions::new(&self.board().free, symmetries)
    }

    pub(super) const fn size(&self) -> usize {
        self.bare.size()
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write(f, self.size(), |row, column| self.cell(row, column))
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_named(f, "Puzzle", self.size(), |row, column| {
            self.cell(row, column)
        })
    }
}

/// Reads what a [`Board`] does, but refuses queens that attack each other.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Puzzle, Error> {
        let (bare, [queens, ..]) = text::read(text, &[Cell::Queen], text::ONE_COLOUR)?;
        queens
            .iter()
            .try_fold(Puzzle::new(bare), |puzzle, (row, column)| {
                puzzle.place(row, column)
            })
    }
}
