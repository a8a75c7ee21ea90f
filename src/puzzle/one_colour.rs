//! A game of queens of one colour.

use super::game::Game;
use super::position::Position;
use super::{Explanation, Steps, by_level, mistake};
use crate::model::{Cell, Colour::Black, Error, Level, Symmetries};
use crate::query::Board;
use crate::query::board::text;
use crate::query::iter::UniqueSolutions;
use core::fmt::{self, Debug};
use core::str::FromStr;

/// A board and the queens put on it so far, none attacking another.
///
/// As text it is a [`Board`] with `Q` for each queen. The cells that they attack stay `.`. Text does
/// not say which queens are [given](Puzzle::fix_queens), and `==` does not compare that either.
/// Rows and columns count from 0.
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
pub struct Puzzle(pub(super) Game);

impl Puzzle {
    /// The board with no queen on it, even if it was drawn with a `Q`.
    ///
    /// A [`Board`] keeps only the cells that such a queen attacks, as blocked ones. To keep the
    /// queen, parse the text as a `Puzzle`, or write it with `puzzle!`.
    #[inline]
    #[must_use]
    pub const fn new(board: Board) -> Puzzle {
        Puzzle(Game::new(board, 1))
    }

    /// A random `n`×`n` puzzle of exactly this level, with no queen on it yet. A seed gives the
    /// same one on every machine, within one version of this crate.
    ///
    /// # Errors
    ///
    /// If `n` is [over 16](Error::TooLarge), or too small to have [such a puzzle](Error::NoPuzzle).
    ///
    /// ```
    /// use queentab::{Level, Puzzle};
    ///
    /// let puzzle = Puzzle::generate(8, Level::Medium, 7)?;
    /// assert_eq!(puzzle.level(), Some(Level::Medium));
    /// assert_eq!(puzzle.board().count_solutions(), 1);
    /// # Ok::<(), queentab::Error>(())
    /// ```
    pub fn generate(n: usize, level: Level, seed: u64) -> Result<Puzzle, Error> {
        by_level::generate(1, n, level, seed).map(Puzzle)
    }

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

    /// This puzzle without one of its queens.
    ///
    /// # Errors
    ///
    /// If the cell is [off the board](Error::OffBoard), has [no queen](Error::NoQueen), or has a
    /// [given one](Error::Given).
    pub fn remove(mut self, row: usize, column: usize) -> Result<Puzzle, Error> {
        self.0.remove(row, column).map(|()| self)
    }

    /// This puzzle with the queens that it has now as given ones. They cannot be removed, and are
    /// never the [`mistake`](Puzzle::mistake).
    #[must_use]
    pub const fn fix_queens(mut self) -> Puzzle {
        self.0.fix_queens();
        self
    }

    /// Whether the cell has a [given](Puzzle::fix_queens) queen.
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

    /// The queens, given or not, as (row, column) from the top.
    pub fn queens(&self) -> impl Iterator<Item = (usize, usize)> + Clone + Debug + use<> {
        self.0.queens(Black).iter()
    }

    /// The board under the queens: only its own blocked cells.
    #[must_use]
    pub const fn bare_board(&self) -> Board {
        self.0.bare
    }

    /// What is left to solve: the board with each queen [pinned](Board::pin).
    #[must_use]
    pub fn board(&self) -> Board {
        self.0.board(Black)
    }

    /// What stands on a cell: [`Cell::Free`], [`Cell::Queen`] or, also off the board,
    /// [`Cell::Blocked`].
    #[inline]
    #[must_use]
    pub const fn cell(&self, row: usize, column: usize) -> Cell {
        match self.0.colour_at(row, column) {
            Some(_) => Cell::Queen,
            None => self.0.bare.cell(row, column),
        }
    }

    /// Whether every row has its queen.
    #[must_use]
    pub fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    /// The lowest level whose rules place the queens that are still missing.
    ///
    /// `None` if no level's do, as on a board with no answer or with several.
    #[must_use]
    pub fn level(&self) -> Option<Level> {
        Position::of(&self.0).level()
    }

    /// The steps of reasoning from this position. They take every queen on the board to be right,
    /// so ask for a [`mistake`](Puzzle::mistake) first.
    ///
    /// ```
    /// use queentab::{Level, Puzzle, Rule};
    ///
    /// let mut puzzle = Puzzle::generate(8, Level::Hard, 7)?;
    /// for step in puzzle.steps().filter(|step| step.rule == Rule::Last) {
    ///     puzzle = puzzle.place(step.row, step.column)?;
    /// }
    /// assert!(puzzle.is_solved());
    /// # Ok::<(), queentab::Error>(())
    /// ```
    pub fn steps(&self) -> Steps {
        Steps::new(&self.0)
    }

    /// Only the [`steps`](Puzzle::steps) that are needed, each with the queens that it forces.
    /// This is what `queentab explain` prints.
    pub fn explain(&self) -> Explanation {
        Explanation::new(&self.0)
    }

    /// A player's queen to take back, as (row, column), or `None` while there is still an answer.
    ///
    /// If taking back one queen is enough, this is such a queen. It is also `None` if the board and
    /// its [given](Puzzle::fix_queens) queens have no answer, since no move is then to blame.
    #[must_use]
    pub fn mistake(&self) -> Option<(usize, usize)> {
        mistake::find(&self.0, |game| {
            game.board(Black).solutions().next().is_some()
        })
    }

    /// The first empty cell that every completion uses, as (row, column). It is found by search
    /// and comes with no reason, which [`steps`](Puzzle::steps) give.
    ///
    /// `None` if they share none, if there is no completion, or if the puzzle is solved.
    #[must_use]
    pub fn hint(&self) -> Option<(usize, usize)> {
        self.board()
            .required()?
            .minus(&self.0.queens(Black))
            .first()
    }

    /// The first completion of each class under the rotations and reflections that keep both the
    /// blocked cells and the queens.
    pub fn unique_solutions(&self) -> UniqueSolutions {
        let symmetries = Symmetries::ALL
            .keeping(&self.0.bare.free)
            .keeping(&self.0.queens(Black));
        UniqueSolutions::new(&self.board().free, symmetries)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write(f, self.size(), |row, column| self.cell(row, column))
    }
}

impl Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_named(f, "Puzzle", self.size(), |row, column| {
            self.cell(row, column)
        })
    }
}

/// Reads what a [`Board`] does, but refuses queens that attack each other. The queens can be
/// removed, until [`fix_queens`](Puzzle::fix_queens) makes them given ones.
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
