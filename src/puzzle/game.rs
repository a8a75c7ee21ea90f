//! The queens on a board, for one colour or two. Both kinds of puzzle are this, so a program with
//! both holds their code once.

use crate::model::{CellSet, Colour, Error, MAX_SIZE};
use crate::query::Board;
use core::hash::{Hash, Hasher};

#[derive(Clone, Copy)]
pub struct Game {
    /// For each colour and row: 0 for no queen, or else `PLACED` and her column, and maybe `GIVEN`.
    rows: [[u8; MAX_SIZE]; 2],
    /// 1 or 2. With one, the queens are black.
    pub colours: u8,
    pub bare: Board,
}

const PLACED: u8 = 0x10;
const GIVEN: u8 = 0x20;

impl Game {
    #[inline]
    pub const fn new(bare: Board, colours: u8) -> Game {
        Game {
            rows: [[0; MAX_SIZE]; 2],
            colours,
            bare,
        }
    }

    pub const fn place(&mut self, row: usize, column: usize, colour: Colour) -> Result<(), Error> {
        if let Some(error) = self.bare.off_board(row, column) {
            return Err(error);
        }
        if !self.bare.is_free(row, column) {
            return Err(Error::Blocked { row, column });
        }
        if self.colour_at(row, column).is_some() {
            return Err(Error::Occupied { row, column });
        }
        let mut by_row = 0;
        while by_row < MAX_SIZE {
            if let Some(by_column) = self.column(by_row, colour)
                && (by_row == row
                    || by_column == column
                    || by_row + by_column == row + column
                    || by_row + column == row + by_column)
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
        self.rows[colour as usize][row % MAX_SIZE] = PLACED | column as u8;
        Ok(())
    }

    pub const fn remove(&mut self, row: usize, column: usize) -> Result<(), Error> {
        if let Some(error) = self.bare.off_board(row, column) {
            return Err(error);
        }
        let Some(colour) = self.colour_at(row, column) else {
            return Err(Error::NoQueen { row, column });
        };
        match self.lift(row, colour) {
            Some(_) => Ok(()),
            None => Err(Error::Given { row, column }),
        }
    }

    /// Takes away a row's queen, if it has one that is not given, and gives her column.
    pub const fn lift(&mut self, row: usize, colour: Colour) -> Option<usize> {
        let queen = &mut self.rows[colour as usize][row % MAX_SIZE];
        if *queen & (PLACED | GIVEN) != PLACED {
            return None;
        }
        Some(core::mem::replace(queen, 0) as usize % MAX_SIZE)
    }

    /// Adds a given queen, on a cell where `place` would take her.
    pub const fn give(&mut self, row: usize, column: usize, colour: Colour) {
        self.rows[colour as usize][row % MAX_SIZE] = GIVEN | PLACED | column as u8;
    }

    pub const fn fix_queens(&mut self) {
        let (rows, mut at) = (self.rows.as_flattened_mut(), 0);
        while at < rows.len() {
            if rows[at] != 0 {
                rows[at] |= GIVEN;
            }
            at += 1;
        }
    }

    /// The column of a row's queen.
    #[inline]
    pub const fn column(&self, row: usize, colour: Colour) -> Option<usize> {
        match self.rows[colour as usize][row % MAX_SIZE] {
            0 => None,
            queen => Some(queen as usize % MAX_SIZE),
        }
    }

    pub const fn colour_at(&self, row: usize, column: usize) -> Option<Colour> {
        if row >= MAX_SIZE {
            return None;
        }
        match (
            self.column(row, Colour::Black),
            self.column(row, Colour::White),
        ) {
            (Some(black), _) if black == column => Some(Colour::Black),
            (_, Some(white)) if white == column => Some(Colour::White),
            _ => None,
        }
    }

    pub const fn is_given(&self, row: usize, column: usize) -> bool {
        match self.colour_at(row, column) {
            Some(colour) => self.rows[colour as usize][row % MAX_SIZE] & GIVEN != 0,
            None => false,
        }
    }

    pub fn is_solved(&self) -> bool {
        let queens = self.rows.as_flattened().iter().filter(|&&queen| queen != 0);
        queens.count() == self.bare.size() * usize::from(self.colours)
    }

    pub fn queens(&self, colour: Colour) -> CellSet {
        let queen = |row: usize| self.column(row, colour).map_or(0, |column| 1 << column);
        CellSet::from_rows(self.bare.size(), queen)
    }

    /// The board with each queen of one colour pinned.
    pub fn board(&self, colour: Colour) -> Board {
        let mut board = self.bare;
        for row in 0..MAX_SIZE {
            if let Some(column) = self.column(row, colour) {
                board.free.remove_attacked(row, column);
            }
        }
        board
    }

    /// What text shows. It does not say which queens are given, and a puzzle equals what its text
    /// parses to.
    fn shown(&self) -> impl Eq + Hash + use<> {
        (
            self.bare,
            self.rows.map(|rows| rows.map(|queen| queen & !GIVEN)),
        )
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        self.shown() == other.shown()
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.shown().hash(state);
    }
}
