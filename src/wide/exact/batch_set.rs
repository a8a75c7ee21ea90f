//! A set of the boards of a batch, in memory and in registers.

use crate::kernels::Words;

/// The boards of a batch. It is the same for every kernel, so that all find the same answer.
pub const BOARDS: usize = 512;
pub const SET_WORDS: usize = BOARDS / 64;

/// A bit for each board.
pub type Set = [u64; SET_WORDS];

/// A [`Set`] in vectors, of which it fills the first few.
#[derive(Clone, Copy)]
pub struct Vectors<V>([V; SET_WORDS]);

macro_rules! vector_by_vector {
    ($($name:ident),*) => {$(
        #[inline(always)]
        pub fn $name(mut self, other: Self) -> Self {
            for part in 0..SET_WORDS / V::LEN {
                self.0[part] = self.0[part].$name(other.0[part]);
            }
            self
        }
    )*};
}

impl<V: Words> Vectors<V> {
    vector_by_vector!(and, or, xor);

    #[inline(always)]
    pub fn splat(word: u64) -> Self {
        Vectors([V::splat(word); SET_WORDS])
    }

    #[inline(always)]
    pub fn not(self) -> Self {
        self.xor(Self::splat(u64::MAX))
    }

    #[inline(always)]
    pub fn load(set: &Set) -> Self {
        let mut vectors = Self::splat(0);
        for part in 0..SET_WORDS / V::LEN {
            vectors.0[part] = V::load(&set[part * V::LEN..]);
        }
        vectors
    }

    #[inline(always)]
    pub fn store(self, set: &mut Set) {
        for part in 0..SET_WORDS / V::LEN {
            store(self.0[part], &mut set[part * V::LEN..]);
        }
    }

    #[inline(always)]
    pub fn add_to(self, set: &mut Set) {
        self.or(Self::load(set)).store(set);
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let mut any = self.0[0];
        for part in 1..SET_WORDS / V::LEN {
            any = any.or(self.0[part]);
        }
        any.to_array().iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn count(self) -> u64 {
        let mut set = [0; SET_WORDS];
        self.store(&mut set);
        set.iter().map(|word| u64::from(word.count_ones())).sum()
    }
}

/// Writes a vector to the start of `words`.
#[inline(always)]
pub fn store<V: Words>(vector: V, words: &mut [u64]) {
    words[..V::LEN].copy_from_slice(&vector.to_array()[..V::LEN]);
}
