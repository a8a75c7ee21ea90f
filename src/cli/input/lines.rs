//! The lines that say something: each without its comment, and with its cells if it is a row.

use super::cursor::Cursor;
use super::lex::{self, is_padding};
use super::options::Options;
use super::source::Source;
use super::symbols::{Cells, NoRow, Symbols};
use super::titles;
use crate::failure::{Place, Result, quoted};
use queentab::Board;

/// So many lines in a row without a size, a board or an answer are taken for endless input.
const MOST_IDLE: usize = 100_000;
/// A long line counts once more for each so many bytes.
const IDLE_BYTES: usize = 128;
const ENDLESS: &str = "100,000 lines in a row, or 12 MB, hold no size, board or answer";
const TOO_LONG: &str = "the line is too long to be a title or a row";
const UNKNOWN_ROWS: &str = "these lines could be the rows of a board; --symbols declares its \
    cells, and // before a line makes it a comment";

pub struct Line {
    pub place: Place,
    pub text: String,
    /// Its cells, which may stand in one pair of brackets, or else why it is no row.
    pub row: Result<Cells, NoRow>,
    /// Whether an empty line or a rule stands above it.
    pub after_gap: bool,
    /// Whether this is a part of a long line, and not its last.
    pub goes_on: bool,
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
            goes_on: false,
        }
    }

    /// A part of a long line. It is no row, and has no comment.
    fn part(place: Place, text: String, goes_on: bool) -> Line {
        Line {
            place,
            text,
            row: Err(NoRow::Other(TOO_LONG)),
            after_gap: false,
            goes_on,
        }
    }

    /// The same line, from the end of its first word on.
    pub fn rest(&self, symbols: &Symbols) -> Line {
        let rest = lex::split_word(&self.text).1.trim_start_matches(':').into();
        match self.goes_on {
            true => Line::part(self.place.clone(), rest, true),
            false => Line::new(self.place.clone(), rest, self.after_gap, symbols),
        }
    }

    /// The number of its cells, or 0 if it is no row.
    pub fn width(&self) -> usize {
        self.row.as_ref().map_or(0, Cells::len)
    }
}

pub struct Lines<'a> {
    pub source: Source<'a>,
    pub options: &'a Options,
    /// The comments that have been passed. The reader of each form takes them or clears them.
    pub comments: Vec<(String, Place)>,
    /// The lines since the last size, board or answer, to tell endless input by.
    pub idle: usize,
    /// Whether there has been a title or a comment, other than the headings of `draw`.
    pub has_words: bool,
    /// Where the first board is, if it is mostly blocked, and why a comment would get it refused.
    pub doubt: Option<(Place, &'static str)>,
    unread: Option<Line>,
    /// The latest run of skipped lines of one width: that width, their count, and the last one's line.
    alike: (usize, usize, u64),
}

impl<'a> Lines<'a> {
    pub fn new(source: Source<'a>, options: &'a Options) -> Lines<'a> {
        Lines {
            source,
            options,
            comments: Vec::new(),
            idle: 0,
            has_words: false,
            doubt: None,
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
            && let (is_rest, Some((bytes, place))) =
                (self.source.is_within_line, self.source.line()?)
        {
            let (text, goes_on) = (lex::decode(&bytes), self.source.is_within_line);
            self.idle += 1 + bytes.len() / IDLE_BYTES;
            if self.idle > MOST_IDLE {
                return self.source.give_up(ENDLESS);
            } else if is_rest || goes_on {
                return Ok(Some(Line::part(place, text, goes_on)));
            }
            let mut line = Line::new(place, text, after_gap, symbols);
            if line.text.chars().all(is_padding) || is_fence(&line.text) {
                after_gap = true;
            } else if line.row.is_err() && is_rule(&line.text) {
                // The rule in a Markdown table does not part two boards.
                after_gap |= !line.text.contains('|');
                self.leave_out(&line)?;
            } else if let Some(start) = comment_start(&line, width, symbols) {
                if start == 0 && !line.text.trim_start().starts_with("//") {
                    self.leave_out(&line)?;
                }
                let comment = line.text.split_off(start).trim().to_owned();
                self.has_words |= titles::drawn_heading(&comment).is_none();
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

    /// Notes that a size or a board has been read, and forgets the comments before it.
    pub fn progress(&mut self) {
        self.idle = 0;
        self.comments.clear();
    }

    /// Lets the fast path take the next lines, if it can.
    #[inline]
    pub fn take_with<T>(&mut self, read: impl FnOnce(&mut Cursor) -> Option<T>) -> Option<T> {
        let found = self.unread.is_none().then(|| self.source.take_with(read))?;
        found.inspect(|_| self.idle = 0)
    }

    /// Skips a line of text. But n such lines that are each n wide could be a board in unknown
    /// symbols, so the last of them is refused.
    pub fn leave_out(&mut self, line: &Line) -> Result {
        let (width, (last_width, count, last)) = (titles::width(&line.text), self.alike);
        let is_alike =
            width == last_width && line.place.line <= last + 1 + u64::from(line.after_gap);
        self.alike = (width, if is_alike { count + 1 } else { 1 }, line.place.line);
        match self.alike.1 == width && width > 1 {
            _ if line.goes_on => line.place.refuse(TOO_LONG),
            true => line.place.refuse(UNKNOWN_ROWS),
            false => Ok(()),
        }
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
    let is_damaged = || titles::width(text) > 0 && titles::is_damaged_row(text, symbols);
    if line.row.is_ok() {
        // A line of `#` is a row, unless it is one alone or a banner that is wider than the board.
        let is_odd = !(2..=Board::MAX_SIZE).contains(&text.len()) && text.len() != width;
        return (is_odd && text.bytes().all(|byte| byte == b'#')).then_some(0);
    } else if text.starts_with("//") || is_enclosed("/*", "*/") || is_enclosed("<!--", "-->") {
        return Some(0);
    } else if !text.contains(['#', '/', '%', '-']) || is_damaged() {
        return None;
    } else if text.starts_with('%') || text.starts_with("-- ") {
        return Some(0);
    }
    // `#` is also a blocked cell, as in `. # . # note`. So the comment begins at the last `#` before
    // the first word that is not made of cells.
    let after_strings = text.rsplit_once('"').filter(|_| !text.starts_with('#'));
    let mut hash = None;
    for word in lex::words(after_strings.map_or(text, |(_, after)| after)) {
        // The `#` of `Case #2`, and of a spreadsheet's `#N/A` or `#REF!`, begins no comment.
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
