//! A search for one answer on a board of any size: what is asked, and the room that it takes.

use super::board::{WideBoard, same_len};
use super::exact::{self, MAX_MISSING};
use super::remainder::Remainder;
use crate::kernels::Kernel;
use crate::model::{Error, MAX_MASKED, MAX_SIZE};

/// What a search may use. Only tests and benchmarks change it.
#[derive(Clone, Copy, Debug)]
pub struct Methods {
    /// What [`Board`](crate::Board) uses up to 16×16: the tables, and its own search.
    pub narrow: bool,
    /// The local search.
    pub local: bool,
    /// The most batches that the exact search gets before it is cut into jobs, if it runs at all.
    pub exact: Option<u64>,
    /// The kernel of the exact search.
    pub kernel: Kernel,
}

impl Default for Methods {
    /// All of them. The jobs begin after about a tenth of a second.
    fn default() -> Methods {
        Methods {
            narrow: true,
            local: true,
            exact: Some(4096),
            kernel: Kernel::best(),
        }
    }
}

/// Finds one solution of a [`WideBoard`], or one pair of two.
///
/// **Where at most 128 rows of each colour lack a queen, it is exact:** in time it finds an answer
/// or proves that there is none. Elsewhere it finds one if the board is loose, and proves that
/// there is none if a given queen is attacked, or a line has no cell once the forced queens stand.
/// On any other board it gives up with [`Unknown`](super::Outcome::Unknown), after work in step
/// with the board. Within one version, a seed always gives the same answer.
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
    /// Black's and white's. With one colour, the second has size 0.
    pub(super) boards: [WideBoard<'a>; 2],
    pub(super) seed: u64,
    /// Whether to stop after a fixed amount of work, on a board too large for the exact search.
    pub(super) gives_up: bool,
    pub(crate) methods: Methods,
}

impl<'a> Solver<'a> {
    /// The search is exact if no more rows of each colour than these lack a queen.
    pub const MAX_OPEN_ROWS: usize = MAX_MISSING;

    /// A search for one solution. The seed decides which, but not each is equally likely.
    #[must_use]
    pub fn new(board: WideBoard<'a>, seed: u64) -> Solver<'a> {
        let mut white: WideBoard = board;
        (white.size, white.blocked, white.queens) = (0, &[], &[]);
        Solver {
            boards: [board, white],
            seed,
            gives_up: true,
            methods: Methods::default(),
        }
    }

    /// A search for one pair. Its `columns` are black's and then white's.
    ///
    /// # Errors
    ///
    /// If the sizes differ.
    pub fn pair(black: WideBoard<'a>, white: WideBoard<'a>, seed: u64) -> Result<Self, Error> {
        same_len(black.size as usize, white.size as usize)?;
        let mut solver: Solver = Solver::new(black, seed);
        solver.boards[1] = white;
        Ok(solver)
    }

    /// The same search, which goes on until `keep_going` stops it where it would have given up.
    #[must_use]
    pub const fn without_giving_up(mut self) -> Solver<'a> {
        self.gives_up = false;
        self
    }

    /// The size of the board.
    #[must_use]
    pub const fn size(&self) -> u32 {
        self.boards[0].size
    }

    /// How many queens an answer has, and so how long `columns` must be.
    #[must_use]
    pub const fn answer_len(&self) -> usize {
        (self.boards[0].size + self.boards[1].size) as usize
    }

    /// How many words of buffer the search takes: for each colour, about one for each row and two
    /// for each blocked cell. Where it is exact it asks for up to 14 million, and touches few; it
    /// asks for fewer if the given queens are in order.
    #[must_use]
    pub fn words(&self) -> usize {
        self.scratch_words().saturating_add(self.exact_words())
    }

    /// How many words of scratch space one of the [`Jobs`](super::Jobs) takes.
    #[must_use]
    pub fn scratch_words(&self) -> usize {
        let local: usize = self.boards.iter().map(Remainder::words).sum();
        local.saturating_add(self.exact_words())
    }

    /// The words that the exact search takes, or 0 if this board never needs it or is too large.
    pub(super) fn exact_words(&self) -> usize {
        let size = self.size() as usize;
        let colours: usize = if self.boards[1].size > 0 { 2 } else { 1 };
        let always_settled: usize = if colours == 2 { MAX_MASKED } else { MAX_SIZE };
        let lacks = |board: &WideBoard| (board.size as usize).saturating_sub(board.queens.len());
        let missing: usize = lacks(&self.boards[0]).max(lacks(&self.boards[1]));
        if self.methods.narrow && size <= always_settled || missing > MAX_MISSING {
            return 0;
        }
        // A list that is out of order may repeat a queen, so that more are missing than it seems.
        let is_in_order = |board: &WideBoard| board.queens.is_sorted_by(|a, b| a < b);
        let is_sure: bool = self.boards.iter().all(is_in_order);
        let most: usize = if is_sure { missing } else { MAX_MISSING };
        exact::words(size, most.min(size), colours)
    }
}
