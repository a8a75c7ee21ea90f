//! `board!` and `table!`. They pass `$crate` on, so the expansions work under any dependency name.

use crate::model::{Cell, CellSet};
use crate::query::Board;

/// Makes a constant [`Board`] from a picture.
///
/// The cells are a [`Cell`]'s symbols: `.` or `1` for free, `x`, `*`, `#` or `0` for blocked, and
/// `Q` for a [given queen](Board::pin). Spaces separate them, and each row ends with `;`. A mistake
/// is a compile error at that token.
///
/// A board holds no queens, so a `Q` only blocks the cells that it attacks. For a game that shows
/// the queen, use [`puzzle!`](crate::puzzle!).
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
        $crate::internal::expand_board! { $crate $($picture)* }
    };
}

/// Makes a [`Table`](crate::Table) of the placements on a board of up to 11×11.
///
/// The argument is a constant: a size, for the open board, or a [`Board`].
///
/// A second argument, `compact` or `indexed`, trades bytes for speed. The default is `indexed` on 64-bit systems and in
/// WebAssembly, and `compact` elsewhere.
///
/// | Form | Holds | The time to count grows with |
/// |---|---|---|
/// | `table!(9, compact)` | 8 bytes for each placement | the number of placements |
/// | `table!(9, indexed)` | also a bit for each placement and cell | the number of blocked cells |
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

/// A symbol of `board!`. Meant for const evaluation, where a panic is a compile error.
#[track_caller]
pub const fn cell(symbol: char) -> Cell {
    match Cell::from_symbol(symbol) {
        Some(cell @ (Cell::Free | Cell::Blocked | Cell::Queen)) => cell,
        _ => panic!("expected `.` or `1` (free), `x`, `*`, `#` or `0` (blocked), or `Q`"),
    }
}

/// The board of `size`, at most 16, with these cells, row by row.
pub const fn board(size: usize, cells: &[Cell]) -> Board {
    let (mut free, mut at) = (CellSet::all(size), 0);
    while at < cells.len() {
        free = match cells[at] {
            Cell::Blocked => free.without(at / size, at % size),
            Cell::Queen => free.safe_from(at / size, at % size),
            _ => free,
        };
        at += 1;
    }
    Board { free }
}
