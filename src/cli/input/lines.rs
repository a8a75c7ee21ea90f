//! The lines of a text that say something, with room to look ahead and to put one back.

use super::cursor::Cursor;
use super::labels;
use super::line_kind::{Kind, Line, size};
use super::options::Options;
use super::symbols::Symbols;
use super::text::{LONGEST_PIECE, Text};
use super::tokens::{comment_start, is_padding, is_rule};
use crate::shared::failure::{Place, Result, note, quoted};
use std::collections::VecDeque;

pub const TOO_LONG: &str = "more than 64 KiB without a size or a cell";
const TOO_WIDE: &str = "the line is too long for 10,000,000 columns";
const MORE_LEFT_OUT: &str = "from here on, more lines are left out and get no mark";

/// Room for a pair of ten million columns each, with decimal points.
pub const LONGEST_ANSWER: usize = 250 << 20;

pub struct Lines<'a> {
    pub options: &'a Options,
    /// A size from this one up and a space are a piece, so that their line is not waited for.
    pub split_from: usize,
    pub first_note: Option<Place>,
    text: Text<'a>,
    ahead: VecDeque<Line>,
    after_gap: bool,
    /// How far the text had been read at the last size or cell.
    last_progress: u64,
    notes: Vec<String>,
}

impl<'a> Lines<'a> {
    pub fn new(text: Text<'a>, options: &'a Options) -> Lines<'a> {
        Lines {
            options,
            first_note: None,
            split_from: usize::MAX,
            text,
            ahead: VecDeque::new(),
            after_gap: false,
            last_progress: 0,
            notes: Vec::new(),
        }
    }

    pub fn symbols(&self) -> &'a Symbols {
        &self.options.symbols
    }

    pub fn next(&mut self) -> Result<Option<Line>> {
        self.peek(0)?;
        Ok(self.ahead.pop_front())
    }

    pub fn next_if(&mut self, wanted: impl Fn(&Line) -> bool) -> Result<Option<Line>> {
        let is_wanted = self.ahead_is(0, wanted)?;
        Ok(is_wanted.then(|| self.ahead.pop_front()).flatten())
    }

    /// The piece that follows `line`, if that is cut.
    pub fn next_piece(&mut self, line: &Line) -> Result<Option<Line>> {
        self.progress();
        match line.is_cut {
            true => self.next_if(|next| next.place == line.place),
            false => Ok(None),
        }
    }

    /// The text of `line`, with that of its other pieces.
    pub fn whole_text(&mut self, mut line: Line) -> Result<String> {
        self.progress();
        while self.text.place == line.place
            && let Some((_, piece)) = self.read_text()?
        {
            if line.text.len() > LONGEST_ANSWER {
                return line.place.refuse(TOO_WIDE);
            }
            line.text.extend([" ", &piece]);
            self.progress();
        }
        Ok(line.text)
    }

    pub fn unread(&mut self, line: Line) {
        self.ahead.push_front(line);
    }

    pub fn has_peeked(&self) -> bool {
        !self.ahead.is_empty()
    }

    /// The line that many after the next one.
    pub fn peek(&mut self, index: usize) -> Result<Option<&Line>> {
        while self.ahead.len() <= index && self.read()? {}
        Ok(self.ahead.get(index))
    }

    /// Whether there is such a line, and it passes `test`.
    pub fn ahead_is(&mut self, index: usize, test: impl FnOnce(&Line) -> bool) -> Result<bool> {
        Ok(self.peek(index)?.is_some_and(test))
    }

    /// As `peek`, but only what is there without waiting.
    pub fn peek_ready(&mut self, index: usize) -> Result<Option<&Line>> {
        while self.ahead.len() <= index && self.text.is_ready() && self.read()? {}
        Ok(self.ahead.get(index))
    }

    /// Whether the start of the next line has been taken.
    pub fn is_mid_line(&self) -> bool {
        let next = self.ahead.front();
        next.map_or(self.text.mid_line, |line| line.kind == Kind::Rest)
    }

    /// The line that reading has come to.
    pub fn place(&self) -> &Place {
        &self.text.place
    }

    /// Says that a size or cells were taken from `line`, and makes what is left the next line.
    pub fn put_back(&mut self, line: Line) {
        self.progress();
        self.keep_rest(line);
    }

    /// Starts the limit on text without a size or a cell anew.
    pub fn progress(&mut self) {
        self.last_progress = self.text.offset;
    }

    pub fn keep_rest(&mut self, mut line: Line) {
        if line.tokens.first().is_some() {
            line.kind = Kind::Rest;
            self.ahead.push_front(line);
        }
    }

    /// Ends the input at a `0`, and notes any text that is already there after it.
    pub fn close(&mut self, zero: &Place) -> Result {
        self.text.stop_waiting();
        let place = match self.next() {
            Ok(None) => return Ok(()),
            Ok(Some(line)) => line.place,
            Err(_) => zero.clone(),
        };
        let text = format!("left out, since the 0 on line {} ends the input", zero.line);
        self.note(&place, format!("the text from here on is {text}"))
    }

    /// Prints a note after the answers so far, unless the file has had it.
    pub fn note(&mut self, place: &Place, text: impl AsRef<str>) -> Result {
        let text = text.as_ref();
        self.first_note.get_or_insert_with(|| place.clone());
        if !self.has_noted(text) {
            self.notes.push(text.into());
            (self.text.before_read)(None)?;
            note(Some(place), text);
        }
        Ok(())
    }

    pub fn has_noted(&self, text: &str) -> bool {
        self.notes.iter().any(|earlier| earlier == text)
    }

    /// Notes text among answers that gets no mark. Only the first ten are quoted.
    pub fn leave_out(&mut self, place: &Place, text: &str) -> Result {
        match self.notes.len() {
            ..10 => self.note(place, quoted(text) + " is left out, and gets no mark"),
            _ => self.note(place, MORE_LEFT_OUT),
        }
    }

    /// Lets `read_clean` take bytes straight from the text, if no line is waiting.
    #[inline]
    pub fn bypass<T>(&mut self, read_clean: impl FnOnce(&mut Cursor) -> Option<T>) -> Option<T> {
        let bytes = self.ahead.is_empty().then(|| self.text.buffered())?;
        let (at, lines) = (0, 0);
        let mut clean = Cursor { bytes, at, lines };
        let found = read_clean(&mut clean)?;
        self.text.skip(clean.at, clean.lines);
        self.progress();
        Some(found)
    }

    /// The next line or piece as it stands, but for its comment.
    pub fn next_text(&mut self) -> Result<Option<(Place, String)>> {
        match self.ahead.pop_front() {
            Some(line) => Ok(Some((line.place, line.text))),
            None => self.read_text(),
        }
    }

    fn read_text(&mut self) -> Result<Option<(Place, String)>> {
        let (place, is_rest) = (self.text.place.clone(), self.text.mid_line);
        if self.text.offset - self.last_progress > LONGEST_PIECE as u64 + 1 {
            return place.refuse(TOO_LONG);
        }
        let least = self.split_from.max(if is_rest { 0 } else { 2 });
        let is_size = |word: &str| size(word).is_some_and(|size| size >= least);
        let Some(text) = self.text.line(is_size)? else {
            return Ok(None);
        };
        let mut text = text.trim_matches(' ');
        if !is_rest && is_rule(text, self.symbols()) {
            // The rules of a table stand within a board, and others between boards.
            self.after_gap |= !text.contains(['|', '+']);
            text = "";
        } else if let Some(comment) = comment_start(text, self.symbols())
            && !(self.options.marking.is_some() && labels::has_case_number(text, comment))
        {
            // The rest of a comment must not pass for data.
            if self.text.place.line == place.line {
                return place.refuse(TOO_LONG);
            }
            let remark = &text[comment..];
            if self.options.marking.is_some() && labels::needs_note(remark, comment == 0) {
                self.leave_out(&place, remark)?;
            }
            text = text[..comment].trim_end_matches(' ');
        } else {
            self.after_gap |= text.chars().all(is_padding);
        }
        Ok(Some((place, text.into())))
    }

    /// Reads one more line of the text, unless that has ended.
    fn read(&mut self) -> Result<bool> {
        let is_rest = self.text.mid_line;
        let Some((place, text)) = self.read_text()? else {
            return Ok(false);
        };
        let mut line = Line::new(place, text, is_rest, self.symbols());
        line.is_cut = self.text.place.line == line.place.line;
        if line.tokens.first().is_some() {
            line.after_gap = std::mem::take(&mut self.after_gap);
            self.ahead.push_back(line);
        }
        Ok(true)
    }
}
