//! Makes a table at run time, in a buffer that the caller lends.

use super::BorrowedTable;
use super::index::{self, Query, SET_WORDS};
use super::partners::{self, Partners};
use crate::kernels::{Kernel, Lanes, Task, Words};
use crate::model::{CellSet, Error, Symmetries, lent};
use crate::query::{Board, iter};

impl Board {
    /// Writes a table of this board's solutions and their partners to `buffer`. It answers for this
    /// board, and for any with more cells blocked. It pays from about ten boards on.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`], if `buffer` is shorter than [`table_words`](Board::table_words).
    ///
    /// ```
    /// let open = queentab::Board::open(10)?;
    /// let mut buffer = vec![0; open.table_words()];
    /// let table = open.table_in(&mut buffer)?;
    /// assert_eq!(table.count_solutions(&open.block(0, 0)?)?, 660);
    /// assert_eq!(table.count_pairs(&open)?, 205_188);
    /// # Ok::<(), queentab::Error>(())
    /// ```
    pub fn table_in<'a>(&self, buffer: &'a mut [u64]) -> Result<BorrowedTable<'a>, Error> {
        self.lay_out_in(Form::WithPartners, buffer)
    }

    /// How many words to lend to [`table_in`](Board::table_in). Finding out takes a count of the
    /// solutions.
    #[must_use]
    pub fn table_words(&self) -> usize {
        self.layout(Form::WithPartners).buffer_words()
    }

    /// The same table without the partners. It is smaller and sooner made, counts solutions as
    /// quickly, and counts pairs more slowly.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`], if `buffer` is shorter than
    /// [`solution_table_words`](Board::solution_table_words).
    pub fn solution_table_in<'a>(&self, buffer: &'a mut [u64]) -> Result<BorrowedTable<'a>, Error> {
        self.lay_out_in(Form::WithIndex, buffer)
    }

    /// How many words to lend to [`solution_table_in`](Board::solution_table_in). Finding out takes
    /// a count of the solutions.
    #[must_use]
    pub fn solution_table_words(&self) -> usize {
        self.layout(Form::WithIndex).buffer_words()
    }

    fn layout(&self, form: Form) -> Layout {
        Layout::new(self.size(), self.solutions().count(), form)
    }

    fn lay_out_in<'a>(&self, form: Form, room: &'a mut [u64]) -> Result<BorrowedTable<'a>, Error> {
        let layout = self.layout(form);
        let (placements, rest) = lent(room, layout.buffer_words())?.split_at_mut(layout.placements);
        let spare = rest.len() - layout.words();
        let padding = rest.as_ptr().align_offset(8 * SET_WORDS).min(spare);
        let words = &mut rest[padding..][..layout.words()];
        words.fill(0);
        iter::store(&self.free, placements);
        Kernel::best().run(Fill(layout, placements, words));
        if layout.counts > 0 && layout.rows == 0 {
            let (sets, counts) = words.split_at_mut(layout.sets * SET_WORDS);
            let (sets, blocked) = (sets.as_chunks().0, CellSet::none(self.size()));
            let query = Query {
                placements,
                sets,
                blocked,
            };
            partners::fill_counts(&query, Symmetries::ALL.keeping(&self.free), counts);
        }
        Ok(layout.table(self, placements, words))
    }
}

/// What a table holds. This is the second argument of `table!`.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// Only the placements: `compact`.
    #[cfg_attr(not(feature = "macros"), allow(dead_code))]
    Compact,
    /// Also their index: `solutions`.
    WithIndex,
    /// Also their partners, where those help: `indexed`.
    WithPartners,
}

/// The lengths of a table's parts. Beside the placements, one run of words holds the sets of the
/// index, then the rows of partners, and then the counts of partners.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    size: usize,
    pub placements: usize,
    sets: usize,
    rows: usize,
    counts: usize,
}

impl Layout {
    pub const fn new(size: usize, placements: usize, form: Form) -> Layout {
        let indexed = index::sets(size, placements);
        let (sets, (rows, counts)) = match form {
            Form::Compact => (0, (0, 0)),
            Form::WithIndex => (indexed, (0, 0)),
            Form::WithPartners => (indexed, partners::lengths(size, placements)),
        };
        Layout {
            size,
            placements,
            sets,
            rows,
            counts,
        }
    }

    /// The length of the run of words.
    pub const fn words(&self) -> usize {
        (self.sets + self.rows) * SET_WORDS + self.counts
    }

    /// The run begins at a cache line, wherever the buffer does.
    fn buffer_words(&self) -> usize {
        self.placements + self.words() + if self.sets == 0 { 0 } else { SET_WORDS - 1 }
    }

    /// Writes the run of `words`, which must be zero. Counts without rows are left as they are.
    #[inline(always)]
    pub const fn fill(&self, placements: &[u64], words: &mut [u64]) {
        let (sets, counts) = words.split_at_mut(self.words() - self.counts);
        let (sets, rows) = sets.as_chunks_mut().0.split_at_mut(self.sets);
        if self.sets > 0 {
            index::fill(self.size, placements, sets);
        }
        if self.rows > 0 {
            partners::fill_rows(self.size, placements, sets.as_flattened(), rows, counts);
        }
    }

    pub const fn table<'a>(
        &self,
        board: &Board,
        placements: &'a [u64],
        words: &'a [u64],
    ) -> BorrowedTable<'a> {
        let (sets, counts) = words.split_at(self.words() - self.counts);
        let (sets, rows) = sets.as_chunks().0.split_at(self.sets);
        BorrowedTable {
            free: board.free,
            placements,
            sets,
            partners: Partners { rows, counts },
        }
    }
}

/// [`Layout::fill`] at run time, where the compiler turns its loops into a kernel's vectors.
struct Fill<'a>(Layout, &'a [u64], &'a mut [u64]);

impl Task for Fill<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Words, L: Lanes>(self) {
        self.0.fill(self.1, self.2);
    }
}
