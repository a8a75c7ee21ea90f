//! One board, with its grid lines and the numbers of its rows and columns.

use super::Figure;
use crate::drawing::Drawing;
use queentab::Cell;

/// The side of a cell, which the templates are drawn for.
pub const CELL: usize = 40;
/// The room for the numbers, above the board and to its left.
pub const GUTTER: usize = 36;
/// 8 pt in pixels. The numbers are at least this large, however small the cells are drawn.
const LEGIBLE: f64 = 10.67;

/// The width and the height of a board with its numbers.
pub fn extent(size: usize) -> usize {
    GUTTER + CELL * size + 2
}

/// A chequered board and its queens, to be shown at `scale` pixels to the unit.
pub fn figure(figure: &Figure, base: usize, scale: f64) -> String {
    let drawn = figure.drawn();
    let square = |(row, column, _): (usize, usize, Cell)| {
        let (x, y) = (CELL * column, CELL * row);
        ((row + column) % 2 == 1).then(|| format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z"))
    };
    let dark: String = drawn.cells().filter_map(square).collect();
    let cells = pieces(&drawn, &figure.given);
    framed(&cells, &dark, drawn.size(), base, scale)
}

/// The blocked cells and the queens of `drawn`. Those that `given` has too are in a ring.
pub fn pieces(drawn: &Drawing, given: &Drawing) -> String {
    let piece = |(row, column, cell): (usize, usize, Cell)| {
        let shape = match (cell, given.cell(row, column) == cell) {
            (Cell::Free, _) => return None,
            (Cell::Blocked, _) => "blocked",
            (Cell::Queen | Cell::Black, false) => "black",
            (Cell::Queen | Cell::Black, true) => "given-black",
            (Cell::White, false) => "white",
            (Cell::White, true) => "given-white",
        };
        Some(format!(
            include_str!("templates/piece.svg"),
            shape = shape,
            x = CELL * column,
            y = CELL * row
        ))
    };
    drawn.cells().filter_map(piece).collect()
}

/// Puts `cells` on a board, with lines and numbers. `dark` is the path of its dark squares.
pub fn framed(cells: &str, dark: &str, size: usize, base: usize, scale: f64) -> String {
    let side = CELL * size;
    let line = |at: usize| format!("M{at} 0v{side}M0 {at}h{side}");
    let numbers = |at: usize| {
        format!(
            include_str!("templates/numbers.svg"),
            middle = CELL * at + CELL / 2,
            number = at + base
        )
    };
    format!(
        include_str!("templates/board.svg"),
        gutter = GUTTER,
        font_size = (LEGIBLE / scale).ceil().max(17.0),
        side = side,
        dark = dark,
        cells = cells,
        lines = (CELL..side).step_by(CELL).map(line).collect::<String>(),
        numbers = (0..size).map(numbers).collect::<String>(),
    )
}
