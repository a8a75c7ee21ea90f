//! What puzzles of one colour and of two have in common.

use super::game::Game;
use super::position::Position;
use super::{Explanation, Steps, by_level, mistake};
use crate::level::Level;
use crate::model::{Cell, Colour, Error};
use crate::query::board::{Board, text};
use crate::query::iter::{Solutions, any_pair};
use core::fmt::{self, Write};
use core::str::FromStr;

/// A board and the queens put on it so far, in 1 or 2 colours: a [`Puzzle`](super::Puzzle) or a
/// [`PairPuzzle`](super::PairPuzzle). No queen attacks one of her own colour.
///
/// As text it is a [`Board`] with a letter for each queen: `Q`, or else `B` and `W`. A
/// [given](Self::fix_queens) queen is a capital, and a player's a small letter. So a puzzle that is
/// printed and parsed is the same puzzle. Rows and columns count from 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PuzzleOf<const COLOURS: usize>(pub(super) Game);

impl<const COLOURS: usize> PuzzleOf<COLOURS> {
    const COLOURS: u8 = {
        assert!(COLOURS == 1 || COLOURS == 2, "a puzzle has 1 or 2 colours");
        COLOURS as u8
    };

    /// The board before the first move. Each queen that was [pinned](Board::pin) on it, or drawn
    /// as a `Q`, is given, and with two colours she is black.
    ///
    /// Pinned queens that attack each other leave only blocked cells, and a puzzle with no answer.
    #[inline]
    #[must_use]
    pub const fn new(board: Board) -> Self {
        match Game::of_pins(&board, Self::COLOURS) {
            Some(game) => Self(game),
            None => Self(Game::new(board.free, Self::COLOURS)),
        }
    }

    /// A random `n`×`n` puzzle of exactly this level. With two colours, one black queen is given,
    /// which settles the colours. A seed gives the same puzzle on every machine, within one version
    /// of this crate. With one seed, the levels have different answers, if the size has enough.
    /// So they have with any seeds that differ by multiples of 4.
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
    pub fn generate(n: usize, level: Level, seed: u64) -> Result<Self, Error> {
        by_level::generate(Self::COLOURS, n, level, seed).map(Self)
    }

    /// This puzzle without one of its queens.
    ///
    /// # Errors
    ///
    /// If the cell is [off the board](Error::OffBoard), has [no queen](Error::NoQueen), or has a
    /// [given one](Error::Given).
    pub fn remove(mut self, row: usize, column: usize) -> Result<Self, Error> {
        self.0.remove(row, column).map(|()| self)
    }

    /// This puzzle with the queens that it has now as given ones. They cannot be removed, and are
    /// never the [`mistake`](Self::mistake).
    #[must_use]
    pub const fn fix_queens(mut self) -> Self {
        self.0.fix_queens();
        self
    }

    /// Whether the cell has a [given](Self::fix_queens) queen.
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

    /// The board under the queens: only its own blocked cells.
    #[must_use]
    pub const fn bare_board(&self) -> Board {
        Board::of(self.0.bare)
    }

    /// What stands on a cell. Off the board, that is [`Cell::Blocked`].
    #[inline]
    #[must_use]
    pub const fn cell(&self, row: usize, column: usize) -> Cell {
        match self.0.colour_at(row, column) {
            Some(_) if COLOURS == 1 => Cell::Queen,
            Some(Colour::Black) => Cell::Black,
            Some(Colour::White) => Cell::White,
            None if self.0.bare.contains(row, column) => Cell::Free,
            None => Cell::Blocked,
        }
    }

    /// Whether every row has its queen of each colour.
    #[must_use]
    pub fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    /// The lowest level whose rules place the queens that are still missing.
    ///
    /// `None` if no level's do, as on a board with no answer or with several. Two colours need
    /// a queen on the board, since the colours of any answer could be swapped.
    #[must_use]
    pub fn level(&self) -> Option<Level> {
        Position::of(&self.0).level()
    }

    /// The steps of reasoning from this position. They build on every queen on the board, so
    /// after a [`mistake`](Self::mistake) they end before the puzzle is solved.
    pub fn steps(&self) -> Steps {
        Steps(Position::of(&self.0))
    }

    /// Only the [`steps`](Self::steps) that are needed, each with the queens that it forces.
    /// This is what `queentab explain` prints.
    pub fn explain(&self) -> Explanation {
        Explanation::new(Position::of(&self.0))
    }

    /// A player's queen to take back, as (row, column), or `None` while there is still an answer.
    ///
    /// If taking back one queen is enough, this is such a queen. It is also `None` if the board and
    /// its [given](Self::fix_queens) queens have no answer, since no move is then to blame.
    #[must_use]
    pub fn mistake(&self) -> Option<(usize, usize)> {
        mistake::find(&self.0, |game| {
            let safe = |colour: Colour| game.safe_cells(colour);
            match COLOURS {
                1 => Solutions::new(&safe(Colour::Black)).next().is_some(),
                _ => any_pair([safe(Colour::Black), safe(Colour::White)]).is_some(),
            }
        })
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, separator: char) -> fmt::Result {
        text::write(f, self.size(), separator, &|row, column| {
            let symbol = self.cell(row, column).symbol();
            if self.is_given(row, column) {
                symbol
            } else {
                symbol.to_ascii_lowercase()
            }
        })
    }
}

impl<const COLOURS: usize> fmt::Display for PuzzleOf<COLOURS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, '\n')
    }
}

impl<const COLOURS: usize> fmt::Debug for PuzzleOf<COLOURS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["Puzzle(", "PairPuzzle("][COLOURS - 1])?;
        self.write(f, ' ')?;
        f.write_char(')')
    }
}

/// Reads what a [`Board`] does, with `B` and `W` in place of `Q` for two colours. It refuses queens
/// of one colour that attack each other.
impl<const COLOURS: usize> FromStr for PuzzleOf<COLOURS> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (open, mut cells) = text::read(text, COLOURS)?;
        let mut puzzle = Self::new(open);
        cells.try_for_each(|(row, column, symbol)| puzzle.0.draw(row, column, symbol))?;
        Ok(puzzle)
    }
}
