//! Bytes to text: a file or a pipe as lines of plain characters, in constant memory.

use super::utf16::Utf16;
use crate::shared::failure::{Failure, Place, Result, escaped, quoted};
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};

/// A longer line comes in pieces.
pub const LONGEST_PIECE: usize = 64 << 10;
/// Where a long line is cut, best first.
const CUTS: [&str; 7] = ["},", "],", ",", " ", "\t", "\u{A0}", "\u{3000}"];
const NUL: &str = "found a NUL byte, so this is a binary file, or UTF-16 without a BOM";

/// Runs before each read, since that may wait. It is told what share of the input has been read,
/// if the length is known.
pub type BeforeRead<'a> = &'a dyn Fn(Option<f64>) -> Result;

pub struct Text<'a> {
    /// The line of the next byte.
    pub place: Place,
    pub mid_line: bool,
    /// How many bytes have been taken.
    pub offset: u64,
    pub before_read: BeforeRead<'a>,
    reader: Box<dyn Read + 'a>,
    /// Only a regular file has one, and reading that never waits.
    length: Option<u64>,
    buffer: Vec<u8>,
    at: usize,
    end: usize,
    exhausted: bool,
    /// A CR ends a line at once, so that no answer waits to see whether an LF follows.
    after_cr: bool,
}

impl<'a> Text<'a> {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &OsStr, before_read: BeforeRead<'a>) -> Result<Self> {
        // Opening a named pipe waits too.
        before_read(None)?;
        if path == "-" {
            return Text::new("<stdin>", io::stdin(), stdin_length(), before_read);
        }
        let name = escaped(&path.to_string_lossy());
        let file = File::open(path).map_err(|error| Failure::io(&name, &error))?;
        let length = length(&file);
        Text::new(&name, file, length, before_read)
    }

    pub fn new(
        name: &str,
        reader: impl Read + 'a,
        length: Option<u64>,
        before_read: BeforeRead<'a>,
    ) -> Result<Self> {
        let mut text = Text {
            place: Place::first_line(name),
            mid_line: false,
            offset: 0,
            before_read,
            reader: Box::new(reader),
            length,
            buffer: vec![0; 2 * LONGEST_PIECE],
            at: 0,
            end: 0,
            exhausted: false,
            after_cr: false,
        };
        if let Some(first @ (0xFE | 0xFF)) = text.byte(0)?
            && text.byte(1)? == Some(first ^ 1)
        {
            let read_ahead = io::Cursor::new(text.buffered()[2..].to_vec());
            text.reader = Box::new(Utf16::new(read_ahead.chain(text.reader), first == 0xFE));
            (text.end, text.length) = (0, length.map(|length| length / 2));
        }
        Ok(text)
    }

    /// The rest of the line, or a piece of it: the longest, or a short word that `is_enough`.
    pub fn line(&mut self, is_enough: impl Fn(&str) -> bool) -> Result<Option<String>> {
        let mut len = 0;
        let ends_line = loop {
            match self.byte(len)? {
                None if len == 0 => return Ok(None),
                None | Some(b'\n' | b'\r') => break true,
                Some(0) => return self.place.refuse(NUL),
                Some(b' ' | b'\t')
                    if len <= 2
                        && str::from_utf8(&self.buffered()[..len]).is_ok_and(&is_enough) =>
                {
                    len += 1;
                    break false;
                }
                Some(_) if len == LONGEST_PIECE => {
                    let ends =
                        |at: usize, cut: &str| self.buffered()[..at].ends_with(cut.as_bytes());
                    let cut = CUTS
                        .iter()
                        .find_map(|cut| (1..=len).rfind(|&at| ends(at, cut)));
                    len =
                        cut.map_or_else(|| self.place.refuse("a word of more than 64 KiB"), Ok)?;
                    break false;
                }
                Some(_) => len += 1,
            }
        };
        let line = plain(&self.buffered()[..len]);
        let len = self.buffered().len().min(len + usize::from(ends_line));
        self.skip(len, ends_line.into());
        Ok(Some(line))
    }

    /// The bytes that can be had without a read.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.at..self.end]
    }

    /// Takes at least one buffered byte, with that many line breaks among them.
    #[inline]
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        let last = self.buffered()[bytes - 1];
        (self.after_cr, self.mid_line) = (last == b'\r', last != b'\r' && last != b'\n');
        (self.at, self.offset) = (self.at + bytes, self.offset + bytes as u64);
        self.place.line += lines;
        self.skip_lf_after_cr();
    }

    /// Whether `line` would return without waiting.
    pub fn is_ready(&self) -> bool {
        self.length.is_some() || self.buffered().iter().any(|byte| b"\r\n".contains(byte))
    }

    /// Ends the text where it would have to be waited for.
    pub fn stop_waiting(&mut self) {
        self.exhausted |= self.length.is_none();
    }

    #[inline]
    fn byte(&mut self, ahead: usize) -> Result<Option<u8>> {
        while self.at + ahead >= self.end && !self.exhausted {
            self.read()?;
        }
        Ok(self.buffered().get(ahead).copied())
    }

    #[cold]
    fn read(&mut self) -> Result {
        self.buffer.copy_within(self.at..self.end, 0);
        (self.end, self.at) = (self.end - self.at, 0);
        (self.before_read)(self.length.map(|length| self.offset as f64 / length as f64))?;
        match self.reader.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.exhausted = true,
            Ok(bytes) => self.end += bytes,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(Failure::io(&self.place.file, &error)),
        }
        self.skip_lf_after_cr();
        Ok(())
    }

    fn skip_lf_after_cr(&mut self) {
        if self.at < self.end && std::mem::take(&mut self.after_cr) {
            self.at += usize::from(self.buffer[self.at] == b'\n');
        }
    }
}

