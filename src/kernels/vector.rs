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
    fn shl(self, bits: u8) -> Self;
    fn shr(self, bits: u8) -> Self;
    fn count_ones(self) -> Self;

    #[inline(always)]
    fn sum(self) -> u64 {
        self.to_array().iter().sum()
    }

    /// The bits that at least two of the three have. This form needs the fewest registers.
    #[inline(always)]
    fn majority(self, a: Self, b: Self) -> Self {
        self.xor(a).or(self.xor(b)).xor(self.xor(a).xor(b))
    }

    /// Cuts both into fields of `BITS`, and trades the odd fields of `self` for the even ones of
    /// `other`.
    #[inline(always)]
    fn trade<const BITS: u8>(self, other: Self) -> [Self; 2] {
        let even = Self::splat(even_fields(BITS));
        let difference = self.shr(BITS).xor(other).and(even);
        [self.xor(difference.shl(BITS)), other.xor(difference)]
    }
}

/// A full adder: adds two bits to `digit`, and returns the carry.
#[inline(always)]
pub fn add_bits<V: Words>(digit: &mut V, a: V, b: V) -> V {
    let carry = digit.majority(a, b);
    *digit = a.xor(b).xor(*digit);
    carry
}

/// Adds eight bits to the lowest three digits of a number, and returns the carry.
#[inline(always)]
pub fn add_eight<V: Words>([ones, twos, fours]: &mut [V; 3], bits: [V; 8]) -> V {
    let first = add_bits(ones, bits[0], bits[1]);
    let low = add_bits(twos, first, add_bits(ones, bits[2], bits[3]));
    let third = add_bits(ones, bits[4], bits[5]);
    let high = add_bits(twos, third, add_bits(ones, bits[6], bits[7]));
    add_bits(fours, low, high)
}

/// Asks a kernel how many bits its vectors have.
pub struct Bits;

impl Task for Bits {
    type Output = usize;

    #[inline(always)]
    fn run<W: Words, L: Lanes>(self) -> usize {
        64 * W::LEN
    }
}

/// The lowest field of `bits`, and every second one after it.
pub const fn even_fields(bits: u8) -> u64 {
    u64::MAX / ((1 << bits) + 1)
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
    /// Both shift each lane by fewer than 16 bits.
    fn shift_up(self, bits: u8) -> Self;
    fn shift_down(self, bits: u8) -> Self;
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

/// A vector of 16 `u8`.
#[cfg(vector_kernels)]
pub trait Bytes: Copy {
    fn splat(value: u8) -> Self;
    /// The first 16 values.
    fn load(values: &[u8]) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    /// All ones in the lanes that are zero, and zero in the rest.
    fn is_zero(self) -> Self;
    fn count_ones(self) -> Self;
    /// Makes a byte of each eight lanes, which must be zero or all ones, and splats it.
    fn to_bits(self) -> [Self; 2];
    fn sum(self) -> u32;
}

/// Writes the methods of these traits for a type that wraps one register, from the type of its
/// lanes and an intrinsic for each method.
/// Loads and stores need none: the compiler picks their instructions.
#[cfg(vector_kernels)]
macro_rules! intrinsics {
    ($lane:tt; $($name:ident($a:ident $(, $b:ident)? $(; $bits:ident)?) = $intrinsic:expr;)*) => {
        #[inline(always)]
        fn splat(value: $lane) -> Self {
            // SAFETY: a register is plain bits, and `transmute` checks that the sizes agree.
            unsafe { core::mem::transmute([value; size_of::<Self>() / size_of::<$lane>()]) }
        }

        #[inline(always)]
        fn load(values: &[$lane]) -> Self {
            let values = &values[..size_of::<Self>() / size_of::<$lane>()];
            // SAFETY: the slice is as long as the register, which is plain bits.
            unsafe { values.as_ptr().cast::<Self>().read_unaligned() }
        }

        intrinsics!(@more $lane);

        $(
            #[inline(always)]
            #[allow(unused_unsafe, reason = "WebAssembly's are safe")]
            fn $name(self $(, $b: Self)? $(, $bits: u8)?) -> Self {
                let $a = self.0;
                $(let $b = $b.0;)?
                // SAFETY: these touch no memory, and the type stands for a CPU that has them.
                Self(unsafe { $intrinsic })
            }
        )*
    };
    (@more u64) => {
        const LEN: usize = size_of::<Self>() / 8;

        #[inline(always)]
        fn to_array(self) -> [u64; 8] {
            let mut words = [0; 8];
            // SAFETY: no register is longer than the array.
            unsafe { words.as_mut_ptr().cast::<Self>().write_unaligned(self) };
            words
        }
    };
    (@more u16) => {
        const LEN: usize = size_of::<Self>() / 2;
    };
    (@more u8) => {};
}

#[cfg(vector_kernels)]
pub(super) use intrinsics;
