//! Boards as text.

use super::Board;
use crate::model::{Cell, CellSet, Error};
use core::fmt::{self, Write};
use core::str::FromStr;

/// The symbols of a grid, as an error lists them.
pub const ONE_COLOUR: &str = "one of . * # x Q";

/// Prints rows of `.` for free and `*` for blocked, with no line break after the last.
/// The empty board, which has no rows, prints as its size: `0`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(f, self.size(), |row, column| self.cell(row, column))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_named(f, "Board", self.size(), |row, column| {
            self.cell(row, column)
        })
    }
}

/// Parses one board: its size if you like, and then a line for each row.
///
/// Cells are `1` (free) and `0` (blocked), or else `.` (free), `*`, `#` or `x` (blocked) and `Q`
/// (a [given queen](Board::pin)). Spaces and empty lines mean nothing. A first line such as `10`
/// is the size or a row, as the length of the next line suggests.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Board, Error> {
        let (bare, [queens, ..]) = read(text, &[Cell::Queen], ONE_COLOUR)?;
        queens
            .iter()
            .try_fold(bare, |board, (row, column)| board.pin(row, column))
    }
}

/// A board's blocked cells, and where its `Q`, `B` and `W` stand. Only some `kinds` of queen may
/// be there, and `alphabet` lists the symbols for an error.
pub fn read(
    text: &str,
    kinds: &[Cell],
    alphabet: &'static str,
) -> Result<(Board, [CellSet; 3]), Error> {
    let mut rows = (1..)
        .zip(text.lines())
        .filter(|(_, row)| symbols(row).next().is_some());
    let (_, first) = rows.clone().next().ok_or(Error::NoBoard)?;
    let second = rows.clone().nth(1).map(|(_, row)| symbols(row).count());
    let size = match stated_size(first, second) {
        Some(size) => {
            rows.next();
            size
        }
        None => symbols(first).count(),
    };
    Board::open(size)?;
    let (mut blocked, mut queens) = (CellSet::none(size), [CellSet::none(size); 3]);
    let in_digits = rows
        .clone()
        .flat_map(|(_, row)| symbols(row))
        .next()
        .is_some_and(is_digit);
    let expected = if in_digits { "0 or 1" } else { alphabet };

    for (row, (line, text)) in rows.clone().take(size).enumerate() {
        let found = symbols(text).count();
        if found != size {
            return Err(Error::RowLength {
                line,
                expected: size,
                found,
            });
        }
        for (column, found) in symbols(text).enumerate() {
            let cell = Cell::from_symbol(found).filter(|cell| {
                is_digit(found) == in_digits
                    && (matches!(cell, Cell::Free | Cell::Blocked) || kinds.contains(cell))
            });
            let cells = match cell.ok_or(Error::Unexpected {
                line,
                found,
                expected,
            })? {
                Cell::Free => continue,
                Cell::Blocked => &mut blocked,
                Cell::Queen => &mut queens[0],
                Cell::Black => &mut queens[1],
                Cell::White => &mut queens[2],
            };
            *cells = cells.with(row, column);
        }
    }
    match rows.count() {
        found if found == size => Ok((
            Board {
                free: blocked.complement(),
            },
            queens,
        )),
        found => Err(Error::RowCount {
            expected: size,
            found,
        }),
    }
}

/// For `Display`: a line for each row.
pub fn write(
    f: &mut fmt::Formatter<'_>,
    size: usize,
    cell: impl Fn(usize, usize) -> Cell,
) -> fmt::Result {
    if size == 0 {
        f.write_char('0')
    } else {
        write_rows(f, size, '\n', &cell)
    }
}

/// For `Debug`: all on one line.
pub fn write_named(
    f: &mut fmt::Formatter<'_>,
    name: &str,
    size: usize,
    cell: impl Fn(usize, usize) -> Cell,
) -> fmt::Result {
    write!(f, "{name}(")?;
    write_rows(f, size, ' ', &cell)?;
    f.write_char(')')
}

fn write_rows(
    f: &mut fmt::Formatter<'_>,
    size: usize,
    separator: char,
    cell: &dyn Fn(usize, usize) -> Cell,
) -> fmt::Result {
    CellSet::all(size).iter().try_for_each(|(row, column)| {
        if row > 0 && column == 0 {
            f.write_char(separator)?;
        }
        f.write_char(cell(row, column).symbol())
    })
}

fn symbols(row: &str) -> impl Iterator<Item = char> + Clone {
    row.chars().filter(|symbol| !symbol.is_whitespace())
}

fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}

/// The number on the first line, unless that reads better as a row, beside a second line of
/// `next_len` cells.
fn stated_size(line: &str, next_len: Option<usize>) -> Option<usize> {
    let number = symbols(line).try_fold(0_usize, |number, symbol| {
        let digit = symbol.to_digit(10)? as usize;
        number.checked_mul(10)?.checked_add(digit)
    })?;
    let (len, is_binary) = (
        symbols(line).count(),
        symbols(line).all(|digit| digit < '2'),
    );
    let is_row = match next_len {
        // A lone `0` is the empty board.
        None => is_binary && (len, number) != (1, 0),
        Some(_) if len == 1 => false,
        Some(next) if is_binary => number < 2 || next.abs_diff(len) < next.abs_diff(number),
        Some(next) => next == len && next != number,
    };
    (!is_row).then_some(number)
}
