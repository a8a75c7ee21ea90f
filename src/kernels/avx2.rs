//! The kernels for x86-64 with AVX2, BMI and POPCNT.

use super::vector::{Lanes, Task, Words, intrinsics};
use super::{batch, scalar};
use crate::prebuilt::ordered_pairs;
use crate::prebuilt::vector::{DEGREES, PACKING, ROW_BYTES};
use core::arch::x86_64::*;
use core::iter::zip;

/// Keeps a byte for each of the 92 placements, in three vectors. Each four survivors look up how
/// many of them every placement is a partner of, and the survivors' bytes add up to the answer.
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub fn count_pairs(n: usize, blocked: u64) -> Option<u32> {
    if n != 8 {
        return scalar::count_pairs(n, blocked);
    }
    let zero = _mm256_setzero_si256();
    let board = _mm256_set1_epi64x(blocked as i64);
    let mut hits = [zero; 3];
    for (row, queens) in ROW_BYTES.0.as_chunks::<96>().0.iter().enumerate() {
        let blocked = _mm256_shuffle_epi8(board, _mm256_set1_epi8(row as i8));
        for (hits, queens) in zip(&mut hits, queens.as_chunks().0) {
            *hits = _mm256_or_si256(*hits, _mm256_and_si256(blocked, load(queens)));
        }
    }
    let alive = hits.map(|hits| _mm256_cmpeq_epi8(hits, zero));

    let mut degrees = [zero; 3];
    add_degrees::<0>(alive[0], &mut degrees);
    add_degrees::<1>(alive[1], &mut degrees);
    add_degrees::<2>(alive[2], &mut degrees);

    // A degree is at most 63, so three of them fit a byte.
    let mut bytes = zero;
    for (degrees, alive) in zip(degrees, alive) {
        bytes = _mm256_add_epi8(bytes, _mm256_and_si256(degrees, alive));
    }
    let sums = _mm256_sad_epu8(bytes, zero);
    let sums = _mm_add_epi64(
        _mm256_castsi256_si128(sums),
        _mm256_extracti128_si256::<1>(sums),
    );
    let sum = _mm_add_epi64(sums, _mm_unpackhi_epi64(sums, sums));
    Some(ordered_pairs(n, _mm_cvtsi128_si32(sum) as u32))
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub fn count_pairs_batch(n: usize, blocked: &[u64], counts: &mut [u32]) -> Option<()> {
    batch::count_pairs::<Register>(n, blocked, counts, 96, |n, blocked| count_pairs(n, blocked))
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub fn run<T: Task>(task: T) -> T::Output {
    task.run::<Register, Register>()
}

/// Adds the partner rows of one group's survivors to the degrees of that group and the next.
#[inline]
#[target_feature(enable = "avx2")]
fn add_degrees<const GROUP: usize>(alive: __m256i, degrees: &mut [__m256i; 3]) {
    let fours = DEGREES
        .0
        .as_chunks::<32>()
        .0
        .as_chunks::<2>()
        .0
        .as_chunks::<16>()
        .0;
    let survivors = _mm256_movemask_epi8(alive) as usize;
    for (four, subsets) in zip(0..8, &fours[8 * GROUP..]) {
        let [own, next] = &subsets[survivors >> (4 * four) & 15];
        degrees[GROUP] = _mm256_add_epi8(degrees[GROUP], load(own));
        degrees[(GROUP + 1) % 3] = _mm256_add_epi8(degrees[(GROUP + 1) % 3], load(next));
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(bytes: &[u8; 32]) -> __m256i {
    // SAFETY: the reference covers the 32 bytes, and the load needs no alignment.
    unsafe { _mm256_loadu_si256(bytes.as_ptr().cast()) }
}

/// The set bits of each word, looked up a nibble at a time.
#[inline]
#[target_feature(enable = "avx2")]
fn count_ones(words: __m256i) -> __m256i {
    let table = load(
        &const {
            let mut table = [0; 32];
            let mut at = 0;
            while at < 32 {
                table[at] = (at % 16).count_ones() as u8;
                at += 1;
            }
            table
        },
    );
    let nibble = _mm256_set1_epi8(15);
    let low = _mm256_shuffle_epi8(table, _mm256_and_si256(words, nibble));
    let high = _mm256_shuffle_epi8(
        table,
        _mm256_and_si256(_mm256_srli_epi16::<4>(words), nibble),
    );
    _mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256())
}

/// Private to this file, and named only by functions that require AVX2. So wherever one of its
/// methods runs, the CPU has AVX2.
#[derive(Clone, Copy)]
struct Register(__m256i);

impl Words for Register {
    const LEN: usize = 4;

    intrinsics! {
        and(a, b) = _mm256_and_si256(a, b);
        or(a, b) = _mm256_or_si256(a, b);
        xor(a, b) = _mm256_xor_si256(a, b);
        add(a, b) = _mm256_add_epi64(a, b);
        shl(a, bits) = _mm256_sllv_epi64(a, bits);
        shr(a, bits) = _mm256_srlv_epi64(a, bits);
        count_ones(a) = count_ones(a);
    }

    #[inline(always)]
    fn splat(value: u64) -> Self {
        // SAFETY: the CPU has AVX2; see the type.
        Self(unsafe { _mm256_set1_epi64x(value as i64) })
    }

    #[inline(always)]
    fn load(values: &[u64]) -> Self {
        // SAFETY: the CPU has AVX2, the slice is 32 bytes long, and the load needs no alignment.
        Self(unsafe { _mm256_loadu_si256(values[..4].as_ptr().cast()) })
    }

    #[inline(always)]
    fn to_array(self) -> [u64; 8] {
        let mut words = [0; 8];
        // SAFETY: the CPU has AVX2, the array is over 32 bytes long, and the store needs no alignment.
        unsafe { _mm256_storeu_si256(words.as_mut_ptr().cast(), self.0) };
        words
    }
}

impl Lanes for Register {
    const LEN: usize = 16;

    intrinsics! {
        and(a, b) = _mm256_and_si256(a, b);
        and_not(a, b) = _mm256_andnot_si256(b, a);
        or(a, b) = _mm256_or_si256(a, b);
        min(a, b) = _mm256_min_epu16(a, b);
        wrapping_sub(a, b) = _mm256_sub_epi16(a, b);
        shift_up(a) = _mm256_slli_epi16::<1>(a);
        shift_down(a) = _mm256_srli_epi16::<1>(a);
        where_zero(a, b) = _mm256_and_si256(a, _mm256_cmpeq_epi16(b, _mm256_setzero_si256()));
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        // SAFETY: the CPU has AVX2; see the type.
        Self(unsafe { _mm256_set1_epi16(value as i16) })
    }

    #[inline(always)]
    fn load(values: &[u16]) -> Self {
        // SAFETY: the CPU has AVX2, the slice is 32 bytes long, and the load needs no alignment.
        Self(unsafe { _mm256_loadu_si256(values[..16].as_ptr().cast()) })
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
                _mm_storeu_si128(to.cast(), _mm256_castsi256_si128(packed));
                _mm_storeu_si128(
                    to.add(kept_low).cast(),
                    _mm256_extracti128_si256::<1>(packed),
                );
            }
            kept_low + high.count_zeros() as usize
        }
    }
}
