//! A quick set of what has come before.

use crate::failure::Result;
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, Hash, Hasher};

/// Only hashes are kept, so that more fit the cache. Should two agree, a board is merely left out.
#[derive(Default)]
pub struct Seen(HashSet<u64, BuildHasherDefault<QuickHasher>>);

impl Seen {
    /// Whether the item is new.
    pub fn insert(&mut self, item: impl Hash) -> Result<bool> {
        self.0.try_reserve(1)?;
        Ok(self.0.insert(self.0.hasher().hash_one(item)))
    }
}

/// The standard hasher takes longer than a step of the search. It guards against chosen keys, and
/// these are random.
#[derive(Default)]
struct QuickHasher(u64);

impl Hasher for QuickHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            let product = u128::from(self.0 ^ u64::from_ne_bytes(word)) * 0x9E37_79B9_7F4A_7C15;
            self.0 = product as u64 ^ (product >> 64) as u64;
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
