//! What a table knows about its pairs: each placement's partners, and how many they are.
//!
//! ```text
//! pairs within a set = 2 × Σ over its members: |the member's earlier partners ∩ the set|
//! survivors' pairs   = all pairs − 2 × Σ over the lost: its partners + pairs within the lost
//! ```
//!
//! The survivors are the placements that fit a board, and the lost are the others. So the work is
//! in step with whichever are fewer. A partner of a placement is one that shares no cell with it.

use super::index::{self, BLOCK, Query, SET_WORDS, Set};
use crate::kernels::{Kernel, Lanes, Task, Words, add_eight};
use crate::model::{MAX_MASKED, MAX_SIZE, Packed, Symmetries};
use core::array;
use core::hint::black_box;
use core::iter::zip;

/// Up to this many blocks, which hold any 11×11 board, a table has rows. They take half a megabyte
/// there. At 12×12 they would take 13 MB, and no cache near the CPU would hold them.
pub const ROW_BLOCKS: usize = 6;
/// Up to this many placements, which is any 12×12 board, their partners are counted in a moment.
const MOST_COUNTED: usize = 1 << 14;

/// A table may have both parts, only the counts, or neither.
#[derive(Clone, Copy, Debug)]
pub struct Partners<'a> {
    /// For each block, and for each placement from that block on, its earlier partners in the
    /// block. An empty set follows each block's rows.
    pub rows: &'a [Set],
    /// How many partners each placement has, and then the sum of these: the number of pairs.
    pub counts: &'a [u64],
}

/// How many rows and how many counts a table of `len` placements gets. The built-in tables are
/// faster up to 8×8, and a microcontroller has no room for them.
pub const fn lengths(size: usize, len: usize) -> (usize, usize) {
    let blocks = len.div_ceil(BLOCK);
    if !cfg!(roomy) || size <= MAX_MASKED || len == 0 || len > MOST_COUNTED {
        (0, 0)
    } else if blocks > ROW_BLOCKS {
        (0, len + 1)
    } else {
        (first_row(blocks, len), len + 1)
    }
}

/// Where the rows of a block begin.
const fn first_row(block: usize, len: usize) -> usize {
    block * (len + 1) - BLOCK * (block * block - block) / 2
}

/// Writes the `rows` and `counts` of a table that has both, from the words of its index.
///
/// `table!` runs this in the compiler, which is slow at loops and calls. So the eight words of a set
/// are spelled out.
#[inline(always)]
pub const fn fill_rows(
    size: usize,
    placements: &[u64],
    index: &[u64],
    rows: &mut [Set],
    counts: &mut [u64],
) {
    let (sets, len, mut at) = (index.as_chunks::<8>().0, placements.len(), 0);
    while at < len {
        let (cells, mut block) = (index::cells(size, placements[at]), 0);
        counts[at] = len as u64;
        while block * BLOCK < len {
            let (first, mut row) = (block * size * size, 0);
            let [mut a, mut b, mut c, mut d, mut e, mut f, mut g, mut h] = [0; 8];
            while row < size {
                let [s, t, u, v, w, x, y, z] = sets[first + cells[row]];
                (a, b, c, d, e, f, g, h) = (a | s, b | t, c | u, d | v, e | w, f | x, g | y, h | z);
                row += 1;
            }
            let met: Set = *[a, b, c, d, e, f, g, h].first_chunk().unwrap();
            counts[at] -= index::count(&met) as u64;
            if let Some(later) = at.checked_sub(block * BLOCK) {
                rows[first_row(block, len) + later] = match later {
                    ..BLOCK => index::others(met, later),
                    _ => *[!a, !b, !c, !d, !e, !f, !g, !h].first_chunk().unwrap(),
                };
            }
            block += 1;
        }
        counts[len] += counts[at];
        at += 1;
    }
}

/// Writes the `counts` of a table that has no rows. Its board's `symmetries` spare most of the work,
/// since a placement has as many partners as each of its images.
pub fn fill_counts(query: &Query, symmetries: Symmetries, counts: &mut [u64]) {
    for (at, &word) in query.placements.iter().enumerate() {
        let (size, mut least) = (query.blocked.size(), word);
        symmetries.for_each_image(size, Packed::from_word(word), |image| {
            least = least.min(image.word())
        });
        counts[at] = match query.placements[..at].binary_search(&least) {
            Ok(earlier) => counts[earlier],
            Err(_) => query.count_partners(&[word]),
        };
        counts[query.placements.len()] += counts[at];
    }
}

impl Partners<'_> {
    /// The survivors' pairs. There must be rows.
    #[inline]
    pub fn count_pairs(&self, kernel: Kernel, query: &Query) -> u64 {
        // Clearing the room for a long list would take a short count a fifth of its time.
        if query.placements.len() <= 2 * BLOCK {
            kernel.run(CountPairs::<2, { room(2) }>(self, query))
        } else {
            kernel.run(CountPairs::<ROW_BLOCKS, { room(ROW_BLOCKS) }>(self, query))
        }
    }

    /// The rows of the placements from `first` on, for the block that holds it.
    #[inline(always)]
    pub fn rows_from(&self, first: usize) -> &[Set] {
        let (block, len) = (first / BLOCK, self.counts.len() - 1);
        &self.rows[first_row(block, len) + first % BLOCK..][..len - first]
    }

    /// The survivors' pairs, from the partners of the lost and the pairs within the lost.
    #[inline(always)]
    pub fn by_the_lost(&self, partners: u64, within: u64) -> u64 {
        self.counts.last().unwrap_or(&0) + within - 2 * partners
    }
}

/// Room to list half the placements of some blocks, and for what is written past the end.
const fn room(blocks: usize) -> usize {
    blocks * BLOCK / 2 + 64
}

