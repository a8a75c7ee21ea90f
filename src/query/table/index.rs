//! A table's index: for each cell, the set of the placements that use it.
//!
//! The placements are taken in blocks of [`BLOCK`]. A block has one set for each cell, row by row.
//! Its survivors are the placements that no blocked cell's set holds.

use crate::kernels::{Kernel, Lanes, Task, Words};
use crate::model::{CellSet, MAX_SIZE, Packed};
use crate::pairs::union;
use crate::search::estimate;
use core::iter::{self, zip};

/// A set is one cache line, or one word on a microcontroller.
pub const SET_WORDS: usize = if cfg!(roomy) { 8 } else { 1 };
pub const BLOCK: usize = 64 * SET_WORDS;

/// Some of the placements of a block, with a bit for each.
pub type Set = [u64; SET_WORDS];

/// How many sets the index of that many placements has.
pub const fn sets(size: usize, placements: usize) -> usize {
    placements.div_ceil(BLOCK) * size * size
}

/// Writes the index into that many `sets`, which must be empty.
pub const fn fill(size: usize, placements: &[u64], sets: &mut [Set]) {
    let mut at = 0;
    while at < placements.len() {
        let (cells, mut row) = (cells(size, placements[at]), 0);
        while row < size {
            sets[at / BLOCK * size * size + cells[row]][at % BLOCK / 64] |= 1 << (at % 64);
            row += 1;
        }
        at += 1;
    }
}

/// For each row, which of a block's sets is that of a placement's cell.
#[inline(always)]
pub const fn cells(size: usize, placement: u64) -> [usize; MAX_SIZE] {
    let (mut cells, mut row) = ([0; MAX_SIZE], 0);
    while row < size {
        cells[row] = row * size + Packed::from_word(placement).column(row);
        row += 1;
    }
    cells
}

/// Some whole blocks of a table, and the board that they are asked about.
#[derive(Clone, Copy, Debug)]
pub struct Query<'a> {
    pub placements: &'a [u64],
    /// Empty if the table is compact.
    pub sets: &'a [Set],
    /// The cells that the board blocks, and the table's own board does not.
    pub blocked: CellSet,
}

impl<'a> Query<'a> {
    /// The words of the survivors, found without the index.
    #[inline]
    pub fn filtered(&self) -> impl Iterator<Item = u64> + Clone + use<'a> {
        let free = self.blocked.complement();
        let words = self.placements.iter().copied();
        words.filter(move |&word| Packed::from_word(word).is_within(&free))
    }

    /// Each blocked cell makes a search faster, and gives a table one more set to read in each block.
    #[inline]
    pub fn is_slower_than_search(&self) -> bool {
        self.sets.len() >= 1000 && {
            let time = self.index_time();
            time > estimate::SHORT_TIME && time > self.search_time()
        }
    }

    /// About how many nanoseconds the index takes to count the solutions. A set takes longer to read
    /// once the table is too large for the caches near the CPU.
    #[inline]
    pub fn index_time(&self) -> f32 {
        let len = self.placements.len();
        let sets = (self.blocked.len() + 1) * len.div_ceil(BLOCK);
        sets as f32 * if len / BLOCK < 200 { 0.8 } else { 3.0 }
    }

    /// The same for a search.
    #[inline]
    pub fn search_time(&self) -> f32 {
        estimate::search_time(&self.blocked.complement(), self.placements.len())
    }

    #[inline]
    pub fn count_solutions(&self, kernel: Kernel) -> u64 {
        if self.sets.is_empty() {
            return self.filtered().count() as u64;
        }
        kernel.run(CountSolutions(self))
    }

    /// How many survivors share no cell with a placement, summed over some `others`. There must be
    /// an index.
    pub fn count_partners(&self, others: &[u64]) -> u64 {
        Kernel::best().run(CountPartners(self, others))
    }

    /// Takes the first block away. Gives its placements, and the set of those that survive.
    /// `blocked` must be the numbers of the blocked cells.
    pub fn split_off_block(&mut self, blocked: &[u8]) -> Option<(&'a [u64], Set)> {
        let (sets, block) = self.split_off()?;
        if !sets.is_empty() {
            let lost = Kernel::best().run(Lost(sets, blocked));
            return Some((block, others(lost, block.len())));
        }
        let (free, mut alive) = (self.blocked.complement(), [0; SET_WORDS]);
        for (at, &word) in zip(0..BLOCK, block) {
            alive[at / 64] |= u64::from(Packed::from_word(word).is_within(&free)) << (at % 64);
        }
        Some((block, alive))
    }

    /// Each block's sets and placements. A zip of two `chunks` would link a panic path.
    #[inline(always)]
    pub fn blocks(mut self) -> impl Iterator<Item = (&'a [Set], &'a [u64])> {
        iter::from_fn(move || self.split_off())
    }

    #[inline(always)]
    fn split_off(&mut self) -> Option<(&'a [Set], &'a [u64])> {
        let len = self.placements.len().min(BLOCK);
        let block = self.placements.split_off(..len).filter(|_| len > 0)?;
        let sets = self.sets.split_off(..self.blocked.size().pow(2));
        Some((sets.unwrap_or_default(), block))
    }
}

