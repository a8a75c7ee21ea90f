//! The kernels for x86-64 with AVX2, BMI and POPCNT.

use super::bit_counts::{count_ones, count_ones_of_bytes, load, sum};
use super::row_tables;
use crate::kernels::byte_lanes;
use crate::kernels::vector::{Bytes, Lanes, Task, Words, intrinsics};
use crate::tables::ordered_pairs;
use crate::tables::vector::{PACKING, ROW_SUMS};
use core::arch::x86_64::*;
use core::iter::zip;

pub const NAME: &str = "AVX2";
pub const SHORTEST_BLOCKS: [usize; 3] = [72, 88, 112];

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub fn count_pairs(n: usize, blocked: u64) -> Option<u32> {
    let unordered = if n == 8 {
        let alive = row_tables::survivors(blocked);
        sum(count_partners(alive, alive))
    } else {
        row_tables::count_small(n, blocked)?
    };
    Some(ordered_pairs(n, unordered))
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub fn count_pairs_of_two(n: usize, black: u64, white: u64) -> Option<u32> {
    if n != 8 {
        return Some(byte_lanes::count_small::<Half, 2>(n, [black, white])? + ordered_pairs(n, 0));
    }
    let (black, white) = (row_tables::survivors(black), row_tables::survivors(white));
    let sums = _mm256_add_epi64(count_partners(black, white), count_partners(white, black));
    Some(sum(sums))
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub fn run<T: Task>(task: T) -> T::Output {
    task.run::<Register, Register>()
}

/// Counts the `others` in the partner rows of the placements in `owners`, in four parts.
///
/// `ROW_SUMS` holds the sum of the rows of any set of five placements. So 19 look-ups tell how
/// many of the owners' rows each placement is in. The answer is the sum of that over `others`.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn count_partners(owners: [u32; 3], others: [u32; 3]) -> __m256i {
    let fives = ROW_SUMS.0.as_chunks::<32>().0.as_chunks::<32>().0;
    let zero = _mm256_setzero_si256();
    let mut degrees = [zero; 3];
    for (group, lookups) in [6, 6, 7].into_iter().enumerate() {
        for five in 0..lookups {
            let sum = &fives[6 * group + five][owners[group] as usize >> (5 * five) & 31];
            degrees[group] = _mm256_add_epi8(degrees[group], load(sum));
        }
    }

    let bytes = load(&core::array::from_fn(|lane| lane as u8 / 8));
    let bits = _mm256_set1_epi64x(0x8040_2010_0804_0201_u64 as i64);
    let nibble = _mm256_set1_epi8(15);
    let mut total = zero;
    for group in 0..3 {
        let others = _mm256_set1_epi32(others[group] as i32);
        let alive = _mm256_and_si256(_mm256_shuffle_epi8(others, bytes), bits);
        let in_own = _mm256_and_si256(degrees[group], nibble);
        let in_last = _mm256_and_si256(_mm256_srli_epi16::<4>(degrees[(group + 2) % 3]), nibble);
        let degrees = _mm256_add_epi8(in_own, in_last);
        let counted = _mm256_and_si256(degrees, _mm256_cmpeq_epi8(alive, bits));
        total = _mm256_add_epi8(total, counted);
    }
    _mm256_sad_epu8(total, zero)
}

/// Private to this file, and named only by functions that require AVX2. So wherever one of its
/// methods runs, the CPU has AVX2.
#[derive(Clone, Copy)]
struct Register(__m256i);

impl Words for Register {
    intrinsics! {
        u64;
        and(a, b) = _mm256_and_si256(a, b);
        or(a, b) = _mm256_or_si256(a, b);
        xor(a, b) = _mm256_xor_si256(a, b);
        add(a, b) = _mm256_add_epi64(a, b);
        shl(a; bits) = _mm256_sll_epi64(a, _mm_cvtsi32_si128(bits.into()));
        shr(a; bits) = _mm256_srl_epi64(a, _mm_cvtsi32_si128(bits.into()));
        count_ones(a) = count_ones(a);
    }
}

impl Lanes for Register {
    intrinsics! {
        u16;
        and(a, b) = _mm256_and_si256(a, b);
        and_not(a, b) = _mm256_andnot_si256(b, a);
        or(a, b) = _mm256_or_si256(a, b);
        min(a, b) = _mm256_min_epu16(a, b);
        wrapping_sub(a, b) = _mm256_sub_epi16(a, b);
        shift_up(a; bits) = _mm256_sll_epi16(a, _mm_cvtsi32_si128(bits.into()));
        shift_down(a; bits) = _mm256_srl_epi16(a, _mm_cvtsi32_si128(bits.into()));
        where_zero(a, b) = _mm256_and_si256(a, _mm256_cmpeq_epi16(b, _mm256_setzero_si256()));
    }

    /// AVX2 shuffles within each half of a vector, so the halves are packed and stored apart.
    #[inline(always)]
    fn pack<const F: usize, const N: usize>(
        self,
        fields: [Self; F],
        to: &mut [[u16; N]; F],
        at: usize,
    ) -> usize {
        let shuffles = PACKING.0.as_chunks::<16>().0;
        // SAFETY: the CPU has AVX2. Each shuffle is 16 bytes. Each store writes 8 lanes, from
        // lane 0 or from a lane `kept_low <= 8`, into a slice of 16. None needs alignment.
        unsafe {
            let dropped = _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256());
            let dropped = _mm256_movemask_epi8(_mm256_packs_epi16(dropped, dropped));
            let [low, _, high, _] = dropped.to_le_bytes();
            let shuffle = _mm256_loadu2_m128i(
                shuffles[usize::from(high)].as_ptr().cast(),
                shuffles[usize::from(low)].as_ptr().cast(),
            );
            let kept_low = low.count_zeros() as usize;
            for (field, to) in zip(fields, to) {
                let to = to[at..at + 16].as_mut_ptr();
                let packed = _mm256_shuffle_epi8(field.0, shuffle);
                let high = _mm256_extracti128_si256::<1>(packed);
                _mm_storeu_si128(to.cast(), _mm256_castsi256_si128(packed));
                _mm_storeu_si128(to.add(kept_low).cast(), high);
            }
            kept_low + high.count_zeros() as usize
        }
    }
}

/// Half a register. As with [`Register`], only functions that require AVX2 name it.
#[derive(Clone, Copy)]
struct Half(__m128i);

impl Bytes for Half {
    intrinsics! {
        u8;
        and(a, b) = _mm_and_si128(a, b);
        or(a, b) = _mm_or_si128(a, b);
        add(a, b) = _mm_add_epi8(a, b);
        is_zero(a) = _mm_cmpeq_epi8(a, _mm_setzero_si128());
        count_ones(a) = _mm256_castsi256_si128(count_ones_of_bytes(_mm256_zextsi128_si256(a)));
    }

    #[inline(always)]
    fn to_bits(self) -> [Self; 2] {
        // SAFETY: the CPU has AVX2; see the type.
        let [low, high, ..] = unsafe { _mm_movemask_epi8(self.0) }.to_le_bytes();
        [Self::splat(low), Self::splat(high)]
    }

    #[inline(always)]
    fn sum(self) -> u32 {
        // SAFETY: the CPU has AVX2; see the type.
        unsafe {
            let halves = _mm_sad_epu8(self.0, _mm_setzero_si128());
            sum(_mm256_zextsi128_si256(halves))
        }
    }
}
