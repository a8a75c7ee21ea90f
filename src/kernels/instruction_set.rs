//! The instruction sets that have kernels.

/// The instruction sets that this target may have. A CPU that has one also has those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum InstructionSet {
    Portable,
    #[cfg(x86_kernels)]
    Avx2,
    #[cfg(x86_kernels)]
    Avx512,
    #[cfg(neon_kernels)]
    Neon,
    #[cfg(simd128_kernels)]
    Simd128,
}
