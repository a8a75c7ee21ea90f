//! The lines that say something: each without its comment, and with its cells if it is a row.

use super::fast::Cursor;
use super::lex::{self, CLOSE, OPEN, is_padding};
use super::options::Options;
use super::source::{LONGEST, Source};
use super::symbols::{Cells, NoRow, Symbols};
use super::titles;
use crate::failure::{Place, Result, quoted};
use queentab::Board;

/// So many lines in a row without a size, a board or an answer are taken for endless input.
const MOST_IDLE: u32 = 100_000;
const ENDLESS: &str = "100,000 lines in a row hold no size, board or answer";
const UNKNOWN_ROWS: &str = "these lines could be the rows of a board; --symbols declares its \
    cells, and // before a line makes it a comment";

pub struct Line {
    pub place: Place,
    pub text: String,
    /// Its cells, which may stand in one pair of brackets, or else why it is no row.
    pub row: Result<Cells, NoRow>,
    /// Whether an empty line or a rule stands above it.
    pub after_gap: bool,
}

impl Line {
    fn new(place: Place, text: String, after_gap: bool, symbols: &Symbols) -> Line {
        let listed = lex::inside_brackets(&text).and_then(|inside| symbols.cells(inside).ok());
        // Several strings are rows themselves, unless each is one cell.
        let strings = || text.matches(['"', '\'']).count() / 2;
        let listed = listed.filter(|row| row.len() > 0 && row.is_uniform());
        let listed = listed.filter(|row| strings() <= 1 || strings() == row.len());
        let row = listed.map_or_else(|| symbols.cells(&text), Ok);
        Line {
            place,
            text,
            row,
            after_gap,
        }
    }

    /// The same line, from the end of its first word on.
    pub fn rest(&self, symbols: &Symbols) -> Line {
        let rest = lex::split_word(&self.text).1.trim_start_matches(':');
        Line::new(self.place.clone(), rest.into(), self.after_gap, symbols)
    }

    /// The number of its cells, or 0 if it is no row.
    pub fn width(&self) -> usize {
        self.row.as_ref().map_or(0, Cells::len)
    }
}

pub struct Lines<'a> {
    pub source: Source<'a>,
    pub options: &'a Options,
    /// Those that have been read and not yet taken.
    pub comments: Vec<(String, Place)>,
    /// The lines since the last size, board or answer. Their reader sets it back to 0.
    pub idle: u32,
    unread: Option<Line>,
    /// Of the lines that were left out one below the other: their width, how many, and the last.
    alike: (usize, usize, u64),
}

