//! Counts disjoint pairs of placements directly, by testing one against a thousand at once.

use crate::kernels::{Kernel, Lanes, Task, Words, into_cells};
use crate::model::{MAX_SIZE, Packed};
use core::array;

/// With 16 words, the index of a 16×16 board just fits a 32 KiB first-level cache.
const WIDE: usize = if cfg!(roomy) { 16 } else { 1 };

/// Up to `64 * WORDS` placements, its *members*. Each cell of the top `rows` rows has a set, with a
/// bit for each member that has a queen there.
#[derive(Debug)]
#[repr(C, align(64))]
pub struct Index<const WORDS: usize = WIDE> {
    sets: [[[u64; WORDS]; MAX_SIZE]; MAX_SIZE],
    rows: usize,
    len: usize,
}

/// An index of half as many members, which takes half the stack.
pub type NarrowIndex = Index<{ WIDE.div_ceil(2) }>;

impl<const WORDS: usize> Index<WORDS> {
    pub const CAPACITY: usize = 64 * WORDS;

    #[inline(always)]
    pub fn new() -> Self {
        Index {
            sets: [[[0; WORDS]; MAX_SIZE]; MAX_SIZE],
            rows: 0,
            len: 0,
        }
    }

    /// Replaces the members. Only their first `rows` rows count.
    pub fn load(&mut self, kernel: Kernel, members: &[u64], rows: usize) {
        (self.rows, self.len) = (rows, members.len().min(Self::CAPACITY));
        kernel.run(Load(self, members));
    }

    /// The same, for the placements that `produce` hands to its argument.
    #[inline(never)]
    pub fn load_from(
        &mut self,
        kernel: Kernel,
        rows: usize,
        produce: impl FnOnce(&mut dyn FnMut(Packed)),
    ) {
        let (mut members, mut len) = ([[0; 64]; WORDS], 0);
        let members = members.as_flattened_mut();
        produce(&mut |member| {
            members[len] = member.word();
            len += 1;
        });
        self.load(kernel, &members[..len], rows);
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

/// Fills an index. It transposes the members' bits, so that one vector holds the same binary digit
/// of a row's column for all members. Four such digits spell a column, so a cell's set is the AND
/// of four vectors or their complements.
struct Load<'a, const WORDS: usize>(&'a mut Index<WORDS>, &'a [u64]);

impl<const WORDS: usize> Task for Load<'_, WORDS> {
    type Output = ();

    #[inline(always)]
    fn run<V: Words, L: Lanes>(self) {
        const { assert!(WORDS.is_multiple_of(V::LEN)) };
        let Load(index, members) = self;
        for vector in 0..WORDS / V::LEN {
            let members = members
                .get(64 * V::LEN * vector..index.len)
                .unwrap_or_default();
            let mut planes = [V::splat(0); 64];
            if !members.is_empty() {
                // A placement takes all eight bytes of its word.
                into_cells(8, members, &mut planes);
            }
            let present = V::load(&array::from_fn::<_, 8, _>(|lane| {
                !u64::MAX.unbounded_shl(members.len().saturating_sub(lane).div_ceil(V::LEN) as u32)
            }));
            for (row, stored) in index.sets.iter_mut().enumerate().take(index.rows) {
                let mut sets = [present; MAX_SIZE];
                for digit in 0..4 {
                    let plane = planes[Packed::bit_of(row, digit)];
                    for column in 0..1 << digit {
                        sets[column | 1 << digit] = sets[column].and(plane);
                        sets[column] = sets[column].xor(sets[column | 1 << digit]);
                    }
                }
                for (stored, set) in stored.iter_mut().zip(sets) {
                    stored[vector * V::LEN..][..V::LEN].copy_from_slice(&set.to_array()[..V::LEN]);
                }
            }
        }
    }
}

/// Counts the members that share a cell with each of some placements. It adds the counts up, or
/// hands each to the visitor if there is one.
///
/// Those members are the union of the sets of the placement's cells. Neighbours in a sorted list
/// begin alike, so the union for the top rows is kept until they change. The list need not be
/// sorted.
struct Clashes<'a, const WORDS: usize, F>(&'a Index<WORDS>, &'a [u64], Option<F>);

impl<const WORDS: usize, F: FnMut(Packed, u64)> Task for Clashes<'_, WORDS, F> {
    type Output = u64;

    #[inline(always)]
    fn run<V: Words, L: Lanes>(self) -> u64 {
        // A loop over a known number of rows is unrolled, with constant shifts and offsets.
        match self.0.rows {
            _ if !cfg!(roomy) => self.count::<V, 0>(),
            3 => self.count::<V, 3>(),
            4 => self.count::<V, 4>(),
            5 => self.count::<V, 5>(),
            6 => self.count::<V, 6>(),
            7 => self.count::<V, 7>(),
            8 => self.count::<V, 8>(),
            9 => self.count::<V, 9>(),
            10 => self.count::<V, 10>(),
            11.. => self.count::<V, 11>(),
            _ => self.count::<V, 0>(),
        }
    }
}

impl<const WORDS: usize, F: FnMut(Packed, u64)> Clashes<'_, WORDS, F> {
    /// Looks up the last `FRESH` rows anew for each placement.
    #[inline(always)]
    fn count<V: Words, const FRESH: usize>(self) -> u64 {
        let Clashes(index, others, mut visit) = self;
        let kept = index.rows - FRESH;
        let (top, bottom) = (&index.sets[..kept], &index.sets[kept..][..FRESH]);
        let prefix = |&word: &u64| Packed::from_word(word).prefix(kept);
        let (mut clashes, mut last) = (V::splat(0), None);
        let mut in_top = [V::splat(0); WORDS];
        for word in others {
            let other = Packed::from_word(*word);
            if kept > 0 && last.replace(prefix(word)) != Some(prefix(word)) {
                in_top = union([V::splat(0); WORDS], sets_of(other, top));
            }
            let met = union(in_top, sets_of(other.starting_at(kept), bottom));
            for members in &met[..WORDS / V::LEN] {
                clashes = clashes.add(members.count_ones());
            }
            if let Some(visit) = &mut visit {
                visit(other, clashes.sum());
                clashes = V::splat(0);
            }
        }
        clashes.sum()
    }
}

/// The union of `members` and some `sets`. Only the first `WORDS / V::LEN` vectors are in use,
/// since stable Rust cannot give an array that length.
#[inline(always)]
pub fn union<'a, V: Words, const WORDS: usize>(
    mut members: [V; WORDS],
    sets: impl Iterator<Item = &'a [u64; WORDS]>,
) -> [V; WORDS] {
    const { assert!(WORDS.is_multiple_of(V::LEN)) };
    for set in sets {
        for (vector, members) in members[..WORDS / V::LEN].iter_mut().enumerate() {
            *members = members.or(V::load(&set[vector * V::LEN..]));
        }
    }
    members
}

/// The sets of the cells that a placement has in some `rows`.
#[inline(always)]
fn sets_of<Set>(placement: Packed, rows: &[[Set; MAX_SIZE]]) -> impl Iterator<Item = &Set> {
    let rows = rows.iter().enumerate();
    rows.map(move |(row, sets)| &sets[placement.column(row)])
}
