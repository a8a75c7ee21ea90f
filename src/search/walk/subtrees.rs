//! A search tree as a queue of subtrees, in lexicographic order.

use crate::model::{CellSet, Columns, MAX_SIZE, each};
use core::fmt::Debug;
use core::{iter, mem};

/// How many rows a piece of a split walk leaves open. That takes well under a millisecond.
const ROWS_PER_PIECE: usize = 12;

/// The subtrees that are still to come. Each has a queen in some rows at the top: the path.
#[derive(Clone, Debug)]
pub struct Subtrees {
    pub root: CellSet,
    /// Whether the whole board is still to come.
    pub at_root: bool,
    /// The number of rows on the path.
    pub depth: usize,
    path: [u8; MAX_SIZE],
    untried: [Columns; MAX_SIZE],
}

impl Subtrees {
    pub fn of(root: CellSet) -> Subtrees {
        Subtrees {
            root,
            at_root: !root.misses_a_line(),
            depth: 0,
            path: [0; MAX_SIZE],
            untried: [0; MAX_SIZE],
        }
    }

    pub fn clear(&mut self) {
        (self.at_root, self.depth) = (false, 0);
    }

    pub fn next(&mut self) -> Option<CellSet> {
        if mem::take(&mut self.at_root) {
            return Some(self.root);
        }
        loop {
            let row = self.depth.checked_sub(1)? % MAX_SIZE;
            let Some(column) = each(self.untried[row]).next() else {
                self.depth = row;
                continue;
            };
            self.untried[row] &= !(1 << column);
            self.path[row] = column as u8;
            let queens = self.path.iter().take(self.depth).enumerate();
            let subtree = queens.fold(self.root, |free, (row, &column)| {
                free.safe_from(row, column.into())
            });
            if !subtree.misses_a_line() {
                return Some(subtree);
            }
        }
    }

    /// Puts back the last subtree, as its children.
    pub fn descend(&mut self, subtree: &CellSet) {
        self.untried[self.depth % MAX_SIZE] = subtree.row(self.depth);
        self.depth += 1;
    }

    /// The rest, cut into subtrees that are soon searched.
    pub fn pieces(mut self) -> impl Iterator<Item = CellSet> + Clone + Debug {
        iter::from_fn(move || {
            loop {
                let subtree = self.next()?;
                let undecided = subtree.rows().iter().filter(|row| row.count_ones() > 1);
                if undecided.count() <= ROWS_PER_PIECE {
                    return Some(subtree);
                }
                self.descend(&subtree);
            }
        })
    }
}
