//! NEON's vectors for batches and tasks. They take two registers at a time: there are 32, and a
//! pair loads in one instruction.

use super::register_pair::RegisterPair;
use crate::kernels::vector::{Lanes, Task, Words, even_fields, intrinsics};
use crate::tables::vector::PACKING;
use core::arch::aarch64::*;
use core::arch::asm;
use core::array;
use core::iter::zip;
use core::mem::transmute;

#[inline(never)]
pub fn run<T: Task>(task: T) -> T::Output {
    task.run::<RegisterPair<U64x2>, RegisterPair<U16x8>>()
}

// This file is built only for a target that has NEON, so these types stand for a CPU that has it.
#[derive(Clone, Copy)]
struct U16x8(uint16x8_t);
#[derive(Clone, Copy)]
struct U64x2(uint64x2_t);

impl Words for U64x2 {
    intrinsics! {
        u64;
        and(a, b) = vandq_u64(a, b);
        or(a, b) = vorrq_u64(a, b);
        xor(a, b) = veorq_u64(a, b);
        add(a, b) = vaddq_u64(a, b);
        shl(a; bits) = vshlq_u64(a, vdupq_n_s64(bits.into()));
        shr(a; bits) = vshlq_u64(a, vdupq_n_s64(-i64::from(bits)));
        count_ones(a) = vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u64(a)))));
    }

    #[inline(always)]
    fn majority(self, a: Self, b: Self) -> Self {
        a.xor(b).select(self, a)
    }

    /// Fields of whole bytes take one instruction for each result.
    #[inline(always)]
    fn trade<const BITS: u8>(self, other: Self) -> [Self; 2] {
        macro_rules! whole_lanes {
            ($lanes:ty, $even:ident, $odd:ident) => {{
                // SAFETY: the CPU has NEON, and a register is plain bits, whatever its lanes.
                unsafe {
                    let [a, b] = transmute::<[Self; 2], [$lanes; 2]>([self, other]);
                    transmute::<[$lanes; 2], [Self; 2]>([$even(a, b), $odd(a, b)])
                }
            }};
        }
        let even = Self::splat(even_fields(BITS));
        match BITS {
            8 => whole_lanes!(uint8x16_t, vtrn1q_u8, vtrn2q_u8),
            16 => whole_lanes!(uint16x8_t, vtrn1q_u16, vtrn2q_u16),
            32 => whole_lanes!(uint32x4_t, vtrn1q_u32, vtrn2q_u32),
            _ => [
                even.select(self, other.shl(BITS)),
                even.select(self.shr(BITS), other),
            ],
        }
    }
}

impl U64x2 {
    /// The bits of `ones` where `self` has a one, and of `zeros` elsewhere. The compiler would
    /// take the intrinsic apart into three instructions.
    #[inline(always)]
    fn select(mut self, ones: Self, zeros: Self) -> Self {
        // SAFETY: the CPU has NEON, and this touches only the registers named.
        unsafe {
            asm!(
                "bsl {0:v}.16b, {1:v}.16b, {2:v}.16b",
                inout(vreg) self.0, in(vreg) ones.0, in(vreg) zeros.0,
                options(pure, nomem, nostack, preserves_flags),
            );
        }
        self
    }
}

impl Lanes for U16x8 {
    intrinsics! {
        u16;
        and(a, b) = vandq_u16(a, b);
        and_not(a, b) = vbicq_u16(a, b);
        or(a, b) = vorrq_u16(a, b);
        min(a, b) = vminq_u16(a, b);
        wrapping_sub(a, b) = vsubq_u16(a, b);
        shift_up(a; bits) = vshlq_u16(a, vdupq_n_s16(bits.into()));
        shift_down(a; bits) = vshlq_u16(a, vdupq_n_s16(-i16::from(bits)));
        where_zero(a, b) = vandq_u16(a, vceqzq_u16(b));
    }

    /// One sum over the dropped lanes gives their set in its low byte, and their number above it.
    #[inline(always)]
    fn pack<const F: usize, const N: usize>(
        self,
        fields: [Self; F],
        to: &mut [[u16; N]; F],
        at: usize,
    ) -> usize {
        assert!(at <= N - Self::LEN);
        let weights = Self::load(&array::from_fn::<_, 8, _>(|lane| 0x100 | 1 << lane));
        // SAFETY: the CPU has NEON, and each slice is 16 bytes long.
        unsafe {
            let [dropped, count] = vaddvq_u16(weights.where_zero(self).0).to_le_bytes();
            let shuffle = vld1q_u8(PACKING.0.as_chunks::<16>().0[usize::from(dropped)].as_ptr());
            for (field, to) in zip(fields, to) {
                let packed = vqtbl1q_u8(vreinterpretq_u8_u16(field.0), shuffle);
                vst1q_u16(to[at..at + 8].as_mut_ptr(), vreinterpretq_u16_u8(packed));
            }
            Self::LEN - usize::from(count)
        }
    }
}
