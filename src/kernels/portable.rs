//! The kernels for any CPU, down to a microcontroller.

use super::scalar;
use super::vector::{Lanes, Task, Words};
use crate::tables::{self, MASKS, PARTNERS, ordered_pairs};
use core::array;
use core::iter::zip;

pub use super::scalar::count_pairs;

pub const NAME: &str = "portable";

/// The fewest boards that are quicker as a block of a batch than one by one: up to 6×6, for 7×7
/// and for 8×8.
pub const SHORTEST_BLOCKS: [usize; 3] = [16, 16, 24];

/// Without vectors, a second word only doubles the code.
const WORDS: usize = if cfg!(vector_loops) { 2 } else { 1 };

type Wide = Array<u64, WORDS>;

/// Counts the pairs when each colour has its own blocked cells. A pair stands in the partner row of
/// only one of its two placements, so the rows of both colours' survivors are read.
pub fn count_pairs_of_two(n: usize, black: u64, white: u64) -> Option<u32> {
    let masks = tables::of_size(&MASKS, n)?;
    if !cfg!(roomy) {
        // This way is slower, but keeps the partner rows out of a firmware's flash.
        let blacks = masks.iter().filter(|&mask| mask & black == 0);
        return blacks
            .map(|mask| scalar::count_solutions(n, white | mask))
            .sum();
    }
    let (mut blacks, mut whites) = ([0_u32; 3], [0_u32; 3]);
    for (group, masks) in zip(0..3, masks.chunks(32)) {
        for mask in masks.iter().rev() {
            blacks[group] = blacks[group] << 1 | u32::from(mask & black == 0);
            whites[group] = whites[group] << 1 | u32::from(mask & white == 0);
        }
    }
    let mut pairs = ordered_pairs(n, 0);
    for (group, rows) in zip(0..3, tables::of_size(&PARTNERS, n)?.chunks(32)) {
        for (mut rest, others) in [(blacks[group], whites), (whites[group], blacks)] {
            let in_reach = u64::from(others[group]) | u64::from(others[(group + 1) % 3]) << 32;
            while rest != 0 {
                pairs += (rows.get(rest.trailing_zeros() as usize)? & in_reach).count_ones();
                rest &= rest - 1;
            }
        }
    }
    Some(pairs)
}

/// Runs `task` on this kernel's vectors. If this were inlined beside another kernel, the caller
/// would reserve its stack even when the other one runs.
#[cfg_attr(vector_kernels, inline(never))]
pub fn run<T: Task>(task: T) -> T::Output {
    task.run::<Wide, Array<u16, 8>>()
}

/// A vector in plain Rust. At 128 bits, the compiler can often keep it in a register.
#[derive(Clone, Copy)]
struct Array<T, const LEN: usize>([T; LEN]);

macro_rules! lane_by_lane {
    ($($name:ident($a:ident $(, $b:ident)? $(; $bits:ident)?) = $lane:expr;)*) => {$(
        #[inline(always)]
        fn $name(self $(, $b: Self)? $(, $bits: u8)?) -> Self {
            Self(array::from_fn(|lane| {
                let $a = self.0[lane];
                $(let $b = $b.0[lane];)?
                $lane
            }))
        }
    )*};
}

impl Words for Wide {
    const LEN: usize = WORDS;

    lane_by_lane! {
        and(a, b) = a & b;
        or(a, b) = a | b;
        xor(a, b) = a ^ b;
        add(a, b) = a + b;
        shl(a; bits) = a << bits;
        shr(a; bits) = a >> bits;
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
        shift_up(a; bits) = a << bits;
        shift_down(a; bits) = a >> bits;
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
