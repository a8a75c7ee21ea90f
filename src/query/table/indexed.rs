//! A table's index: for each cell, the set of the placements that use it.
//!
//! The placements are taken in blocks of [`BLOCK`]. A block has one set for each cell, row by row,
//! and so stays in the first-level cache while it is used.
//!
//! The count of pairs has an index of the same kind, and both use one [`union`]. Their layouts must
//! differ. That one has 16 sets to a row, which would outgrow the buffers that programs lend for a
//! table. With this one's blocks and rows, the direct count on 13×13 took 38% longer with AVX2.

use crate::kernels::{Kernel, Lanes, Task, Words};
use crate::model::{CellSet, MAX_SIZE, Packed};
use crate::pairs::union;
use core::iter::{self, zip};

/// A set is one cache line, or one word where there are no vectors.
pub const SET_WORDS: usize = if cfg!(vector_loops) { 8 } else { 1 };
const BLOCK: usize = 64 * SET_WORDS;

type Set = [u64; SET_WORDS];

/// The words that the index of that many placements takes.
pub const fn words(size: usize, placements: usize) -> usize {
    placements.div_ceil(BLOCK) * size * size * SET_WORDS
}

/// Writes the index into that many `words`, which must be zero.
pub const fn fill(size: usize, placements: &[u64], words: &mut [u64]) {
    let mut at = 0;
    while at < placements.len() {
        let first = at / BLOCK * size * size * SET_WORDS + at % BLOCK / 64;
        let mut row = 0;
        while row < size {
            let cell = row * size + Packed::from_word(placements[at]).column(row);
            words[first + cell * SET_WORDS] |= 1 << (at % 64);
            row += 1;
        }
        at += 1;
    }
}

/// An indexed table, and the free cells of a board of its size, which is not 0.
#[derive(Clone, Copy)]
pub struct Query<'a> {
    pub placements: &'a [u64],
    pub index: &'a [u64],
    pub free: &'a CellSet,
}

impl Query<'_> {
    /// The placements that no blocked cell's set holds.
    #[inline]
    pub fn count_solutions(self) -> u64 {
        Kernel::best().run(CountSolutions(self))
    }

    /// A survivor's partners are the survivors that none of its own cells' sets holds.
    #[inline]
    pub fn count_pairs(self) -> u64 {
        Kernel::best().run(CountPairs(self))
    }

    /// Each block's sets and placements.
    #[inline(always)]
    fn blocks(&self) -> impl Iterator<Item = (&[Set], &[u64])> + Clone {
        let (mut sets, mut placements) = (self.index.as_chunks().0, self.placements);
        // A zip of two `chunks` would link a panic path.
        iter::from_fn(move || {
            let block = placements.split_off(..placements.len().min(BLOCK))?;
            Some((sets.split_off(..self.free.size().pow(2))?, block))
        })
    }
}

struct CountSolutions<'a>(Query<'a>);

impl Task for CountSolutions<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<V: Words, L: Lanes>(self) -> u64 {
        let mut numbers = [0; MAX_SIZE * MAX_SIZE];
        let blocked = self.0.free.complement().numbers(&mut numbers);
        let mut dead = V::splat(0);
        for (sets, _) in self.0.blocks() {
            let met = meeting::<V>(sets, blocked.iter().map(|&cell| cell.into()));
            for vector in &met[..SET_WORDS / V::LEN] {
                dead = dead.add(vector.count_ones());
            }
        }
        self.0.placements.len() as u64 - dead.to_array().iter().sum::<u64>()
    }
}

struct CountPairs<'a>(Query<'a>);

impl Task for CountPairs<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<V: Words, L: Lanes>(self) -> u64 {
        let mut numbers = [0; MAX_SIZE * MAX_SIZE];
        let blocked = self.0.free.complement().numbers(&mut numbers);
        let (size, mut pairs) = (self.0.free.size(), 0);
        for (block, (sets, whites)) in self.0.blocks().enumerate() {
            let alive = survivors::<V>(sets, whites.len(), blocked);
            let count: u32 = alive.iter().map(|word| word.count_ones()).sum();
            if count == 0 {
                continue;
            }
            for (later, (own_sets, blacks)) in self.0.blocks().skip(block).enumerate() {
                let (mut tried, mut clashes) = (0, V::splat(0));
                let black_survivors = survivors::<V>(own_sets, blacks.len(), blocked);
                for (word, mut rest) in black_survivors.into_iter().enumerate() {
                    while rest != 0
                        && let Some(&black) = blacks.get(64 * word + rest.trailing_zeros() as usize)
                    {
                        let columns = zip(0..size, Packed::from_word(black).columns());
                        let met =
                            meeting::<V>(sets, columns.map(|(row, column)| row * size + column));
                        for (vector, met) in met[..SET_WORDS / V::LEN].iter().enumerate() {
                            clashes = clashes
                                .add(met.and(V::load(&alive[vector * V::LEN..])).count_ones());
                        }
                        (rest, tried) = (rest & (rest - 1), tried + u64::from(count));
                    }
                }
                // Swapping the colours gives the pairs with earlier blocks.
                let ways: u64 = if later == 0 { 1 } else { 2 };
                pairs += ways * (tried - clashes.to_array().iter().sum::<u64>());
            }
        }
        pairs
    }
}

/// Those of a block's `len` placements that use no `blocked` cell.
#[inline(always)]
fn survivors<V: Words>(sets: &[Set], len: usize, blocked: &[u8]) -> Set {
    let met = meeting::<V>(sets, blocked.iter().map(|&cell| cell.into()));
    let mut alive = [0; SET_WORDS];
    for (at, word) in alive.iter_mut().enumerate() {
        let beyond = u64::MAX.unbounded_shl(len.saturating_sub(64 * at) as u32);
        *word = !(met[at / V::LEN].to_array()[at % V::LEN] | beyond);
    }
    alive
}

/// The placements of a block that have a queen on one of some `cells`.
#[inline(always)]
fn meeting<V: Words>(sets: &[Set], cells: impl Iterator<Item = usize>) -> [V; SET_WORDS] {
    union([V::splat(0); _], cells.map_while(|cell| sets.get(cell)))
}
