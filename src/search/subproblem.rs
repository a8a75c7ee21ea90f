//! Cuts a board's search into subproblems, and keeps only one of those that are images of each other.
//!
//! Take the cells to which the board's symmetries send one cell of the top row: its orbit. Every
//! solution has queens on some subset of them, and subsets that are images of each other have
//! equally many solutions. So one such subset is pinned and searched for them all. The solutions
//! left have no queen on the orbit: block it, which keeps the symmetry, and take the row's next cell.

use super::{frontier, narrowing};
use crate::kernels::Kernel;
use crate::model::{CellCounts, CellSet, Packed, Symmetries, Symmetry, each};

/// Some of a board's solutions, which stand for their images as well.
#[derive(Clone, Copy, Debug)]
pub struct Subproblem {
    /// Has exactly those solutions.
    pub free: CellSet,
    /// One symmetry for each subproblem that this one stands for, itself included.
    pub copies: Symmetries,
    /// The symmetries that send the subproblem to itself.
    keeping: Symmetries,
}

impl Subproblem {
    /// The number of solutions that it stands for. The count may stop once it has `enough`.
    pub fn count_solutions(&self, kernel: Kernel, enough: u64) -> u64 {
        let copies = self.copies.count() as u64;
        copies * frontier::count_up_to(kernel, &self.free, enough.div_ceil(copies))
    }

    /// The number of classes of those solutions.
    fn count_classes(&self, kernel: Kernel) -> u64 {
        if self.keeping == Symmetries::IDENTITY {
            return frontier::count_up_to(kernel, &self.free, u64::MAX);
        }
        let mut classes: u64 = 0;
        self.for_each_class(kernel, |_| classes += 1);
        classes
    }

    /// How many of those solutions use each cell.
    pub fn cell_counts(&self) -> CellCounts {
        let (kernel, size, mut own) = (Kernel::best(), self.free.size(), CellCounts::default());
        frontier::for_each(kernel, &self.free, |found| own.record(size, found, 1));
        own.unfolded(size, self.copies)
    }

    /// Visits one of each class.
    pub fn for_each_class(&self, kernel: Kernel, mut visit: impl FnMut(Packed)) {
        frontier::for_each(kernel, &self.free, |found| {
            if self.keeping.is_first_in_class(self.free.size(), found) {
                visit(found);
            }
        });
    }
}

/// Eight orbits of eight cells, where each of the other three sides has one of two queens or none.
const MAX_SUBPROBLEMS: usize = 8 * 27;

/// Subproblems that together stand for each solution of a board once.
#[derive(Clone, Debug)]
pub struct Subproblems {
    pub free: CellSet,
    pub symmetries: Symmetries,
    /// For each subproblem, how many orbits were taken before its own, and its subset of that one.
    subsets: [(u8, u8); MAX_SUBPROBLEMS],
    len: usize,
}

impl Subproblems {
    /// `symmetries` must be a group that keeps `free` as it is.
    pub fn new(free: CellSet, mut symmetries: Symmetries) -> Subproblems {
        if free.size() < 2 {
            symmetries = Symmetries::IDENTITY;
        }
        let mut subproblems = Subproblems {
            free,
            symmetries,
            subsets: [(0, 0); MAX_SUBPROBLEMS],
            len: 0,
        };
        if symmetries == Symmetries::IDENTITY {
            subproblems.len = usize::from(!free.misses_a_line());
            return subproblems;
        }
        let mut rest = free;
        for turn in 0..free.size() {
            let column = subproblems.column_in(turn);
            if !rest.contains(0, column) {
                continue;
            }
            let orbit = Orbit::new(free.size(), symmetries, column);
            for subset in orbit.distinct_subsets() {
                if !orbit.with_queens(rest, subset).misses_a_line() {
                    subproblems.subsets[subproblems.len] = (turn as u8, subset);
                    subproblems.len += 1;
                }
            }
            rest = symmetries.without_images(rest, 0, column);
        }
        subproblems
    }

    /// The subproblems of a whole board, once it is narrowed, under all the symmetries that it has.
    pub fn of(free: &CellSet) -> Subproblems {
        let free = narrowing::narrowed(*free);
        Subproblems::new(free, Symmetries::ALL.keeping(&free))
    }

