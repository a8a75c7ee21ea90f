//! Counts the solutions of a board up to 24×24 on the vector search, which is 16 columns wide.
//!
//! The outer columns get their queens first. What is left fits the vectors, though its rows have
//! gaps between them.

use crate::kernels::Kernel;
use crate::model::{Columns, MAX_SIZE, Symmetry};
use crate::search::frontier;

/// The largest size that is counted.
pub const WIDEST: usize = 24;

/// A board on which some rows have their queen.
#[derive(Clone, Copy, Debug)]
pub struct Partial {
    pub size: usize,
    /// Each row's cells that no queen attacks, with bit `c` for column `c`.
    pub free: [u32; WIDEST],
    /// The set of the rows that have been given their queen.
    placed: u32,
}

impl Partial {
    /// Every cell must be on the board.
    pub fn new(size: usize, blocked: &[(u32, u32)], queens: &[(u32, u32)]) -> Partial {
        let mut free = [0; WIDEST];
        free[..size].fill((1 << size) - 1);
        let mut board = Partial {
            size,
            free,
            placed: 0,
        };
        for &(row, column) in blocked {
            board.free[row as usize] &= !(1 << column);
        }
        for &(row, column) in queens {
            board.attack_from(row as usize, column as usize);
        }
        board
    }

    pub fn is_free(&self, row: usize, column: usize) -> bool {
        self.free[row] >> column & 1 == 1
    }

    /// With a queen on a cell, unless it is not free or that leaves a row or a column no cell.
    pub fn with(mut self, (row, column): (usize, usize)) -> Option<Partial> {
        self.attack_from(row, column);
        self.placed |= 1 << row;
        let columns = self.free.iter().fold(0, |all, free| all | free);
        (!self.free[..self.size].contains(&0) && columns == (1 << self.size) - 1).then_some(self)
    }

    /// Without the cells whose queen would leave some rows too few columns between them. The
    /// search would see that only at the last of those rows. The solutions and the symmetries stay.
    pub fn narrowed(self) -> Partial {
        let has_hope = |cell: (usize, usize)| self.with(cell).is_some_and(|it| it.has_a_matching());
        self.keeping(|row, column| self.is_free(row, column) && has_hope((row, column)))
    }

    /// Whether each row can have a column of its own.
    fn has_a_matching(&self) -> bool {
        let mut owners = [None; WIDEST];
        (0..self.size).all(|row| self.claim(row, &mut owners, &mut 0))
    }

    /// Finds a column for `row` among those not yet `seen`, if need be by moving its owner.
    fn claim(&self, row: usize, owners: &mut [Option<usize>; WIDEST], seen: &mut u32) -> bool {
        let vacant = (0..self.size).find(|&at| self.is_free(row, at) && owners[at].is_none());
        while let unseen @ 1.. = self.free[row] & !*seen {
            let column = vacant.unwrap_or(unseen.trailing_zeros() as usize);
            *seen |= 1 << column;
            if owners[column].is_none_or(|owner| self.claim(owner, owners, seen)) {
                owners[column] = Some(row);
                return true;
            }
        }
        false
    }

    /// Turns the board so that the half with the fewest choices is on top, where the search begins.
    pub fn best_way_up(self) -> Partial {
        let images = Symmetry::ALL.into_iter().map(|it| self.image(it));
        let best = images.min_by_key(|image| image.breadth(self.size.div_ceil(2)));
        best.unwrap_or(self)
    }

    /// The number of ways to pick one free cell in each of the top `rows` rows, attacks aside.
    pub fn breadth(&self, rows: usize) -> u128 {
        let choices = self.free[..rows].iter().map(|free| free.count_ones());
        choices.map(u128::from).product()
    }

    pub fn image(&self, symmetry: Symmetry) -> Partial {
        self.keeping(|row, column| {
            let (row, column) = symmetry.of_cell(self.size, row, column);
            self.is_free(row, column)
        })
    }

    fn keeping(mut self, is_free: impl Fn(usize, usize) -> bool) -> Partial {
        for (row, free) in self.free[..self.size].iter_mut().enumerate() {
            *free = (0..self.size)
                .map(|column| u32::from(is_free(row, column)) << column)
                .sum();
        }
        self
    }

    fn attack_from(&mut self, row: usize, column: usize) {
        let (queen, own) = (1_u32 << column, self.free[row]);
        for (other, free) in self.free.iter_mut().enumerate() {
            let apart = row.abs_diff(other);
            *free &= !(queen | queen << apart | queen >> apart);
        }
        self.free[row] = own & queen;
    }

    /// How many columns get their queens before the vector search. The first and the last always
    /// do, since the queens on the sides decide which of a solution's mirror images is counted.
    fn outer_columns(&self) -> usize {
        self.size.saturating_sub(MAX_SIZE).max(2)
    }

    /// The number of lines that [`choices`](Partial::choices) takes in turn.
    pub fn turns(&self) -> usize {
        self.size + self.outer_columns().min(self.size)
    }

    /// The free cells of the line whose turn it is: the top row, then the outer columns from both
    /// sides inwards, and then the other rows.
    pub fn choices(&self, turn: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
        let board = *self;
        let cell = move |at: usize| match turn {
            0 => (0, at),
            _ if turn > board.outer_columns() => (turn - board.outer_columns(), at),
            _ if turn % 2 == 1 => (at, turn / 2),
            _ => (at, board.size - turn / 2),
        };
        (0..self.size)
            .map(cell)
            .filter(move |&(row, column)| board.is_free(row, column))
    }

    /// The number of solutions, where the lines before `turn` have their queens.
    pub fn count(&self, kernel: Kernel, turn: usize) -> u64 {
        let rows_left = self.size - self.placed.count_ones() as usize;
        if rows_left == 0 {
            1
        } else if cfg!(roomy) && turn > self.outer_columns() && rows_left >= 2 {
            self.count_on_vectors(kernel)
        } else {
            let children = self.choices(turn).filter_map(|cell| self.with(cell));
            children.map(|child| child.count(kernel, turn + 1)).sum()
        }
    }

    fn count_on_vectors(&self, kernel: Kernel) -> u64 {
        let left_edge = self.outer_columns().div_ceil(2);
        let mut rows = [(0, 0); MAX_SIZE];
        let (mut len, mut last, mut vacant) = (0, 0, (1_u32 << self.size) - 1);
        for (row, &free) in self.free[..self.size].iter().enumerate() {
            if self.placed >> row & 1 == 1 {
                vacant &= !free;
                continue;
            }
            rows[len] = ((free >> left_edge) as Columns, (row - last) as u8);
            (len, last) = (len + 1, row);
        }
        frontier::count_rows(kernel, &rows[..len], (vacant >> left_edge) as Columns)
    }
}
