//! Characters as tokens, with the many ways to write a space, a comma or a digit made one.

use super::Source;
use super::line::Line;
use crate::failure::{Failure, Result};
use std::fmt::Display;

/// The most bytes in one word, or between two sizes or cells.
const PATIENCE: u64 = 64 << 10;
/// How much of a line decides its form. The largest board on one line is a quarter of this.
const LOOK_AHEAD: usize = 8 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Word,
    /// A comma or a semicolon.
    Comma,
    /// A bracket of any shape.
    Open,
    Close,
    LineEnd,
    End,
}

pub struct Scanner<'a> {
    source: Source<'a>,
    /// The current token and those scanned after it, each followed by a space. It never goes
    /// past the end of a line.
    tokens: String,
    /// Where the current token starts in `tokens`, and where the next one does.
    current: usize,
    next: usize,
    /// The number of the current token's line.
    pub line: u64,
    /// A CR ends a line at once, so that no answer waits to see whether an LF follows.
    after_cr: bool,
    last_word_end: u64,
}

impl<'a> Scanner<'a> {
    pub fn new(source: Source<'a>) -> Scanner<'a> {
        Scanner {
            source,
            tokens: String::new(),
            current: 0,
            next: 0,
            line: 1,
            after_cr: false,
            last_word_end: 0,
        }
    }

    pub fn next(&mut self) -> Result<Token> {
        if self.next == self.tokens.len() {
            self.forget_tokens();
            if !self.scan()? {
                return Ok(Token::End);
            }
        }
        self.current = self.next;
        self.next += self.tokens[self.next..]
            .bytes()
            .take_while(|&byte| byte != b' ')
            .count()
            + 1;
        Ok(match self.text() {
            "," => Token::Comma,
            "[" => Token::Open,
            "]" => Token::Close,
            "\n" => Token::LineEnd,
            _ => Token::Word,
        })
    }

    /// The text of the current token.
    pub fn text(&self) -> &str {
        self.tokens[self.current..self.next].trim_end_matches(' ')
    }

    /// Makes the current token the next one again.
    pub fn put_back(&mut self) {
        self.next = self.current;
    }

    /// The current token and the rest of its line, which this may wait for.
    pub fn rest_of_line(&mut self) -> Result<Line<'_>> {
        self.tokens.drain(..self.current);
        (self.current, self.next) = (0, self.next - self.current);
        while self.tokens.len() < LOOK_AHEAD && !self.tokens.ends_with("\n ") && self.scan()? {}
        Ok(Line(self.tokens.trim_end_matches([' ', '\n'])))
    }

    /// Lets `shortcut` take bytes straight from the source, if no token is waiting. It returns
    /// what it found, and how many bytes and line breaks that was.
    #[inline]
    pub fn bypass<T>(
        &mut self,
        shortcut: impl FnOnce(&[u8]) -> Option<(T, usize, u64)>,
    ) -> Option<T> {
        if self.next < self.tokens.len() {
            return None;
        }
        let skipped = usize::from(self.after_cr && self.source.buffered().starts_with(b"\n"));
        let (found, bytes, lines) = shortcut(&self.source.buffered()[skipped..])?;
        self.forget_tokens();
        self.source.skip(skipped + bytes);
        (self.line, self.after_cr, self.last_word_end) =
            (self.line + lines, false, self.source.offset());
        Some(found)
    }

    pub fn offset(&self) -> u64 {
        self.source.offset()
    }

    /// Refuses input that has gone on too long since `offset`.
    pub fn check_patience(&self, offset: u64) -> Result {
        if self.offset() - offset > PATIENCE {
            return Err(self.error("more than 64 KiB without a size or a cell"));
        }
        Ok(())
    }

    pub fn error(&self, cause: impl Display) -> Failure {
        self.error_on(self.line, cause)
    }

    pub fn error_on(&self, line: u64, cause: impl Display) -> Failure {
        Failure::Refused(format!("{}:{line}: {cause}", self.source.name))
    }

    #[inline]
    fn forget_tokens(&mut self) {
        self.line += u64::from(self.tokens.ends_with("\n "));
        self.tokens.clear();
        (self.current, self.next) = (0, 0);
    }

    /// Adds one token to `tokens`, unless the input has ended.
    fn scan(&mut self) -> Result<bool> {
        let first = loop {
            self.check_patience(self.last_word_end)?;
            let Some((symbol, len)) = self.peek()? else {
                return Ok(false);
            };
            self.source.skip(len);
            match (
                std::mem::replace(&mut self.after_cr, symbol == '\r'),
                symbol,
            ) {
                (true, '\n') | (_, ' ') => {}
                (_, '\r') => break '\n',
                _ => break symbol,
            }
        };
        self.tokens.push(first);
        if is_in_word(first) {
            let start = self.offset() - 1;
            while let Some((symbol, len)) = self.peek()?.filter(|&(symbol, _)| is_in_word(symbol)) {
                self.tokens.push(symbol);
                self.source.skip(len);
                if self.offset() - start > PATIENCE {
                    return Err(self.error("a word of more than 64 KiB"));
                }
            }
            self.last_word_end = self.offset();
            // This leaves the source at the next word, where a shortcut can go on.
            self.source
                .skip(self.source.buffered().starts_with(b" ").into());
        }
        self.tokens.push(' ');
        Ok(true)
    }

    #[inline]
    fn peek(&mut self) -> Result<Option<(char, usize)>> {
        const CTRL_Z: u8 = 0x1A;
        let Some((symbol, len)) = self.source.peek()? else {
            return Ok(None);
        };
        if symbol == '\0' {
            return Err(
                self.error("found a NUL byte, so this is a binary file, or UTF-16 without a BOM")
            );
        }
        let is_final = symbol == CTRL_Z.into()
            && matches!(self.source.byte(1)?, None | Some(b'\r' | b'\n' | CTRL_Z));
        Ok(Some((if is_final { ' ' } else { plain(symbol) }, len)))
    }
}

fn is_in_word(symbol: char) -> bool {
    !matches!(symbol, ' ' | ',' | '[' | ']' | '\n' | '\r')
}

/// The one character that stands for all of its kind.
#[inline]
fn plain(symbol: char) -> char {
    let narrow = match symbol {
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        _ => symbol,
    };
    match narrow {
        '\n' | '\r' => narrow,
        ';' | '、' => ',',
        '(' | '{' => '[',
        ')' | '}' => ']',
        '"' | '\'' | '“' | '”' | '‘' | '’' => ' ',
        // A zero-width space, and a byte order mark.
        '\u{200B}' | '\u{FEFF}' => ' ',
        _ if narrow.is_whitespace() => ' ',
        _ => narrow,
    }
}
