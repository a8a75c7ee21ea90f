//! Lines to boards in the forms that `--input` names.

use super::cursor::EACH_BYTE;
use super::line_kind::{Kind, Line};
use super::lines::Lines;
use super::options::Record;
use super::text::expected;
use super::titles::{self, Due};
use super::tokens::{Token, whole_number};
use super::{coordinates, labels};
use crate::shared::drawing::{Canvas, Drawing};
use crate::shared::failure::{Place, Result};
use crate::shared::listed_board::ListedBoard;
use queentab::Cell;

pub const STRAY_BITS: &str =
    "bits off the board are left out; a cell is bit 8 × row + column, from 0";

/// The board of the file, or of the next line that is not a title.
pub fn next(lines: &mut Lines) -> Result<Option<(ListedBoard, Place)>> {
    if let Some(Record::Coordinates(cell)) = lines.options.record {
        return coordinates::read(lines, cell);
    }
    titles::skip(lines, Due::Record)?;
    let Some(line) = lines.next()? else {
        return Ok(None);
    };
    lines.progress();
    let place = line.place.clone();
    let board = match lines.options.record {
        Some(Record::Columns) => columns(line, lines)?,
        _ if line.text == "0" => return lines.close(&place).map(|()| None),
        _ => (&mask(&line, lines)?).into(),
    };
    Ok(Some((board, place)))
}

/// The column of each row's given queen, or the number before the first column for none.
fn columns(first: Line, lines: &mut Lines) -> Result<ListedBoard> {
    let (options, place, base) = (
        lines.options,
        first.place.clone(),
        lines.options.base as i64,
    );
    if labels::is_numbered(&first.text) {
        return place.refuse("expected columns, found a numbered line");
    }
    let refusal = |what: &str, found: &str| {
        let hint = if found == "-1" { "; see --base" } else { "" };
        expected(&format!("{what}, with {} for no queen", base - 1), found) + hint
    };
    let (mut columns, mut lists, mut piece) = (Vec::new(), 0, Some(first));
    while let Some(line) = piece.filter(|_| columns.len() <= options.limit.0) {
        lists += line.tokens.count(Token::Open);
        for word in line.tokens.words() {
            let refuse = || place.refuse(refusal("a column", word));
            columns.push(whole_number(word).map_or_else(refuse, Ok)?);
        }
        // A piece ends in a separator, which leaves no blank.
        let is_whole = !line.is_cut && line.kind != Kind::Rest;
        let has_blanks = is_whole && line.has_blanks() || !is_whole && line.text.contains(",,");
        if columns.is_empty() || lists > 1 || has_blanks {
            return place.refuse(refusal("a line of columns", &line.text));
        }
        piece = lines.next_piece(&line)?;
    }
    let size = options.limit.size(&columns.len().to_string());
    let size = size.or_else(|cause| place.refuse(format!("too many columns: {cause}")))?;
    let mut board = ListedBoard::open(size);
    for (row, column) in (0..).zip(columns).filter(|&(_, at)| at != base - 1) {
        if !(base..base + size as i64).contains(&column) {
            let what = format!("a column of the {size}×{size} board");
            return place.refuse(refusal(&what, &column.to_string()));
        } else if let Some(cause) = options.rules_out(Cell::Queen) {
            return place.refuse(cause);
        }
        board.add(row, (column - base) as usize, Cell::Queen);
    }
    Ok(board)
}

/// A size, and the library's mask of blocked cells.
fn mask(line: &Line, lines: &mut Lines) -> Result<Drawing> {
    let number = |word: &str| match word.get(..2) {
        Some("0x" | "0X") => u64::from_str_radix(&word[2..].replace('_', ""), 16).ok(),
        _ => word.parse().ok(),
    };
    let numbers: Vec<Option<u64>> = line.tokens.words().map(number).collect();
    let [Some(size @ 1..=8), Some(blocked)] = numbers[..] else {
        let what = "a size from 1 to 8 and a mask of 64 bits, in decimal or with 0x";
        return line.place.refuse(expected(what, &line.text));
    };
    if has_stray_bits(size as usize, blocked) {
        lines.note(&line.place, STRAY_BITS)?;
    }
    Ok(Drawing::from_mask(size as usize, blocked))
}

/// Whether some bits off the board are set, but not all, as when rows are packed without gaps.
#[inline]
pub fn has_stray_bits(size: usize, blocked: u64) -> bool {
    let outside = !((EACH_BYTE >> (64 - 8 * size)) * (0xFF >> (8 - size)));
    ![0, outside].contains(&(blocked & outside))
}
