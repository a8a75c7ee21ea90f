//! Pairs at random, each as likely as any other.

use super::classes::Classes;
use super::table::PairTable;
use crate::model::{Packed, Placement, Shuffle};
use core::fmt::Debug;
use core::iter::FusedIterator;

impl<'a> PairTable<'a> {
    /// Every (black, white) pair once, in a random order that the seed decides.
    ///
    /// Any first few are as likely as any others. They are found by trial, so **where few black and
    /// white solutions make a pair, this is slow**: to find that none does, it tries them all.
    pub fn random_pairs(
        &self,
        seed: u64,
    ) -> impl FusedIterator<Item = (Placement, Placement)> + Clone + Debug + use<'a> {
        let (blacks, whites) = (self.blacks.clone(), self.whites().clone());
        let codes = Shuffle::new(blacks.codes().saturating_mul(whites.codes()), seed);
        codes.filter_map(move |code| {
            let black = blacks.member(code / whites.codes())?;
            let white = whites.member(code % whites.codes())?;
            black.is_disjoint(&white).then_some((black, white))
        })
    }
}

impl Classes<'_> {
    /// How many ways there are to choose a class and a symmetry. A code is the number of one.
    fn codes(&self) -> u64 {
        self.words.len() as u64 * self.symmetries.count() as u64
    }

    /// The placement that a code stands for. A class with fewer members than there are symmetries
    /// has codes to spare, and those give `None`.
    fn member(&self, code: u64) -> Option<Placement> {
        let count = self.symmetries.count() as u64;
        let first = Packed::from_word(*self.words.get((code / count) as usize)?);
        let distinct = self.without_repeats(first, self.symmetries.class_size(self.size, first));
        let symmetry = distinct.iter().nth((code % count) as usize)?;
        Some(Placement::from_packed(self.size, first).transformed(symmetry))
    }
}
