//! Counts disjoint pairs of placements on boards past the tables.

use crate::kernels::{Kernel, Lanes, ROOMY_STACK, Task, Words};
use crate::search::{MAX_SIZE, Packed, column_of};

/// With 16 words, the index of a 16×16 board just fits a 32 KiB first-level cache.
pub const WORDS: usize = if ROOMY_STACK { 16 } else { 1 };

/// The rows that are looked up anew for each placement. A fixed number lets that loop be unrolled.
/// On a board with fewer rows, the sets of the missing ones are empty.
const BOTTOM_ROWS: usize = 11;

type Members = [u64; WORDS];

/// A few placements, stored as the set of those that use each cell.
#[derive(Debug)]
#[repr(C, align(64))]
pub struct Index {
    users: [[Members; MAX_SIZE]; MAX_SIZE],
    size: usize,
    len: usize,
}

impl Index {
    pub const CAPACITY: usize = 64 * WORDS;

    #[inline]
    pub fn new(size: usize) -> Index {
        Index {
            users: [[[0; WORDS]; MAX_SIZE]; MAX_SIZE],
            size,
            len: 0,
        }
    }

    pub fn push(&mut self, placement: Packed) {
        for (row, users) in self.users[..self.size].iter_mut().enumerate() {
            users[column_of(placement, row)][self.len / 64] |= 1 << (self.len % 64);
        }
        self.len += 1;
    }

    /// The number of pairs of a member and one of `others` that share no cell.
    pub fn count_disjoint(&self, kernel: Kernel, others: &[Packed]) -> u64 {
        kernel.run(CountDisjoint(self, others))
    }

    /// The members that clash with a placement are the union of the sets of its cells.
    ///
    /// Neighbours in a sorted list begin alike, so the union for the top rows is kept until
    /// they change. Any order gives the right count.
    #[inline(always)]
    fn count_with<V: Words>(&self, others: &[Packed]) -> u64 {
        let (top, below) = self.users.split_at(self.size.saturating_sub(BOTTOM_ROWS));
        let bottom = &below[..BOTTOM_ROWS];
        let top_bits = 4 * top.len() as u32;
        let mut clashes = V::splat(0);
        for run in others.chunk_by(|a, b| a ^ b <= u64::MAX >> top_bits) {
            let in_top = union([V::splat(0); WORDS], top, run[0]);
            for placement in run {
                for members in &union(in_top, bottom, placement << top_bits)[..WORDS / V::LEN] {
                    clashes = clashes.add(members.count_ones());
                }
            }
        }
        self.len as u64 * others.len() as u64 - clashes.to_array().iter().sum::<u64>()
    }
}

struct CountDisjoint<'a>(&'a Index, &'a [Packed]);

impl Task for CountDisjoint<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<W: Words, L: Lanes>(self) -> u64 {
        self.0.count_with::<W>(self.1)
    }
}

#[inline(always)]
fn union<V: Words>(
    mut members: [V; WORDS],
    rows: &[[Members; MAX_SIZE]],
    mut placement: Packed,
) -> [V; WORDS] {
    for users in rows {
        let users = &users[column_of(placement, 0)];
        for (part, members) in members[..WORDS / V::LEN].iter_mut().enumerate() {
            *members = members.or(V::load(&users[part * V::LEN..]));
        }
        placement <<= 4;
    }
    members
}
