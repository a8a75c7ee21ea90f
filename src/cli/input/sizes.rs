//! Lines to sizes. A board that was given in their place is refused.

use super::clean;
use super::line::{self, Kind, Line};
use super::lines::Lines;
use super::tokens::{Token, is_number};
use crate::failure::{Result, quoted};
use queentab::Board;

const BOARDS: &str = "to count the solutions of a board, use --boards";

#[derive(Default)]
pub struct Sizes {
    /// The last size if it began its line, or else 0. A board's cells could follow it.
    leader: usize,
    /// How many sizes were read one at a time.
    taken: usize,
    run: Vec<u8>,
}

impl Sizes {
    /// Skips the titles above the sizes, and notes one that may have been meant to give some.
    pub fn skip_titles(lines: &mut Lines) -> Result {
        let mut with_size = None;
        lines.skip_titles("a size", "", |line| {
            // A lone letter is a heading here, even one that is a cell elsewhere.
            let is_title =
                line.is_heading() || matches!(line.text.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z']);
            let mut numbers = line.text.split(|symbol: char| !symbol.is_ascii_digit());
            if is_title && numbers.any(|number| line::size(number).is_some_and(|size| size > 0)) {
                with_size.get_or_insert((line.place.clone(), quoted(&line.text)));
            }
            is_title
        })?;
        with_size.map_or(Ok(()), |(place, title)| {
            lines.note(
                &place,
                &format!("{title} is left out as a title, numbers and all"),
            )
        })
    }

    /// The next few sizes, each from 1 to 16, until the input ends.
    pub fn next(&mut self, lines: &mut Lines) -> Result<Option<&[u8]>> {
        self.run.clear();
        // A 1 after the first size of a line may be a cell.
        lines.split_from = self.leader.clamp(1, 2);
        let mid_line = lines.is_mid_line();
        let clean = |bytes: &[u8]| clean::sizes(bytes, mid_line, &mut self.leader, &mut self.run);
        if self.taken >= 2 && lines.bypass(clean).is_some() {
            return Ok(Some(&self.run));
        }
        while lines.next_if(Line::is_hashes)?.is_some() {}
        let is_board = self.is_board(lines)?;
        let Some(mut line) = lines.next()? else {
            return Ok(None);
        };
        let (place, starts_line) = (line.place.clone(), line.kind != Kind::Rest);
        let refuse = |cause: &str| place.refuse(format!("{cause}; {BOARDS}"));
        let after_comma = !starts_line && line.tokens.iter().next() == Some(Token::Separator);
        let has_two = matches!(line.kind, Kind::Size(_))
            && line.tokens.words().nth(1).is_some()
            && line.tokens.words().all(is_number);
        let word = match has_two {
            _ if is_board => return refuse("this is a board, not more sizes"),
            _ if line.begins_list() => return refuse("expected a size, found a list"),
            // Here `6 6` is two sizes.
            true => line.take_word(),
            false => line.take_size(),
        };
        let size = match line::size(&word) {
            None if lines.symbols.are_cells(&word) => return refuse(&line::not_a_size(&word)),
            None => return place.refuse(line::not_a_size(&word)),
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
        let Some(width) = (starts_line || size > 1)
            .then(|| zeros_and_ones(line))
            .flatten()
        else {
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
    match (words.next()?, words.next()) {
        ("10" | "11", _) => None,
        (word, None) => word
            .bytes()
            .all(|byte| b"01".contains(&byte))
            .then_some(word.len()),
        _ => line
            .tokens
            .words()
            .map(|word| matches!(word, "0" | "1").then_some(1))
            .sum(),
    }
}
