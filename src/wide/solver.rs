//! One answer for a board of any size.

use super::board::{WideBoard, same_len};
use super::exact::MAX_MISSING;
use super::jobs::Jobs;
use super::methods::{Methods, Request};
use super::outcome::{KeepGoing, Outcome};
use crate::model::{Error, lent};
use core::ops::ControlFlow::{self, Break, Continue};

/// Finds one solution of a [`WideBoard`], or one pair of two.
///
/// **Where at most 128 rows of each colour lack a queen, it is exact:** in time it finds an answer
/// or proves that there is none. Elsewhere it finds one if the board is loose, and proves that
/// there is none if a given queen is attacked, or a line has no cell once the forced queens stand.
/// On any other board it gives up with [`Outcome::Unknown`], after work in step with the board.
/// Within one version, a seed always gives the same answer.
///
/// ```
/// use queentab::wide::{Outcome, Solver, WideBoard};
///
/// let solver = Solver::new(WideBoard::new(1000, &[(0, 0)], &[(499, 7)])?, 0);
/// let (mut columns, mut buffer) = (vec![0; 1000], vec![0; solver.words()]);
///
/// let start = std::time::Instant::now();
/// let outcome = solver.solve(&mut columns, &mut buffer, || start.elapsed().as_secs() < 60)?;
/// assert_eq!((outcome, columns[499]), (Outcome::Found, 7));
/// # Ok::<(), queentab::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver<'a> {
    pub(crate) request: Request<'a>,
}

impl<'a> Solver<'a> {
    /// The search is exact if no more rows of each colour than these lack a queen.
    pub const MAX_OPEN_ROWS: usize = MAX_MISSING;

    /// A search for one solution. The seed decides which, but not each is equally likely.
    #[must_use]
    pub fn new(board: WideBoard<'a>, seed: u64) -> Solver<'a> {
        let mut white: WideBoard = board;
        (white.size, white.blocked, white.queens) = (0, &[], &[]);
        let request = Request {
            boards: [board, white],
            seed,
            gives_up: true,
            methods: Methods::default(),
        };
        Solver { request }
    }

    /// A search for one pair. Its `columns` are black's and then white's.
    ///
    /// # Errors
    ///
    /// If the sizes differ.
    pub fn pair(black: WideBoard<'a>, white: WideBoard<'a>, seed: u64) -> Result<Self, Error> {
        same_len(black.size as usize, white.size as usize)?;
        let mut solver: Solver = Solver::new(black, seed);
        solver.request.boards[1] = white;
        Ok(solver)
    }

    /// The same search, which goes on until `keep_going` stops it where it would have given up.
    #[must_use]
    pub const fn without_giving_up(mut self) -> Solver<'a> {
        self.request.gives_up = false;
        self
    }

    /// The size of the board.
    #[must_use]
    pub const fn size(&self) -> u32 {
        self.request.size()
    }

    /// How many queens an answer has, and so how long `columns` must be.
    #[must_use]
    pub const fn answer_len(&self) -> usize {
        self.request.answer_len()
    }

    /// How many words of buffer the search takes: for each colour, about one for each row and two
    /// for each blocked cell. Where it is exact it asks for up to 14 million, and touches few; it
    /// asks for fewer if the given queens are in order.
    #[must_use]
    pub fn words(&self) -> usize {
        self.scratch_words()
            .saturating_add(self.request.exact_words())
    }

    /// How many words of scratch space one of the [`Jobs`] takes.
    #[must_use]
    pub fn scratch_words(&self) -> usize {
        self.request.scratch_words()
    }

    /// Searches on the calling thread, and writes the column of each row's queen, from 0.
    ///
    /// `keep_going` bounds the work. It is asked every few milliseconds at least, apart from a
    /// pass over the board now and then.
    ///
    /// # Errors
    ///
    /// If `columns` has not one entry for each queen, or `buffer` has under [`words`](Self::words).
    pub fn solve(
        &self,
        columns: &mut [u32],
        buffer: &mut [u64],
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<Outcome, Error> {
        let (scratch, kept) = lent(buffer, self.words())?.split_at_mut(self.scratch_words());
        let jobs = match self.begin(columns, kept, scratch, &mut keep_going)? {
            Break(outcome) => return Ok(outcome),
            Continue(jobs) => jobs,
        };
        for job in jobs.numbers() {
            if let Break(outcome) = jobs.run(job, columns, scratch, &mut keep_going)? {
                return Ok(outcome);
            }
        }
        Ok(Outcome::Impossible)
    }

    /// The start of [`solve`](Self::solve), which settles most boards. It hands over the rest of
    /// the search as jobs, to spread over threads.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve).
    pub fn start<'b>(
        &'b self,
        columns: &mut [u32],
        buffer: &'b mut [u64],
        mut keep_going: impl FnMut() -> bool,
    ) -> Result<ControlFlow<Outcome, Jobs<'b>>, Error> {
        let (scratch, kept) = lent(buffer, self.words())?.split_at_mut(self.scratch_words());
        self.begin(columns, kept, scratch, &mut keep_going)
    }

    fn begin<'b>(
        &'b self,
        columns: &mut [u32],
        kept: &'b mut [u64],
        scratch: &mut [u64],
        keep_going: KeepGoing,
    ) -> Result<ControlFlow<Outcome, Jobs<'b>>, Error> {
        same_len(self.answer_len(), columns.len())?;
        let request: &Request = &self.request;
        let flow = request.attempt(0, columns, (scratch, kept), keep_going);
        let flow = flow.map_continue(|tree| Jobs { request, tree });
        request.checked(flow, columns, scratch)
    }
}
