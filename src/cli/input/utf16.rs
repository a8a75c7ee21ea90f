//! Turns UTF-16 into UTF-8 as it is read.

use std::collections::VecDeque;
use std::io::{self, Read};

pub struct Utf16<R> {
    reader: R,
    big_endian: bool,
    /// Read, but not yet a whole character.
    raw: Vec<u8>,
    decoded: VecDeque<u8>,
}

impl<R: Read> Utf16<R> {
    pub fn new(reader: R, big_endian: bool) -> Utf16<R> {
        Utf16 {
            reader,
            big_endian,
            raw: Vec::new(),
            decoded: VecDeque::new(),
        }
    }

    /// Decodes the whole characters of `raw`.
    fn decode(&mut self) {
        let unit = if self.big_endian {
            u16::from_be_bytes
        } else {
            u16::from_le_bytes
        };
        let mut units: Vec<u16> = self.raw.as_chunks().0.iter().copied().map(unit).collect();
        units.pop_if(|first_of_two| (0xD800..0xDC00).contains(first_of_two));
        self.raw.drain(..2 * units.len());
        self.decoded
            .extend(String::from_utf16_lossy(&units).bytes());
    }
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty() {
            let len = self.reader.read(buffer)?;
            if len == 0 {
                // Tools that know only bytes add a last line break or Ctrl-Z of one byte.
                let rest = std::mem::take(&mut self.raw);
                if !matches!(rest[..], [] | [b'\n' | 0x1A]) {
                    self.decoded.extend("\u{FFFD}".bytes());
                }
                break;
            }
            self.raw.extend_from_slice(&buffer[..len]);
            self.decode();
        }
        self.decoded.read(buffer)
    }
}
