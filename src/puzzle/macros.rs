//! Puzzles as pictures in source code.

use super::game::Game;
use super::{PairPuzzle, Puzzle};
use crate::model::{Cell, CellSet, Colour};
use crate::query::Board;

/// Makes a constant [`Puzzle`] from a picture, as [`board!`](crate::board!) makes a board.
///
/// Each `Q` is a [given queen](Puzzle::fix_queens). A wrong symbol, or a queen that an earlier one
/// attacks, is a compile error at that token.
///
/// ```
/// use queentab::{Level, Puzzle, puzzle};
///
/// const FIRST: Puzzle = puzzle! {
///     . Q . . ;
///     . . . . ;
///     . . . x ;
///     . . . . ;
/// };
/// assert!(FIRST.is_given(0, 1));
/// assert_eq!(FIRST.level(), Some(Level::Easy));
/// ```
///
/// ```compile_fail,E0080
/// let attacked = queentab::puzzle! { Q . ; . Q ; };
/// ```
///
/// ```compile_fail,E0080
/// let no_colours_here = queentab::puzzle! { B . ; . . ; };
/// ```
#[macro_export]
macro_rules! puzzle {
    ($($picture:tt)*) => {
        $crate::internal::PuzzleDraft::one_colour($crate::internal::expand_puzzle! { $crate 1 $($picture)* })
    };
}

/// Makes a constant [`PairPuzzle`], as [`puzzle!`](crate::puzzle!) does, with `B` and `W` for the
/// given queens.
///
/// ```
/// use queentab::{Level, PairPuzzle, pair_puzzle};
///
/// const FIRST: PairPuzzle = pair_puzzle! {
///     . B W . ;
///     . . . . ;
///     . . . . ;
///     . . . x ;
/// };
/// assert_eq!(FIRST.level(), Some(Level::Easy));
/// ```
///
/// ```compile_fail,E0080
/// let which_colour = queentab::pair_puzzle! { Q . ; . . ; };
/// ```
#[macro_export]
macro_rules! pair_puzzle {
    ($($picture:tt)*) => {
        $crate::internal::PuzzleDraft::two_colours($crate::internal::expand_puzzle! { $crate 2 $($picture)* })
    };
}

/// A picture that is read cell by cell. Meant for const evaluation, where a panic is a compile
/// error.
pub struct PuzzleDraft(Game);

impl PuzzleDraft {
    /// `size` is at most 16.
    pub const fn new(size: usize, colours: u8) -> PuzzleDraft {
        let free = CellSet::all(size);
        PuzzleDraft(Game::new(Board { free }, colours))
    }

    /// The puzzle, if the draft has one colour.
    pub const fn one_colour(self) -> Puzzle {
        Puzzle(self.0).fix_queens()
    }

    /// The puzzle, if the draft has two.
    pub const fn two_colours(self) -> PairPuzzle {
        PairPuzzle(self.0).fix_queens()
    }
}

/// Reads the symbol of one cell.
#[track_caller]
pub const fn draw(PuzzleDraft(game): &mut PuzzleDraft, row: usize, column: usize, symbol: char) {
    let colour = match (Cell::from_symbol(symbol), game.colours) {
        (Some(Cell::Free), _) => return,
        (Some(Cell::Blocked), _) => return game.bare.free.remove(row, column),
        (Some(Cell::Queen), 1) | (Some(Cell::Black), 2) => Colour::Black,
        (Some(Cell::White), 2) => Colour::White,
        (_, 1) => panic!("expected `.` (free), `x`, `*` or `#` (blocked), or `Q`"),
        _ => panic!("expected `.` (free), `x`, `*` or `#` (blocked), `B` or `W`"),
    };
    assert!(
        game.place(row, column, colour).is_ok(),
        "an earlier queen attacks this one"
    );
}
