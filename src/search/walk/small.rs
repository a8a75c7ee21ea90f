//! A walk in the fewest bytes: it has no table, and takes a queen's attacks back when it lifts it.

use super::subtrees::Subtrees;
use crate::model::{CellSet, Columns, MAX_MASKED, MAX_SIZE, Packed, first_column};
use crate::search::{narrowing, skip::Skip};
use core::{fmt::Debug, iter};

#[derive(Clone, Debug)]
pub struct Walk {
    /// The row to fill next, and its columns that are still to try.
    row: usize,
    untried: u32,
    /// What the queens above attack in that row. No bit is shifted out: `rightward` has the row's
    /// columns in its low half, and `leftward` in its high half.
    columns: u32,
    rightward: u32,
    leftward: u32,
    free: CellSet,
    /// A nibble for the column of each queen above, the last one lowest.
    path: u64,
}

impl Walk {
    #[inline]
    pub fn new(free: &CellSet) -> Walk {
        Walk {
            row: 0,
            untried: u32::MAX,
            columns: 0,
            rightward: 0,
            leftward: 0,
            free: *free,
            path: 0,
        }
    }

    #[inline(never)]
    pub fn restart(&mut self, free: &CellSet) -> &mut Walk {
        *self = Walk::new(free);
        self
    }

    pub fn is_at_start(&self) -> bool {
        // Coming back up to a row always clears the bit of column 0.
        self.row == 0 && self.untried & 1 == 1
    }

    /// Closes a cell. This walk must not have moved.
    pub fn block(&mut self, row: usize, column: usize) {
        self.free.remove(row, column);
    }

    /// The walk over the solutions that share no cell with `other`. This one must not have moved.
    pub fn avoiding(&self, other: Packed) -> Walk {
        Walk::new(&self.free.minus(&other.cells(self.free.size())))
    }

    /// Cuts the walk into short ones, in order. One that has moved stays whole.
    pub fn split(mut self) -> impl Iterator<Item = Walk> + Clone + Debug {
        let mut subtrees = Subtrees::of(narrowing::narrowed(self.free));
        if self.free.size() > MAX_MASKED && self.is_at_start() {
            self.untried = 0;
        } else {
            subtrees.clear();
        }
        iter::once(self).chain(subtrees.pieces().map(|piece| Walk::new(&piece)))
    }
}

impl Skip for Walk {}

impl Iterator for Walk {
    type Item = Packed;

    fn next(&mut self) -> Option<Packed> {
        if self.is_at_start() && self.free.size() > MAX_MASKED {
            narrow(&mut self.free);
        }
        loop {
            if self.row == self.free.size() && self.untried != 0 {
                self.untried = 0;
                let mut word = self.path;
                (self.row..MAX_SIZE).for_each(|_| word <<= 4);
                return Some(Packed::from_word(word));
            }
            let attacked = self.columns | self.rightward | self.leftward >> 16;
            let open = u32::from(self.free.row(self.row)) & self.untried & !attacked;
            let queen: u32;
            if open != 0 {
                let column = first_column(open as Columns);
                (queen, self.path) = (1 << column, self.path << 4 | column as u64);
                self.rightward = (self.rightward | queen) << 1;
                self.leftward = (self.leftward | queen << 16) >> 1;
                (self.row, self.untried) = (self.row + 1, u32::MAX);
            } else {
                self.row = self.row.checked_sub(1)?;
                (queen, self.path) = (1 << (self.path & 15), self.path >> 4);
                self.rightward = self.rightward >> 1 ^ queen;
                self.leftward = self.leftward << 1 ^ queen << 16;
                self.untried = (queen << 1).wrapping_neg();
            }
            self.columns ^= queen;
        }
    }
}

/// What [`narrowing::narrowed`] does, slowly and in few bytes. Without it, a dead end in the last
/// rows would be met once for each way to fill the others.
fn narrow(free: &mut CellSet) {
    let (mut cell, mut quiet) = (0_u8, 0);
    while quiet < MAX_SIZE * MAX_SIZE {
        let (row, column) = (usize::from(cell) / MAX_SIZE, usize::from(cell) % MAX_SIZE);
        if free.contains(row, column) && free.safe_from(row, column).misses_a_line() {
            free.remove(row, column);
            quiet = 0;
        }
        (cell, quiet) = (cell.wrapping_add(1), quiet + 1);
    }
}
