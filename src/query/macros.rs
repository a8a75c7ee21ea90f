//! `board!` and `table!`. They pass `$crate` on, so the expansions work under any dependency name.

use crate::model::CellSet;
use crate::query::board::{Board, text};

/// Makes a constant [`Board`] from a picture.
///
/// The cells are a [`Cell`](crate::Cell)'s symbols: `.` or `1` for free, `x`, `*`, `#` or `0` for blocked, and
/// `Q` for a [given queen](Board::pin). Spaces separate them, and each row ends with `;`. A mistake
/// is a compile error at that token.
///
/// ```
/// use queentab::{Board, board};
///
/// const YARD: Board = board! {
///     . x . . ;
///     . . . . ;
///     . . . . ;
///     . . . . ;
/// };
/// assert_eq!(YARD.count_solutions(), 1);
/// ```
///
/// ```compile_fail,E0080
/// let no_such_cell = queentab::board! { . . ; . o ; };
/// ```
#[macro_export]
macro_rules! board {
    ($($picture:tt)*) => {
        $crate::internal::expand_picture! { $crate Board $($picture)* }
    };
}

/// Makes a [`Table`](crate::Table) of the placements on a board of up to 11×11.
///
/// The argument is a constant: a size, for the open board, or a [`Board`].
///
/// A second argument trades bytes for speed. The default is `indexed` under an operating system and
/// in WebAssembly, and `compact` elsewhere.
///
/// | Form | Holds | Is quick at |
/// |---|---|---|
/// | `table!(9, compact)` | 8 bytes for each placement | nothing: it tests every placement |
/// | `table!(9, solutions)` | also a bit for each placement and cell | solutions |
/// | `table!(9, indexed)` | also each placement's partners, except on a microcontroller | solutions and pairs |
///
/// ```
/// use queentab::{Board, Table, table};
///
/// static NINE: Table = table!(9);
///
/// let board = Board::open(9)?.block(4, 4)?;
/// assert_eq!(NINE.count_solutions(&board)?, 312);
/// # Ok::<(), queentab::Error>(())
/// ```
///
/// A larger board is a compile error, at once:
///
/// ```compile_fail,E0080
/// const TWELVE: usize = 12;
/// static TOO_LARGE: queentab::Table = queentab::table!(TWELVE);
/// ```
#[macro_export]
macro_rules! table {
    ($($size_or_board:tt)*) => {
        $crate::internal::expand_table! { $crate $($size_or_board)* }
    };
}

/// A board or a puzzle that a macro draws cell by cell. That happens in a constant, where a panic
/// is a compile error.
pub struct Picture<T>(pub T);

impl Picture<Board> {
    /// `size` is at most 16.
    pub const fn open(size: usize) -> Self {
        Picture(Board::of(CellSet::all(size)))
    }

    /// Reads the symbol of one cell.
    #[track_caller]
    pub const fn draw(&mut self, row: usize, column: usize, symbol: char) {
        match self.0.drawn(row, column, symbol) {
            Ok(board) if text::is_cell(symbol, 1) => self.0 = board,
            _ => panic!("expected `.` or `1` (free), `x`, `*`, `#` or `0` (blocked), or `Q`"),
        }
    }
}
