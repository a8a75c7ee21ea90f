//! A board on each line: `--input masks` and `--input columns`.

use super::lex::{self, expected};
use super::lines::{Line, Lines};
use super::options::{Form, Options};
use super::sink::{MASKED, Sink};
use super::{fast, titles};
use crate::drawing::Canvas;
use crate::failure::Result;
use crate::listed_board::ListedBoard;
use queentab::Cell;

pub fn read(lines: &mut Lines, sink: &mut Sink) -> Result {
    let (options, mut title) = (lines.options, None::<Line>);
    let has_masks = options.form == Some(Form::Masks);
    loop {
        if has_masks && fast::masks(lines, sink)? {
            title = None;
        }
        let Some(line) = lines.next()? else {
            return title.map_or(Ok(()), |line| {
                line.place.refuse(expected("a board", &line.text))
            });
        };
        let (text, place) = (&line.text, &line.place);
        if is_heading(text, options) {
            title = Some(line);
            continue;
        } else if has_masks && text.trim() == "0" {
            return lines.close(place);
        } else if has_masks {
            let (size, mask) = place.locate(mask(text))?;
            sink.masks(size, &[mask], place)?;
        } else {
            sink.listed(place.locate(columns(text, options))?, place)?;
        }
        (title, lines.idle, lines.comments) = (None, 0, Vec::new());
    }
}

/// Whether a line is words with at most one number after them, and says nothing against the form.
fn is_heading(text: &str, options: &Options) -> bool {
    let is_number = |word: &&str| word.starts_with(char::is_numeric);
    let terms = lex::terms(text);
    let is_against = match terms[..] {
        [first, ..] if is_number(&first) => return false,
        [_, second] if lex::is_size_name(second) => true,
        _ => terms.len() <= 3 && terms.iter().any(|term| lex::is_among(term, "free")),
    };
    let is_title = titles::is_title(text, &options.symbols) && !text.contains("0x");
    let is_plain = is_title && terms.into_iter().filter(is_number).count() <= 1;
    is_plain && !is_against || titles::header_width(text).is_some()
}

fn mask(text: &str) -> Result<(usize, u64), String> {
    let [size, word] = lex::words(text).take(3).collect::<Vec<&str>>()[..] else {
        return Err(expected("a size and a mask of the blocked cells", text));
    };
    let size = size.parse().ok().filter(|size| (1..=MASKED).contains(size));
    let size = size.ok_or_else(|| expected("a size from 1 to 8, and then a mask", text))?;
    let mask = match word.strip_prefix("0x").or(word.strip_prefix("0X")) {
        Some(digits) => u64::from_str_radix(digits, 16).ok(),
        // With zeros before it, it could be binary or hexadecimal. With a point, it may be rounded.
        None if word.len() > 1 && word.starts_with('0') => None,
        None => word.parse().ok(),
    };
    let mask = mask.ok_or_else(|| expected("a mask of 64 bits, in decimal or with 0x", word))?;
    if fast::has_stray_bits(size, mask) {
        let layout = "a cell is bit 8 × row + column, whatever the size";
        return Err(format!(
            "the mask has bits off the {size}×{size} board; {layout}"
        ));
    }
    Ok((size, mask))
}

fn columns(text: &str, options: &Options) -> Result<ListedBoard, String> {
    let text = lex::inside_brackets(text).unwrap_or(text);
    // One less than the first column stands for no queen.
    let (columns, none) = (lex::numbers(text, "a column")?, options.base as i64 - 1);
    let size = options.size(&columns.len().to_string())?;
    if text.contains(lex::is_structure)
        || titles::header_width(text).is_some() && text.starts_with(',')
    {
        return Err(expected("one list of columns", text));
    } else if lex::separators(text) >= size && !columns.contains(&none) {
        return Err(format!("a column is blank; write {none} for no queen"));
    }
    let mut board = ListedBoard::open(size);
    for (row, &column) in columns.iter().enumerate().filter(|own| *own.1 != none) {
        if !(none + 1..=none + size as i64).contains(&column) {
            let what = format!("one of {size} columns, or {none} for no queen (see --base)");
            return Err(expected(&what, &column.to_string()));
        }
        options.symbols.allow(Cell::Queen)?;
        board.add(row, (column - none - 1) as usize, Cell::Queen);
    }
    Ok(board)
}
