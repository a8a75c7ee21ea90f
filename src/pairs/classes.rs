//! A board's solutions in a caller's buffer. Those that the board's symmetries turn into each other
//! are a *class*, and only one member of each class is stored.

use super::index::Index;
use crate::kernels::Kernel;
use crate::model::{CellCounts, Packed, Symmetries};
use core::ops::Range;

/// The most placements in a *piece*, which is the run of classes that one job takes. It is the same
/// on every target, so that the jobs are too.
const PIECE: usize = 1024;

#[derive(Clone, Debug)]
pub struct Classes<'a> {
    pub size: usize,
    pub symmetries: Symmetries,
    /// One [`Packed`] for each class, sorted by the size of the class and then by value.
    pub words: &'a [u64],
    /// Where the classes of 1, 2, 4 and 8 placements end.
    ends: [usize; 4],
}

impl<'a> Classes<'a> {
    /// Takes one placement of each class under `symmetries`, in any order.
    pub fn new(size: usize, symmetries: Symmetries, words: &'a mut [u64]) -> Classes<'a> {
        let members = |&word: &u64| symmetries.class_size(size, Packed::from_word(word));
        // A class is small only if its solution has a symmetry of its own, and then it has the half
        // turn. That is quick to test, so those few are moved to the front before sorting.
        let mut few = 0;
        for at in 0..words.len() {
            let placement = Packed::from_word(words[at]);
            if placement.upside_down(size).mirrored(size) == placement {
                words.swap(few, at);
                few += 1;
            }
        }
        words[..few].sort_unstable_by_key(|word| (members(word), *word));
        words[few..].sort_unstable();
        let ends = [1, 2, 4, 8].map(|most| words.partition_point(|word| members(word) <= most));
        Classes {
            size,
            symmetries,
            words,
            ends,
        }
    }

    /// Cuts a range of classes into runs, and gives each with the number of members of its classes.
    pub fn runs_within(&self, classes: Range<usize>) -> impl Iterator<Item = (u64, &'a [u64])> {
        (0..4_usize).filter_map(move |log| {
            let start = log.checked_sub(1).map_or(0, |smaller| self.ends[smaller]);
            let end = self.ends[log].min(classes.end);
            let run = self.words.get(start.max(classes.start)..end)?;
            (!run.is_empty()).then_some((1 << log, run))
        })
    }

    /// Visits every placement of some of the classes.
    #[inline]
    pub fn for_each_member(&self, classes: Range<usize>, mut visit: impl FnMut(Packed)) {
        for (members, words) in self.runs_within(classes) {
            for placement in words.iter().map(|&word| Packed::from_word(word)) {
                let distinct = self.without_repeats(placement, members as usize);
                distinct.for_each_image(self.size, placement, &mut visit);
            }
        }
    }

    /// One symmetry for each of the `members` of a placement's class.
    #[inline]
    pub fn without_repeats(&self, placement: Packed, members: usize) -> Symmetries {
        if members == self.symmetries.count() {
            return self.symmetries;
        }
        self.symmetries
            .without_repeats(|one| one.of_placement(self.size, placement))
    }

    /// The classes that have fewer members than there are symmetries, and the words of the others.
    pub fn split_by_size(&self) -> (Range<usize>, &'a [u64]) {
        let smaller = self.symmetries.count().ilog2().checked_sub(1);
        let few = smaller.map_or(0, |log| self.ends[log as usize]);
        (0..few, &self.words[few..])
    }

    /// How many placements use each cell.
    pub fn cell_counts(&self) -> CellCounts {
        self.unfold_counts(|members, words, counts| {
            words
                .iter()
                .for_each(|&word| counts.record(self.size, Packed::from_word(word), members));
        })
    }

    /// Makes the heat map of all placements from that of the stored ones. `record` gets each run,
    /// and must count each of its words once for every member of the class.
    pub fn unfold_counts(
        &self,
        mut record: impl FnMut(u64, &[u64], &mut CellCounts),
    ) -> CellCounts {
        let mut folded = CellCounts::default();
        for (members, words) in self.runs_within(0..usize::MAX) {
            record(members, words, &mut folded);
        }
        // Adding up the images of that map counts every placement once for each symmetry.
        let unfolded = folded.unfolded(self.size, self.symmetries);
        unfolded.divided(self.symmetries.count() as u64, folded.total())
    }

    /// The number of pieces, each of which is a job.
    pub fn pieces(&self) -> usize {
        self.words.len().div_ceil(PIECE / self.symmetries.count())
    }

    /// The classes of a piece.
    pub fn piece(&self, piece: usize) -> Range<usize> {
        let len = PIECE / self.symmetries.count();
        let start = piece.min(self.pieces()) * len;
        start..self.words.len().min(start + len)
    }

    /// Loads the top `rows` rows of every member of some classes into an [`Index`], and visits that
    /// each time it is full.
    #[inline(always)]
    pub fn for_each_index(
        &self,
        kernel: Kernel,
        classes: Range<usize>,
        rows: usize,
        mut visit: impl FnMut(&Index),
    ) {
        let (mut index, len) = (<Index>::new(), <Index>::CAPACITY / self.symmetries.count());
        for start in classes.clone().step_by(len) {
            index.load_from(kernel, rows, |member| {
                self.for_each_member(start..classes.end.min(start + len), member)
            });
            visit(&index);
        }
    }
}
