//! The queens of one colour on a board. A game is a slice of one or two such sides, black first,
//! so a program with both games holds their code once.

use crate::model::{Cell, CellSet, Error};
use crate::query::Board;
use core::hash::{Hash, Hasher};

#[derive(Clone, Copy)]
pub struct Side {
    pub bare: Board,
    /// None attacks another.
    pub queens: CellSet,
    /// A bit for each row whose queen is given.
    pub given: u16,
}

impl Side {
    #[inline]
    pub const fn new(bare: Board) -> Side {
        Side {
            bare,
            queens: CellSet::none(bare.size()),
            given: 0,
        }
    }

    pub const fn place(&mut self, row: usize, column: usize) -> Result<(), Error> {
        if let Some(error) = self.bare.off_board(row, column) {
            return Err(error);
        }
        match self.cell(row, column) {
            Cell::Blocked => return Err(Error::Blocked { row, column }),
            Cell::Queen => return Err(Error::Occupied { row, column }),
            _ => {}
        }
        let mut by_row = 0;
        while by_row < self.bare.size() {
            if let Some(by_column) = self.column(by_row)
                && (by_row == row
                    || by_column == column
                    || by_row.abs_diff(row) == by_column.abs_diff(column))
            {
                return Err(Error::Attacked {
                    row,
                    column,
                    by_row,
                    by_column,
                });
            }
            by_row += 1;
        }
        self.queens = self.queens.with(row, column);
        Ok(())
    }

    pub const fn remove(&mut self, row: usize, column: usize) -> Result<(), Error> {
        if let Some(error) = self.bare.off_board(row, column) {
            return Err(error);
        }
        if !self.queens.contains(row, column) {
            return Err(Error::NoQueen { row, column });
        }
        if self.is_given(row, column) {
            return Err(Error::Given { row, column });
        }
        self.queens = self.queens.without(row, column);
        Ok(())
    }

    pub const fn fix_queens(&mut self) {
        let mut row = 0;
        while row < self.bare.size() {
            self.given |= ((self.queens.row(row) != 0) as u16) << row;
            row += 1;
        }
    }

    /// The column of a row's queen.
    pub const fn column(&self, row: usize) -> Option<usize> {
        match self.queens.row(row) {
            0 => None,
            queen => Some(queen.trailing_zeros() as usize),
        }
    }

    #[inline]
    pub const fn is_given(&self, row: usize, column: usize) -> bool {
        self.queens.contains(row, column) && self.given >> row & 1 == 1
    }

    #[inline]
    pub const fn cell(&self, row: usize, column: usize) -> Cell {
        if self.queens.contains(row, column) {
            Cell::Queen
        } else {
            self.bare.cell(row, column)
        }
    }

    pub fn is_solved(&self) -> bool {
        (0..self.bare.size()).all(|row| self.queens.row(row) != 0)
    }

    /// The board with each queen pinned.
    pub fn board(&self) -> Board {
        let pin = |free: CellSet, (row, column): (usize, usize)| free.safe_from(row, column);
        Board {
            free: self.queens.iter().fold(self.bare.free, pin),
        }
    }
}

/// Text does not say which queens are given, and a puzzle equals what its text parses to.
impl PartialEq for Side {
    fn eq(&self, other: &Side) -> bool {
        (self.bare, self.queens) == (other.bare, other.queens)
    }
}

impl Eq for Side {}

impl Hash for Side {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.bare, self.queens).hash(state);
    }
}
