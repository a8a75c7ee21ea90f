//! Reads sizes, and refuses a board that was given in their place.

use super::line;
use super::scanner::{Scanner, Token};
use super::{Source, not_a_size, shortcut};
use crate::failure::Result;

const HINT: &str = "to count the solutions of a board, use --boards";

pub struct Sizes<'a> {
    scanner: Scanner<'a>,
    place: Place,
    after_comma: bool,
    found: Vec<u8>,
}

/// Where the reader stands among the sizes.
#[derive(Clone, Copy)]
struct Place {
    at_line_start: bool,
    /// The last size if it began its line, or else 0. A board's cells could follow it.
    leader: u8,
}

impl Place {
    #[inline]
    fn after(self, size: u8, ends_line: bool) -> Place {
        Place {
            at_line_start: ends_line,
            leader: if self.at_line_start { size } else { 0 },
        }
    }
}

impl<'a> Sizes<'a> {
    pub fn new(source: Source<'a>) -> Result<Sizes<'a>> {
        let mut scanner = Scanner::new(source);
        line::skip_titles(&mut scanner, "a size")?;
        let place = Place {
            at_line_start: true,
            leader: 0,
        };
        Ok(Sizes {
            scanner,
            place,
            after_comma: false,
            found: Vec::new(),
        })
    }

    /// The next few sizes, each from 1 to 16, until the input ends.
    pub fn next(&mut self) -> Result<Option<&[u8]>> {
        self.found.clear();
        while self.found.is_empty() {
            if !self.after_comma
                && self
                    .scanner
                    .bypass(|bytes| clean_sizes(bytes, &mut self.place, &mut self.found))
                    .is_some()
            {
                break;
            }
            match self.scanner.next()? {
                Token::End => return Ok(None),
                Token::LineEnd => (self.place.at_line_start, self.after_comma) = (true, false),
                Token::Comma => self.after_comma = !self.place.at_line_start,
                Token::Open | Token::Close => {
                    return Err(self
                        .scanner
                        .error(format!("expected a size, found a bracket; {HINT}")));
                }
                Token::Word => match self.size()? {
                    0 => return Ok(None),
                    size => {
                        self.place = self.place.after(size, false);
                        self.found.push(size);
                    }
                },
            }
        }
        Ok(Some(&self.found))
    }

    fn size(&mut self) -> Result<u8> {
        if self.starts_board()? {
            return Err(self.scanner.error(format!(
                "this is a board of size {}, not more sizes; {HINT}",
                self.place.leader
            )));
        }
        let word = self.scanner.text();
        match line::size(word) {
            None if line::is_cells(word) => {
                Err(self.scanner.error(format!("{}; {HINT}", not_a_size(word))))
            }
            None => Err(self.scanner.error(not_a_size(word))),
            // "1,5" could be one number.
            Some(_) if self.after_comma => Err(self.scanner.error(format!(
                "sizes are separated by white space, not commas; {HINT}"
            ))),
            Some(size) => Ok(size as u8),
        }
    }

    /// Whether the current word begins the first row of a board, or all its cells.
    fn starts_board(&mut self) -> Result<bool> {
        let (word, size) = (self.scanner.text(), usize::from(self.place.leader));
        if size < 2 || !line::is_cells(word) || matches!(word, "10" | "11") {
            return Ok(false);
        }
        let cells = if self.place.at_line_start {
            size
        } else {
            size * size
        };
        let line = self.scanner.rest_of_line()?;
        Ok(line.cells() == Some(cells) && [1, cells].contains(&line.words().count()))
    }
}

/// Adds a run of clean sizes to `found`, and returns their bytes and lines.
fn clean_sizes(bytes: &[u8], place: &mut Place, found: &mut Vec<u8>) -> Option<((), usize, u64)> {
    let (mut here, mut len, mut lines) = (*place, 0, 0);
    found.extend(std::iter::from_fn(|| {
        let (size, size_len, ends_line) = shortcut::size(&bytes[len..])?;
        if !ends_line && here.leader >= 2 && size == 1 {
            // It may be a board's first cell.
            return None;
        }
        (here, len, lines) = (
            here.after(size as u8, ends_line),
            len + size_len,
            lines + u64::from(ends_line),
        );
        Some(size as u8)
    }));
    *place = here;
    (len > 0).then_some(((), len, lines))
}
