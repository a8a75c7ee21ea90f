//! Asks the CPU and the operating system, once, which kernels may run.

use crate::kernels::instruction_set::InstructionSet;
use core::arch::x86_64::{__cpuid_count, _xgetbv, CpuidResult};
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// Threads that race to fill this store the same value.
static CACHE: AtomicU8 = AtomicU8::new(u8::MAX);

#[inline]
pub fn best() -> InstructionSet {
    match CACHE.load(Relaxed) {
        cached if cached == InstructionSet::Avx512 as u8 => InstructionSet::Avx512,
        cached if cached == InstructionSet::Avx2 as u8 => InstructionSet::Avx2,
        cached if cached == InstructionSet::Portable as u8 => InstructionSet::Portable,
        _ => fill_cache(),
    }
}

#[cold]
fn fill_cache() -> InstructionSet {
    let best = ask();
    CACHE.store(best as u8, Relaxed);
    best
}

fn ask() -> InstructionSet {
    // CPUID leaf 1, ECX
    const FMA: u32 = 1 << 12;
    const POPCNT: u32 = 1 << 23;
    const OSXSAVE: u32 = 1 << 27;
    const AVX: u32 = 1 << 28;
    const F16C: u32 = 1 << 29;
    // CPUID leaf 7, EBX
    const BMI1: u32 = 1 << 3;
    const AVX2: u32 = 1 << 5;
    const BMI2: u32 = 1 << 8;
    const AVX512F: u32 = 1 << 16;
    const AVX512BW: u32 = 1 << 30;
    // CPUID leaf 7, ECX
    const AVX512VBMI2: u32 = 1 << 6;
    const AVX512VPOPCNTDQ: u32 = 1 << 14;
    // XCR0: the registers that the operating system saves
    const YMM_STATE: u32 = 0x06;
    const ZMM_STATE: u32 = 0xE6;

    let has = |register: u32, bits: u32| register & bits == bits;
    let basic = cpuid(1);
    if cpuid(0).eax < 7 || !has(basic.ecx, POPCNT | OSXSAVE | AVX) {
        return InstructionSet::Portable;
    }
    // SAFETY: OSXSAVE says that XGETBV is there and is turned on.
    let saved = unsafe { _xgetbv(0) } as u32;
    let extended = cpuid(7);
    if !has(saved, YMM_STATE) || !has(extended.ebx, AVX2 | BMI1 | BMI2) {
        return InstructionSet::Portable;
    }
    // To the compiler, AVX-512 implies FMA and F16C.
    let avx512 = has(saved, ZMM_STATE)
        && has(basic.ecx, FMA | F16C)
        && has(extended.ebx, AVX512F | AVX512BW)
        && has(extended.ecx, AVX512VBMI2 | AVX512VPOPCNTDQ);
    if avx512 {
        InstructionSet::Avx512
    } else {
        InstructionSet::Avx2
    }
}

#[allow(
    unused_unsafe,
    reason = "the intrinsic is safe only in newer compilers"
)]
fn cpuid(leaf: u32) -> CpuidResult {
    // SAFETY: every x86-64 CPU has CPUID, and this file is not built for enclaves, which forbid it.
    unsafe { __cpuid_count(leaf, 0) }
}
