//! The public macros. They pass `$crate` on, so the expansions work under any dependency name.

/// Makes a constant [`Board`](crate::Board) from a picture.
///
/// Free cells are `.` or `1`, and blocked ones `x`, `*` or `0`. Spaces separate the cells, and
/// each row ends with `;`. A mistake is a compile error at the very token.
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
#[macro_export]
macro_rules! board {
    ($($picture:tt)*) => {
        $crate::internal::expand_board! { $crate $($picture)* }
    };
}

/// Makes a [`Table`](crate::Table) of the placements on a board of up to 11×11.
///
/// The argument is a constant: a size, for the open board, or a [`Board`](crate::Board).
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
