//! A board of any size, as lists of the cells that are not simply free.

use crate::drawing::{Canvas, Drawing, QUEENS};
use queentab::{Board, Cell};

/// A cell is its row and column, from 0. Each list is sorted, and no cell stands twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListedBoard {
    pub size: u32,
    pub blocked: Vec<(u32, u32)>,
    /// In the order of `QUEENS`.
    pub queens: [Vec<(u32, u32)>; 3],
}

impl ListedBoard {
    pub fn open(size: usize) -> ListedBoard {
        ListedBoard {
            size: size as u32,
            ..ListedBoard::default()
        }
    }

    /// The cells that hold `cell`. Free ones are not listed.
    pub fn list(&self, cell: Cell) -> &[(u32, u32)] {
        match QUEENS.iter().position(|&queen| queen == cell) {
            Some(kind) => &self.queens[kind],
            None if cell == Cell::Blocked => &self.blocked,
            None => &[],
        }
    }

    /// The same board, if it is at most 16×16.
    pub fn drawing(&self) -> Option<Drawing> {
        let mut drawing = Drawing::from(Board::open(self.size()).ok()?);
        for cell in QUEENS.into_iter().chain([Cell::Blocked]) {
            for &(row, column) in self.list(cell) {
                drawing.draw(row as usize, column as usize, cell);
            }
        }
        Some(drawing)
    }
}

impl Canvas for ListedBoard {
    fn size(&self) -> usize {
        self.size as usize
    }

    fn cell(&self, row: usize, column: usize) -> Cell {
        let at = (row as u32, column as u32);
        let mut kinds = QUEENS.into_iter().chain([Cell::Blocked]);
        let kind = kinds.find(|&kind| self.list(kind).binary_search(&at).is_ok());
        kind.unwrap_or(Cell::Free)
    }

    fn add(&mut self, row: usize, column: usize, cell: Cell) {
        let list = match QUEENS.iter().position(|&queen| queen == cell) {
            Some(kind) => &mut self.queens[kind],
            None if cell == Cell::Blocked => &mut self.blocked,
            None => return,
        };
        let at = (row as u32, column as u32);
        // Cells mostly come in order.
        if list.last() < Some(&at) {
            list.push(at);
        } else if let Err(index) = list.binary_search(&at) {
            list.insert(index, at);
        }
    }
}

impl From<&Drawing> for ListedBoard {
    fn from(drawing: &Drawing) -> ListedBoard {
        let mut board = ListedBoard::open(drawing.size());
        for (row, column, cell) in drawing.cells() {
            board.add(row, column, cell);
        }
        board
    }
}
