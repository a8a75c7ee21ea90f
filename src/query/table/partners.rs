//! What a table knows about its pairs: each placement's partners, and how many they are.
//!
//! ```text
//! pairs within a set = 2 × Σ over its members: |the member's earlier partners ∩ the set|
//! survivors' pairs   = all pairs − 2 × Σ over the lost: its partners + pairs within the lost
//! ```
//!
//! So the work is in step with the survivors or with the lost, whichever are fewer.

use super::index::{self, BLOCK, Query, SET_WORDS, Set};
use crate::kernels::{Kernel, Lanes, Task, Words, add_bits};
use crate::model::{MAX_MASKED, MAX_SIZE, Packed};
use core::array;
use core::iter::zip;

/// Up to this many blocks, which hold any 11×11 board, the rows fit a second-level cache.
const ROW_BLOCKS: usize = 6;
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
    if !cfg!(desktop) || size <= MAX_MASKED || len == 0 || len > MOST_COUNTED {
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

/// Writes that many `rows` and `counts`, which must be zero, from the `sets` of the index.
#[inline(always)]
pub const fn fill(
    size: usize,
    placements: &[u64],
    sets: &[Set],
    rows: &mut [Set],
    counts: &mut [u64],
) {
    let (len, mut block) = (placements.len(), 0);
    while block * BLOCK < len && !counts.is_empty() {
        let sets = sets.split_at(block * size * size).1;
        let (start, mut at) = (block * BLOCK, 0);
        let beyond = index::others(index::others([0; _], len - start), BLOCK);
        while at < len {
            let (mut met, mut row, mut columns) = (beyond, 0, placements[at]);
            while row < size {
                met = union(
                    met,
                    &sets[row * size + Packed::from_word(columns).column(0)],
                );
                (row, columns) = (row + 1, columns << 4);
            }
            let mut word = 0;
            while word < SET_WORDS {
                counts[at] += met[word].count_zeros() as u64;
                word += 1;
            }
            if at >= start && !rows.is_empty() {
                rows[first_row(block, len) + at - start] = index::others(met, at - start);
            }
            if start + BLOCK >= len {
                counts[len] += counts[at];
            }
            at += 1;
        }
        block += 1;
    }
}

#[inline(always)]
const fn union(mut set: Set, other: &Set) -> Set {
    let mut word = 0;
    while word < SET_WORDS {
        set[word] |= other[word];
        word += 1;
    }
    set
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

    /// The survivors' pairs, from the partners of the lost and the pairs within the lost.
    #[inline(always)]
    pub fn by_the_lost(&self, partners: u64, within: u64) -> u64 {
        self.counts.last().unwrap_or(&0) + within - 2 * partners
    }
}

/// Room to list half the placements of some blocks, and for a vector that is stored past the end.
const fn room(blocks: usize) -> usize {
    blocks * BLOCK / 2 + 32
}

struct CountPairs<'a, const BLOCKS: usize, const ROOM: usize>(&'a Partners<'a>, &'a Query<'a>);

impl<const BLOCKS: usize, const ROOM: usize> Task for CountPairs<'_, BLOCKS, ROOM> {
    type Output = u64;

    #[inline(always)]
    fn run<V: Words, L: Lanes>(self) -> u64 {
        let CountPairs(partners, query) = self;
        let (len, mut numbers) = (query.placements.len(), [0; MAX_SIZE * MAX_SIZE]);
        let blocked = query.blocked.numbers(&mut numbers);
        if blocked.is_empty() {
            return partners.by_the_lost(0, 0);
        }
        let (mut members, mut lost) = ([[0; SET_WORDS]; BLOCKS], 0);
        for (members, (sets, _)) in zip(&mut members, query.blocks()) {
            *members = index::lost::<V>(sets, blocked);
            lost += index::count(members);
        }
        let are_lost = 2 * lost < len;

        let (mut list, mut starts, mut end) = ([[0; ROOM]], [0; BLOCKS], 0);
        for (block, members) in zip(0..len.div_ceil(BLOCK), &mut members) {
            if !are_lost {
                *members = index::others(*members, len - block * BLOCK);
            }
            starts[block] = end;
            end = append::<L, ROOM>(members, block * BLOCK, len, &mut list, end);
        }
        let [list] = &mut list;
        list[end..end + 8].fill(len as u16);

        let mut within = V::splat(0);
        for (block, members) in zip(0..len.div_ceil(BLOCK), &members) {
            let rows = &partners.rows[first_row(block, len) - block * BLOCK..][..=len];
            let eights = list[starts[block]..end + 7].as_chunks().0;
            within = within.add(count_in_rows::<V>(rows, eights, members));
        }
        if !are_lost {
            return 2 * within.sum();
        }
        let counts = list[..end]
            .iter()
            .map(|&at| partners.counts[usize::from(at)]);
        partners.by_the_lost(counts.sum(), 2 * within.sum())
    }
}

/// Writes the numbers of a block's `members` to the `list` from `end` on, in any order, and gives
/// the new end. Each lane takes 16 placements, so no branch depends on the board.
#[inline(always)]
fn append<L: Lanes, const ROOM: usize>(
    members: &Set,
    first: usize,
    len: usize,
    list: &mut [[u16; ROOM]; 1],
    mut end: usize,
) -> usize {
    let fields: [u16; BLOCK / 16] = array::from_fn(|at| (members[at / 4] >> (at % 4 * 16)) as u16);
    let offsets: [u16; 32] = array::from_fn(|lane| 16 * lane as u16);
    for (fields, first) in zip(
        fields.chunks_exact(L::LEN),
        (first..len).step_by(16 * L::LEN),
    ) {
        let (fields, numbers) = (
            L::load(fields),
            L::load(&offsets).or(L::splat(first as u16)),
        );
        for bit in 0..16 {
            end += fields
                .and(L::splat(1 << bit))
                .pack([numbers.or(L::splat(bit))], list, end);
        }
    }
    end
}

/// Counts the bits of `members` in the listed rows. Full adders sum eight rows to one vector of
/// carries, so that only one in eight needs a population count.
#[inline(always)]
fn count_in_rows<V: Words>(rows: &[Set], eights: &[[u16; 8]], members: &Set) -> V {
    let (mut digits, mut total) = ([[V::splat(0); 3]; SET_WORDS], V::splat(0));
    let digits = &mut digits[..SET_WORDS / V::LEN];
    let count =
        |bits: V, vector: usize| bits.and(V::load(&members[vector * V::LEN..])).count_ones();
    for eight in eights {
        for (vector, [ones, twos, fours]) in digits.iter_mut().enumerate() {
            let row = |at: usize| V::load(&rows[usize::from(eight[at])][vector * V::LEN..]);
            let low = add_bits(
                twos,
                add_bits(ones, row(0), row(1)),
                add_bits(ones, row(2), row(3)),
            );
            let high = add_bits(
                twos,
                add_bits(ones, row(4), row(5)),
                add_bits(ones, row(6), row(7)),
            );
            total = total.add(count(add_bits(fours, low, high), vector));
        }
    }
    for digit in (0..3).rev() {
        total = total.add(total);
        for (vector, digits) in digits.iter().enumerate() {
            total = total.add(count(digits[digit], vector));
        }
    }
    total
}
