//! Bytes to numbered lines, from a file or a pipe.

use super::cursor::Cursor;
use crate::failure::{Failure, Place, Result, escaped};
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};

/// A longer line comes in parts of about this length. A 128×128 board on one line fits in one.
const LONGEST: usize = 1 << 20;
const ENDLESS_WORD: &str = "found a word of over a million characters";
const NUL: &str = "found a NUL byte, so this is a binary file, or UTF-16 without a BOM";

/// Runs before each read, since that may wait. It is told what share of the input has been read,
/// if the length is known.
pub type BeforeRead<'a> = &'a dyn Fn(Option<f64>) -> Result;

type Bytes<'a> = BufReader<Box<dyn Read + 'a>>;

pub struct Source<'a> {
    /// The line of the next byte.
    pub place: Place,
    pub before_read: BeforeRead<'a>,
    /// The length of a regular file. Any other input may make a read wait.
    length: Option<u64>,
    reader: Bytes<'a>,
    taken: u64,
    /// A CR ends a line at once, so that no answer waits to see whether an LF follows.
    after_cr: bool,
    /// Whether the last part of a line is still to come.
    pub is_within_line: bool,
    /// Whether the input was refused as a whole, so that no later line can be read.
    pub has_given_up: bool,
}

impl<'a> Source<'a> {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &OsStr, before_read: BeforeRead<'a>) -> Result<Self> {
        // Opening a named pipe waits too.
        before_read(None)?;
        let name = name(path);
        let mut source = match path == "-" {
            true => Source::new(&name, io::stdin(), length("/dev/stdin".as_ref())),
            false => {
                let file = File::open(path).map_err(|error| Failure::io(&name, &error))?;
                Source::new(&name, file, length(path))
            }
        };
        source.before_read = before_read;
        source.decode_utf16()
    }

    pub fn new(name: &str, reader: impl Read + 'a, length: Option<u64>) -> Self {
        Source {
            place: Place::first_line(name),
            before_read: &|_| Ok(()),
            length,
            reader: buffered(reader),
            taken: 0,
            after_cr: false,
            is_within_line: false,
            has_given_up: false,
        }
    }

    /// Windows PowerShell stores our own output as UTF-16, with a byte order mark.
    fn decode_utf16(mut self) -> Result<Self> {
        let unit = match self.fill()? {
            [0xFF, 0xFE, ..] => u16::from_le_bytes,
            [0xFE, 0xFF, ..] => u16::from_be_bytes,
            _ => return Ok(self),
        };
        let bytes = std::mem::replace(&mut self.reader, buffered(io::empty()));
        let (rest, text) = Default::default();
        self.reader = buffered(Utf16 {
            bytes,
            unit,
            rest,
            text,
        });
        // Most of the text is ASCII, which halves.
        self.length = self.length.map(|length| length / 2);
        Ok(self)
    }

    /// The next line without its line break, and where it is. A long one is cut after a separator.
    pub fn line(&mut self) -> Result<Option<(Vec<u8>, Place)>> {
        if std::mem::take(&mut self.after_cr) && self.fill()?.starts_with(b"\n") {
            self.skip(1, 0);
        }
        let (mut line, place) = (Vec::new(), self.place.clone());
        let last = loop {
            let (buffer, is_long) = (self.fill()?, line.len() >= LONGEST);
            let is_last = |byte| b"\n\r\0".contains(byte) || is_long && b" \t,;".contains(byte);
            let last = buffer.iter().position(is_last);
            let len = last.map_or(buffer.len(), |at| at + 1);
            line.try_reserve(len)?;
            line.extend(&buffer[..len]);
            self.skip(len, 0);
            if last.is_some() || len == 0 {
                break last.and(line.last().copied());
            } else if line.len() > 2 * LONGEST {
                return self.give_up(ENDLESS_WORD);
            }
        };
        self.is_within_line = last.is_some_and(|last| b" \t,;".contains(&last));
        match last {
            None if line.is_empty() => return Ok(None),
            Some(0) => return self.give_up(NUL),
            Some(b'\r') if self.reader.buffer().starts_with(b"\n") => self.skip(1, 0),
            end => self.after_cr = end == Some(b'\r') && self.reader.buffer().is_empty(),
        }
        line.pop_if(|last| b"\n\r".contains(last));
        self.place.line += u64::from(!self.is_within_line);
        Ok(Some((line, place)))
    }

    /// Lets `read` take bytes straight from the buffer. It takes none if it gives `None`.
    #[inline]
    pub fn take_with<T>(&mut self, read: impl FnOnce(&mut Cursor) -> Option<T>) -> Option<T> {
        let mut cursor = Cursor::new(self.reader.buffer());
        let found = (!self.is_within_line).then(|| read(&mut cursor))??;
        self.skip(cursor.at, cursor.lines);
        Some(found)
    }

    /// Ends the input where it would have to be waited for.
    pub fn stop_waiting(&mut self) {
        if self.length.is_none() {
            *self.reader.get_mut() = Box::new(io::empty());
        }
    }

    /// Refuses the input, and reads no more of it.
    pub fn give_up<T>(&mut self, cause: &str) -> Result<T> {
        (self.reader, self.has_given_up) = (buffered(io::empty()), true);
        self.place.refuse(cause)
    }

    /// The buffered bytes, after a read if there are none.
    fn fill(&mut self) -> Result<&[u8]> {
        if self.reader.buffer().is_empty() {
            (self.before_read)(self.length.map(|length| self.taken as f64 / length as f64))?;
            let failure = |error| Failure::io(&self.place.file, &error);
            // On a terminal, a read after the end would wait again.
            if self.reader.fill_buf().map_err(failure)?.is_empty() {
                *self.reader.get_mut() = Box::new(io::empty());
            }
        }
        Ok(self.reader.buffer())
    }

    fn skip(&mut self, bytes: usize, lines: u64) {
        self.reader.consume(bytes);
        self.taken += bytes as u64;
        self.place.line += lines;
    }
}

/// What a file is called in the output.
pub fn name(path: &OsStr) -> String {
    match path == "-" {
        true => "<stdin>".into(),
        false => escaped(&path.to_string_lossy()),
    }
}

fn buffered<'a>(reader: impl Read + 'a) -> Bytes<'a> {
    BufReader::with_capacity(1 << 17, Box::new(reader))
}

/// Reads UTF-16 as UTF-8.
struct Utf16<'a> {
    bytes: Bytes<'a>,
    unit: fn([u8; 2]) -> u16,
    /// The bytes of a character that a read has cut in two.
    rest: Vec<u8>,
    text: io::Cursor<String>,
}

impl Read for Utf16<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.text.fill_buf()?.is_empty() && !self.bytes.fill_buf()?.is_empty() {
            self.rest.extend(self.bytes.buffer());
            self.bytes.consume(self.bytes.buffer().len());
            let mut units = Vec::from_iter(self.rest.as_chunks().0.iter().copied().map(self.unit));
            units.pop_if(|first_half| (0xD800..0xDC00).contains(first_half));
            self.rest.drain(..2 * units.len());
            self.text = io::Cursor::new(String::from_utf16_lossy(&units));
        }
        self.text.read(buffer)
    }
}

fn length(path: &OsStr) -> Option<u64> {
    let about = std::fs::metadata(path).ok()?;
    (about.is_file() && about.len() > 0).then_some(about.len())
}
