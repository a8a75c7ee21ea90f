//! A file or a pipe as characters, in constant memory.

use super::utf16::Utf16;
use crate::failure::{Failure, Result, escaped};
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};

const CAPACITY: usize = 1 << 17;

/// Runs before each read, since that may wait. It is told what share of the input has been read,
/// if the length is known.
pub type BeforeRead<'a> = &'a dyn Fn(Option<f64>) -> Result;

pub struct Source<'a> {
    pub name: String,
    reader: Box<dyn Read + 'a>,
    before_read: BeforeRead<'a>,
    length: Option<u64>,
    buffer: Vec<u8>,
    at: usize,
    end: usize,
    /// How many bytes came before the buffer.
    passed: u64,
    exhausted: bool,
}

impl<'a> Source<'a> {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &OsStr, before_read: BeforeRead<'a>) -> Result<Source<'a>> {
        // Opening a named pipe waits too.
        before_read(None)?;
        if path == "-" {
            return Source::new(
                "<stdin>".into(),
                io::stdin(),
                stdin_file().as_ref().and_then(length),
                before_read,
            );
        }
        let name = escaped(&path.to_string_lossy());
        let file = File::open(path).map_err(|error| Failure::io(&name, &error))?;
        let length = length(&file);
        Source::new(name, file, length, before_read)
    }

    pub fn new(
        name: String,
        reader: impl Read + 'a,
        length: Option<u64>,
        before_read: BeforeRead<'a>,
    ) -> Result<Source<'a>> {
        let (reader, buffer) = (Box::new(reader), vec![0; CAPACITY]);
        let mut source = Source {
            name,
            reader,
            before_read,
            length,
            buffer,
            at: 0,
            end: 0,
            passed: 0,
            exhausted: false,
        };
        if let Some(first @ (0xFE | 0xFF)) = source.byte(0)?
            && source.byte(1)? == Some(first ^ 1)
        {
            let read_ahead = io::Cursor::new(source.buffered()[2..].to_vec());
            source.reader = Box::new(Utf16::new(read_ahead.chain(source.reader), first == 0xFE));
            (source.end, source.length) = (0, length.map(|length| length / 2));
        }
        Ok(source)
    }

    /// The bytes that can be had without a read.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.at..self.end]
    }

    #[inline]
    pub fn skip(&mut self, bytes: usize) {
        self.at += bytes;
    }

    /// How many bytes have been taken.
    #[inline]
    pub fn offset(&self) -> u64 {
        self.passed + self.at as u64
    }

    /// The next character and its length, without taking it.
    ///
    /// A byte that is not UTF-8 is from some older encoding. It comes as U+FFFD, but for the
    /// no-break space of Latin-1.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<(char, usize)>> {
        match self.byte(0)? {
            None => Ok(None),
            Some(ascii @ ..0x80) => Ok(Some((ascii.into(), 1))),
            Some(0xA0) => Ok(Some(('\u{A0}', 1))),
            Some(_) => self.peek_wide().map(Some),
        }
    }

    fn peek_wide(&mut self) -> Result<(char, usize)> {
        let mut len = 1;
        loop {
            let is_cut_off = match str::from_utf8(&self.buffered()[..len]) {
                Ok(text) => return Ok((text.chars().next().unwrap_or_default(), len)),
                Err(error) => error.error_len().is_none(),
            };
            if !is_cut_off || self.byte(len)?.is_none() {
                return Ok((char::REPLACEMENT_CHARACTER, 1));
            }
            len += 1;
        }
    }

    /// The byte that many after the next one, which must be few.
    #[inline]
    pub fn byte(&mut self, ahead: usize) -> Result<Option<u8>> {
        while self.at + ahead >= self.end && !self.exhausted {
            self.read()?;
        }
        Ok(self.buffered().get(ahead).copied())
    }

    #[cold]
    fn read(&mut self) -> Result {
        self.buffer.copy_within(self.at..self.end, 0);
        (self.passed, self.end, self.at) = (self.offset(), self.end - self.at, 0);
        (self.before_read)(self.length.map(|length| self.passed as f64 / length as f64))?;
        match self.reader.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.exhausted = true,
            Ok(bytes) => self.end += bytes,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(Failure::io(&self.name, &error)),
        }
        Ok(())
    }
}

fn length(file: &File) -> Option<u64> {
    file.metadata()
        .ok()
        .filter(|about| about.is_file() && about.len() > 0)
        .map(|about| about.len())
}

#[cfg(unix)]
fn stdin_file() -> Option<File> {
    std::os::fd::AsFd::as_fd(&io::stdin())
        .try_clone_to_owned()
        .ok()
        .map(File::from)
}

#[cfg(not(unix))]
fn stdin_file() -> Option<File> {
    None
}
