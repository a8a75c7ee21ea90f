//! A board on each line: `--input masks` and `--input columns`.

use super::keywords::SIZE;
use super::lex::{self, expected};
use super::lines::{Line, Lines};
use super::options::{Form, Options};
use super::sink::{MASKED, Sink};
use super::{fast, room, titles};
use crate::drawing::Canvas;
use crate::failure::{Result, quoted};
use crate::listed_board::ListedBoard;
use queentab::Cell;

/// Room for a column of eight digits, a comma and a space.
const COLUMN_BYTES: usize = 10;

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
        if is_heading(text, options) && !line.goes_on {
            title = Some(line);
            continue;
        } else if has_masks && text.trim() == "0" {
            return lines.close(place);
        } else if has_masks {
            let (size, mask) = place.locate(mask(text))?;
            sink.masks(size, &[mask], place)?;
        } else {
            let line = whole(line, lines)?;
            sink.listed(columns(&line, options)?, &line.place)?;
        }
        title = None;
        lines.progress();
    }
}

/// Whether a line is a header, or a title with at most one number after its words. `mask,size` is
/// neither, since it names the fields in the wrong order.
fn is_heading(text: &str, options: &Options) -> bool {
    let terms = Vec::from_iter(lex::terms(text));
    let is_data = match terms[..] {
        [first, ..] if lex::is_digits(first) => return false,
        [_, second] => SIZE.has(second),
        _ => terms.iter().filter(|term| lex::is_digits(term)).count() > 1,
    };
    !is_data && titles::is_title(text, &options.symbols) || titles::header_width(text).is_some()
}

/// Joins the parts of a long line, as far as the columns of the largest board could reach.
fn whole(mut line: Line, lines: &mut Lines) -> Result<Line> {
    let mut bytes = line.text.into_bytes();
    while line.goes_on
        && let Some(part) = lines.next()?
    {
        if bytes.len() > COLUMN_BYTES * lines.options.largest() {
            return line.place.refuse("the line is too long to be a board");
        }
        room::grow(&mut bytes, part.text.len())?;
        bytes.extend(part.text.bytes());
        line.goes_on = part.goes_on;
        if part.text.contains(char::is_numeric) {
            lines.idle = 0;
        }
    }
    line.text = String::from_utf8(bytes).expect("each part is text");
    Ok(line)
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

fn columns(line: &Line, options: &Options) -> Result<ListedBoard> {
    let Line { text, place, .. } = line;
    let text = lex::inside_brackets(text).unwrap_or(text);
    // One less than the first column stands for no queen.
    let (mut columns, none) = (Vec::new(), options.base as i32 - 1);
    let is_header = titles::header_width(text).is_some() && text.starts_with(',');
    if lex::is_numbered(text) {
        return place.refuse(quoted(text.trim()) + " is a numbered line");
    } else if text.contains(lex::is_structure) || is_header {
        return place.refuse(expected("one list of columns", text));
    }
    lex::add_numbers(text, &mut columns, place)?;
    let size = place.locate(options.size(columns.len()))?;
    if lex::separators(text) >= size && !columns.contains(&none) {
        return place.refuse(format!("a column is blank; write {none} for no queen"));
    }
    let mut board = ListedBoard::open(size);
    room::grow(&mut board.queens[0], size)?;
    for (row, &column) in columns.iter().enumerate().filter(|own| *own.1 != none) {
        if !(none + 1..=none + size as i32).contains(&column) {
            let what = format!("one of {size} columns, or {none} for no queen (see --base)");
            return place.refuse(expected(&what, &column.to_string()));
        }
        place.locate(options.symbols.allow(Cell::Queen))?;
        board.add(row, (column - none - 1) as usize, Cell::Queen);
    }
    Ok(board)
}
