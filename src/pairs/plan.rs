//! The searches that come before a count of pairs.

use super::classes::Classes;
use super::sieve_jobs::{self, SieveJobs};
use super::table::PairTable;
use crate::kernels::Kernel;
use crate::model::{CellCounts, CellSet, Colour, Error, Packed, Symmetries};
use crate::search::{Plan, Subproblems, narrowing};
use core::iter::zip;

/// A count of pairs, cut into numbered jobs. Made by [`BoardPair::plan`](crate::BoardPair::plan).
///
/// It has two stages. Its own [jobs](PairPlan::jobs) find each colour's solutions, packed into
/// `u64` *words*. Those make a [`PairTable`], whose jobs count the pairs.
///
/// ```
/// use queentab::{Board, BoardPair, Colour, Error};
/// use rayon::prelude::*;
///
/// let plan = BoardPair::from(Board::open(13)?).plan();
/// let [mut blacks, mut whites] = [Colour::Black, Colour::White].map(|colour| -> Vec<u64> {
///     let words = |mut words: Vec<u64>, job| {
///         plan.for_each_word(colour, job, |word| words.push(word));
///         words
///     };
///     (0..plan.jobs(colour)).into_par_iter().fold(Vec::new, words).flatten().collect()
/// });
///
/// let table = plan.table(&mut blacks, &mut whites);
/// let scratch = || vec![0; table.scratch_words()];
/// let jobs = (0..table.jobs()).into_par_iter();
/// let shares = jobs.map_init(scratch, |scratch, job| table.count_pairs(job, scratch));
/// assert_eq!(shares.sum::<Result<i64, Error>>()?, 2_054_853_832);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PairPlan {
    searches: [Plan; 2],
    is_one_board: bool,
    /// The fewest placements for which the sieve is used. Only tests and benchmarks change it.
    pub(crate) sieve_from: u64,
}

impl PairPlan {
    pub(crate) fn new(kernel: Kernel, colours: [CellSet; 2]) -> PairPlan {
        let [mut black, white] = narrowing::narrowed_apart(colours);
        let none = CellSet::none(black.size());
        let has_none = |free: &CellSet| !narrowing::is_solvable(kernel, free);
        let is_hopeless = black != white && (has_none(&black) || has_none(&white));
        if is_hopeless {
            black = none;
        }
        let is_one_board = is_hopeless || black == white;
        let symmetries = Symmetries::ALL.keeping(&black).keeping(&white);
        let searched = [black, if is_one_board { none } else { white }];
        PairPlan {
            searches: searched.map(|free| Plan::new(Subproblems::new(free, symmetries))),
            is_one_board,
            sieve_from: sieve_jobs::WORTHWHILE,
        }
    }

    /// The size of the boards.
    #[must_use]
    pub const fn size(&self) -> usize {
        self.searches[0].size()
    }

    /// The number of jobs that find one colour's words. If both have one board, white has none.
    #[must_use]
    pub const fn jobs(&self, colour: Colour) -> usize {
        self.searches[colour as usize].jobs()
    }

    /// Visits the words that one of those jobs finds. What they mean may change with the version.
    pub fn for_each_word(&self, colour: Colour, job: usize, mut visit: impl FnMut(u64)) {
        if let Some(subproblem) = self.searches[colour as usize].job(job) {
            subproblem.for_each_class(Kernel::best(), |placement| visit(placement.word()));
        }
    }

    /// The table of all the words of each colour, in any order.
    ///
    /// A word that is missing or repeated gives a wrong count. One that stands for no solution of
    /// its colour's board, as another plan's may, is left out.
    pub fn table<'a>(&self, blacks: &'a mut [u64], whites: &'a mut [u64]) -> PairTable<'a> {
        let [black, white] = self.searches.each_ref().map(|plan| &plan.subproblems.free);
        let (blacks, whites) = (keep_solutions(blacks, black), keep_solutions(whites, white));
        self.with_sieve(self.without_sieve(blacks, whites))
    }

    fn without_sieve<'a>(&self, blacks: &'a mut [u64], whites: &'a mut [u64]) -> PairTable<'a> {
        let symmetries = self.searches[0].subproblems.symmetries;
        PairTable {
            blacks: Classes::new(self.size(), symmetries, blacks),
            whites: (!self.is_one_board).then(|| Classes::new(self.size(), symmetries, whites)),
            sieve: None,
        }
    }

