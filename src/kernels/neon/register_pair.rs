//! Two registers as one vector, which halves what a loop spends on counting and addresses.

use crate::kernels::vector::{Lanes, Words};
use core::array;

#[derive(Clone, Copy)]
pub struct RegisterPair<V>(V, V);

/// Writes the methods that treat both registers alike, from the type of a lane and their names.
macro_rules! half_by_half {
    ($lane:ty; $($name:ident($($argument:ident),* $(; $bits:ident)?);)*) => {
        const LEN: usize = 2 * V::LEN;

        #[inline(always)]
        fn splat(value: $lane) -> Self {
            Self(V::splat(value), V::splat(value))
        }

        #[inline(always)]
        fn load(values: &[$lane]) -> Self {
            let (low, high) = values[..Self::LEN].split_at(V::LEN);
            Self(V::load(low), V::load(high))
        }

        $(
            #[inline(always)]
            fn $name(self $(, $argument: Self)* $(, $bits: u8)?) -> Self {
                let low = self.0.$name($($argument.0),* $($bits)?);
                Self(low, self.1.$name($($argument.1),* $($bits)?))
            }
        )*
    };
}

impl<V: Words> Words for RegisterPair<V> {
    half_by_half! {
        u64;
        and(other);
        or(other);
        xor(other);
        add(other);
        shl(; bits);
        shr(; bits);
        count_ones();
        majority(a, b);
    }

    #[inline(always)]
    fn to_array(self) -> [u64; 8] {
        let mut words = self.0.to_array();
        words[V::LEN..Self::LEN].copy_from_slice(&self.1.to_array()[..V::LEN]);
        words
    }

    #[inline(always)]
    fn trade<const BITS: u8>(self, other: Self) -> [Self; 2] {
        let (low, high) = (self.0.trade::<BITS>(other.0), self.1.trade::<BITS>(other.1));
        [Self(low[0], high[0]), Self(low[1], high[1])]
    }
}

impl<V: Lanes> Lanes for RegisterPair<V> {
    half_by_half! {
        u16;
        and(other);
        and_not(other);
        or(other);
        min(other);
        wrapping_sub(other);
        shift_up(; bits);
        shift_down(; bits);
        where_zero(other);
    }

    #[inline(always)]
    fn pack<const F: usize, const N: usize>(
        self,
        fields: [Self; F],
        to: &mut [[u16; N]; F],
        at: usize,
    ) -> usize {
        let highs = array::from_fn(|field| fields[field].1);
        let low = self.0.pack(array::from_fn(|field| fields[field].0), to, at);
        low + self.1.pack(highs, to, at + low)
    }
}
