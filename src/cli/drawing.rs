//! A board as it is drawn: its cells, and any queens on them.

use queentab::Cell;
use queentab::internal::{self, Group, Rows};
use queentab::{Board, BoardPair, Placement, Symmetry};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawing {
    size: usize,
    /// A cell with a queen is free too.
    free: Rows,
    /// The cells with a `Q`, a `B` and a `W`.
    queens: [Rows; 3],
}

const QUEENS: [Cell; 3] = [Cell::Queen, Cell::Black, Cell::White];

impl Drawing {
    /// Cells of `free` that are off the board are dropped.
    pub fn new(size: usize, free: Rows) -> Drawing {
        let free = std::array::from_fn(|row| {
            if row < size {
                free[row] & u16::MAX >> (Board::MAX_SIZE - size)
            } else {
                0
            }
        });
        Drawing {
            size,
            free,
            queens: [[0; Board::MAX_SIZE]; 3],
        }
    }

    pub fn open(size: usize) -> Drawing {
        Drawing::new(size, [u16::MAX; Board::MAX_SIZE])
    }

    pub fn from_mask(size: usize, blocked: u64) -> Drawing {
        Drawing::new(
            size,
            std::array::from_fn(|row| (!blocked.unbounded_shr(8 * row as u32) as u8).into()),
        )
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn cell(&self, row: usize, column: usize) -> Cell {
        let holds = |cells: &Rows| cells[row] >> column & 1 == 1;
        match self.queens.iter().position(holds) {
            Some(kind) => QUEENS[kind],
            None if holds(&self.free) => Cell::Free,
            None => Cell::Blocked,
        }
    }

    /// Marks a cell that is still blank.
    pub fn draw(&mut self, row: usize, column: usize, cell: Cell) {
        self.free[row] |= u16::from(cell != Cell::Blocked) << column;
        if let Some(kind) = QUEENS.iter().position(|&queen| queen == cell) {
            self.queens[kind][row] |= 1 << column;
        }
    }

    pub fn with(mut self, placement: Placement, queen: Cell) -> Drawing {
        placement
            .columns()
            .enumerate()
            .for_each(|(row, column)| self.draw(row, column, queen));
        self
    }

    pub fn cells(&self) -> impl Iterator<Item = (usize, usize, Cell)> {
        let row =
            move |row| (0..self.size).map(move |column| (row, column, self.cell(row, column)));
        (0..self.size).flat_map(row)
    }

    /// The board for solutions, with each `Q` pinned.
    pub fn board(&self) -> Board {
        self.pinned(&self.queens[0])
    }

    /// The boards for pairs, with each `B` and `W` pinned.
    pub fn boards(&self) -> BoardPair {
        let black = self.pinned(&self.queens[1]);
        BoardPair::new(black, self.pinned(&self.queens[2])).unwrap_or(black.into())
    }

    /// The rotations and reflections that keep the blocked cells and the given queens.
    pub fn symmetries(&self) -> Group {
        let layers = [self.free, self.queens[0]].map(|cells| internal::board(self.size, cells));
        Group::of(|symmetry: Symmetry| {
            layers
                .iter()
                .all(|layer| layer.transformed(symmetry) == *layer)
        })
    }

    fn pinned(&self, queens: &Rows) -> Board {
        let board = internal::board(self.size, self.free);
        if *queens == Rows::default() {
            return board;
        }
        let given = self
            .cells()
            .filter(|&(row, column, _)| queens[row] >> column & 1 == 1);
        given.fold(board, |board, (row, column, _)| {
            board.pin(row, column).unwrap_or(board)
        })
    }
}
