//! Where each form puts its boards. It counts them, and adds the marks of the options.

use super::cases::Cases;
use super::options::Options;
use crate::drawing::{Canvas, Drawing};
use crate::failure::{Place, Result};
use crate::listed_board::ListedBoard;
use queentab::{Board, Cell};

/// The largest board that a mask holds.
pub const MASKED: usize = 8;

/// One board, or a run of one size within the tables, in the library's mask layout.
pub enum Batch<'a> {
    One(&'a Drawing),
    Masks {
        size: usize,
        blocked: &'a [u64],
    },
    /// A board past 16×16. Only a command that has called `Options::up_to` gets one.
    Wide(&'a ListedBoard),
}

impl Batch<'_> {
    pub fn drawings(&self) -> Vec<Drawing> {
        match *self {
            Batch::One(drawing) => vec![*drawing],
            Batch::Masks { size, blocked } => blocked
                .iter()
                .map(|&mask| Drawing::from_mask(size, mask))
                .collect(),
            Batch::Wide(_) => unreachable!("a command that takes wide boards matches them first"),
        }
    }
}

pub struct Sink<'a> {
    pub options: &'a Options,
    pub cases: Cases,
    /// It is given the place where each batch begins.
    pub visit: &'a mut dyn FnMut(Batch, &Place) -> Result,
}

impl Sink<'_> {
    /// Takes a run of boards of one size within the tables.
    pub fn masks(&mut self, size: usize, masks: &[u64], place: &Place) -> Result {
        if !self.options.marks.is_empty() {
            return masks
                .iter()
                .try_for_each(|&mask| self.drawing(Drawing::from_mask(size, mask), place));
        }
        let visit = |blocked: &[u64]| (self.visit)(Batch::Masks { size, blocked }, place);
        self.cases.admit(masks, visit)
    }

    /// Takes the cells of a board, row by row.
    pub fn cells(&mut self, cells: &[Cell], place: &Place) -> Result {
        match cells.len().isqrt() {
            size @ ..=Board::MAX_SIZE => self.drawing(draw(cells, Drawing::open(size)), place),
            size => self.listed(draw(cells, ListedBoard::open(size)), place),
        }
    }

    pub fn drawing(&mut self, drawing: Drawing, place: &Place) -> Result {
        let drawing = place.locate(self.options.mark(drawing))?;
        self.cases
            .admit(&[()], |_| (self.visit)(Batch::One(&drawing), place))
    }

    pub fn listed(&mut self, board: ListedBoard, place: &Place) -> Result {
        if let Some(drawing) = board.drawing() {
            return self.drawing(drawing, place);
        }
        let board = place.locate(self.options.mark(board))?;
        self.cases
            .admit(&[()], |_| (self.visit)(Batch::Wide(&board), place))
    }
}

/// Puts the cells of a board, row by row, on the open board of its size.
pub fn draw<C: Canvas>(cells: &[Cell], mut open: C) -> C {
    let size = open.size();
    for (at, &cell) in cells.iter().enumerate().filter(|own| *own.1 != Cell::Free) {
        open.add(at / size, at % size, cell);
    }
    open
}
