//! Answers and boards as lines of text. `base` is the number of the first row and column.

use crate::drawing::{Drawing, Found};
use queentab::{Board, Placement};
use std::array;

/// The digits of 0 to 16, and the room that each number takes with a separator.
const NUMERALS: [[u8; 3]; Board::MAX_SIZE + 1] = {
    let (mut numerals, mut number) = ([[0; 3]; Board::MAX_SIZE + 1], 0);
    while (number as usize) < numerals.len() {
        let last = b'0' + number % 10;
        numerals[number as usize] = if number < 10 {
            [last, 0, 2]
        } else {
            [b'1', last, 3]
        };
        number += 1;
    }
    numerals
};

/// What stands around the columns of an answer.
#[derive(Clone, Copy)]
pub struct Punctuation {
    /// Before a solution, and before a pair.
    pub before: [&'static str; 2],
    pub between_columns: u8,
    pub between_colours: &'static str,
    pub after: &'static str,
}

/// `2 4 1 3`, or `2 4 1 3 | 3 1 4 2`.
pub const COLUMNS: Punctuation = Punctuation {
    before: ["", ""],
    between_columns: b' ',
    between_colours: " | ",
    after: "\n",
};

pub const JSON: Punctuation = Punctuation {
    before: [r#"{"columns":["#, r#"{"black":["#],
    between_columns: b',',
    between_colours: r#"],"white":["#,
    after: "]}\n",
};

#[inline(always)]
pub fn answer(line: &mut Vec<u8>, found: Found, base: u8, form: Punctuation) {
    let ([alone, paired], gap) = (form.before, form.between_columns);
    match found {
        Found::Solution(queens) => numbers(line, alone, queens, base, gap),
        Found::Pair(black, white) => {
            numbers(line, paired, black, base, gap);
            numbers(line, form.between_colours, white, base, gap);
        }
    }
    line.extend_from_slice(form.after.as_bytes());
}

#[inline(always)]
fn numbers(line: &mut Vec<u8>, before: &str, queens: Placement, base: u8, between: u8) {
    let (mut text, mut len) = ([0; 64], 0);
    let numerals = &NUMERALS[usize::from(base != 0)..];
    for column in queens.columns() {
        let [first, second, width] = numerals[column];
        // After a single digit, the second byte is overwritten.
        text[len..len + 2].copy_from_slice(&[first, second]);
        len += usize::from(width);
        text[len - 1] = between;
    }
    line.extend_from_slice(before.as_bytes());
    line.extend_from_slice(&text[..len - 1]);
}

/// A character for each cell. An empty line parts it from the board before.
pub fn grid(text: &mut Vec<u8>, drawing: &Drawing, is_first: bool) {
    text.extend((!is_first).then_some(b'\n'));
    for row in 0..drawing.size() {
        text.extend((0..drawing.size()).map(|column| drawing.cell(row, column).symbol() as u8));
        text.push(b'\n');
    }
}

/// A grid with the numbers of its rows and columns. The `+` in the corner keeps `check` from
/// taking the top line for an answer.
pub fn numbered_grid(drawing: &Drawing, base: usize) -> String {
    let size = drawing.size();
    let width = (size - 1 + base).to_string().len();
    let mut text = format!("{:>width$}", '+');
    text.extend((0..size).map(|column| format!(" {:width$}", column + base)));
    for (row, column, cell) in drawing.cells() {
        text.extend((column == 0).then(|| format!("\n{:width$}", row + base)));
        text += &format!(" {:>width$}", cell.symbol());
    }
    text + "\n"
}

/// The size, and then 1 for each free cell and 0 for each blocked one.
pub fn judge(text: &mut Vec<u8>, board: &Board) {
    let size = board.size();
    let [first, second, width] = NUMERALS[size];
    text.extend(&[first, second][..usize::from(width) - 1]);
    text.push(b'\n');
    for row in 0..size {
        let mut cells: [[u8; 2]; Board::MAX_SIZE] =
            array::from_fn(|column| [b'0' + u8::from(board.is_free(row, column)), b' ']);
        cells[size - 1][1] = b'\n';
        text.extend(cells[..size].as_flattened());
    }
}

pub fn json_list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(","))
}
