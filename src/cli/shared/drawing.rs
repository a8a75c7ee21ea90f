//! A board as it is drawn: its cells, and any queens on them.

use queentab::{
    Board, BoardPair, Cell, Colour, Error, Forced, Level, PairPuzzle, Placement, Puzzle, Step,
    UniqueSolutions,
};

const MAX_SIZE: usize = Board::MAX_SIZE;
pub const QUEENS: [Cell; 3] = [Cell::Queen, Cell::Black, Cell::White];
const NO_QUEENS: [[u16; MAX_SIZE]; 3] = [[0; MAX_SIZE]; 3];

/// What is asked about a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Solutions,
    Pairs,
}

impl Question {
    pub fn noun(self) -> &'static str {
        match self {
            Question::Solutions => "solution",
            Question::Pairs => "pair",
        }
    }
}

/// One answer to a [`Question`].
#[derive(Clone, Copy, Debug)]
pub enum Found {
    Solution(Placement),
    /// Black, then white.
    Pair(Placement, Placement),
}

/// A board that cells can be added to.
pub trait Canvas {
    fn size(&self) -> usize;
    fn cell(&self, row: usize, column: usize) -> Cell;
    /// The cell must be on the board, and free or the same already.
    fn add(&mut self, row: usize, column: usize, cell: Cell);
}

impl Canvas for Drawing {
    fn size(&self) -> usize {
        self.size()
    }

    fn cell(&self, row: usize, column: usize) -> Cell {
        self.cell(row, column)
    }

    fn add(&mut self, row: usize, column: usize, cell: Cell) {
        self.draw(row, column, cell);
    }
}

/// Unlike a `Puzzle`, it may have queens that attack each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Drawing {
    /// A cell with a queen is free too.
    bare: Board,
    /// For each of `QUEENS` and each row, a bit for each column.
    queens: [[u16; MAX_SIZE]; 3],
}

impl From<Board> for Drawing {
    fn from(bare: Board) -> Drawing {
        Drawing {
            bare,
            queens: NO_QUEENS,
        }
    }
}

impl Drawing {
    /// `free` has bit `c` of entry `r` for row `r`, column `c`. `size` is at most 16.
    #[inline]
    pub fn new(size: usize, free: [u16; MAX_SIZE]) -> Drawing {
        let board = Board::from_rows(&free.map(|row| !row)[..size]);
        board.expect("the reader checks sizes").into()
    }

    pub fn open(size: usize) -> Drawing {
        Drawing::new(size, [u16::MAX; MAX_SIZE])
    }

    /// `size` is at most 8.
    pub fn from_mask(size: usize, blocked: u64) -> Drawing {
        Board::from_mask(size, blocked)
            .expect("the reader checks sizes")
            .into()
    }

    pub fn size(&self) -> usize {
        self.bare.size()
    }

    pub fn cell(&self, row: usize, column: usize) -> Cell {
        if !self.bare.is_free(row, column) {
            return Cell::Blocked;
        }
        let kind = self
            .queens
            .iter()
            .position(|rows| rows[row] >> column & 1 == 1);
        kind.map_or(Cell::Free, |kind| QUEENS[kind])
    }

    /// Replaces what is on a cell. One that is off the board is left out.
    pub fn draw(&mut self, row: usize, column: usize, cell: Cell) {
        let change = if cell == Cell::Blocked {
            Board::block
        } else {
            Board::free
        };
        let Ok(bare) = change(self.bare, row, column) else {
            return;
        };
        self.bare = bare;
        for (rows, queen) in self.queens.iter_mut().zip(QUEENS) {
            rows[row] = rows[row] & !(1 << column) | u16::from(cell == queen) << column;
        }
    }

    pub fn with(mut self, placement: Placement, queen: Cell) -> Drawing {
        for (row, column) in placement.columns().enumerate() {
            self.draw(row, column, queen);
        }
        self
    }

    pub fn solved(self, found: Found) -> Drawing {
        match found {
            Found::Solution(queens) => self.with(queens, Cell::Queen),
            Found::Pair(black, white) => self.with(black, Cell::Black).with(white, Cell::White),
        }
    }

    pub fn has(&self, kinds: &[Cell]) -> bool {
        self.cells().any(|(.., cell)| kinds.contains(&cell))
    }

    pub fn cells(&self) -> impl Iterator<Item = (usize, usize, Cell)> {
        let row =
            move |row| (0..self.size()).map(move |column| (row, column, self.cell(row, column)));
        (0..self.size()).flat_map(row)
    }

    /// The board for solutions, with each `Q` pinned.
    #[inline]
    pub fn board(&self) -> Board {
        self.pinned(Cell::Queen)
    }

    /// The boards for pairs, with each `B` and `W` pinned.
    #[inline]
    pub fn boards(&self) -> BoardPair {
        let black = self.pinned(Cell::Black);
        BoardPair::new(black, self.pinned(Cell::White)).unwrap_or(black.into())
    }

    /// The board with each `Q` placed. The error names two that attack each other.
    pub fn puzzle(&self) -> Result<Puzzle, Error> {
        self.given(Cell::Queen)
            .try_fold(Puzzle::new(self.bare), |puzzle, (row, column)| {
                puzzle.place(row, column)
            })
    }

    /// The same for each `B` and `W`.
    pub fn puzzle_pair(&self) -> Result<PairPuzzle, Error> {
        let mut puzzle = PairPuzzle::new(self.bare);
        for (queen, colour) in [(Cell::Black, Colour::Black), (Cell::White, Colour::White)] {
            for (row, column) in self.given(queen) {
                puzzle = puzzle.place(row, column, colour)?;
            }
        }
        Ok(puzzle)
    }

    /// The level and the steps. Given queens that attack each other leave neither.
    pub fn reasoning(&self, question: Question) -> (Option<Level>, Vec<(Step, Forced)>) {
        let found = match question {
            Question::Solutions => self.puzzle().map(|it| (it.level(), it.explain().collect())),
            Question::Pairs => (self.puzzle_pair()).map(|it| (it.level(), it.explain().collect())),
        };
        found.unwrap_or_default()
    }

    /// One solution of each class under the symmetries that keep the blocked cells and each `Q`.
    pub fn unique_solutions(&self) -> UniqueSolutions {
        // Queens that attack each other leave no solution, whatever the symmetries.
        self.puzzle().map_or_else(
            |_| self.board().unique_solutions(),
            |puzzle| puzzle.unique_solutions(),
        )
    }

    fn given(&self, queen: Cell) -> impl Iterator<Item = (usize, usize)> {
        let given = self.cells().filter(move |&(.., cell)| cell == queen);
        given.map(|(row, column, _)| (row, column))
    }

    #[inline]
    fn pinned(&self, queen: Cell) -> Board {
        if self.queens == NO_QUEENS {
            return self.bare;
        }
        self.given(queen).fold(self.bare, |board, (row, column)| {
            board.pin(row, column).unwrap_or(board)
        })
    }
}
