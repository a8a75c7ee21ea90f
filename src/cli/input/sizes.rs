//! Lines to sizes. A board that was given in their place is refused.

use super::cursor::Cursor;
use super::line_kind::{self, Kind, Line};
use super::lines::Lines;
use super::tokens::{Token, is_number, is_value, words_of};
use super::{fast_path, labels, titles};
use crate::shared::failure::{Result, quoted};
use queentab::Board;

const BOARDS: &str = "to count the solutions of a board, use --boards";
const NUMBERED: &str = " is a numbered line, or two sizes; keep only the sizes";

#[derive(Default)]
pub struct Sizes {
    /// The last size if it began its line, or else 0. A board's cells could follow it.
    leader: usize,
    /// How many sizes were read one at a time.
    taken: usize,
    run: Vec<u8>,
}

impl Sizes {
    /// The next few sizes, until the input ends.
    pub fn next(&mut self, lines: &mut Lines) -> Result<Option<&[u8]>> {
        self.run.clear();
        // A 0 or a 1 after the first size of a line may be a cell.
        lines.split_from = if self.leader > 1 { 2 } else { 0 };
        let mid_line = lines.is_mid_line();
        let clean =
            |text: &mut Cursor| fast_path::sizes(text, mid_line, &mut self.leader, &mut self.run);
        if self.taken >= 2 && lines.bypass(clean).is_some() {
            return Ok(Some(&self.run));
        }
        while lines.next_if(titles::is_hashes)?.is_some() {}
        let limit = lines.options.limit;
        let is_board = self.is_board(lines)?;
        let Some(mut line) = lines.next()? else {
            return Ok(None);
        };
        let (place, starts_line) = (line.place.clone(), line.kind != Kind::Rest);
        let refuse = |cause: &str| place.refuse(format!("{cause}; {BOARDS}"));
        let after_comma = !starts_line && line.tokens.iter().next() == Some(Token::Separator);
        if is_board {
            return refuse("this is a board, not more sizes");
        } else if line.begins_list() {
            return refuse("expected a size, found a list");
        } else if starts_line && labels::is_numbered(&line.text) {
            return place.refuse(quoted(&line.text) + NUMBERED);
        } else if line.tokens.taken == 0
            && let Some(value) = words_of(&line.text).find(|word| is_value(word))
        {
            return place.refuse(limit.not_a_size(value));
        }
        // Here `6 6` is two sizes.
        let word = match line.kind {
            Kind::Size(_) if !words_of(&line.text).all(is_number) => line.take_size(),
            _ => line.take_word(),
        };
        let size = match line_kind::size(&word).filter(|&size| size <= limit.0) {
            None if lines.symbols().are_cells(&word) => return refuse(&limit.not_a_size(&word)),
            None => return place.refuse(limit.not_a_size(&word)),
            // "1,5" could be one number.
            Some(_) if after_comma => {
                return refuse("sizes are separated by white space, not commas");
            }
            Some(size) => size,
        };
        lines.put_back(line);
        if size == 0 {
            return lines.close(&place).map(|()| None);
        }
        (self.leader, self.taken) = (if starts_line { size } else { 0 }, self.taken + 1);
        self.run.push(size as u8);
        Ok(Some(&self.run))
    }

    /// Whether the next line is cells: of the size before it, or of a square without a size.
    fn is_board(&self, lines: &mut Lines) -> Result<bool> {
        let (size, all) = (self.leader, self.leader * self.leader);
        let Some(line) = lines.peek(0)? else {
            return Ok(false);
        };
        let starts_line = line.kind != Kind::Rest;
        let may_be_cells = Some(line).filter(|_| starts_line || size > 1);
        let Some(width) = may_be_cells.and_then(zeros_and_ones) else {
            return Ok(false);
        };
        let may_be_square = starts_line && (width > 2 || width == 2 && self.taken == 0);
        if size > 1 && (width == all || width == size && starts_line)
            || may_be_square && is_square(lines, width)?
        {
            return Ok(true);
        }
        // Below the first size, its cells may have line breaks anywhere.
        let (mut cells, mut index) = (0, 0);
        while self.taken == 1
            && size > 2
            && cells < all
            && let Some(width) = lines.peek_ready(index)?.and_then(zeros_and_ones)
        {
            (cells, index) = (cells + width, index + 1);
        }
        Ok(index > 0 && cells == all)
    }
}

/// Whether the next lines are a square of 0s and 1s. Two sizes alone are not held up for that.
fn is_square(lines: &mut Lines, size: usize) -> Result<bool> {
    for row in 0..size {
        let line = if size > 2 {
            lines.peek(row)
        } else {
            lines.peek_ready(row)
        };
        if size > Board::MAX_SIZE || line?.and_then(zeros_and_ones) != Some(size) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The number of digits, if the line is 0s and 1s, all apart or all run together.
fn zeros_and_ones(line: &Line) -> Option<usize> {
    let mut words = line.tokens.words();
    let digit = |word| matches!(word, "0" | "1").then_some(1);
    match (words.next()?, words.next()) {
        ("10" | "11", _) => None,
        (word, None) => word.split_inclusive(|_| true).map(digit).sum(),
        _ => line.tokens.words().map(digit).sum(),
    }
}
