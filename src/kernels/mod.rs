//! The hot loops, built for each instruction set, behind one safe entry point: [`Kernel`].
//!
//! Each instruction set has a module with the same items, which `portable` describes. An algorithm
//! that they share is written once, on the traits of `vector`, and inlined into each.

#![allow(unsafe_code)]

mod batch;
#[cfg(vector_kernels)]
mod byte_lanes;
mod instruction_set;
pub mod scalar;
#[cfg(feature = "board")]
pub mod sliced;
mod transpose;
mod vector;

#[cfg(neon_kernels)]
mod neon;
mod portable;
#[cfg(simd128_kernels)]
mod simd128;
#[cfg(x86_kernels)]
mod x86;

pub use transpose::into_cells;
pub use vector::{Lanes, Task, Words, add_bits, add_eight};

use crate::model::Error;
use instruction_set::InstructionSet;
#[cfg(x86_kernels)]
use x86::{avx2, avx512, detect};

/// The hot loops for one instruction set. A value exists only if this CPU has those instructions,
/// so its methods are safe to call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(InstructionSet);

/// Calls a function, or reads a constant, in the module of a kernel's instruction set.
macro_rules! dispatch {
    ($kernel:expr, $($item:tt)*) => {{
        #[allow(unused_unsafe, reason = "reading a constant is safe")]
        match $kernel.0 {
            InstructionSet::Portable => portable::$($item)*,
            // SAFETY: a `Kernel` has this set only if `detect` found what `avx2` enables.
            #[cfg(x86_kernels)]
            InstructionSet::Avx2 => unsafe { avx2::$($item)* },
            // SAFETY: a `Kernel` has this set only if `detect` found what `avx512` enables.
            #[cfg(x86_kernels)]
            InstructionSet::Avx512 => unsafe { avx512::$($item)* },
            #[cfg(neon_kernels)]
            InstructionSet::Neon => neon::$($item)*,
            #[cfg(simd128_kernels)]
            InstructionSet::Simd128 => simd128::$($item)*,
        }
    }};
}

impl Kernel {
    /// The kernel that runs everywhere.
    pub const PORTABLE: Kernel = Kernel(InstructionSet::Portable);

    /// The fastest kernel for this CPU.
    #[inline]
    pub fn best() -> Kernel {
        // Miri can run neither CPUID nor every intrinsic.
        if cfg!(miri) {
            return Kernel::PORTABLE;
        }
        #[cfg(x86_kernels)]
        return Kernel(detect::best());
        #[cfg(neon_kernels)]
        return Kernel(InstructionSet::Neon);
        #[cfg(simd128_kernels)]
        return Kernel(InstructionSet::Simd128);
        #[cfg(not(vector_kernels))]
        return Kernel::PORTABLE;
    }

    /// Every kernel that this CPU can run, slowest first.
    pub fn available() -> impl Iterator<Item = Kernel> {
        let fallbacks = [
            Kernel::PORTABLE,
            #[cfg(x86_kernels)]
            Kernel(InstructionSet::Avx2),
        ];
        let best = Kernel::best();
        let slower = fallbacks.into_iter().filter(move |other| other.0 < best.0);
        slower.chain([best])
    }

    /// The name of the instruction set.
    pub fn name(self) -> &'static str {
        dispatch!(self, NAME)
    }

    /// See [`crate::count_pairs`].
    #[inline]
    pub fn count_pairs(self, n: usize, blocked: u64) -> Option<u32> {
        dispatch!(self, count_pairs(n, blocked))
    }

    /// The same with a board for each colour.
    #[inline]
    pub fn count_pairs_of_two(self, n: usize, black: u64, white: u64) -> Option<u32> {
        dispatch!(self, count_pairs_of_two(n, black, white))
    }

    /// See [`crate::count_pairs_batch`].
    pub fn count_pairs_batch(
        self,
        n: usize,
        blocked: &[u64],
        counts: &mut [u32],
    ) -> Result<(), Error> {
        batch::count::<true>(self, n, blocked, counts)
    }

    /// See [`crate::count_solutions_batch`].
    pub fn count_solutions_batch(
        self,
        n: usize,
        blocked: &[u64],
        counts: &mut [u32],
    ) -> Result<(), Error> {
        batch::count::<false>(self, n, blocked, counts)
    }

    /// Runs `task` on this kernel's vectors.
    #[inline]
    pub(crate) fn run<T: Task>(self, task: T) -> T::Output {
        dispatch!(self, run(task))
    }

    /// How many bits its vectors have.
    #[inline]
    pub(crate) fn bits(self) -> usize {
        self.run(vector::Bits)
    }

    #[inline]
    fn shortest_blocks(self) -> [usize; 3] {
        dispatch!(self, SHORTEST_BLOCKS)
    }
}
