//! Boards as text.

use super::Board;
use crate::cells::Cells;
use crate::{Cell, Error};
use core::fmt::{self, Write};
use core::str::FromStr;

/// Prints rows of `.` for free and `*` for blocked, with no line break after the last.
/// The empty board, which has no rows, prints as its size: `0`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.size() == 0 {
            f.write_char('0')
        } else {
            self.write_rows(f, '\n')
        }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Board(")?;
        self.write_rows(f, ' ')?;
        f.write_char(')')
    }
}

impl Board {
    fn write_rows(&self, f: &mut fmt::Formatter<'_>, separator: char) -> fmt::Result {
        Cells::all(self.size())
            .iter()
            .try_for_each(|(row, column)| {
                if row > 0 && column == 0 {
                    f.write_char(separator)?;
                }
                f.write_char(
                    if self.is_free(row, column) {
                        Cell::Free
                    } else {
                        Cell::Blocked
                    }
                    .symbol(),
                )
            })
    }
}

/// Parses one board: its size if you like, and then a line for each row.
///
/// Cells are `1` (free) and `0` (blocked), or else `.` (free), `*`, `#` or `x` (blocked) and `Q`
/// (a [given queen](Board::pin)). Spaces and empty lines mean nothing.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Board, Error> {
        let mut rows = (1..)
            .zip(text.lines())
            .filter(|(_, row)| symbols(row).next().is_some());
        let (_, first) = rows.clone().next().ok_or(Error::NoBoard)?;
        let size = match stated_size(first.trim()) {
            Some(size) => {
                rows.next();
                size
            }
            None => symbols(first).count(),
        };
        let mut board = Board::open(size)?;
        let in_digits = rows
            .clone()
            .flat_map(|(_, row)| symbols(row))
            .next()
            .is_some_and(is_digit);
        let expected = if in_digits {
            "0 or 1"
        } else {
            "one of . * # x Q"
        };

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
                board = match Cell::from_symbol(found).filter(|_| is_digit(found) == in_digits) {
                    Some(Cell::Free) => board,
                    Some(Cell::Blocked) => board.block(row, column)?,
                    Some(Cell::Queen) => board.pin(row, column)?,
                    _ => {
                        return Err(Error::Unexpected {
                            line,
                            found,
                            expected,
                        });
                    }
                };
            }
        }
        match rows.count() {
            found if found == size => Ok(board),
            found => Err(Error::RowCount {
                expected: size,
                found,
            }),
        }
    }
}

fn symbols(row: &str) -> impl Iterator<Item = char> + Clone {
    row.chars().filter(|symbol| !symbol.is_whitespace())
}

fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}

/// The number on a line, unless it reads better as a row, as `01` and `101` do.
fn stated_size(line: &str) -> Option<usize> {
    let is_row = line.chars().all(|symbol| matches!(symbol, '0' | '1'))
        && !matches!(line, "0" | "1" | "10" | "11");
    if is_row || !line.chars().all(is_digit) {
        None
    } else {
        line.parse().ok()
    }
}
