//! Lines to boards for `--input`, where each line is one board.

use super::line_kind::Line;
use super::lines::Lines;
use super::options::{Options, Record};
use super::tokens::Token;
use crate::shared::drawing::Drawing;
use crate::shared::failure::{Place, Result, quoted};
use queentab::{Board, Cell};

/// The board of the next line that is not a title.
pub fn next(lines: &mut Lines, options: &Options) -> Result<Option<(Drawing, Place)>> {
    // A mask such as `0xff` has letters too.
    let is_title = |line: &Line| line.is_heading() && !line.text.to_lowercase().contains("0x");
    lines.skip_titles("a board", "", is_title)?;
    let Some(line) = lines.next()? else {
        return Ok(None);
    };
    lines.progress();
    let drawing = match options.record {
        Some(Record::Columns) => columns(&line, options)?,
        _ if line.text == "0" => return lines.close(&line.place).map(|()| None),
        _ => mask(&line, lines)?,
    };
    let marked = options
        .mark(drawing)
        .or_else(|cause| line.place.refuse(cause));
    Ok(Some((marked?, line.place)))
}

/// The column of each row's given queen, or the number before the first column for none.
fn columns(line: &Line, options: &Options) -> Result<Drawing> {
    let (size, base) = (line.tokens.words().count(), options.base as i64);
    let refuse = |expected: &str, found: &str| {
        let (none, found) = (base - 1, quoted(found));
        let hint = if found == "'-1'" { "; see --base" } else { "" };
        let cause = format!("expected {expected}, with {none} for no queen, found {found}{hint}");
        line.place.refuse(cause)
    };
    let lists = line.tokens.iter().filter(|&token| token == Token::Open);
    if !(1..=Board::MAX_SIZE).contains(&size) || lists.count() > 1 || line.has_blanks() {
        return refuse("1 to 16 columns on a line", &line.text);
    }
    let mut drawing = Drawing::open(size);
    for (row, word) in line.tokens.words().enumerate() {
        let column = word
            .parse()
            .map_or(i64::MAX, |n: i64| n.saturating_sub(base));
        match options.rules_out(Cell::Queen) {
            _ if column == -1 => {}
            _ if !(0..size as i64).contains(&column) => {
                return refuse(&format!("a column of the {size}×{size} board"), word);
            }
            Some(cause) => return line.place.refuse(cause),
            None => drawing.draw(row, column as usize, Cell::Queen),
        }
    }
    Ok(drawing)
}

/// A size, and the library's mask of blocked cells.
fn mask(line: &Line, lines: &mut Lines) -> Result<Drawing> {
    let number = |word: &str| match word.get(..2) {
        Some("0x" | "0X") => u64::from_str_radix(&word[2..].replace('_', ""), 16).ok(),
        _ => word.parse().ok(),
    };
    let numbers: Vec<Option<u64>> = line.tokens.words().map(number).collect();
    let [Some(size @ 1..=8), Some(blocked)] = numbers[..] else {
        let expected = "expected a size from 1 to 8 and a mask of 64 bits, found ";
        return line.place.refuse(expected.to_owned() + &quoted(&line.text));
    };
    // Rows that were packed without gaps would be misread.
    let outside = !(0..size).fold(0, |cells, row| cells | (0xFF >> (8 - size)) << (8 * row));
    if ![0, outside].contains(&(blocked & outside)) {
        let text = "bits off the board are left out; a cell is bit 8 × row + column, from 0";
        lines.note(&line.place, text)?;
    }
    Ok(Drawing::from_mask(size as usize, blocked))
}
