//! The queens on a board, for one colour or two. Both kinds of puzzle are this, so a program with
//! both holds their code once.

use crate::model::{Cell, CellSet, Colour, Error, MAX_SIZE, first_column};
use crate::query::Board;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Game {
    /// For each colour and row: 0 for no queen, or else `PLACED` and her column, and maybe `GIVEN`.
    rows: [[u8; MAX_SIZE]; 2],
    /// 1 or 2. With one, the queens are black.
    pub colours: u8,
    /// The cells that are not blocked, with a queen or without.
    pub bare: CellSet,
}

const PLACED: u8 = 0x10;
const GIVEN: u8 = 0x20;

impl Game {
    #[inline]
    pub const fn new(bare: CellSet, colours: u8) -> Game {
        Game {
            rows: [[0; MAX_SIZE]; 2],
            colours,
            bare,
        }
    }

    /// The game whose given queens are those pinned on `board`, if they explain its blocked cells.
    /// They do not if they attack each other, or if a cell that they attack was freed again.
    pub const fn of_pins(board: &Board, colours: u8) -> Option<Game> {
        let Some(pins) = board.pins else { return None };
        let (mut game, mut row) = (Game::new(pins.bare, colours), 0);
        while row < MAX_SIZE {
            let column = first_column(board.free.row(row));
            if pins.rows >> row & 1 == 1 && game.draw(row, column, 'Q').is_err() {
                return None;
            }
            row += 1;
        }
        if game.safe_cells(Colour::Black).equals(&board.free) {
            Some(game)
        } else {
            None
        }
    }

    /// Puts what a symbol shows on a free cell. A queen in capitals is given.
    pub const fn draw(&mut self, row: usize, column: usize, symbol: char) -> Result<(), Error> {
        let colour = match Cell::from_symbol(symbol) {
            Some(Cell::Queen | Cell::Black) => Colour::Black,
            Some(Cell::White) => Colour::White,
            Some(Cell::Blocked) => {
                self.bare.remove(row, column);
                return Ok(());
            }
            _ => return Ok(()),
        };
        let placed = self.place(row, column, colour);
        if placed.is_ok() && symbol.is_ascii_uppercase() {
            self.give(row, column, colour);
        }
        placed
    }

    pub const fn place(&mut self, row: usize, column: usize, colour: Colour) -> Result<(), Error> {
        if let Some(error) = self.bare.off_board(row, column) {
            return Err(error);
        }
        if !self.bare.contains(row, column) {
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
        let black = self.column(row, Colour::Black);
        match (black, self.column(row, Colour::White)) {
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

    /// The free cells that no queen of one colour attacks.
    pub const fn safe_cells(&self, colour: Colour) -> CellSet {
        let (mut safe, mut row) = (self.bare, 0);
        while row < MAX_SIZE {
            if let Some(column) = self.column(row, colour) {
                safe.remove_attacked(row, column);
            }
            row += 1;
        }
        safe
    }
}
