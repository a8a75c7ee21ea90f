//! A board with a line for each row, or with all its cells on one line.

use super::lex;
use super::lines::{Line, Lines};
use super::symbols::Cells;
use super::titles;
use crate::failure::{Result, counted};
use queentab::Cell;

const GAPS: &str = "below its size, it may have empty lines anywhere";
const BLANKS: &str = "this looks like a sheet whose free cells are blank; write . in each";

/// What stands above a grid, and the size that it gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Head {
    None,
    Size(usize),
    /// A label for each column. The rows may then have numbers.
    Header(usize),
}

/// Reads the board whose first row is `line`. If a later line does not fit, it stays the next.
pub fn read(lines: &mut Lines, mut line: Line, head: Head) -> Result<Cells> {
    let (options, start) = (lines.options, line.place.clone());
    let size = match head {
        Head::Size(size) | Head::Header(size) => size,
        Head::None => line.width().max(1),
    };
    start.locate(options.grid_size(size))?;
    if head == Head::Size(size) && line.width() == size * size {
        return start.locate(line.row);
    }
    // Rows may count from 0, from 1, or as in chess from the bottom.
    let label = |line: &Line| lex::split_word(&line.text).0.parse().ok();
    let is_numbered = head == Head::Header(size) && line.width() != size;
    let first = label(&line).filter(|first| is_numbered && [0, 1, size].contains(first));
    let (mut board, mut has_blanks, mut is_spaced) = (Cells::default(), false, false);
    for number in 0..size {
        if number > 0 {
            let Some(below) = lines.next_row(size)? else {
                let rows = counted(number, "row");
                return line
                    .place
                    .refuse(format!("the {size}×{size} board ends after {rows}"));
            };
            line = below;
        }
        let expected = first.map(|first| match first == size {
            true => size - number,
            false => first + number,
        });
        let rest = expected.map(|_| line.rest(&options.symbols));
        has_blanks |= lex::separators(&line.text) >= line.width().max(1);
        is_spaced |= number == 1 && line.after_gap;
        let added = match (&rest.as_ref().unwrap_or(&line).row, expected) {
            _ if number > 1 && head == Head::None && line.after_gap != is_spaced => Err(format!(
                "the board breaks off after {number} rows of {size}; {GAPS}"
            )),
            (_, Some(own)) if label(&line) != expected => Err(format!("expected row number {own}")),
            (Ok(row), _) if has_blanks && row.len() < size && !row.has_free() => Err(BLANKS.into()),
            (Ok(row), _) => add_row(&mut board, row, size),
            (Err(cause), _) => Err(cause.to_string()),
        };
        if let Err(cause) = added {
            let refusal = line.place.refuse(cause);
            if number > 0 {
                lines.put_back(line);
            }
            return refusal;
        }
    }
    // A chess diagram may have its letters below it too.
    if first == Some(size) {
        lines
            .next_if(|below| !below.after_gap && titles::header_width(&below.text) == Some(size))?;
    }
    match board.cells[..] {
        _ if has_blanks && first.is_none() && !board.has_free() => start.refuse(BLANKS),
        [Cell::Free | Cell::Blocked] if head == Head::None => {
            start.refuse("a board of one cell needs its size above it")
        }
        _ => Ok(board),
    }
}

pub fn add_row(board: &mut Cells, row: &Cells, size: usize) -> Result<(), String> {
    if row.len() != size {
        let cells = counted(row.len(), "cell");
        return Err(format!("the row has {cells}, expected {size}"));
    } else if !row.is_uniform() {
        return Err("the cells of a row stand all apart or all together".into());
    }
    Ok(board.append(row)?)
}
