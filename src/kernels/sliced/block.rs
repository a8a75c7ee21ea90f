//! Takes boards a block at a time, and transposes them.

use crate::kernels::transpose::into_cells;
use crate::kernels::vector::{Lanes, Task, Words};
use crate::model::{CellSet, MAX_SIZE, Packed, Symmetry};
use core::iter::zip;

/// The widest vector has a bit for this many boards.
pub const MOST_BOARDS: usize = if cfg!(roomy) { 512 } else { 64 };

/// In place of a count, this marks a board that [`Blocks`] is to count.
pub const PENDING: u64 = u64::MAX;

/// Vectors of any width, one after another.
#[repr(align(64))]
pub struct Vectors<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Vectors<WORDS> {
    #[inline(always)]
    pub fn get<V: Words>(&self, at: usize) -> V {
        // With this one check, the compiler needs no other.
        assert!(at < WORDS / V::LEN);
        V::load(&self.0[at * V::LEN..])
    }

    #[inline(always)]
    pub fn set<V: Words>(&mut self, at: usize, vector: V) {
        assert!(at < WORDS / V::LEN);
        self.0[at * V::LEN..][..V::LEN].copy_from_slice(&vector.to_array()[..V::LEN]);
    }
}

/// Scratch space for a [`Counting`]. With the rest, it keeps a call within 100 KiB of stack.
pub type Room = Vectors<ROOM_WORDS>;
pub const ROOM_WORDS: usize = if cfg!(roomy) { 6144 } else { 256 };

/// Room for a vector for each cell of the largest board.
pub type Cells = Vectors<{ 4 * MOST_BOARDS }>;

/// A block of boards. Vector `16 * row + column` holds those on which that cell is free.
pub struct Block {
    pub size: usize,
    pub cells: Cells,
}

impl Block {
    /// The boards that have room for the queens in the top `rows` rows of a placement.
    #[inline(always)]
    pub fn fitting<V: Words>(&self, placement: u64, rows: usize) -> V {
        let mut fits = V::splat(u64::MAX);
        for (row, column) in zip(0..rows, Packed::from_word(placement).columns()) {
            fits = fits.and(self.cell(row, column));
        }
        fits
    }

    #[inline(always)]
    pub fn cell<V: Words>(&self, row: usize, column: usize) -> V {
        self.cells.get(MAX_SIZE * (row % MAX_SIZE) + column)
    }

    /// Writes a board as a word for each four rows. [`transpose`](Block::transpose) comes next.
    #[inline(always)]
    fn put<V: Words>(&mut self, at: usize, free: &CellSet) {
        for (quarter, word) in free.words().into_iter().enumerate() {
            self.cells.0[quarter * 64 * V::LEN + at % (64 * V::LEN)] = word;
        }
    }

    #[inline(always)]
    fn transpose<V: Words>(&mut self) {
        let mut cells = [V::splat(0); 64];
        for quarter in 0..self.size.div_ceil(4) {
            let words = &self.cells.0[quarter * 64 * V::LEN..][..64 * V::LEN];
            into_cells(2 * (self.size - 4 * quarter), words, &mut cells);
            for (at, &cell) in cells.iter().enumerate() {
                self.cells.set(64 * quarter + at, cell);
            }
        }
        // Rows are looked up in twos. Below an odd size, a placement's word says column 0.
        if self.size % 2 == 1 {
            self.cells.set(MAX_SIZE * self.size, V::splat(u64::MAX));
        }
    }
}

/// What is counted on each block.
pub trait Counting {
    /// If this is 8, a board goes into a block as all its images, and gets the mean of their sums.
    const IMAGES: usize = 1;

    /// Sets the sum of each board, and may overwrite the block. As in a [`Task`], this must be
    /// `#[inline(always)]`.
    fn count<V: Words>(&self, block: &mut Block, room: &mut Room, sums: &mut [u32; MOST_BOARDS]);
}

/// Replaces each count that is [`PENDING`]. The boards must all be of `size`.
pub struct Blocks<'a, C, B> {
    pub counting: C,
    pub size: usize,
    pub boards: B,
    pub counts: &'a mut [u64],
}

impl<'b, C: Counting, B: Iterator<Item = &'b CellSet>> Task for Blocks<'_, C, B> {
    type Output = ();

    #[inline(always)]
    fn run<V: Words, L: Lanes>(mut self) {
        let (mut room, mut sums) = (Vectors([0; _]), [0; _]);
        let mut block = Block {
            size: self.size,
            cells: Vectors([0; _]),
        };
        let images: &[Symmetry] = &Symmetry::ALL[..C::IMAGES];
        loop {
            let (mut passed, mut filled) = (0, 0);
            for (&count, free) in zip(&*self.counts, &mut self.boards) {
                passed += 1;
                if count == PENDING {
                    block.put::<V>(filled, free);
                    for (at, symmetry) in zip(filled.., images).skip(1) {
                        block.put::<V>(at, &symmetry.of_cells(*free));
                    }
                    filled += images.len();
                    if filled == 64 * V::LEN {
                        break;
                    }
                }
            }
            if filled == 0 {
                return;
            }
            block.transpose::<V>();
            self.counting.count::<V>(&mut block, &mut room, &mut sums);
            let counts = self.counts.split_off_mut(..passed).unwrap_or_default();
            let pending = counts.iter_mut().filter(|count| **count == PENDING);
            for (count, sums) in zip(pending, sums.chunks_exact(images.len())) {
                *count = u64::from(sums.iter().sum::<u32>()) / images.len() as u64;
            }
        }
    }
}
