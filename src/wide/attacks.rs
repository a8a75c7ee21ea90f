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

    /// Adds a queen, unless another holds its column or a diagonal. Says whether it did.
    #[inline]
    pub fn add(&mut self, row: u32, column: u32) -> bool {
        let is_safe = self.is_vacant(column) && !self.cross(row, column);
        if is_safe {
            self.toggle(column as usize);
            self.toggle_diagonals(row, column);
        }
        is_safe
    }

    #[inline]
    pub fn is_vacant(&self, column: u32) -> bool {
        !self.holds(column as usize)
    }

    /// Whether a queen holds one of a cell's diagonals.
    #[inline]
    pub fn cross(&self, row: u32, column: u32) -> bool {
        let [falling, rising] = self.diagonals(row, column);
        self.holds(falling) | self.holds(rising)
    }

    /// Takes both diagonals of a cell, or frees them again.
    #[inline]
    pub fn toggle_diagonals(&mut self, row: u32, column: u32) {
        let [falling, rising] = self.diagonals(row, column);
        self.toggle(falling);
        self.toggle(rising);
    }

    #[inline]
    fn diagonals(&self, row: u32, column: u32) -> [usize; 2] {
        let (size, row, column) = (self.size, row as usize, column as usize);
        [2 * size + column - row, 3 * size + column + row]
    }

    #[inline]
    fn holds(&self, line: usize) -> bool {
        self.bits[line / 64] >> (line % 64) & 1 == 1
    }

    #[inline]
    fn toggle(&mut self, line: usize) {
        self.bits[line / 64] ^= 1 << (line % 64);
    }
}
