//! Boards as text. Puzzles are read and written here too.

use super::Board;
use crate::model::{Cell, CellSet, Error, lines};
use core::fmt::{self, Write};
use core::str::FromStr;

/// Prints rows of `.` for free and `*` for blocked, with no line break after the last.
/// The empty board, which has no rows, prints as its size: `0`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, '\n')
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Board(")?;
        self.write(f, ' ')?;
        f.write_char(')')
    }
}

/// Parses one board: its size if you like, and then a line for each row.
///
/// Cells are `1` (free) and `0` (blocked), or else `.` (free), `*`, `#` or `x` (blocked) and `Q`
/// (a [given queen](Board::pin)). Spaces, empty lines and a byte order mark mean nothing, and a
/// line may end in LF, CR LF or CR. A first line such as `10` is the size or a row, as the length
/// of the next line suggests.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Board, Error> {
        let (open, mut cells) = read(text, 1)?;
        cells.try_fold(open, |board, (row, column, symbol)| {
            board.drawn(row, column, symbol)
        })
    }
}

impl Board {
    fn write(&self, f: &mut fmt::Formatter<'_>, separator: char) -> fmt::Result {
        let symbol = |row: usize, column: usize| if self.is_free(row, column) { '.' } else { '*' };
        write(f, self.size(), separator, &symbol)
    }

    /// This board with what a symbol shows on a cell.
    pub(crate) const fn drawn(
        self,
        row: usize,
        column: usize,
        symbol: char,
    ) -> Result<Board, Error> {
        match Cell::from_symbol(symbol) {
            Some(Cell::Blocked) => self.block(row, column),
            Some(Cell::Queen) => self.pin(row, column),
            _ => Ok(self),
        }
    }
}

/// Whether a symbol may stand on a board for queens of that many colours.
pub const fn is_cell(symbol: char, colours: usize) -> bool {
    match Cell::from_symbol(symbol) {
        Some(Cell::Free | Cell::Blocked) => true,
        Some(Cell::Queen) => colours == 1,
        Some(Cell::Black | Cell::White) => colours == 2,
        None => false,
    }
}

/// A row, a column, and the symbol that stands there.
type Drawn = (usize, usize, char);

/// Checks the text of a board for that many colours. It gives the open board of its size, and the
/// cells to draw on that.
pub fn read(text: &str, colours: usize) -> Result<(Board, impl Iterator<Item = Drawn>), Error> {
    let mut rows = lines(text).filter(|(_, row)| symbols(row).next().is_some());
    let (_, first) = rows.clone().next().ok_or(Error::NoBoard)?;
    let second = rows.clone().nth(1).map(|(_, row)| symbols(row).count());
    let stated = stated_size(first, second).inspect(|_| _ = rows.next());
    let size = stated.unwrap_or(symbols(first).count());
    let open = Board::open(size)?;
    let cells = rows.clone().flat_map(|(_, row)| symbols(row));
    let in_digits = cells.clone().next().is_some_and(|it| it.is_ascii_digit());
    let is_known = |symbol: char| symbol.is_ascii_digit() == in_digits && is_cell(symbol, colours);

    for (line, row) in rows.clone().take(size) {
        let (expected, found) = (size, symbols(row).count());
        if found != expected {
            return Err(Error::RowLength {
                line,
                expected,
                found,
            });
        }
        if let Some(found) = symbols(row).find(|&symbol| !is_known(symbol)) {
            let expected = match colours {
                _ if in_digits => "0 or 1",
                1 => "one of . * # x Q",
                _ => "one of . * # x B W",
            };
            return Err(Error::Unexpected {
                line,
                found,
                expected,
            });
        }
    }
    let (expected, found) = (size, rows.count());
    if found != expected {
        return Err(Error::RowCount { expected, found });
    }
    let drawn = move |(at, symbol): (usize, char)| (at / size, at % size, symbol);
    Ok((open, cells.enumerate().map(drawn)))
}

/// Writes the symbol of each cell, with `separator` between the rows.
pub fn write(
    f: &mut fmt::Formatter<'_>,
    size: usize,
    separator: char,
    symbol: &dyn Fn(usize, usize) -> char,
) -> fmt::Result {
    if size == 0 {
        return f.write_char('0');
    }
    CellSet::all(size).iter().try_for_each(|(row, column)| {
        if row > 0 && column == 0 {
            f.write_char(separator)?;
        }
        f.write_char(symbol(row, column))
    })
}

fn symbols(row: &str) -> impl Iterator<Item = char> + Clone {
    row.chars().filter(|symbol| !symbol.is_whitespace())
}

/// The number on the first line, unless that reads better as a row, beside a second line of
/// `next_len` cells.
fn stated_size(line: &str, next_len: Option<usize>) -> Option<usize> {
    let number = symbols(line).try_fold(0_usize, |number, symbol| {
        let digit = symbol.to_digit(10)? as usize;
        number.checked_mul(10)?.checked_add(digit)
    })?;
    let len = symbols(line).count();
    let is_binary = symbols(line).all(|digit| digit < '2');
    let is_row = match next_len {
        // A lone `0` is the empty board.
        None => is_binary && (len, number) != (1, 0),
        Some(_) if len == 1 => false,
        Some(next) if is_binary => number < 2 || next.abs_diff(len) < next.abs_diff(number),
        Some(next) => next == len && next != number,
    };
    (!is_row).then_some(number)
}
