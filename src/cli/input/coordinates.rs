//! A whole file as one board: a size, and the row and column of each of some cells.

use super::lines::Lines;
use super::text::expected;
use super::tokens::{whole_number, words_of};
use crate::shared::drawing::Canvas;
use crate::shared::failure::{Place, Result, counted};
use crate::shared::listed_board::ListedBoard;
use queentab::Cell;

/// Endless input must not take all memory.
const MOST_NUMBERS: usize = 40_000_000;

const SQUARES: &str = "letters mean nothing here, so a square such as a1 is read as one number";
const ORDER: &str = "names mean nothing here, so each cell is read as its row and then its column";
const AS_HOLES: &str = "all the cells are read as blocked; given queens take --input queens";
const AS_QUEENS: &str = "all the cells are read as queens; blocked cells take --input holes";

struct Number {
    value: u32,
    line: u32,
    in_brackets: bool,
}

/// The board with `cell` at each of the coordinates, and the line of its size.
pub fn read(lines: &mut Lines, cell: Cell) -> Result<Option<(ListedBoard, Place)>> {
    let mut numbers = numbers(lines, cell)?;
    let (file, options) = (lines.place().file.clone(), lines.options);
    let place = |number: &Number| Place {
        file: file.clone(),
        line: number.line.into(),
    };
    let Some(at) = numbers.iter().position(|number| !number.in_brackets) else {
        let refuse = |first| place(first).refuse("expected a size outside the square brackets");
        return numbers.first().map_or(Ok(None), refuse);
    };
    let first = numbers.remove(at);
    let size =
        (options.limit.size(&first.value.to_string())).or_else(|c| place(&first).refuse(c))?;
    let is_beside = |number: &Number| number.line == first.line && !number.in_brackets;
    if numbers.iter().filter(|number| is_beside(number)).count() % 2 == 1 {
        let count = numbers.remove(numbers.iter().position(is_beside).unwrap_or(at));
        if numbers.len() % 2 == 0 && numbers.len() / 2 != count.value as usize {
            let (stated, found) = (counted(count.value, "cell"), numbers.len() / 2);
            let cause = format!("the number after the size counts {stated}, but there are {found}");
            return place(&count).refuse(cause);
        }
    }
    let bare = numbers.iter().find(|number| !number.in_brackets);
    if let Some(bare) = bare.filter(|_| numbers.iter().any(|number| number.in_brackets)) {
        return place(bare).refuse(format!("{} stands outside the list of cells", bare.value));
    }
    let (pairs, base) = (numbers.as_chunks(), options.base as u32);
    if let [row] = pairs.1 {
        let hint = "any count of the cells goes on the size's line";
        return place(row).refuse(format!("row {} has no column after it; {hint}", row.value));
    }
    let mut cells = Vec::with_capacity(pairs.0.len());
    for [row, column] in pairs.0 {
        let at = [row, column].map(|number| number.value.wrapping_sub(base));
        if at[0].max(at[1]) as usize >= size {
            let cell = format!("row {}, column {}", row.value, column.value);
            let board = format!("the {size}×{size} board, counted from {base} (see --base)");
            return place(row).refuse(format!("{cell} is off {board}"));
        } else if let Some(cause) = options.rules_out(cell) {
            return place(row).refuse(cause);
        }
        cells.push(at);
    }
    let mut by_line = numbers.chunk_by(|a, b| a.line == b.line);
    // Indented JSON has a line for each number.
    let is_indented = (by_line.clone()).all(|line| line.len() == 1 && line[0].in_brackets);
    if let Some(odd) = by_line.find(|line| !is_indented && line.len() % 2 == 1) {
        let text = "the line ends with half a cell, which the next number is taken to complete";
        lines.note(&place(&odd[0]), text)?;
    }
    // A board takes cells quickly only in order.
    cells.sort_unstable();
    let mut board = ListedBoard::open(size);
    for [row, column] in cells {
        board.add(row as usize, column as usize, cell);
    }
    Ok(Some((board, place(&first))))
}

fn numbers(lines: &mut Lines, cell: Cell) -> Result<Vec<Number>> {
    if lines.options.has_cases {
        return (lines.place()).refuse("a file of coordinates is one case, so it takes no --cases");
    }
    let (mut numbers, mut depth, mut names_row) = (Vec::new(), 0_usize, false);
    while let Some((place, text)) = lines.next_text()? {
        if text.bytes().any(|byte| byte.is_ascii_alphabetic()) {
            let text = text.to_ascii_lowercase();
            for doubt in words_of(&text).filter_map(|word| doubt(word, cell, &mut names_row)) {
                lines.note(&place, doubt)?;
            }
        }
        let mut rest = &*text;
        while let Some(start) = rest.bytes().position(|byte| byte.is_ascii_digit()) {
            depth = depth_after(&rest[..start], depth);
            // The dash of `3-4` is no sign.
            let is_signed = rest[..start].ends_with('-') && (start > 1 || rest.len() == text.len());
            let word = &rest[start - usize::from(is_signed)..start + number_len(&rest[start..])];
            let Some(value) = whole_number(word).and_then(|value| value.try_into().ok()) else {
                return place.refuse(expected("a size, a row or a column", word));
            };
            rest = &rest[start + word.len() - usize::from(is_signed)..];
            let (line, in_brackets) = (place.line as u32, depth > 0);
            numbers.push(Number {
                value,
                line,
                in_brackets,
            });
            lines.progress();
        }
        depth = depth_after(rest, depth);
        if numbers.len() > MOST_NUMBERS {
            return place.refuse("a board lists at most 20,000,000 cells");
        }
    }
    Ok(numbers)
}

/// Words mean nothing, so one that says the numbers are something else gets a note.
fn doubt(word: &str, cell: Cell, names_row: &mut bool) -> Option<&'static str> {
    let word = word.trim_end_matches('s');
    *names_row |= matches!(word, "row" | "y");
    match word {
        "col" | "column" | "x" if !*names_row => Some(ORDER),
        "queen" if cell == Cell::Blocked => Some(AS_HOLES),
        "hole" | "block" | "blocked" if cell == Cell::Queen => Some(AS_QUEENS),
        _ => matches!(word.as_bytes(), [b'a'..=b'h', b'1'..=b'8']).then_some(SQUARES),
    }
}

fn depth_after(text: &str, depth: usize) -> usize {
    text.bytes().fold(depth, |depth, byte| match byte {
        b'[' => depth + 1,
        b']' => depth.saturating_sub(1),
        _ => depth,
    })
}

/// The length of the `12`, `12.0` or `1.2e+01` that `text` begins with.
fn number_len(text: &str) -> usize {
    ["", ".", "e+", "E+"].into_iter().fold(0, |len, mark| {
        let after = text[len..].strip_prefix(mark).unwrap_or_default();
        match after.bytes().take_while(u8::is_ascii_digit).count() {
            0 => len,
            digits => len + mark.len() + digits,
        }
    })
}