    fn with_sieve<'a>(&self, mut table: PairTable<'a>) -> PairTable<'a> {
        let whites = table.whites.as_ref().map_or(0, |whites| whites.words.len());
        table.sieve = self.sieve([table.blacks.words.len(), whites], |side| {
            [&table.blacks, table.whites()][side].cell_counts()
        });
        table
    }

    /// Runs all its jobs on the calling thread, and makes the table in `buffer`.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`], if `buffer` is shorter than
    /// [`search_words`](PairPlan::search_words).
    pub fn search_in<'a>(&self, buffer: &'a mut [u64]) -> Result<PairTable<'a>, Error> {
        Ok(self.with_sieve(self.plain_table_in(buffer)?))
    }

    /// The same search, for the black solutions alone.
    pub(crate) fn classes_in<'a>(&self, buffer: &'a mut [u64]) -> Result<Classes<'a>, Error> {
        Ok(self.plain_table_in(buffer)?.blacks)
    }

    fn plain_table_in<'a>(&self, buffer: &'a mut [u64]) -> Result<PairTable<'a>, Error> {
        let given = buffer.len();
        let (table, _) = self.search_into(Kernel::best(), buffer).map_err(|words| {
            let needed = words[0] + words[1];
            Error::BufferTooSmall { needed, given }
        })?;
        Ok(table)
    }

    /// How many words its jobs find, which is at most one for each solution of each board. Finding
    /// out takes as long as the jobs do.
    #[must_use]
    pub fn search_words(&self) -> usize {
        let [blacks, whites] = self.count_classes();
        blacks.saturating_add(whites)
    }

    pub(crate) fn count_pairs_words(&self) -> usize {
        self.words_with_scratch(self.count_classes())
    }

    fn count_classes(&self) -> [usize; 2] {
        let mut counts = [0; 2];
        for (count, search) in zip(&mut counts, self.distinct_searches()) {
            let classes = search.subproblems.count_classes();
            *count = classes.try_into().unwrap_or(usize::MAX);
        }
        counts
    }

    fn distinct_searches(&self) -> &[Plan] {
        &self.searches[..2 - usize::from(self.is_one_board)]
    }

    /// The room for that many classes of each colour, and for the faster way to count their pairs.
    fn words_with_scratch(&self, [blacks, whites]: [usize; 2]) -> usize {
        let cell_counts = |side: usize| self.searches[side].subproblems.cell_counts();
        let sieve = cfg!(roomy).then(|| self.sieve([blacks, whites], cell_counts));
        let scratch = sieve.flatten().map_or(0, |sieve| sieve.scratch_words);
        blacks.saturating_add(whites).saturating_add(scratch)
    }

    /// Both stages on the calling thread. Without room for scratch, or with a small stack, it
    /// counts directly.
    #[inline(never)]
    pub(crate) fn count_pairs(&self, kernel: Kernel, buffer: &mut [u64]) -> Result<u64, Error> {
        let given = buffer.len();
        let (mut table, scratch) = self.search_into(kernel, buffer).map_err(|words| {
            // The caller has to enlarge the buffer anyway, so ask for enough to use the sieve.
            let needed = self.words_with_scratch(words);
            Error::BufferTooSmall { needed, given }
        })?;
        if cfg!(roomy) {
            table = self.with_sieve(table);
        }
        if !cfg!(roomy) || scratch.len() < table.scratch_words() {
            let pieces = 0..table.whites().pieces();
            return Ok(pieces.map(|job| table.count_directly(kernel, job)).sum());
        }
        let shares = (0..table.jobs()).map(|job| table.count_on(kernel, job, scratch));
        Ok(shares.sum::<i64>() as u64)
    }

    /// The jobs of the sieve, if it pays for that many classes of each colour.
    fn sieve(
        &self,
        classes: [usize; 2],
        cell_counts: impl Fn(usize) -> CellCounts,
    ) -> Option<SieveJobs> {
        let symmetries = self.searches[0].subproblems.symmetries;
        sieve_jobs::are_worthwhile(classes, symmetries, self.sieve_from)
            .then(|| self.sieve_jobs(cell_counts))
    }

    /// Never inlined, so that only the largest counts pay for its kilobytes of stack.
    #[inline(never)]
    fn sieve_jobs(&self, cell_counts: impl Fn(usize) -> CellCounts) -> SieveJobs {
        let symmetries = self.searches[0].subproblems.symmetries;
        let whites = (!self.is_one_board).then(|| cell_counts(1));
        SieveJobs::new(self.size(), symmetries, &cell_counts(0), whites.as_ref())
    }

    /// Stores the solutions in `buffer`, and gives their table and the part of the buffer that is
    /// left. If they do not fit, the error is the number of words that each colour needs.
    fn search_into<'a>(
        &self,
        kernel: Kernel,
        buffer: &'a mut [u64],
    ) -> Result<(PairTable<'a>, &'a mut [u64]), [usize; 2]> {
        let mut needed: usize = 0;
        let mut ends = [0; 2];
        for (search, end) in zip(self.distinct_searches(), &mut ends) {
            for subproblem in search.subproblems.iter() {
                subproblem.for_each_class(kernel, |placement| {
                    // Counting goes on past the end, to learn what is needed.
                    if let Some(word) = buffer.get_mut(needed) {
                        *word = placement.word();
                    }
                    needed = needed.saturating_add(1);
                });
            }
            *end = needed;
        }
        let (stored, rest) = buffer
            .split_at_mut_checked(needed)
            .ok_or([ends[0], needed - ends[0]])?;
        let (blacks, whites) = stored.split_at_mut(ends[0]);
        Ok((self.without_sieve(blacks, whites), rest))
    }
}

/// Moves the words that are solutions on the `free` cells to the start, and gives those.
fn keep_solutions<'a>(words: &'a mut [u64], free: &CellSet) -> &'a mut [u64] {
    let mut kept = 0;
    for at in 0..words.len() {
        if is_solution(Packed::from_word(words[at]), free) {
            words.swap(kept, at);
            kept += 1;
        }
    }
    &mut words[..kept]
}

fn is_solution(placement: Packed, free: &CellSet) -> bool {
    // The columns, and the diagonals in each direction, that have a queen on a free cell.
    let mut taken = [0_u32; 3];
    for (row, column) in zip(0..free.size(), placement.columns()) {
        let queen = u32::from(free.row(row) & 1 << column);
        let [columns, falling, rising] = taken;
        taken = [columns | queen, falling << 1 | queen, rising | queen << row];
    }
    placement.starting_at(free.size()) == Packed::EMPTY
        && taken.map(u32::count_ones) == [free.size() as u32; 3]
}
