//! Counts a block of boards past 8×8 at once, by bit slicing.
//!
//! The boards are transposed, so that each cell is one vector with a bit for each board:
//!
//! ```text
//! for each placement:
//!     fits = the AND of the vectors of its cells    // the boards of which it is a solution
//!     add fits to the tally                         // a counter for each board, in full adders
//! ```

use super::transpose::{into_cells, write_sums};
use super::vector::{Lanes, Task, Words, add_eight};
use crate::model::{CellSet, MAX_SIZE, Packed, Symmetry};
use core::iter::zip;

/// The widest vector has a bit for this many boards.
pub const MOST_BOARDS: usize = if cfg!(roomy) { 512 } else { 64 };

/// In place of a count, this marks a board that [`Blocks`] is to count.
pub const PENDING: u64 = u64::MAX;

/// Vectors of any width, one after another.
#[repr(align(64))]
pub struct Vectors<const WORDS: usize>([u64; WORDS]);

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
const ROOM_WORDS: usize = if cfg!(roomy) { 8192 } else { 256 };

/// A block of boards. Vector `16 * row + column` holds those on which that cell is free.
pub struct Block {
    pub size: usize,
    cells: Vectors<{ 4 * MOST_BOARDS }>,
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
    fn cell<V: Words>(&self, row: usize, column: usize) -> V {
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

    /// Sets the sum of each board. As in a [`Task`], this must be `#[inline(always)]`.
    fn count<V: Words>(&self, block: &Block, room: &mut Room, sums: &mut [u32; MOST_BOARDS]);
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
            self.counting.count::<V>(&block, &mut room, &mut sums);
            let counts = self.counts.split_off_mut(..passed).unwrap_or_default();
            let pending = counts.iter_mut().filter(|count| **count == PENDING);
            for (count, sums) in zip(pending, sums.chunks_exact(images.len())) {
                *count = u64::from(sums.iter().sum::<u32>()) / images.len() as u64;
            }
        }
    }
}

/// The placements that fit each board. They must be in order.
pub struct Solutions<'a>(pub &'a [u64]);

impl Solutions<'_> {
    /// About how many nanoseconds a board of a full block takes, against so many placements.
    pub fn time(placements: usize) -> f32 {
        5.0 + placements as f32 / 115.0
    }
}

impl Counting for Solutions<'_> {
    /// Two things spare more than half of the ANDs. A byte of a placement is two rows, so `room`
    /// gets the AND of any two cells of the lower rows. And in a long list, eight neighbours nearly
    /// always begin alike, so their top rows are looked up once.
    #[inline(always)]
    fn count<V: Words>(&self, block: &Block, room: &mut Room, sums: &mut [u32; MOST_BOARDS]) {
        let (size, rows) = (block.size, block.size.next_multiple_of(2));
        // The top rows that neighbours have in common.
        let alike: usize = match self.0.len() as u64 {
            ..2_000 => 0,
            2_000..200_000 => 2,
            _ => 4,
        };
        // A turned word has room for seven bytes' offsets.
        let tables = ((rows - alike) / 2).min(ROOM_WORDS / (256 * V::LEN)).min(7);
        let untabled = rows - 2 * tables;
        for (table, row) in (untabled..rows).step_by(2).enumerate() {
            for column in 0..size {
                let upper: V = block.cell(row, column);
                for below in 0..size.min(MAX_SIZE) {
                    let both = upper.and(block.cell(row + 1, below));
                    room.set(256 * table + 16 * column + below, both);
                }
            }
        }

        let (mut tally, (eights, rest)) = (Tally::new(), self.0.as_chunks::<8>());
        let (mut prefix, mut in_top) = (u64::MAX, V::splat(0));
        for eight in eights {
            let (mut fits, mut done) = ([in_top; 8], alike);
            let last = Packed::from_word(eight[7]).prefix(alike);
            // The list is in order, so if the last begins as the one before the eight, all do.
            if last != prefix {
                (prefix, in_top) = (last, block.fitting(eight[7], alike));
                (fits, done) = ([V::splat(u64::MAX); 8], 0);
            }
            for row in done..untabled {
                for (fits, &word) in zip(&mut fits, eight) {
                    *fits = fits.and(block.cell(row, Packed::from_word(word).column(row)));
                }
            }
            // Turned so, each of the lower bytes is one shift and one mask away from its offset.
            let words = eight.map(|word| word.rotate_left(4 * rows as u32 + V::LEN.ilog2()));
            for (table, later) in zip(room.0.chunks_exact(256 * V::LEN), (0..tables).rev()) {
                for (fits, word) in zip(&mut fits, words) {
                    let offset = (word >> (8 * later)) as usize & (255 * V::LEN);
                    *fits = fits.and(V::load(&table[offset..]));
                }
            }
            tally.add(fits);
        }
        let mut fits = [V::splat(0); 8];
        for (fits, &placement) in zip(&mut fits, rest) {
            *fits = block.fitting(placement, size);
        }
        tally.add(fits);
        tally.write(&[], sums);
    }
}

/// A counter for each board of a block. Vector `k` holds binary digit `k` of them all.
pub struct Tally<V> {
    /// The ones, twos and fours, which stay in registers.
    low: [V; 3],
    /// Three more digits in each, and the carries that wait until there are eight to add to them.
    /// That makes 24 digits, and no board has 2²⁴ solutions.
    levels: [([V; 3], [V; 8]); 7],
    added: usize,
}

impl<V: Words> Tally<V> {
    #[inline(always)]
    pub fn new() -> Self {
        let zero = V::splat(0);
        Tally {
            low: [zero; _],
            levels: [([zero; _], [zero; _]); _],
            added: 0,
        }
    }

    /// Adds 1 to the count of each board, for each of the vectors that has its bit.
    #[inline(always)]
    pub fn add(&mut self, vectors: [V; 8]) {
        let (mut carry, mut place) = (add_eight(&mut self.low, vectors), self.added);
        self.added += 1;
        for (digits, waiting) in &mut self.levels {
            waiting[place % 8] = carry;
            if place % 8 < 7 {
                break;
            }
            (carry, place) = (add_eight(digits, *waiting), place / 8);
        }
    }

    /// Writes each board's count, with up to eight `lower` digits put before its own.
    #[inline(always)]
    pub fn write(&mut self, lower: &[V], sums: &mut [u32; MOST_BOARDS]) {
        let (mut all, mut carry, mut place) = ([V::splat(0); 32], V::splat(0), self.added);
        all[..lower.len()].copy_from_slice(lower);
        let threes = all[lower.len()..].as_chunks_mut().0;
        threes[0] = self.low;
        for ((digits, waiting), three) in zip(&mut self.levels, &mut threes[1..]) {
            waiting[place % 8..].fill(V::splat(0));
            waiting[place % 8] = carry;
            (carry, place) = (add_eight(digits, *waiting), place / 8);
            *three = *digits;
        }
        write_sums(all, &mut sums[..64 * V::LEN], |sum| sum);
    }
}
