//! Puzzles as pictures in source code.

use super::PuzzleOf;
use crate::query::board::{Board, text};
use crate::query::macros::Picture;

/// Makes a constant [`Puzzle`](crate::Puzzle) from a picture, as [`board!`](crate::board!) does.
///
/// Each `Q` is a [given queen](PuzzleOf::fix_queens). A wrong symbol, or a queen that an earlier
/// one attacks, is a compile error at that token.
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
        $crate::internal::expand_picture! { $crate Puzzle $($picture)* }
    };
}

/// Makes a constant [`PairPuzzle`](crate::PairPuzzle), as [`puzzle!`](crate::puzzle!) does, with
/// `B` and `W` for the given queens.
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
        $crate::internal::expand_picture! { $crate PairPuzzle $($picture)* }
    };
}

impl<const COLOURS: usize> Picture<PuzzleOf<COLOURS>> {
    /// `size` is at most 16.
    pub const fn open(size: usize) -> Self {
        Picture(PuzzleOf::new(Picture::<Board>::open(size).0))
    }

    /// Reads the symbol of one cell.
    #[track_caller]
    pub const fn draw(&mut self, row: usize, column: usize, symbol: char) {
        match (text::is_cell(symbol, COLOURS), COLOURS) {
            (false, 1) => panic!("expected `.` (free), `x`, `*` or `#` (blocked), or `Q`"),
            (false, _) => panic!("expected `.` (free), `x`, `*` or `#` (blocked), `B` or `W`"),
            (true, _) => assert!(
                self.0.0.draw(row, column, symbol).is_ok(),
                "an earlier queen attacks this one"
            ),
        }
    }
}