impl<'a> Lines<'a> {
    pub fn new(source: Source<'a>, options: &'a Options) -> Lines<'a> {
        Lines {
            source,
            options,
            comments: Vec::new(),
            idle: 0,
            unread: None,
            alike: (0, 0, 0),
        }
    }

    pub fn next(&mut self) -> Result<Option<Line>> {
        self.next_row(0)
    }

    /// As `next`, within a board whose rows have `width` cells.
    pub fn next_row(&mut self, width: usize) -> Result<Option<Line>> {
        let (symbols, mut after_gap) = (&self.options.symbols, false);
        while self.unread.is_none()
            && let Some((bytes, place)) = self.source.line()?
        {
            let mut line = Line::new(place, lex::decode(&bytes), after_gap, symbols);
            self.idle += 1;
            if self.idle > MOST_IDLE {
                return self.source.give_up(ENDLESS);
            } else if line.text.chars().all(is_padding) || is_fence(&line.text) {
                after_gap = true;
            } else if line.row.is_err() && is_rule(&line.text) {
                // That of a Markdown table stands below the first row only.
                after_gap |= !line.text.contains('|');
                self.leave_out(&line)?;
            } else if let Some(start) = comment_start(&line, width, symbols) {
                if start == 0 && !line.text.trim_start().starts_with("//") {
                    self.leave_out(&line)?;
                }
                let comment = line.text.split_off(start).trim().into();
                self.comments.push((comment, line.place.clone()));
                let before = Line::new(line.place, line.text, after_gap, symbols);
                self.unread = Some(before).filter(|line| !line.text.chars().all(is_padding));
            } else {
                return Ok(Some(line));
            }
        }
        Ok(self.unread.take())
    }

    /// The next line if it is `wanted`. Otherwise it stays the next.
    pub fn next_if(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Result<Option<Line>> {
        self.unread = self.next()?;
        Ok(self.unread.take_if(|line| wanted(line)))
    }

    pub fn put_back(&mut self, line: Line) {
        self.unread = Some(line);
    }

    /// Lets the fast path take the next lines, if it can.
    #[inline]
    pub fn take_with<T>(&mut self, read: impl FnOnce(&mut Cursor) -> Option<T>) -> Option<T> {
        let found = self.unread.is_none().then(|| self.source.take_with(read))?;
        found.inspect(|_| self.idle = 0)
    }

    /// Leaves a line out, unless it is the last of a square of such lines.
    pub fn leave_out(&mut self, line: &Line) -> Result {
        let (width, (last_width, count, last)) = (titles::width(&line.text), self.alike);
        let is_alike =
            width == last_width && line.place.line <= last + 1 + u64::from(line.after_gap);
        self.alike = (width, if is_alike { count + 1 } else { 1 }, line.place.line);
        match self.alike.1 == width && width > 1 {
            true => line.place.refuse(UNKNOWN_ROWS),
            false => Ok(()),
        }
    }

    /// Adds the lines below to `line`, with line breaks, for as long as a bracket is open.
    pub fn join_list(&mut self, line: &mut Line) -> Result {
        let opened =
            |text: &str| text.matches(OPEN).count() as i64 - text.matches(CLOSE).count() as i64;
        let (text, mut last) = (&mut line.text, line.place.line);
        let mut open = opened(text);
        while open > 0 && text.len() < LONGEST {
            // No list goes on from a number to a word or a bracket, so it was left open by mistake.
            let goes_on = |below: &Line| {
                let starts_anew = |first: char| first.is_alphabetic() || OPEN.contains(&first);
                !text.ends_with(char::is_numeric) || !below.text.starts_with(starts_anew)
            };
            let Some(below) = self.next_if(goes_on)? else {
                break;
            };
            text.extend((last..below.place.line).map(|_| '\n'));
            text.push_str(&below.text);
            (open, last, self.idle) = (open + opened(&below.text), below.place.line, 0);
        }
        Ok(())
    }

    /// Ends the input at a size of 0. If data has come below it, the 0 may mean something else.
    pub fn close(&mut self, zero: &Place) -> Result {
        self.source.stop_waiting();
        while let Some(Line { text, place, .. }) = self.next()? {
            let is_words = titles::is_title(&text, &self.options.symbols);
            if text.trim() != "0" && (!is_words || text.contains(char::is_numeric)) {
                let (line, found) = (zero.line, quoted(text.trim()));
                return place.refuse(format!(
                    "the 0 on line {line} ends the input, but {found} follows; delete one of them"
                ));
            }
        }
        Ok(())
    }
}

fn is_fence(text: &str) -> bool {
    let language = text.trim().strip_prefix("```");
    language.is_some_and(|name| name.chars().all(char::is_alphabetic))
}

/// As `---`, `+--+--+` and `|:-:|` are.
fn is_rule(text: &str) -> bool {
    let is_part = |symbol: char| "-+=~:".contains(symbol) || is_padding(symbol);
    text.chars().all(is_part) && text.matches(['-', '+', '=', '~']).count() > 1
}

/// Where the comment of a line begins, among rows of `width` cells.
fn comment_start(line: &Line, width: usize, symbols: &Symbols) -> Option<usize> {
    let text = line.text.trim_matches(is_padding);
    let is_enclosed = |open, close| text.starts_with(open) && text.ends_with(close);
    if line.row.is_ok() {
        // A lone `#`, or more of them than most boards are wide.
        let is_odd = !(2..=Board::MAX_SIZE).contains(&text.len()) && text.len() != width;
        return (is_odd && text.bytes().all(|byte| byte == b'#')).then_some(0);
    } else if text.starts_with("//") || is_enclosed("/*", "*/") || is_enclosed("<!--", "-->") {
        return Some(0);
    } else if !text.contains(['#', '/', '%', '-']) || titles::is_mostly_cells(text, symbols) {
        return None;
    } else if text.starts_with('%') || text.starts_with("-- ") {
        return Some(0);
    }
    // `#` is a cell too, so a comment begins at the last one before a word that is no cells.
    let after_strings = text.rsplit_once('"').filter(|_| !text.starts_with('#'));
    let mut hash = None;
    for word in lex::words(after_strings.map_or(text, |(_, after)| after)) {
        // In `Case #2`, and in a spreadsheet's `#N/A` or `#REF!`, it is neither.
        let after = word.trim_start_matches('#');
        let is_mark = after != word && after.chars().take(2).all(char::is_alphabetic);
        if word.starts_with("//") || is_mark && !word.ends_with(['!', '?']) {
            hash = Some(lex::offset(&line.text, word));
        }
        if hash.is_some() && !symbols.draws(word) {
            return hash;
        }
    }
    None
}
