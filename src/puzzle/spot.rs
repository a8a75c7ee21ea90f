//! Cells and lines as small numbers, which a small CPU passes in a register.

use super::step::{Line, Rule, Step};
use crate::model::{Colour, MAX_SIZE};

/// A cell, for a queen of one colour: `256 * colour + 16 * row + column`.
#[derive(Clone, Copy, Debug)]
pub struct Spot(u16);

impl Spot {
    pub const COUNT: usize = 2 * MAX_SIZE * MAX_SIZE;

    /// Numbers from [`COUNT`](Spot::COUNT) on start again with the first spot.
    pub fn numbered(number: usize) -> Spot {
        Spot((number % Spot::COUNT) as u16)
    }

    pub fn new(row: usize, column: usize, colour: Colour) -> Spot {
        Spot::numbered((colour as usize * MAX_SIZE + row) * MAX_SIZE + column)
    }

    pub fn number(self) -> usize {
        self.0.into()
    }

    pub fn colour(self) -> Colour {
        Colour::of_bit(self.number() / (MAX_SIZE * MAX_SIZE))
    }

    pub fn row(self) -> usize {
        self.number() / MAX_SIZE % MAX_SIZE
    }

    pub fn column(self) -> usize {
        self.number() % MAX_SIZE
    }

    /// The same cell, for the other colour.
    pub fn opposite(self) -> Spot {
        Spot::numbered(self.number() ^ (MAX_SIZE * MAX_SIZE))
    }

    pub fn step(self, rule: Rule, line: LineId) -> Step {
        Step {
            rule,
            row: self.row(),
            column: self.column(),
            colour: self.colour(),
            line: line.into(),
        }
    }
}

/// A [`Line`]: `16 * colour + row`, or `32 + 16 * colour + column`.
#[derive(Clone, Copy)]
pub struct LineId(u8);

impl LineId {
    pub fn row(row: usize, colour: Colour) -> LineId {
        LineId((colour as usize * MAX_SIZE + row) as u8)
    }

    pub fn column(column: usize, colour: Colour) -> LineId {
        LineId::row(2 * MAX_SIZE + column, colour)
    }

    /// The line's first spot, and the difference between the numbers of its spots.
    pub fn start_and_stride(self) -> (Spot, usize) {
        match self.into() {
            Line::Row(row, colour) => (Spot::new(row, 0, colour), 1),
            Line::Column(column, colour) => (Spot::new(0, column, colour), MAX_SIZE),
        }
    }
}

impl From<LineId> for Line {
    fn from(LineId(id): LineId) -> Line {
        let id = usize::from(id);
        let (index, colour) = (id % MAX_SIZE, Colour::of_bit(id / MAX_SIZE));
        if id < 2 * MAX_SIZE {
            Line::Row(index, colour)
        } else {
            Line::Column(index, colour)
        }
    }
}
