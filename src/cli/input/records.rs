//! Lines to boards for `--input`, where each line is one board.

use super::line::{self, Line};
use super::lines::Lines;
use super::options::{Options, Record};
use super::tokens::Token;
use crate::drawing::Drawing;
use crate::failure::{Place, Result, quoted};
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
    let drawing = if options.record == Some(Record::Columns) {
        columns(&line, options)
    } else if line.text == "0" {
        return lines.close(&line.place).map(|()| None);
    } else {
        let (size, blocked) = mask(&line).or_else(|cause| line.place.refuse(cause))?;
        let outside = !(0..size).fold(0, |cells, row| cells | (0xFF >> (8 - size)) << (8 * row));
        if ![0, outside].contains(&(blocked & outside)) {
            let text = "bits off the board are left out; a cell is bit 8 × row + column, from 0";
            lines.note(&line.place, text)?;
        }
        let free = |row| ((!blocked).unbounded_shr(8 * row as u32) as u8).into();
        options.drawing(size, std::array::from_fn(free), &[])
    };
    Ok(Some((
        drawing.or_else(|cause| line.place.refuse(cause))?,
        line.place,
    )))
}

/// The column of each row's given queen, or the number before the first column for none.
fn columns(line: &Line, options: &Options) -> Result<Drawing, String> {
    let (size, base) = (line.tokens.words().count(), options.base as i64);
    let lists = line
        .tokens
        .iter()
        .filter(|&token| token == Token::Open)
        .count();
    let none = format!("{} for a row without a queen", base - 1);
    if !(1..=Board::MAX_SIZE).contains(&size) || lists > 1 || line.has_blanks() {
        return Err(format!("expected 1 to 16 columns on a line, with {none}"));
    }
    let mut queens = Vec::new();
    for (row, word) in line.tokens.words().enumerate() {
        match word
            .parse::<i64>()
            .map(|column| column.saturating_sub(base))
        {
            Ok(-1) => {}
            Ok(column) if (0..size as i64).contains(&column) => {
                queens.push((row, column as usize, Cell::Queen))
            }
            _ => {
                let hint = if word == "-1" {
                    "; to count from 0, add --base 0"
                } else {
                    ""
                };
                let last = size as i64 + base - 1;
                return Err(format!(
                    "expected a column from {base} to {last}, or {none}, found {}{hint}",
                    quoted(word)
                ));
            }
        }
    }
    match options.rules_out(Cell::Queen) {
        Some(cause) if !queens.is_empty() => Err(cause.into()),
        _ => options.drawing(size, [u16::MAX; Board::MAX_SIZE], &queens),
    }
}

/// A size, and the library's mask of blocked cells.
fn mask(line: &Line) -> Result<(usize, u64), String> {
    let number = |word: &str| match word.get(..2) {
        Some("0x" | "0X") => u64::from_str_radix(&word[2..].replace('_', ""), 16).ok(),
        _ => word.parse().ok(),
    };
    if let [size, mask] = line.tokens.words().collect::<Vec<_>>()[..]
        && let (Ok(size @ 1..=8), Some(mask)) = (line::size(size), number(mask))
    {
        return Ok((size, mask));
    }
    let found = quoted(&line.text);
    Err(format!(
        "expected a size from 1 to 8 and a mask of 64 bits, found {found}"
    ))
}
