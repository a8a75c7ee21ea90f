//! The instruction sets that this target may have.

/// A CPU that has one level has all below it.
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

impl InstructionSet {
    /// The fewest boards for which a block of a batch beats the count for single boards: up to 6×6,
    /// for 7×7 and for 8×8.
    #[inline]
    pub fn shortest_blocks(self) -> [usize; 3] {
        match self {
            InstructionSet::Portable => [16, 16, 24],
            #[cfg(x86_kernels)]
            InstructionSet::Avx2 => [72, 88, 112],
            #[cfg(x86_kernels)]
            InstructionSet::Avx512 => [96, 112, 160],
            #[cfg(neon_kernels)]
            InstructionSet::Neon => [80, 80, 120],
            #[cfg(simd128_kernels)]
            InstructionSet::Simd128 => [36, 32, 48],
        }
    }
}