struct CountPairs<'a, const BLOCKS: usize, const ROOM: usize>(&'a Partners<'a>, &'a Query<'a>);

impl<const BLOCKS: usize, const ROOM: usize> Task for CountPairs<'_, BLOCKS, ROOM> {
    type Output = u64;

    #[inline(always)]
    fn run<V: Words, L: Lanes>(self) -> u64 {
        let CountPairs(partners, query) = self;
        let (len, mut numbers) = (query.placements.len(), [0; MAX_SIZE * MAX_SIZE]);
        if query.blocked.is_empty() {
            return partners.by_the_lost(0, 0);
        }
        let blocked = query.blocked.numbers(&mut numbers);
        let (mut members, mut lost) = ([[0; SET_WORDS]; BLOCKS], 0);
        for (members, (sets, _)) in zip(&mut members, query.blocks()) {
            *members = index::lost::<V>(sets, blocked);
            lost += index::count(members);
        }
        let are_lost = 2 * lost < len;

        // The members' numbers in order, and where each half of each block begins among them.
        let (mut list, mut starts, mut end) = ([0; ROOM], [[0; 2]; BLOCKS], 0);
        for (block, members) in zip(0..len.div_ceil(BLOCK), &mut members) {
            if !are_lost {
                *members = index::others(*members, len - block * BLOCK);
            }
            for (word, first) in zip(0..SET_WORDS, (block * BLOCK..len).step_by(64)) {
                end += list_bits(members[word], first as u16, &mut list[end..]);
                if 2 * word < SET_WORDS {
                    starts[block][1] = end;
                }
            }
            if let Some(next) = starts.get_mut(block + 1) {
                next[0] = end;
            }
        }
        list[end..][..8].fill(len as u16);

        let mut within = V::splat(0);
        for (block, members) in zip(0..len.div_ceil(BLOCK), &members) {
            let rows = &partners.rows[first_row(block, len) - block * BLOCK..][..=len];
            let [start, middle] = starts[block];
            let eights = list[start..end + 7].as_chunks().0;
            // The first half of a block has no earlier partner in the second.
            let halved = if V::LEN < SET_WORDS { middle } else { start };
            let (short, long) = eights.split_at((halved - start) / 8);
            let mut sums = Sums::new();
            sums.add(rows, short, members, SET_WORDS / 2);
            sums.add(rows, long, members, SET_WORDS);
            within = within.add(sums.total(members));
        }
        if !are_lost {
            return 2 * within.sum();
        }
        let count = |&at: &u16| partners.counts[usize::from(at)];
        partners.by_the_lost(list[..end].iter().map(count).sum(), 2 * within.sum())
    }
}

/// Writes `first` plus the place of each of the `bits` to `room`, and says how many there are.
/// It writes eight numbers for each byte, since a branch on each bit could not be predicted.
#[inline(always)]
fn list_bits(bits: u64, first: u16, room: &mut [u16]) -> usize {
    let (room, mut len) = (&mut room[..64], 0);
    // Without `black_box`, the compiler builds each of these vectors anew from a scalar.
    for (byte, offsets) in zip(bits.to_le_bytes(), black_box(&OFFSETS)) {
        let places = PLACES[usize::from(byte)];
        let numbers: [u16; 8] = array::from_fn(|at| places[at] + offsets[at] + first);
        room[len..len + 8].copy_from_slice(&numbers);
        len += byte.count_ones() as usize;
    }
    len
}

/// Where each byte of a word begins.
static OFFSETS: [[u16; 8]; 8] = [
    [0; 8], [8; 8], [16; 8], [24; 8], [32; 8], [40; 8], [48; 8], [56; 8],
];

/// The places of the bits of each byte, from the lowest.
static PLACES: [[u16; 8]; 256] = {
    let (mut places, mut at) = ([[0; 8]; 256], 0_usize);
    while at < 256 * 8 {
        let (byte, place) = (at / 8, at % 8);
        places[byte][(byte % (1 << place)).count_ones() as usize] = place as u16;
        at += 1;
    }
    places
};

/// The sum of some rows of a block, for each of its placements. Full adders keep the lowest three
/// binary digits, so that only one row in eight needs a population count.
struct Sums<V> {
    digits: [[V; 3]; SET_WORDS],
    /// How many carries out of those digits were at a member.
    eights: V,
}

impl<V: Words> Sums<V> {
    #[inline(always)]
    fn new() -> Self {
        Sums {
            digits: [[V::splat(0); 3]; _],
            eights: V::splat(0),
        }
    }

    /// Adds the first `words` of the listed `rows`.
    #[inline(always)]
    fn add(&mut self, rows: &[Set], list: &[[u16; 8]], members: &Set, words: usize) {
        for eight in list {
            for vector in 0..words.div_ceil(V::LEN) {
                let mut bits = [V::splat(0); 8];
                for (bits, &member) in zip(&mut bits, eight) {
                    *bits = V::load(&rows[usize::from(member)][vector * V::LEN..]);
                }
                let carries = add_eight(&mut self.digits[vector], bits);
                let carries = carries.and(V::load(&members[vector * V::LEN..]));
                self.eights = self.eights.add(carries.count_ones());
            }
        }
    }

    /// The sums of all the `members`, in parts.
    #[inline(always)]
    fn total(&self, members: &Set) -> V {
        let mut total = self.eights;
        for digit in (0..3).rev() {
            total = total.add(total);
            for (digits, members) in zip(&self.digits, members.chunks_exact(V::LEN)) {
                total = total.add(digits[digit].and(V::load(members)).count_ones());
            }
        }
        total
    }
}
