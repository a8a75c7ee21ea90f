//! Solutions at random, each as likely as any other.

use super::plan::Plan;
use super::skip::Skip;
use super::walk::Walk;
use crate::kernels::Kernel;
use crate::model::{Packed, Shuffle};
use core::iter::zip;

impl Plan {
    /// Writes distinct solutions to the start of `words`, in order, and gives them.
    ///
    /// Solutions are ranked by their job, then by their place in the job's subproblem, and then by
    /// which of its images they are in. Ranks are drawn, and one pass over the jobs finds them.
    pub(crate) fn sample<'a>(&self, total: u64, seed: u64, words: &'a mut [u64]) -> &'a [u64] {
        let drawn = zip(&mut *words, Shuffle::new(total, seed))
            .map(|(word, rank)| *word = rank)
            .count();
        let words = &mut words[..drawn];
        words.sort_unstable();
        let (mut ranks, mut start) = (words.iter_mut().peekable(), 0);
        for subproblem in (0..self.jobs()).filter_map(|job| self.job(job)) {
            if ranks.peek().is_none() {
                break;
            }
            let end = start + subproblem.count_solutions(Kernel::best(), u64::MAX);
            let (mut walk, mut passed, mut found) = (Walk::new(&subproblem.free), 0, Packed::EMPTY);
            while let Some(rank) = ranks.next_if(|rank| **rank < end) {
                let copies = subproblem.copies.count() as u64;
                let (place, copy) = ((*rank - start) / copies, (*rank - start) % copies);
                if place >= passed {
                    walk.skip_up_to(place - passed);
                    (found, passed) = (walk.next().unwrap_or(found), place + 1);
                }
                let symmetry = subproblem.copies.iter().nth(copy as usize);
                *rank = symmetry
                    .map_or(found, |one| one.of_placement(subproblem.free.size(), found))
                    .word();
            }
            start = end;
        }
        words.sort_unstable();
        words
    }
}
