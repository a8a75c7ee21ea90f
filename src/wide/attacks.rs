//! The columns and diagonals that queens hold, as bits in a lent buffer.

/// A bit for each column, then for each falling diagonal, then for each rising one.
pub struct Attacks<'a> {
    size: usize,
    bits: &'a mut [u64],
}

impl<'a> Attacks<'a> {
    pub const fn words(size: u32) -> usize {
        (5 * size).div_ceil(64) as usize
    }

    /// No queen yet. `bits` has [`words`](Attacks::words) words.
    pub fn new(size: u32, bits: &'a mut [u64]) -> Attacks<'a> {
        bits.fill(0);
        let size = size as usize;
        Attacks { size, bits }
    }

    /// Whether a queen holds the cell's column or one of its diagonals.
    #[inline]
    pub fn reach(&self, row: u32, column: u32) -> bool {
        self.lines(row, column)
            .into_iter()
            .fold(false, |any, line| any | self.holds(line))
    }

    /// Adds a queen that none attacks, or takes one away.
    #[inline]
    pub fn toggle(&mut self, row: u32, column: u32) {
        for line in self.lines(row, column) {
            self.bits[line / 64] ^= 1 << (line % 64);
        }
    }

    /// Whether a queen holds a line. A column is the line of its own number.
    #[inline]
    pub fn holds(&self, line: usize) -> bool {
        self.bits[line / 64] >> (line % 64) & 1 == 1
    }

    #[inline]
    fn lines(&self, row: u32, column: u32) -> [usize; 3] {
        let (size, row, column) = (self.size, row as usize, column as usize);
        [column, 2 * size + column - row, 3 * size + column + row]
    }
}
