//! Counts pairs from a table that has one placement for each class.
//!
//! All members of a class have equally many partners, so only the white side needs every
//! placement. It is unfolded a piece at a time, into an [`Index`].

use super::index::Index;
use crate::kernels::Kernel;
use crate::search::{MAX_SIZE, Packed, column_of};
use crate::symmetry::Group;
use core::ops::Range;

/// The black and the white classes of a board, ready to be counted in pieces.
#[derive(Debug)]
pub struct Census<'a> {
    size: usize,
    group: Group,
    /// By the size of their class, and then in order.
    blacks: &'a [Packed],
    /// Where the classes of 1, 2, 4 and 8 placements are in `blacks`.
    runs: [Range<usize>; 4],
    /// `None` if they are the same as the black ones.
    whites: Option<&'a [Packed]>,
}

impl<'a> Census<'a> {
    /// Takes one placement of each class under `group`, in any order.
    pub fn new(
        size: usize,
        group: Group,
        blacks: &'a mut [Packed],
        whites: Option<&'a [Packed]>,
    ) -> Self {
        let class_size = |&placement: &Packed| group.class_size(size, placement);
        // A placement that is its own image has a smaller class. There are few of them.
        let mut few = 0;
        for at in 0..blacks.len() {
            if class_size(&blacks[at]) < group.order() {
                blacks.swap(few, at);
                few += 1;
            }
        }
        blacks[..few].sort_unstable_by_key(class_size);
        blacks[few..].sort_unstable();
        let start = |members: usize| blacks.partition_point(|black| class_size(black) < members);
        let runs = [1, 2, 4, 8].map(|members| start(members)..start(members + 1));
        Census {
            size,
            group,
            blacks,
            runs,
            whites,
        }
    }

    /// The number of pieces. With one board for both colours, their cost grows evenly.
    pub fn pieces(&self) -> usize {
        self.whites
            .unwrap_or(self.blacks)
            .len()
            .div_ceil(self.classes_per_piece())
    }

    /// One piece's share of the pairs.
    pub fn count_pairs(&self, kernel: Kernel, piece: usize) -> u64 {
        let mut index = Index::new(self.size);
        let whites = self.unfold(piece, &mut index);
        let count = |blacks: Range<usize>| -> u64 {
            let in_run = |(log, run): (usize, &Range<usize>)| {
                let both = run.start.max(blacks.start)..run.end.min(blacks.end);
                index.count_disjoint(kernel, self.blacks.get(both).unwrap_or_default()) << log
            };
            self.runs.iter().enumerate().map(in_run).sum()
        };
        match self.whites {
            Some(_) => count(0..self.blacks.len()),
            // Swapping the colours gives the pairs with later pieces.
            None => 2 * count(0..whites.start) + count(whites),
        }
    }

    /// One piece's share of how many pairs have a black queen on each cell.
    pub fn count_black_queens(&self, kernel: Kernel, piece: usize) -> [[u64; MAX_SIZE]; MAX_SIZE] {
        let mut index = Index::new(self.size);
        self.unfold(piece, &mut index);
        // Weighted by class size. Summing over the group then counts each pair `order` times.
        let mut folded = [[0; MAX_SIZE]; MAX_SIZE];
        for (log, run) in self.runs.iter().enumerate() {
            for &black in &self.blacks[run.clone()] {
                let pairs = index.count_disjoint(kernel, &[black]) << log;
                (0..self.size).for_each(|row| folded[row][column_of(black, row)] += pairs);
            }
        }
        let mut cells = [[0; MAX_SIZE]; MAX_SIZE];
        for (row, cells) in cells.iter_mut().enumerate().take(self.size) {
            for (column, cell) in cells.iter_mut().enumerate().take(self.size) {
                let images = self
                    .group
                    .members()
                    .map(|symmetry| symmetry.of_cell(self.size, row, column));
                *cell = images.map(|(row, column)| folded[row][column]).sum::<u64>()
                    / self.group.order() as u64;
            }
        }
        cells
    }

    fn classes_per_piece(&self) -> usize {
        Index::CAPACITY / self.group.order()
    }

    /// Puts every placement of a piece's white classes into `index`, and says which those are.
    fn unfold(&self, piece: usize, index: &mut Index) -> Range<usize> {
        let whites = self.whites.unwrap_or(self.blacks);
        let start = piece * self.classes_per_piece();
        let classes = start..whites.len().min(start + self.classes_per_piece());
        for &white in &whites[classes.clone()] {
            let (mut seen, mut len) = ([0; 8], 0);
            for image in self.group.images(self.size, white) {
                if !seen[..len].contains(&image) {
                    index.push(image);
                    seen[len] = image;
                    len += 1;
                }
            }
        }
        classes
    }
}
