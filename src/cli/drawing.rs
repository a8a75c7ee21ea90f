//! A board as it is drawn: its cells, and any queens on them.

use queentab::{Board, BoardPair, Cell, Placement, Symmetry};

const MAX_SIZE: usize = Board::MAX_SIZE;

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

/// Unlike a `Puzzle`, it may have queens that attack each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawing {
    /// A cell with a queen is free too.
    bare: Board,
    /// `Free` where there is no queen. Most boards have none at all.
    queens: Option<[[Cell; MAX_SIZE]; MAX_SIZE]>,
}

impl From<Board> for Drawing {
    fn from(bare: Board) -> Drawing {
        Drawing { bare, queens: None }
    }
}

impl Drawing {
    /// `free` has bit `c` of entry `r` for row `r`, column `c`. `size` is at most 16.
    #[inline]
    pub fn new(size: usize, free: [u16; MAX_SIZE]) -> Drawing {
        let board = Board::from_fn(size, |row, column| free[row] >> column & 1 == 1);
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
        match &self.queens {
            _ if !self.bare.is_free(row, column) => Cell::Blocked,
            Some(queens) => queens[row][column],
            None => Cell::Free,
        }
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
        let queen = if cell == Cell::Blocked {
            Cell::Free
        } else {
            cell
        };
        if queen != Cell::Free || self.queens.is_some() {
            self.queens
                .get_or_insert([[Cell::Free; MAX_SIZE]; MAX_SIZE])[row][column] = queen;
        }
    }

    pub fn with(mut self, placement: Placement, queen: Cell) -> Drawing {
        for (row, column) in placement.columns().enumerate() {
            self.draw(row, column, queen);
        }
        self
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

    /// The rotations and reflections that keep the blocked cells and the given queens.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        let queens = Board::from_fn(self.size(), |row, column| {
            self.cell(row, column) == Cell::Queen
        });
        let keeps = |&symmetry: &Symmetry| {
            [Ok(self.bare), queens]
                .iter()
                .flatten()
                .all(|layer| layer.transformed(symmetry) == *layer)
        };
        Symmetry::ALL.into_iter().filter(keeps).collect()
    }

    #[inline]
    fn pinned(&self, queen: Cell) -> Board {
        if self.queens.is_none() {
            return self.bare;
        }
        let given = self.cells().filter(|&(.., cell)| cell == queen);
        given.fold(self.bare, |board, (row, column, _)| {
            board.pin(row, column).unwrap_or(board)
        })
    }
}
