//! Solutions and pairs at random, each as likely as any other.

use super::classes::Classes;
use super::{PairTable, Plan, Walk};
use crate::Placement;
use crate::kernels::Kernel;
use crate::packed::Packed;
use crate::shuffle::Shuffle;
use core::fmt::Debug;
use core::iter::{FusedIterator, zip};

impl Plan {
    /// Writes distinct solutions to the start of `words`, in order, and gives that part.
    ///
    /// Each solution has a rank: by its job, then by its place in the job's part, and then by the
    /// copy of that part. Ranks are drawn, and one pass over the jobs finds their solutions.
    pub(crate) fn sample<'a>(&self, total: u64, seed: u64, words: &'a mut [u64]) -> &'a [u64] {
        let drawn = zip(&mut *words, Shuffle::new(total, seed))
            .map(|(word, rank)| *word = rank)
            .count();
        let words = &mut words[..drawn];
        words.sort_unstable();
        let (mut ranks, mut start) = (words.iter_mut().peekable(), 0);
        for part in (0..self.jobs()).filter_map(|job| self.job(job)) {
            if ranks.peek().is_none() {
                break;
            }
            let end = start + part.count_solutions(Kernel::best(), u64::MAX);
            let (mut walk, mut passed, mut found) = (Walk::new(&part.free), 0, Packed::EMPTY);
            while let Some(rank) = ranks.next_if(|rank| **rank < end) {
                let copies = part.copies.count() as u64;
                let (place, copy) = ((*rank - start) / copies, (*rank - start) % copies);
                if place >= passed {
                    walk.skip_up_to(place - passed);
                    (found, passed) = (walk.next().unwrap_or(found), place + 1);
                }
                let symmetry = part.copies.iter().nth(copy as usize);
                *rank = symmetry
                    .map_or(found, |one| one.of_placement(part.free.size(), found))
                    .word();
            }
            start = end;
        }
        words.sort_unstable();
        words
    }
}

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
    /// A code is a class and a symmetry.
    fn codes(&self) -> u64 {
        self.words.len() as u64 * self.symmetries.count() as u64
    }

    /// `None` where an earlier code stands for the same placement.
    fn member(&self, code: u64) -> Option<Placement> {
        let count = self.symmetries.count() as u64;
        let first = Packed::from_word(*self.words.get((code / count) as usize)?);
        let distinct = self.without_repeats(first, self.symmetries.class_size(self.size, first));
        let symmetry = distinct.iter().nth((code % count) as usize)?;
        Some(Placement::from_packed(
            self.size,
            symmetry.of_placement(self.size, first),
        ))
    }
}
