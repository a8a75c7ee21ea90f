//! What the shared algorithms need of a vector register.

/// Work that is written once for any vectors, and compiled for each kernel.
pub trait Task {
    type Output;

    /// Must be `#[inline(always)]`, as must all that it calls with vectors: only code that is
    /// inlined into a kernel may use that kernel's instructions.
    fn run<W: Words, L: Lanes>(self) -> Self::Output;
}

/// A vector of `u64`.
pub trait Words: Copy {
    const LEN: usize;

    fn splat(value: u64) -> Self;
    /// The first `LEN` values.
    fn load(values: &[u64]) -> Self;
    /// The lanes, and then zeros.
    fn to_array(self) -> [u64; 8];
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn shl(self, bits: Self) -> Self;
    fn shr(self, bits: Self) -> Self;
    fn count_ones(self) -> Self;
}

/// A vector of `u16`.
pub trait Lanes: Copy {
    const LEN: usize;

    fn splat(value: u16) -> Self;
    /// The first `LEN` values.
    fn load(values: &[u16]) -> Self;
    fn and(self, other: Self) -> Self;
    fn and_not(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn wrapping_sub(self, other: Self) -> Self;
    fn shift_up(self) -> Self;
    fn shift_down(self) -> Self;
    /// `self` in the lanes where `other` is zero, and zero in the rest.
    fn where_zero(self, other: Self) -> Self;
    /// Writes the lanes of `fields` in which `self` is not zero side by side, from `at` on, and
    /// returns their number. Anything up to `at + LEN` may be overwritten.
    fn pack<const F: usize, const N: usize>(
        self,
        fields: [Self; F],
        to: &mut [[u16; N]; F],
        at: usize,
    ) -> usize;
}

/// Writes such methods for a type that wraps a register, from the intrinsic for each.
#[cfg(x86_kernels)]
macro_rules! intrinsics {
    ($($name:ident($a:ident $(, $b:ident)?) = $intrinsic:expr;)*) => {$(
        #[inline(always)]
        fn $name(self $(, $b: Self)?) -> Self {
            let $a = self.0;
            $(let $b = $b.0;)?
            // SAFETY: these touch no memory, and the type stands for a CPU that has them.
            Self(unsafe { $intrinsic })
        }
    )*};
}

#[cfg(x86_kernels)]
pub(super) use intrinsics;
