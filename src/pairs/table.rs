//! The second stage of a count of pairs, once the solutions have been found.

use super::classes::Classes;
use super::sieve_jobs::SieveJobs;
use crate::kernels::Kernel;
use crate::model::{CellCounts, Error, lent};
use core::ops::Range;

/// The black and the white solutions of one [`BoardPair`](crate::BoardPair), ready to be paired.
///
/// A [`PairPlan`](crate::PairPlan) finds the solutions and makes this of them. It then counts
/// their pairs in numbered jobs, or draws pairs at random.
///
/// The jobs do not depend on each other, and their results add up to the whole count. Within one
/// version they are the same on every machine. A job past the last has no pairs.
#[derive(Clone, Debug)]
pub struct PairTable<'a> {
    pub(super) blacks: Classes<'a>,
    /// `None` if they are the same as the black ones.
    pub(super) whites: Option<Classes<'a>>,
    /// `None` if the pairs are counted directly.
    pub(super) sieve: Option<SieveJobs>,
}

impl<'a> PairTable<'a> {
    /// The size of the boards.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.blacks.size
    }

    /// The number of jobs of [`count_pairs`](PairTable::count_pairs).
    #[must_use]
    pub fn jobs(&self) -> usize {
        self.sieve
            .as_ref()
            .map_or_else(|| self.whites().pieces(), SieveJobs::jobs)
    }

    /// How many words of scratch space a job needs while it runs. Up to 13×13 that is none.
    #[must_use]
    pub fn scratch_words(&self) -> usize {
        self.sieve.as_ref().map_or(0, |sieve| sieve.scratch_words)
    }

    /// One job's share of [`BoardPair::count_pairs_in`](crate::BoardPair::count_pairs_in). A share
    /// may be negative.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`], if `scratch` is shorter than
    /// [`scratch_words`](PairTable::scratch_words).
    pub fn count_pairs(&self, job: usize, scratch: &mut [u64]) -> Result<i64, Error> {
        lent(scratch, self.scratch_words())?;
        Ok(self.count_on(Kernel::best(), job, scratch))
    }

    /// The number of jobs of [`cell_counts`](PairTable::cell_counts).
    #[must_use]
    pub fn cell_count_jobs(&self) -> usize {
        self.blacks.pieces() + self.whites.as_ref().map_or(0, Classes::pieces)
    }

    /// One job's share of [`BoardPair::cell_counts_in`](crate::BoardPair::cell_counts_in).
    #[must_use]
    pub fn cell_counts(&self, job: usize) -> CellCounts {
        let (blacks, whites) = (&self.blacks, self.whites());
        match job.checked_sub(blacks.pieces()) {
            Some(piece) if self.whites.is_some() => queens(blacks, whites, piece).without_total(),
            _ if self.whites.is_some() => queens(whites, blacks, job),
            _ => {
                let one_colour = queens(blacks, blacks, job);
                one_colour.clone() + one_colour.without_total()
            }
        }
    }

    pub(super) fn count_on(&self, kernel: Kernel, job: usize, scratch: &mut [u64]) -> i64 {
        match &self.sieve {
            Some(sieve) => sieve.count(kernel, &self.blacks, self.whites.as_ref(), job, scratch),
            None => self.count_directly(kernel, job) as i64,
        }
    }

    pub(super) fn whites(&self) -> &Classes<'a> {
        self.whites.as_ref().unwrap_or(&self.blacks)
    }

    /// Tests one piece of the white side against every black class. All members of a class have
    /// equally many partners, so only the white side needs every placement.
    #[inline(never)]
    pub(super) fn count_directly(&self, kernel: Kernel, job: usize) -> u64 {
        let pieces = self.whites().pieces();
        // With one board for both colours, later pieces cost more. So the jobs take from
        // both ends in turn, and any run of them takes about as long as any other.
        let piece = match job {
            _ if job >= pieces => return 0,
            _ if job.is_multiple_of(2) => job / 2,
            _ => pieces - 1 - job / 2,
        };
        let (blacks, whites) = (&self.blacks, self.whites());
        let (classes, mut pairs) = (whites.piece(piece), 0);
        whites.for_each_index(kernel, classes.clone(), blacks.size, |index| {
            let of_run = |(members, words)| members * index.count_disjoint(kernel, words);
            let count = |some: Range<usize>| blacks.runs_within(some).map(of_run).sum::<u64>();
            pairs += match self.whites {
                Some(_) => count(0..usize::MAX),
                // Swapping the colours gives the pairs with later pieces.
                None => 2 * count(0..classes.start) + count(classes.clone()),
            };
        });
        pairs
    }
}

/// The heat map of one colour's queens, over the pairs that its solutions, `own`, make with one
/// piece of the other colour's.
#[inline(never)]
fn queens(own: &Classes, others: &Classes, piece: usize) -> CellCounts {
    let (kernel, piece) = (Kernel::best(), others.piece(piece));
    own.unfold_counts(|members, words, counts| {
        others.for_each_index(kernel, piece.clone(), own.size, |index| {
            index.for_each_count(kernel, words, |placement, partners| {
                counts.record(own.size, placement, members * partners);
            });
        });
    })
}