struct CountSolutions<'a>(&'a Query<'a>);

impl Task for CountSolutions<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<V: Words, L: Lanes>(self) -> u64 {
        let mut numbers = [0; MAX_SIZE * MAX_SIZE];
        let blocked = self.0.blocked.numbers(&mut numbers);
        let mut lost = V::splat(0);
        for (sets, _) in self.0.blocks() {
            for vector in &meeting::<V>(sets, blocked)[..SET_WORDS / V::LEN] {
                lost = lost.add(vector.count_ones());
            }
        }
        self.0.placements.len() as u64 - lost.sum()
    }
}

struct CountPartners<'a>(&'a Query<'a>, &'a [u64]);

impl Task for CountPartners<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<V: Words, L: Lanes>(self) -> u64 {
        let (CountPartners(query, placements), mut numbers) = (self, [0; MAX_SIZE * MAX_SIZE]);
        let (size, blocked) = (query.blocked.size(), query.blocked.numbers(&mut numbers));
        let mut excluded = V::splat(0);
        for (sets, _) in query.blocks() {
            let lost = meeting::<V>(sets, blocked);
            for &placement in placements {
                let cells = zip(0..size, Packed::from_word(placement).columns());
                let own = cells.map_while(|(row, column)| sets.get(row * size + column));
                for vector in &union(lost, own)[..SET_WORDS / V::LEN] {
                    excluded = excluded.add(vector.count_ones());
                }
            }
        }
        query.placements.len() as u64 * placements.len() as u64 - excluded.sum()
    }
}

struct Lost<'a>(&'a [Set], &'a [u8]);

impl Task for Lost<'_> {
    type Output = Set;

    #[inline(always)]
    fn run<V: Words, L: Lanes>(self) -> Set {
        lost::<V>(self.0, self.1)
    }
}

/// The placements of a block that have a queen on one of the `blocked` cells.
#[inline(always)]
pub fn lost<V: Words>(sets: &[Set], blocked: &[u8]) -> Set {
    let (met, mut lost) = (meeting::<V>(sets, blocked), [0; SET_WORDS]);
    for (words, vector) in zip(lost.chunks_exact_mut(V::LEN), met) {
        words.copy_from_slice(&vector.to_array()[..V::LEN]);
    }
    lost
}

/// Those of the first `len` placements of a block that are not in `set`.
#[inline(always)]
pub const fn others(mut set: Set, len: usize) -> Set {
    let mut at = 0;
    while at < SET_WORDS {
        let beyond = u64::MAX.unbounded_shl(len.saturating_sub(64 * at) as u32);
        set[at] = !(set[at] | beyond);
        at += 1;
    }
    set
}

#[inline(always)]
pub const fn count(set: &Set) -> usize {
    let (mut count, mut at) = (0, 0);
    while at < SET_WORDS {
        count += set[at].count_ones() as usize;
        at += 1;
    }
    count
}

/// The union of the sets of some `cells`, in the first few vectors.
#[inline(always)]
fn meeting<V: Words>(sets: &[Set], cells: &[u8]) -> [V; SET_WORDS] {
    let sets = cells.iter().map_while(|&cell| sets.get(usize::from(cell)));
    union([V::splat(0); _], sets)
}
