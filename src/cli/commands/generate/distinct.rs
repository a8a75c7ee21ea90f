//! Lets each board through once, and first those whose answers no earlier board had.

use crate::shared::failure::Result;
use queentab::Board;
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, Hash, Hasher};

pub struct Distinct<T> {
    boards: Seen,
    /// Each set of answers so far, as the board on which only their cells are free.
    answers: Seen,
    /// New boards with old answers, which wait until there are no others.
    held_back: Vec<T>,
}

impl<T: Copy + Hash> Distinct<T> {
    pub fn new() -> Distinct<T> {
        Distinct {
            boards: Seen::default(),
            answers: Seen::default(),
            held_back: Vec::new(),
        }
    }

    /// Whether the board comes for the first time.
    pub fn is_new(&mut self, board: T) -> Result<bool> {
        self.boards.insert(board)
    }

    /// Whether its answers do too. If only the board is new, it is held back.
    pub fn has_new_answers(
        &mut self,
        board: T,
        used_cells: impl FnOnce() -> Result<Board>,
    ) -> Result<bool> {
        if !self.is_new(board)? {
            return Ok(false);
        }
        let are_new = self.answers.insert(used_cells()?)?;
        if !are_new {
            self.held_back.try_reserve(1)?;
            self.held_back.push(board);
        }
        Ok(are_new)
    }

    /// The boards that were held back, in their order.
    pub fn release(&mut self) -> impl Iterator<Item = T> + use<T> {
        std::mem::take(&mut self.held_back).into_iter()
    }
}

/// Only hashes are kept, so that more fit the cache. Should two agree, a board is merely left out.
#[derive(Default)]
struct Seen(HashSet<u64, BuildHasherDefault<QuickHasher>>);

impl Seen {
    /// Whether the item is new.
    fn insert(&mut self, item: impl Hash) -> Result<bool> {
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
