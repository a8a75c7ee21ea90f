//! Counts disjoint pairs of placements on boards past the tables.

use crate::cells::MAX_SIZE;
use crate::kernels::{Kernel, Lanes, ROOMY_STACK, Task, Words};
use crate::packed::Packed;

/// With 16 words, the index of a 16×16 board just fits a 32 KiB first-level cache.
const WORDS: usize = if ROOMY_STACK { 16 } else { 1 };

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
            users[placement.column(row)][self.len / 64] |= 1 << (self.len % 64);
        }
        self.len += 1;
    }

    /// The number of pairs of a member and one of `others` that share no cell.
    pub fn count_disjoint(&self, kernel: Kernel, others: &[u64]) -> u64 {
        self.len as u64 * others.len() as u64 - kernel.run(Clashes(self, others, None::<fn(_, _)>))
    }

    /// The same, for the placements that `produce` hands to its argument.
    pub fn count_disjoint_from(&self, produce: impl FnOnce(&mut dyn FnMut(Packed))) -> u64 {
        let (mut waiting, mut len, mut count) = ([0; 128], 0, 0);
        produce(&mut |other| {
            waiting[len] = other.word();
            len = (len + 1) % waiting.len();
            if len == 0 {
                count += self.count_disjoint(Kernel::best(), &waiting);
            }
        });
        count + self.count_disjoint(Kernel::best(), &waiting[..len])
    }

    /// Visits each of `others` with the number of members that share no cell with it.
    pub fn for_each_count(
        &self,
        kernel: Kernel,
        others: &[u64],
        mut visit: impl FnMut(Packed, u64),
    ) {
        let visit = |other: Packed, clashes: u64| visit(other, self.len as u64 - clashes);
        kernel.run(Clashes(self, others, Some(visit)));
    }
}

/// Counts the members that share a cell with some placements: in all, or else for each.
///
/// They are the union of the sets of a placement's cells. Neighbours in a sorted list begin alike,
/// so the union for the top rows is kept until they change. Any order gives the right count.
struct Clashes<'a, F>(&'a Index, &'a [u64], Option<F>);

impl<F: FnMut(Packed, u64)> Task for Clashes<'_, F> {
    type Output = u64;

    #[inline(always)]
    fn run<V: Words, L: Lanes>(self) -> u64 {
        const { assert!(WORDS.is_multiple_of(V::LEN)) };
        let Clashes(index, others, mut visit) = self;
        let (top, below) = index.users.split_at(index.size.saturating_sub(BOTTOM_ROWS));
        let bottom = &below[..BOTTOM_ROWS];
        let prefix = |&word: &u64| Packed::from_word(word).prefix(top.len());
        let mut clashes = V::splat(0);
        for run in others.chunk_by(|a, b| prefix(a) == prefix(b)) {
            let in_top = union([V::splat(0); WORDS], top, Packed::from_word(run[0]));
            for &word in run {
                let other = Packed::from_word(word);
                for members in
                    &union(in_top, bottom, other.starting_at(top.len()))[..WORDS / V::LEN]
                {
                    clashes = clashes.add(members.count_ones());
                }
                if let Some(visit) = &mut visit {
                    visit(other, clashes.to_array().iter().sum());
                    clashes = V::splat(0);
                }
            }
        }
        clashes.to_array().iter().sum()
    }
}

#[inline(always)]
fn union<V: Words>(
    mut members: [V; WORDS],
    rows: &[[Members; MAX_SIZE]],
    placement: Packed,
) -> [V; WORDS] {
    for (users, column) in rows.iter().zip(placement.columns()) {
        let users = &users[column];
        for (part, members) in members[..WORDS / V::LEN].iter_mut().enumerate() {
            *members = members.or(V::load(&users[part * V::LEN..]));
        }
    }
    members
}
