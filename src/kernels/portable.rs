//! The kernels for any CPU, down to a microcontroller.

use super::vector::{Lanes, Words};
use super::{Index, ROOMY_STACK, batch, frontier, index};
use crate::search::{Packed, Rows, Search};
use crate::tables::{self, MASKS, PARTNERS, ordered_pairs};
use core::array;
use core::iter::{self, zip};

/// Where the stack is small there are no vectors either, and a second word only doubles the code.
const WORDS: usize = if ROOMY_STACK { 2 } else { 1 };

/// Finds the survivors as a set, then counts those in each survivor's partner row.
#[inline]
pub fn count_pairs(n: usize, blocked: u64) -> Option<u32> {
    let (masks, partners) = (tables::of_size(&MASKS, n)?, tables::of_size(&PARTNERS, n)?);
    let mut alive = [0_u32; 4];
    for (alive, group) in zip(&mut alive, masks.chunks(32)) {
        *alive = group
            .iter()
            .rfold(0, |later, mask| later << 1 | u32::from(mask & blocked == 0));
    }
    alive[3] = alive[0];

    let mut unordered = 0;
    for (group, rows) in zip(0..3, partners.chunks(32)) {
        let in_reach = u64::from(alive[group]) | u64::from(alive[group + 1]) << 32;
        let mut rest = alive[group];
        while rest != 0 {
            unordered += (rows.get(rest.trailing_zeros() as usize)? & in_reach).count_ones();
            rest &= rest - 1;
        }
    }
    Some(ordered_pairs(n, unordered))
}

pub fn count_pairs_batch(n: usize, blocked: &[u64], counts: &mut [u32]) -> Option<()> {
    batch::count_pairs::<Array<u64, WORDS>>(n, blocked, counts, batch::WORTHWHILE, count_pairs)
}

pub fn count_placements(size: usize, free: &Rows) -> u64 {
    if ROOMY_STACK {
        return frontier::count::<Array<u16, 8>>(size, free);
    }
    let mut search = Search::new(size, *free);
    iter::from_fn(|| search.next_placement()).map(|_| 1).sum()
}

pub fn for_each_placement(size: usize, free: &Rows, visit: &mut dyn FnMut(Packed)) {
    if ROOMY_STACK {
        frontier::for_each::<Array<u16, 8>>(size, free, visit);
    } else {
        let mut search = Search::new(size, *free);
        iter::from_fn(|| search.next_placement()).for_each(visit);
    }
}

pub fn count_disjoint(index: &Index, others: &[Packed]) -> u64 {
    index.count_disjoint::<Array<u64, WORDS>, { index::WORDS / WORDS }>(others)
}

/// A vector in plain Rust. At 128 bits, the compiler can often keep it in a register.
#[derive(Clone, Copy)]
struct Array<T, const LEN: usize>([T; LEN]);

macro_rules! lane_by_lane {
    ($($name:ident($a:ident $(, $b:ident)?) = $lane:expr;)*) => {$(
        #[inline(always)]
        fn $name(self $(, $b: Self)?) -> Self {
            Self(array::from_fn(|lane| {
                let $a = self.0[lane];
                $(let $b = $b.0[lane];)?
                $lane
            }))
        }
    )*};
}

impl Words for Array<u64, WORDS> {
    const LEN: usize = WORDS;

    lane_by_lane! {
        and(a, b) = a & b;
        or(a, b) = a | b;
        xor(a, b) = a ^ b;
        add(a, b) = a + b;
        shl(a, bits) = a << bits;
        shr(a, bits) = a >> bits;
        count_ones(a) = a.count_ones().into();
    }

    #[inline(always)]
    fn splat(value: u64) -> Self {
        Self([value; WORDS])
    }

    #[inline(always)]
    fn load(values: &[u64]) -> Self {
        Self(array::from_fn(|lane| values[lane]))
    }

    #[inline(always)]
    fn to_array(self) -> [u64; 8] {
        array::from_fn(|lane| *self.0.get(lane).unwrap_or(&0))
    }
}

impl Lanes for Array<u16, 8> {
    const LEN: usize = 8;

    lane_by_lane! {
        and(a, b) = a & b;
        and_not(a, b) = a & !b;
        or(a, b) = a | b;
        min(a, b) = a.min(b);
        wrapping_sub(a, b) = a.wrapping_sub(b);
        shift_up(a) = a << 1;
        shift_down(a) = a >> 1;
        where_zero(a, b) = if b == 0 { a } else { 0 };
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self([value; 8])
    }

    #[inline(always)]
    fn load(values: &[u16]) -> Self {
        let values = &values[..8];
        Self(array::from_fn(|lane| values[lane]))
    }

    #[inline(always)]
    fn pack<const F: usize, const N: usize>(
        self,
        fields: [Self; F],
        to: &mut [[u16; N]; F],
        at: usize,
    ) -> usize {
        assert!(at <= N - Self::LEN);
        let mut kept = 0;
        for lane in 0..Self::LEN {
            for (field, to) in zip(&fields, &mut *to) {
                to[at + kept] = field.0[lane];
            }
            kept += usize::from(self.0[lane] != 0);
        }
        kept
    }
}