/// The cause of most refusals.
pub fn expected(what: &str, found: &str) -> String {
    format!("expected {what}, found {}", quoted(found))
}

/// Decodes a line, with one character for each kind of space, quote, digit and stroke.
pub fn plain(bytes: &[u8]) -> String {
    if bytes
        .iter()
        .all(|byte| matches!(byte, b' '..=b'_' | b'a'..=b'~'))
    {
        return String::from_utf8_lossy(bytes).into();
    }
    let mut line = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        // Of an older encoding, only Latin-1's no-break space and middle dot are told apart.
        let old = chunk.invalid().iter().map(|&byte| match byte {
            0xA0 | 0xB7 => char::from(byte),
            _ => char::REPLACEMENT_CHARACTER,
        });
        for symbol in chunk.valid().chars().chain(old) {
            match symbol {
                '‘' | '’' | '`' => line.push('\''),
                ' '..='~' | '\t' => line.push(symbol),
                '！'..='～' => line.push(char::from((symbol as u32 - '！' as u32) as u8 + b'!')),
                '“' | '”' => line.push('"'),
                '、' => line.push(','),
                '…' => line.push_str("..."),
                '│' | '┃' | '║' => line.push('|'),
                '─'..='╋' | '═'..='╰' => line.push('+'),
                // Variation selectors say only how a symbol is to look.
                '\u{FE0E}' | '\u{FE0F}' => {}
                // A zero-width space, and a byte order mark.
                '\u{200B}' | '\u{FEFF}' => line.push(' '),
                _ => line.push(if symbol.is_whitespace() { ' ' } else { symbol }),
            }
        }
    }
    // Ctrl-Z ends a DOS file.
    line.truncate(line.trim_end_matches('\u{1A}').len());
    line
}

fn length(file: &File) -> Option<u64> {
    let about = file.metadata().ok()?;
    (about.is_file() && about.len() > 0).then_some(about.len())
}

fn stdin_length() -> Option<u64> {
    #[cfg(unix)]
    if let Ok(copy) = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned() {
        return length(&copy.into());
    }
    None
}
