//! The hot loops, built for each instruction set, behind one safe entry point: [`Kernel`].
//!
//! Each instruction set has a file with the same three functions. An algorithm that they share is
//! written once, on the traits of `vector`, and inlined into each.

#![allow(unsafe_code)]

mod batch;
#[cfg(vector_kernels)]
mod byte_lanes;
mod instruction_set;
pub mod scalar;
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
pub use vector::{Lanes, Task, Words, add_bits};

use crate::model::{Error, MAX_MASKED};
use batch::Batch;
use instruction_set::InstructionSet;
#[cfg(x86_kernels)]
use x86::{avx2, avx512, detect};

/// A set of kernels that this CPU can run: holding one is the proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(InstructionSet);

macro_rules! dispatch {
    ($kernel:expr, $function:ident($($argument:expr),*)) => {
        match $kernel.0 {
            InstructionSet::Portable => portable::$function($($argument),*),
            // SAFETY: a `Kernel` has this level only if `detect` found what `avx2` enables.
            #[cfg(x86_kernels)]
            InstructionSet::Avx2 => unsafe { avx2::$function($($argument),*) },
            // SAFETY: a `Kernel` has this level only if `detect` found what `avx512` enables.
            #[cfg(x86_kernels)]
            InstructionSet::Avx512 => unsafe { avx512::$function($($argument),*) },
            #[cfg(neon_kernels)]
            InstructionSet::Neon => neon::$function($($argument),*),
            #[cfg(simd128_kernels)]
            InstructionSet::Simd128 => simd128::$function($($argument),*),
        }
    };
}

impl Kernel {
    /// The kernel that runs everywhere, and is the reference for the rest.
    pub const PORTABLE: Kernel = Kernel(InstructionSet::Portable);

    /// The fastest kernel for this CPU.
    #[inline]
    pub fn best() -> Kernel {
        // Miri can run neither CPUID nor every intrinsic.
        if cfg!(miri) {
            return Kernel::PORTABLE;
        }
        #[cfg(x86_kernels)]
        return Kernel(detect::level());
        #[cfg(neon_kernels)]
        return Kernel(InstructionSet::Neon);
        #[cfg(simd128_kernels)]
        return Kernel(InstructionSet::Simd128);
        #[cfg(not(vector_kernels))]
        return Kernel::PORTABLE;
    }

    /// Every kernel that this CPU can run, slowest first.
    pub fn available() -> impl Iterator<Item = Kernel> {
        let levels = [
            InstructionSet::Portable,
            #[cfg(x86_kernels)]
            InstructionSet::Avx2,
            #[cfg(x86_kernels)]
            InstructionSet::Avx512,
            #[cfg(neon_kernels)]
            InstructionSet::Neon,
            #[cfg(simd128_kernels)]
            InstructionSet::Simd128,
        ];
        levels
            .into_iter()
            .filter(|&level| level <= Kernel::best().0)
            .map(Kernel)
    }

    /// The name of the instruction set.
    pub fn name(self) -> &'static str {
        match self.0 {
            InstructionSet::Portable => "portable",
            #[cfg(x86_kernels)]
            InstructionSet::Avx2 => "AVX2",
            #[cfg(x86_kernels)]
            InstructionSet::Avx512 => "AVX-512",
            #[cfg(neon_kernels)]
            InstructionSet::Neon => "NEON",
            #[cfg(simd128_kernels)]
            InstructionSet::Simd128 => "simd128",
        }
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
        self.run(batch::Pairs(self.batch(n, blocked, counts)?))
            .ok_or(too_large(n))
    }

    /// See [`crate::count_solutions_batch`].
    pub fn count_solutions_batch(
        self,
        n: usize,
        blocked: &[u64],
        counts: &mut [u32],
    ) -> Result<(), Error> {
        self.run(batch::Solutions(self.batch(n, blocked, counts)?))
            .ok_or(too_large(n))
    }

    /// Runs `task` on this kernel's vectors.
    #[inline]
    pub(crate) fn run<T: Task>(self, task: T) -> T::Output {
        dispatch!(self, run(task))
    }

    #[inline]
    fn batch<'a>(
        self,
        n: usize,
        blocked: &'a [u64],
        counts: &'a mut [u32],
    ) -> Result<Batch<'a>, Error> {
        if blocked.len() != counts.len() {
            let (boards, counts) = (blocked.len(), counts.len());
            return Err(Error::LengthMismatch { boards, counts });
        }
        Ok(Batch {
            kernel: self,
            n,
            blocked,
            counts,
        })
    }
}

fn too_large(size: usize) -> Error {
    Error::TooLarge {
        size,
        max: MAX_MASKED,
    }
}
