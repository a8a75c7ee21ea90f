//! The kernels for x86-64 with AVX-512 F, BW, VBMI2 and VPOPCNTDQ: Ice Lake, Zen 4 and later.

use super::{avx2, row_tables};
use crate::kernels::vector::{Lanes, Task, Words, intrinsics};
use crate::tables::ordered_pairs;
use crate::tables::vector::PARTNER_WORDS;
use core::arch::x86_64::*;
use core::iter::zip;

pub const NAME: &str = "AVX-512";
pub const SHORTEST_BLOCKS: [usize; 3] = [96, 112, 160];

#[target_feature(enable = "avx512bw,avx512vbmi2,avx512vpopcntdq,bmi1,bmi2,popcnt")]
pub fn count_pairs(n: usize, blocked: u64) -> Option<u32> {
    let unordered = if n == 8 {
        let alive = row_tables::survivors(blocked);
        _mm512_reduce_add_epi32(count_partners(alive, alive)) as u32
    } else {
        row_tables::count_small(n, blocked)?
    };
    Some(ordered_pairs(n, unordered))
}

#[target_feature(enable = "avx512bw,avx512vbmi2,avx512vpopcntdq,bmi1,bmi2,popcnt")]
pub fn count_pairs_of_two(n: usize, black: u64, white: u64) -> Option<u32> {
    if n != 8 {
        return avx2::count_pairs_of_two(n, black, white);
    }
    let (black, white) = (row_tables::survivors(black), row_tables::survivors(white));
    let sums = _mm512_add_epi32(count_partners(black, white), count_partners(white, black));
    Some(_mm512_reduce_add_epi32(sums) as u32)
}

#[target_feature(enable = "avx512bw,avx512vbmi2,avx512vpopcntdq,bmi1,bmi2,popcnt")]
pub fn run<T: Task>(task: T) -> T::Output {
    task.run::<Register, Register>()
}

/// Counts the `others` in the partner rows of the placements in `owners`, in 16 parts.
///
/// A row is two 32-bit words. With a lane for each word, one mask serves 16 rows.
#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi2,avx512vpopcntdq,bmi1,bmi2,popcnt")]
fn count_partners(owners: [u32; 3], others: [u32; 3]) -> __m512i {
    let words = PARTNER_WORDS.0.as_chunks::<64>().0.as_chunks::<4>().0;
    let mut sums = _mm512_setzero_si512();
    for (group, words) in zip(0..3, words) {
        for (at, words) in words.iter().enumerate() {
            let others = _mm512_set1_epi32(others[(group + at / 2) % 3] as i32);
            let owners = (owners[group] >> (16 * (at % 2))) as u16;
            let partners = _mm512_maskz_and_epi32(owners, others, load(words));
            sums = _mm512_add_epi32(sums, _mm512_popcnt_epi32(partners));
        }
    }
    sums
}

#[inline]
#[target_feature(enable = "avx512f")]
fn load(words: &[u8; 64]) -> __m512i {
    // SAFETY: the reference covers the 64 bytes, and the load needs no alignment.
    unsafe { _mm512_loadu_si512(words.as_ptr().cast()) }
}

/// Private to this file, and named only by functions that require AVX-512. So wherever one of its
/// methods runs, the CPU has AVX-512.
#[derive(Clone, Copy)]
struct Register(__m512i);

impl Words for Register {
    intrinsics! {
        u64;
        and(a, b) = _mm512_and_si512(a, b);
        or(a, b) = _mm512_or_si512(a, b);
        xor(a, b) = _mm512_xor_si512(a, b);
        add(a, b) = _mm512_add_epi64(a, b);
        shl(a; bits) = _mm512_sll_epi64(a, _mm_cvtsi32_si128(bits.into()));
        shr(a; bits) = _mm512_srl_epi64(a, _mm_cvtsi32_si128(bits.into()));
        count_ones(a) = _mm512_popcnt_epi64(a);
    }

    /// One instruction, from its truth table. The compiler would take three.
    #[inline(always)]
    fn majority(self, a: Self, b: Self) -> Self {
        // SAFETY: the CPU has AVX-512; see the type.
        Self(unsafe { _mm512_ternarylogic_epi64::<0b1110_1000>(self.0, a.0, b.0) })
    }
}

impl Lanes for Register {
    intrinsics! {
        u16;
        and(a, b) = _mm512_and_si512(a, b);
        and_not(a, b) = _mm512_andnot_si512(b, a);
        or(a, b) = _mm512_or_si512(a, b);
        min(a, b) = _mm512_min_epu16(a, b);
        wrapping_sub(a, b) = _mm512_sub_epi16(a, b);
        shift_up(a; bits) = _mm512_sll_epi16(a, _mm_cvtsi32_si128(bits.into()));
        shift_down(a; bits) = _mm512_srl_epi16(a, _mm_cvtsi32_si128(bits.into()));
        where_zero(a, b) = _mm512_maskz_mov_epi16(_mm512_testn_epi16_mask(b, b), a);
    }

    /// Compresses in a register: compressing straight to memory is very slow on Zen 4.
    #[inline(always)]
    fn pack<const F: usize, const N: usize>(
        self,
        fields: [Self; F],
        to: &mut [[u16; N]; F],
        at: usize,
    ) -> usize {
        // SAFETY: the CPU has AVX-512, each slice is 64 bytes long, and the stores need no
        // alignment.
        unsafe {
            let kept = _mm512_test_epi16_mask(self.0, self.0);
            for (field, to) in zip(fields, to) {
                let packed = _mm512_mask_compress_epi16(field.0, kept, field.0);
                _mm512_storeu_si512(to[at..at + 32].as_mut_ptr().cast(), packed);
            }
            kept.count_ones() as usize
        }
    }
}
