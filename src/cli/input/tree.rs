//! Text with brackets, names and strings, an item at a time: JSON, and the lists of most languages.
//!
//! It takes further lines while a bracket is open, and holds only the item that it is reading.

use super::lex::{self, CLOSE, OPEN};
use super::lines::{Line, Lines};
use crate::failure::{Place, Result};

/// Its readers call themselves for each bracket, so this bounds their stack.
const DEEPEST: usize = 32;
/// Bare words are handed on once there are so many bytes of them.
const MOST_WORDS: usize = 1 << 16;

pub enum Item {
    /// An opening bracket. The list's items come next, and then `None`.
    List(char),
    /// All up to the next bracket, quote, name or bar.
    Words(String),
    Quoted(String),
    Bar,
}

pub struct Tree<'l, 'a> {
    pub lines: &'l mut Lines<'a>,
    /// The line on which the last item ended.
    pub place: Place,
    /// The text that has been read, and how much of it has been taken.
    line: Line,
    taken: usize,
    depth: usize,
    has_more_words: bool,
}

impl<'l, 'a> Tree<'l, 'a> {
    /// Reads `line` from the byte `start` on.
    pub fn new(lines: &'l mut Lines<'a>, line: Line, start: usize) -> Self {
        Tree {
            lines,
            place: line.place.clone(),
            line,
            taken: start,
            depth: 0,
            has_more_words: false,
        }
    }

    /// The next item, and what stands before its `:` or `=`. There is none at a closing bracket, or
    /// at the end of a line that leaves no bracket open.
    pub fn next(&mut self) -> Result<Option<(String, Item)>> {
        let mut name = String::new();
        loop {
            let words = self.words()?;
            // As in `vec![` and `np.array([`.
            let after = self.rest().strip_prefix('(').unwrap_or_default();
            let is_call = after.trim_start().starts_with(OPEN) && !words.contains(char::is_numeric);
            if !words.chars().all(lex::is_padding) && !is_call && !words.ends_with("vec!") {
                return Ok(Some((name, Item::Words(words))));
            } else if self.has_more_words {
                continue;
            }
            let key = self.take(self.rest().find(is_mark).unwrap_or(0));
            let item = match self.take(self.rest().len().min(1)).chars().next() {
                None if self.depth > 0 => return self.place.refuse("a bracket is not closed"),
                None => return Ok(None),
                Some(':' | '=') if key.trim().is_empty() => continue,
                Some(':' | '=') => {
                    name = key.trim().into();
                    continue;
                }
                Some('|') => Item::Bar,
                Some(bracket) if CLOSE.contains(&bracket) => {
                    let outer = self.depth.checked_sub(1).ok_or("no bracket is open");
                    self.depth = self.place.locate(outer)?;
                    return Ok(None);
                }
                Some(_) if self.depth == DEEPEST => {
                    return self.place.refuse("the brackets are nested too deeply");
                }
                Some(bracket) if OPEN.contains(&bracket) => {
                    self.depth += 1;
                    Item::List(bracket)
                }
                Some(quote) => Item::Quoted(self.string(quote)?),
            };
            match item {
                Item::Quoted(key) if self.rest().trim_start().starts_with([':', '=']) => name = key,
                item => return Ok(Some((name, item))),
            }
        }
    }

    /// The next part of the last [`Item::Words`], if they were too many to come at once.
    pub fn more_words(&mut self) -> Result<Option<String>> {
        self.has_more_words.then(|| self.words()).transpose()
    }

    /// The text up to the first closing bracket. It is not taken.
    pub fn first_list(&mut self) -> Result<&str> {
        let len = self.reach(|symbol| CLOSE.contains(&symbol))?;
        Ok(&self.rest()[..len])
    }

    /// Takes the text up to the next bracket, quote or bar, or up to the name before a `:` or `=`.
    fn words(&mut self) -> Result<String> {
        let len = self.reach(is_mark)?;
        let (words, after) = self.rest().split_at(len);
        let own = match after.starts_with([':', '=']) {
            true => words.rfind([',', ';', '\n']).map_or(0, |at| at + 1),
            false => len,
        };
        self.has_more_words = after.is_empty() && len >= MOST_WORDS;
        Ok(self.take(own))
    }

    /// Takes the rest of a string.
    fn string(&mut self, quote: char) -> Result<String> {
        loop {
            let mut is_escaped = false;
            let end = self.rest().find(|symbol| {
                let ends = symbol == quote && !is_escaped || symbol == '\n';
                is_escaped = symbol == '\\' && !is_escaped;
                ends
            });
            if let Some(len) = end.filter(|&len| self.rest()[len..].starts_with(quote)) {
                let inside = self.take(len);
                self.taken += 1;
                return Ok(inside);
            } else if !(self.line.goes_on && self.read_on()?) {
                return self.place.refuse("a quote is not closed");
            }
        }
    }

    /// Reads on until the rest has a symbol that `is_end`, or is long. Gives the length before it.
    fn reach(&mut self, is_end: impl Fn(char) -> bool) -> Result<usize> {
        // A name must not be parted from its colon where a long line is cut.
        while self.line.goes_on && self.rest().len() < MOST_WORDS && self.read_on()? {}
        let mut len = 0;
        loop {
            if let Some(more) = self.rest()[len..].find(&is_end) {
                return Ok(len + more);
            }
            len = self.rest().len();
            if len >= MOST_WORDS || !self.read_on()? {
                return Ok(len);
            }
        }
    }

    /// Adds the next line to the rest, if it belongs to the same list.
    fn read_on(&mut self) -> Result<bool> {
        let is_open = self.line.goes_on || self.depth > 0 || self.rest().contains(OPEN);
        // A list has a comma between a number and a word or a bracket. Without one, this list was
        // left open by mistake, and must not swallow the lines below.
        let starts_anew = |first: char| first.is_alphabetic() || OPEN.contains(&first);
        let has_ended = self.line.text.ends_with(char::is_numeric);
        let belongs = |below: &Line| !has_ended || !below.text.starts_with(starts_anew);
        let below = is_open.then(|| self.lines.next_if(belongs)).transpose()?;
        let Some(below) = below.flatten() else {
            return Ok(false);
        };
        let Line { text, place, .. } = &mut self.line;
        text.drain(..std::mem::take(&mut self.taken));
        text.extend((place.line..below.place.line).map(|_| '\n'));
        text.push_str(&below.text);
        (place.line, self.line.goes_on) = (below.place.line, below.goes_on);
        Ok(true)
    }

    /// The text that has been read and not taken.
    pub fn rest(&self) -> &str {
        &self.line.text[self.taken..]
    }

    fn take(&mut self, len: usize) -> String {
        let text = self.rest()[..len].to_owned();
        self.place.line += text.bytes().filter(|&byte| byte == b'\n').count() as u64;
        self.taken += len;
        text
    }
}

fn is_mark(symbol: char) -> bool {
    lex::is_structure(symbol) || matches!(symbol, '|' | '"' | '\'' | '`')
}
