//! Bytes to numbered lines, from a file or a pipe.

use super::fast::Cursor;
use crate::failure::{Failure, Place, Result, escaped};
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};

/// The most bytes that are held at once, so that endless input cannot take all memory.
pub const LONGEST: usize = 1 << 30;
const NUL: &str = "found a NUL byte, so this is a binary file, or UTF-16 without a BOM";

/// Runs before each read, since that may wait. It is told what share of the input has been read,
/// if the length is known.
pub type BeforeRead<'a> = &'a dyn Fn(Option<f64>) -> Result;

pub struct Source<'a> {
    /// The line of the next byte.
    pub place: Place,
    pub before_read: BeforeRead<'a>,
    /// Only a regular file has one, and reading that never waits.
    length: Option<u64>,
    reader: BufReader<Box<dyn Read + 'a>>,
    taken: u64,
    /// A CR ends a line at once, so that no answer waits to see whether an LF follows.
    after_cr: bool,
}

impl<'a> Source<'a> {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &OsStr, before_read: BeforeRead<'a>) -> Result<Self> {
        // Opening a named pipe waits too.
        before_read(None)?;
        let name = escaped(&path.to_string_lossy());
        let mut source = match path == "-" {
            true => Source::new("<stdin>", io::stdin(), length("/dev/stdin".as_ref())),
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
            reader: BufReader::with_capacity(1 << 17, Box::new(reader)),
            taken: 0,
            after_cr: false,
        }
    }

    /// Windows PowerShell stores our own output as UTF-16, with a byte order mark.
    fn decode_utf16(mut self) -> Result<Self> {
        let unit = match self.fill()? {
            [0xFF, 0xFE, ..] => u16::from_le_bytes,
            [0xFE, 0xFF, ..] => u16::from_be_bytes,
            _ => return Ok(self),
        };
        let bytes = self.take_until(|_| false)?;
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        let text = String::from_utf16_lossy(&units);
        self.length = Some(self.taken + text.len() as u64);
        *self.reader.get_mut() = Box::new(io::Cursor::new(text));
        Ok(self)
    }

    /// The next line without its line break, and where it is.
    pub fn line(&mut self) -> Result<Option<(Vec<u8>, Place)>> {
        if std::mem::take(&mut self.after_cr) && self.fill()?.starts_with(b"\n") {
            self.skip(1, 0);
        }
        let (mut line, place) = (
            self.take_until(|byte| b"\n\r\0".contains(byte))?,
            self.place.clone(),
        );
        match line.pop_if(|last| b"\n\r\0".contains(last)) {
            None if line.is_empty() => return Ok(None),
            Some(0) => return self.give_up(NUL),
            Some(b'\r') if self.reader.buffer().starts_with(b"\n") => self.skip(1, 0),
            end => self.after_cr = end == Some(b'\r') && self.reader.buffer().is_empty(),
        }
        self.place.line += 1;
        Ok(Some((line, place)))
    }

    /// Lets `read` take bytes straight from the buffer. It takes none if it gives `None`.
    #[inline]
    pub fn take_with<T>(&mut self, read: impl FnOnce(&mut Cursor) -> Option<T>) -> Option<T> {
        let mut cursor = Cursor::new(self.reader.buffer());
        let found = read(&mut cursor)?;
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
        self.reader = BufReader::new(Box::new(io::empty()));
        self.place.refuse(cause)
    }

    /// The bytes up to and with the first that `is_last`, or to the end.
    fn take_until(&mut self, is_last: impl Fn(&u8) -> bool) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        while bytes.len() < LONGEST {
            let buffer = self.fill()?;
            let last = buffer.iter().position(&is_last);
            let len = last.map_or(buffer.len(), |at| at + 1);
            bytes.try_reserve(len)?;
            bytes.extend(&buffer[..len]);
            self.skip(len, 0);
            if last.is_some() || len == 0 {
                return Ok(bytes);
            }
        }
        self.give_up("a line, or a file of UTF-16, is over 1 GiB")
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

fn length(path: &OsStr) -> Option<u64> {
    let about = std::fs::metadata(path).ok()?;
    (about.is_file() && about.len() > 0).then_some(about.len())
}
