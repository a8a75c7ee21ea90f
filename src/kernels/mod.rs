//! The hot loops, built for each instruction set, behind one safe entry point: [`Kernel`].
//!
//! `portable`, `avx2` and `avx512` each offer the same five functions. The algorithms that they
//! share are written once, in `batch`, `frontier` and `index`, and inlined into each.

#![allow(unsafe_code)]

mod batch;
mod frontier;
mod index;
mod portable;
mod vector;

#[cfg(x86_kernels)]
mod avx2;
#[cfg(x86_kernels)]
mod avx512;
#[cfg(x86_kernels)]
mod detect;

pub use index::Index;

use crate::Error;
use crate::search::{Packed, Rows};
use crate::tables::MAX_MASKED;

/// Whether the target's stack can be trusted with tens of kilobytes.
pub const ROOMY_STACK: bool = cfg!(any(
    all(target_pointer_width = "64", not(target_os = "none")),
    target_family = "wasm"
));

/// A set of kernels that this CPU can run: holding one is the proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Level);

/// A CPU that has one level has all below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Portable,
    #[cfg(x86_kernels)]
    Avx2,
    #[cfg(x86_kernels)]
    Avx512,
}

macro_rules! dispatch {
    ($kernel:expr, $function:ident($($argument:expr),*)) => {
        match $kernel.0 {
            Level::Portable => portable::$function($($argument),*),
            // SAFETY: a `Kernel` has this level only if `detect` found what `avx2` enables.
            #[cfg(x86_kernels)]
            Level::Avx2 => unsafe { avx2::$function($($argument),*) },
            // SAFETY: a `Kernel` has this level only if `detect` found what `avx512` enables.
            #[cfg(x86_kernels)]
            Level::Avx512 => unsafe { avx512::$function($($argument),*) },
        }
    };
}

impl Kernel {
    /// The kernel that runs everywhere, and is the reference for the rest.
    pub const PORTABLE: Kernel = Kernel(Level::Portable);

    /// The fastest kernel for this CPU.
    #[inline]
    pub fn best() -> Kernel {
        #[cfg(x86_kernels)]
        return Kernel(detect::level());
        #[cfg(not(x86_kernels))]
        return Kernel::PORTABLE;
    }

    /// Every kernel that this CPU can run, slowest first.
    pub fn available() -> impl Iterator<Item = Kernel> {
        let levels = [
            Level::Portable,
            #[cfg(x86_kernels)]
            Level::Avx2,
            #[cfg(x86_kernels)]
            Level::Avx512,
        ];
        levels
            .into_iter()
            .filter(|&level| level <= Kernel::best().0)
            .map(Kernel)
    }

    /// The name of the instruction set.
    pub fn name(self) -> &'static str {
        match self.0 {
            Level::Portable => "portable",
            #[cfg(x86_kernels)]
            Level::Avx2 => "AVX2",
            #[cfg(x86_kernels)]
            Level::Avx512 => "AVX-512",
        }
    }

    /// See [`crate::count_pairs`].
    #[inline]
    pub fn count_pairs(self, n: usize, blocked: u64) -> Option<u32> {
        dispatch!(self, count_pairs(n, blocked))
    }

    /// See [`crate::count_pairs_batch`].
    pub fn count_pairs_batch(
        self,
        n: usize,
        blocked: &[u64],
        counts: &mut [u32],
    ) -> Result<(), Error> {
        if blocked.len() != counts.len() {
            return Err(Error::LengthMismatch {
                boards: blocked.len(),
                counts: counts.len(),
            });
        }
        dispatch!(self, count_pairs_batch(n, blocked, counts)).ok_or(Error::TooLarge {
            size: n,
            max: MAX_MASKED,
        })
    }

    /// The number of placements on the `free` cells of a board of size 2 or more.
    pub(crate) fn count_placements(self, size: usize, free: &Rows) -> u64 {
        dispatch!(self, count_placements(size, free))
    }

    /// Visits those placements, in no particular order.
    pub(crate) fn for_each_placement(
        self,
        size: usize,
        free: &Rows,
        visit: &mut dyn FnMut(Packed),
    ) {
        dispatch!(self, for_each_placement(size, free, visit))
    }

    /// The number of pairs of one of `others` and one of the index that share no cell.
    pub(crate) fn count_disjoint(self, index: &Index, others: &[Packed]) -> u64 {
        dispatch!(self, count_disjoint(index, others))
    }
}
