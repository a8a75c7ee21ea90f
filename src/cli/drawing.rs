//! A board as it is drawn: its cells, and any queens on them.

use queentab::{
    Board, BoardPair, Cell, Colour, Error, PairPuzzle, Placement, Puzzle, UniqueSolutions,
};

const MAX_SIZE: usize = Board::MAX_SIZE;
pub const QUEENS: [Cell; 3] = [Cell::Queen, Cell::Black, Cell::White];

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
    #[inline]
    fn from(bare: Board) -> Drawing {
        let queens = Default::default();
        Drawing { bare, queens }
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
        let board = Board::from_mask(size, blocked);
        board.expect("the reader checks sizes").into()
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.bare.size()
    }

    pub fn cell(&self, row: usize, column: usize) -> Cell {
        if !self.bare.is_free(row, column) {
            return Cell::Blocked;
        }
        let has_queen = |rows: &[u16; MAX_SIZE]| rows[row] >> column & 1 == 1;
        let kind = self.queens.iter().position(has_queen);
        kind.map_or(Cell::Free, |kind| QUEENS[kind])
    }

    /// Replaces what is on a cell. One that is off the board is left out.
    pub fn draw(&mut self, row: usize, column: usize, cell: Cell) {
        let changed = match cell {
            Cell::Blocked => self.bare.block(row, column),
            _ => self.bare.free(row, column),
        };
        let Ok(bare) = changed else { return };
        self.bare = bare;
        for (rows, queen) in self.queens.iter_mut().zip(QUEENS) {
            rows[row] = rows[row] & !(1 << column) | u16::from(cell == queen) << column;
        }
    }

    pub fn solved(mut self, found: Found) -> Drawing {
        let colours: &[(Placement, Cell)] = match found {
            Found::Solution(queens) => &[(queens, Cell::Queen)],
            Found::Pair(black, white) => &[(black, Cell::Black), (white, Cell::White)],
        };
        for &(queens, queen) in colours {
            for (row, column) in queens.columns().enumerate() {
                self.draw(row, column, queen);
            }
        }
        self
    }

    pub fn has(&self, kinds: &[Cell]) -> bool {
        self.cells().any(|(.., cell)| kinds.contains(&cell))
    }

    pub fn cells(&self) -> impl Iterator<Item = (usize, usize, Cell)> {
        let row =
            move |row| (0..self.size()).map(move |column| (row, column, self.cell(row, column)));
        (0..self.size()).flat_map(row)
    }

    /// The board of any colour, if no queen is given. Nothing is copied for it.
    #[inline]
    pub fn without_queens(&self) -> Option<&Board> {
        let rows = self.queens.as_flattened().iter();
        (rows.fold(0, |any, row| any | row) == 0).then_some(&self.bare)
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
        let place = |puzzle: Puzzle, (row, column)| puzzle.place(row, column);
        self.given(Cell::Queen)
            .try_fold(Puzzle::new(self.bare), place)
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

    /// The first few answers.
    pub fn answers(&self, question: Question, most: usize) -> Vec<Found> {
        let (one, two) = (Found::Solution, |(black, white)| Found::Pair(black, white));
        match question {
            Question::Solutions => self.board().solutions().take(most).map(one).collect(),
            Question::Pairs => self.boards().pairs().take(most).map(two).collect(),
        }
    }

    /// One solution of each class under the symmetries that keep the blocked cells and each `Q`.
    pub fn unique_solutions(&self) -> UniqueSolutions {
        match self.puzzle() {
            Ok(puzzle) => puzzle.unique_solutions(),
            // Queens that attack each other leave no solution, whatever the symmetries.
            Err(_) => self.board().unique_solutions(),
        }
    }

    fn given(&self, queen: Cell) -> impl Iterator<Item = (usize, usize)> {
        let given = self.cells().filter(move |&(.., cell)| cell == queen);
        given.map(|(row, column, _)| (row, column))
    }

    #[inline]
    fn pinned(&self, queen: Cell) -> Board {
        let pin = |board: Board, (row, column)| board.pin(row, column).unwrap_or(board);
        let bare = self.without_queens().copied();
        bare.unwrap_or_else(|| self.given(queen).fold(self.bare, pin))
    }
}
