//! Standard output, buffered.

use crate::failure::{self, Failure, Place, Result};
use crate::output::progress::Bar;
use crate::output::terminal;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

/// What a pipe holds, so that one write seldom waits.
const CAPACITY: usize = 1 << 16;

pub struct Output<'a> {
    buffer: Vec<u8>,
    /// Erased before each write, so that the two do not mix on a terminal.
    pub bar: &'a Bar,
    is_terminal: bool,
}

impl<'a> Output<'a> {
    pub fn new(bar: &'a Bar) -> Output<'a> {
        Output {
            buffer: Vec::with_capacity(2 * CAPACITY),
            bar,
            is_terminal: io::stdout().is_terminal(),
        }
    }

    pub fn wants_colour(&self) -> bool {
        self.is_terminal && terminal::takes_colour()
    }

    /// Lets `write` add whole lines.
    #[inline]
    pub fn lines(&mut self, write: impl FnOnce(&mut Vec<u8>)) -> Result {
        write(&mut self.buffer);
        if self.buffer.len() < CAPACITY {
            return Ok(());
        }
        if self.is_terminal {
            self.bar.erase();
        }
        self.drain()
    }

    pub fn text(&mut self, text: impl Display) -> Result {
        self.lines(|buffer| buffer.extend_from_slice(text.to_string().as_bytes()))
    }

    #[inline]
    pub fn number(&mut self, number: &NumberLine) -> Result {
        self.lines(|buffer| {
            // Copying a fixed length and cutting back is faster than copying a varying one.
            let end = buffer.len() + number.len;
            buffer.extend_from_slice(&number.bytes);
            buffer.truncate(end);
        })
    }

    pub fn flush(&mut self) -> Result {
        if self.buffer.is_empty() {
            return Ok(());
        }
        self.bar.erase();
        self.drain()
    }

    /// Prints a note on standard error, after the output so far.
    pub fn note(&mut self, place: Option<&Place>, text: impl Display) -> Result {
        self.flush()?;
        self.bar.erase();
        failure::note(place, text);
        Ok(())
    }

    fn drain(&mut self) -> Result {
        let mut stdout = io::stdout().lock();
        let written = stdout.write_all(&self.buffer).and_then(|()| stdout.flush());
        self.buffer.clear();
        written.map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::Enough,
            _ => Failure::io("<stdout>", &error),
        })
    }
}

/// A number in decimal, and a line break.
#[derive(Clone, Copy)]
pub struct NumberLine {
    bytes: [u8; 24],
    len: usize,
}

impl NumberLine {
    pub fn digits(&self) -> &[u8] {
        &self.bytes[..self.len - 1]
    }
}

impl From<u64> for NumberLine {
    #[inline]
    fn from(mut number: u64) -> NumberLine {
        let mut bytes = [b'\n'; 24];
        if number < 10_000 {
            // Every answer from the tables: no branch depends on the number of digits.
            let halves = (number / 100) | (number % 100) << 16;
            let tens = (halves * 103) >> 10 & 0x000F_000F;
            let digits = tens | (halves - 10 * tens) << 8;
            let zeros = (digits | 1 << 24).trailing_zeros() / 8;
            bytes[..8].copy_from_slice(&((digits | 0x0A_3030_3030) >> (8 * zeros)).to_le_bytes());
            return NumberLine {
                bytes,
                len: 5 - zeros as usize,
            };
        }
        let digits = number.ilog10() as usize + 1;
        for digit in bytes[..digits].iter_mut().rev() {
            *digit = b'0' + (number % 10) as u8;
            number /= 10;
        }
        NumberLine {
            bytes,
            len: digits + 1,
        }
    }
}
