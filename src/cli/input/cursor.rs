//! A place in the buffered bytes, and the number of lines before it.

/// A 1 in each byte of a word.
pub const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub bytes: &'a [u8],
    pub at: usize,
    pub lines: u64,
}

impl<'a> Cursor<'a> {
    pub fn new(bytes: &'a [u8]) -> Cursor<'a> {
        Cursor {
            bytes,
            at: 0,
            lines: 0,
        }
    }

    #[inline(always)]
    pub fn rest(&self) -> &'a [u8] {
        &self.bytes[self.at..]
    }

    /// That byte, and after a comma or a colon perhaps a space.
    #[inline(always)]
    pub fn take(&mut self, byte: u8) -> Option<()> {
        let rest = self.rest().strip_prefix(&[byte])?;
        self.at += 1 + usize::from(b",:".contains(&byte) && rest.starts_with(b" "));
        Some(())
    }

    /// A run of letters, digits and `others`.
    pub fn run(&mut self, others: &[u8]) -> &'a str {
        let is_part = |byte: &&u8| byte.is_ascii_alphanumeric() || others.contains(byte);
        let run = &self.rest()[..self.rest().iter().take_while(is_part).count()];
        self.at += run.len();
        str::from_utf8(run).unwrap_or_default()
    }

    /// The same in double quotes.
    pub fn string(&mut self, others: &[u8]) -> Option<&'a str> {
        let inside = self.take(b'"').map(|()| self.run(others));
        self.take(b'"').and(inside)
    }

    #[inline(always)]
    pub fn empty_lines(&mut self) {
        let most = self.lines + 4;
        while self.lines < most && self.line_end().is_some() {}
    }

    /// A line break, and perhaps a space before it.
    #[inline(always)]
    pub fn line_end(&mut self) -> Option<()> {
        self.at += match self.bytes.get(self.at)? {
            b'\n' => 1,
            _ => match self.rest() {
                [b'\r' | b' ', b'\n', ..] => 2,
                [b' ', b'\r', b'\n', ..] => 3,
                _ => return None,
            },
        };
        self.lines += 1;
        Some(())
    }
}
