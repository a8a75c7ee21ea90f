//! Answers that are drawn, a line for each row.

use crate::failure::Result;
use crate::input::grid::{self, Head};
use crate::input::lines::{Line, Lines};
use crate::input::symbols::{Cells, DIGITS};
use crate::input::{lex, titles};

/// The grid that begins on `line`, or else the line again. A size or a header belongs to a grid only
/// if a row stands below it.
pub fn read(lines: &mut Lines, line: Line, may_be_full: bool) -> Result<Result<Cells, Line>> {
    let symbols = &lines.options.symbols;
    let is_row = |line: &Line| line.row.as_ref().is_ok_and(is_drawn);
    let size = lex::stated_size(&line.text).and_then(|size| size.parse().ok());
    let header = titles::header_width(&line.text);
    let is_below = |below: &Line| match header {
        Some(_) => is_row(below) || is_row(&below.rest(symbols)),
        None => is_row(below) && Some(below.width()) == size,
    };
    // Programs print a line of stars between their answers.
    let is_rule = !may_be_full && line.text.trim().trim_matches(['*', '#']).is_empty();
    let grid = if let Some(head) = header.map(Head::Header).or(size.map(Head::Size))
        && size <= Some(128)
        && let Some(below) = lines.next_if(is_below)?
    {
        grid::read(lines, below, head)
    } else if is_row(&line) && (size.is_none() || line.width() > 2) && !is_rule {
        grid::read(lines, line, Head::None)
    } else {
        return Ok(Err(line));
    };
    // After a mistake, the rest of the grid is still part of the same answer.
    let is_part = |line: &Line| {
        !line.after_gap && line.text.contains(['.', '_', '·', '*']) && titles::width(&line.text) > 0
    };
    while grid.is_err() && lines.next_if(is_part)?.is_some() {}
    grid.map(Ok)
}

/// Whether cells are those of a grid. The usual digits are columns.
pub fn is_drawn(row: &Cells) -> bool {
    row.len() > 0 && row.families & DIGITS == 0
}