    pub const fn size(&self) -> usize {
        self.free.size()
    }

    pub const fn len(&self) -> usize {
        self.len
    }

    pub fn get(&self, number: usize) -> Option<Subproblem> {
        let &(turn, subset) = self.subsets[..self.len].get(number)?;
        let identity = Symmetries::IDENTITY;
        if self.symmetries == identity {
            return Some(Subproblem {
                free: self.free,
                copies: identity,
                keeping: identity,
            });
        }
        let rest = (0..turn.into()).fold(self.free, |rest, earlier| {
            self.symmetries
                .without_images(rest, 0, self.column_in(earlier))
        });
        let orbit = Orbit::new(self.size(), self.symmetries, self.column_in(turn.into()));
        let image = |symmetry: Symmetry| orbit.image(symmetry, subset);
        Some(Subproblem {
            free: orbit.with_queens(rest, subset),
            copies: self.symmetries.without_repeats(image),
            keeping: self.symmetries.filter(|symmetry| image(symmetry) == subset),
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = Subproblem> {
        (0..self.len).flat_map(|number| self.get(number))
    }

    pub fn count_classes(&self) -> u64 {
        self.iter().map(|it| it.count_classes(Kernel::best())).sum()
    }

    pub fn cell_counts(&self) -> CellCounts {
        self.iter().map(|it| it.cell_counts()).sum()
    }

    /// From the middle outwards, which takes 40% less time than from the corner inwards.
    fn column_in(&self, turn: usize) -> usize {
        let half = self.size().div_ceil(2);
        if turn < half { half - 1 - turn } else { turn }
    }
}

/// The images of a cell of the top row. A subset of them is a byte, where bit 0 is that cell.
struct Orbit {
    size: usize,
    symmetries: Symmetries,
    cells: [(usize, usize); 8],
    len: usize,
}

impl Orbit {
    fn new(size: usize, symmetries: Symmetries, column: usize) -> Orbit {
        let (mut cells, mut len) = ([(0, 0); 8], 0);
        for symmetry in symmetries.iter() {
            let cell = symmetry.of_cell(size, 0, column);
            if !cells[..len].contains(&cell) {
                cells[len] = cell;
                len += 1;
            }
        }
        Orbit {
            size,
            symmetries,
            cells,
            len,
        }
    }

    /// One of each set of subsets that are images of each other, if its queens can stand together.
    /// Each such set has a subset that holds the top row's cell.
    fn distinct_subsets(&self) -> impl Iterator<Item = u8> {
        let attacked: [u8; 8] = self.cells.map(|(row, column)| {
            self.subset(|&(r, c)| {
                let apart = (r.abs_diff(row), c.abs_diff(column));
                apart != (0, 0) && (apart.0 == 0 || apart.1 == 0 || apart.0 == apart.1)
            })
        });
        let subsets = (1..=u8::MAX >> (8 - self.len)).step_by(2);
        subsets.filter(move |&subset| {
            let mut images = self.symmetries.iter().map(|it| self.image(it, subset));
            each(subset.into()).all(|member| attacked[member] & subset == 0)
                && images.all(|image| image & 1 == 0 || image >= subset)
        })
    }

    fn subset(&self, test: impl Fn(&(usize, usize)) -> bool) -> u8 {
        let members = self.cells[..self.len].iter();
        members.rfold(0, |later, cell| later << 1 | u8::from(test(cell)))
    }

    fn image(&self, symmetry: Symmetry, subset: u8) -> u8 {
        each(subset.into()).fold(0, |images, member| {
            let (row, column) = self.cells[member % 8];
            let image = symmetry.of_cell(self.size, row, column);
            images | self.subset(|&cell| cell == image)
        })
    }

    /// `free` with queens on `subset`, and none on the other cells of the orbit.
    fn with_queens(&self, mut free: CellSet, subset: u8) -> CellSet {
        for (member, &(row, column)) in self.cells[..self.len].iter().enumerate() {
            match subset >> member & 1 {
                0 => free.remove(row, column),
                _ => free.remove_attacked(row, column),
            }
        }
        free
    }
}
