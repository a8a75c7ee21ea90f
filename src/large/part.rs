//! Cuts a board's solutions into parts, and keeps one of each set of parts that are images of
//! each other.
//!
//! Take the cells to which the board's symmetries send one cell of the top row. Every solution
//! has queens on some subset of them, and subsets that are images of each other have equally many
//! solutions. So one such subset is pinned and searched for them all. The solutions left have no
//! queen on those cells: block them, which keeps the symmetry, and take the next cell of the row.

use super::frontier::{Count, ForEach};
use crate::kernels::Kernel;
use crate::search::Packed;
use crate::symmetry::Group;
use crate::{Board, Symmetry};

/// Some of a board's solutions, which stand for their images as well.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// Has exactly those solutions.
    board: Board,
    /// The number of parts that this one stands for, itself included.
    copies: u64,
    /// The symmetries that send the part to itself.
    keeping: Group,
}

/// Visits parts that together stand for each solution of `board` once.
///
/// `group` must keep the board as it is.
pub fn for_each_part(board: &Board, group: Group, mut visit: impl FnMut(Part)) {
    if group == Group::TRIVIAL {
        return visit(Part {
            board: *board,
            copies: 1,
            keeping: group,
        });
    }
    let size = board.size();
    let mut rest = *board;
    // From the middle outwards, which takes 40% less time than from the corner inwards.
    let half = size.div_ceil(2);
    for column in (0..half).rev().chain(half..size) {
        if !rest.is_free(0, column) {
            continue;
        }
        let orbit = Orbit::of(size, group, (0, column));
        // Each set of images has a subset that holds the top row's cell, which is bit 0.
        for subset in (1..=orbit.all())
            .step_by(2)
            .filter(|subset| subset.count_ones() <= 4)
        {
            let board = orbit.with_queens(rest, subset);
            let image = |symmetry| orbit.image(symmetry, subset);
            if !board.is_dead()
                && group
                    .members()
                    .map(image)
                    .all(|other| other & 1 == 0 || other >= subset)
            {
                let keeping =
                    Group::of(|symmetry| group.contains(symmetry) && image(symmetry) == subset);
                visit(Part {
                    board,
                    copies: (group.order() / keeping.order()) as u64,
                    keeping,
                });
            }
        }
        rest = orbit.with_queens(rest, 0);
    }
}

impl Part {
    /// Cuts the part, from the top, into pieces that leave a choice in at most `rows` rows. They
    /// come in the lexicographic order of their solutions.
    pub fn split(&self, rows: usize, visit: &mut dyn FnMut(Part)) {
        let board = self.board;
        let undecided = || (0..board.size()).filter(|&row| board.rows()[row].count_ones() > 1);
        match undecided().next() {
            _ if board.is_dead() => {}
            Some(row) if undecided().count() > rows => {
                for column in (0..board.size()).filter(|&column| board.is_free(row, column)) {
                    Part {
                        board: board.pinned(row, column),
                        ..*self
                    }
                    .split(rows, visit);
                }
            }
            _ => visit(*self),
        }
    }

    /// The number of solutions that the part stands for.
    pub fn count_solutions(&self, kernel: Kernel) -> u64 {
        self.copies * kernel.run(Count(self.board.size(), self.board.rows()))
    }

    /// Visits one placement of each class that the part stands for, in no particular order.
    pub fn for_each_class(&self, kernel: Kernel, mut visit: impl FnMut(Packed)) {
        let size = self.board.size();
        kernel.run(ForEach(size, self.board.rows(), &mut |placement| {
            if self.keeping == Group::TRIVIAL || self.keeping.leads(size, placement) {
                visit(placement);
            }
        }));
    }
}

/// The images of a cell. A subset of them is a byte, with a bit for each.
struct Orbit {
    size: usize,
    cells: [(usize, usize); 8],
    len: usize,
}

impl Orbit {
    fn of(size: usize, group: Group, (row, column): (usize, usize)) -> Orbit {
        let mut orbit = Orbit {
            size,
            cells: [(0, 0); 8],
            len: 0,
        };
        for cell in group
            .members()
            .map(|symmetry| symmetry.of_cell(size, row, column))
        {
            if !orbit.cells[..orbit.len].contains(&cell) {
                orbit.cells[orbit.len] = cell;
                orbit.len += 1;
            }
        }
        orbit
    }

    fn all(&self) -> u8 {
        u8::MAX >> (8 - self.len)
    }

    fn members(&self, subset: u8) -> impl Iterator<Item = (usize, usize)> {
        (0..self.len)
            .filter(move |bit| subset >> bit & 1 == 1)
            .map(|bit| self.cells[bit])
    }

    fn image(&self, symmetry: Symmetry, subset: u8) -> u8 {
        let images = self
            .members(subset)
            .map(|(row, column)| symmetry.of_cell(self.size, row, column));
        let bits = images.filter_map(|image| self.cells.iter().position(|&cell| cell == image));
        bits.map(|bit| 1 << bit).sum()
    }

    /// `board` with queens on `subset`, and none on the other cells of the orbit.
    fn with_queens(&self, board: Board, subset: u8) -> Board {
        let mut free = *board.rows();
        self.members(!subset)
            .for_each(|(row, column)| free[row] &= !(1 << column));
        let board = Board::from_rows(self.size, free);
        self.members(subset)
            .fold(board, |board, (row, column)| board.pinned(row, column))
    }
}
