//! The depth-first search, which takes the topmost 512 partial boards of its stack at a time.
//!
//! An entry of the stack is a board whose children are still to come. After the words that
//! [`sweep`](super::sweep) describes, it has a byte for each row: the line of the queen's column
//! if that was chosen and not forced, or else 0. The stack keeps each word in a list of its own.

use super::batch_set::{BOARDS, Set};
use super::lines::{Crossing, Lines, MAX_LINES, MAX_MAIN};
use super::sweep::{BRANCH, CANDIDATES, DEAD, Slice, Sweep, TAKEN};
use crate::kernels::Kernel;
use core::array;
use core::iter::zip;

/// After this many batches, the order of the lines is renewed. More often makes larger trees.
const LEARN_EVERY: u64 = 16;
const SLICE_WORDS: usize = size_of::<Slice>() / 8;

#[derive(Debug)]
pub struct Tree<'a> {
    lines: Lines<'a>,
    /// The main lines, first those that have most often run out of candidates.
    order: [u8; MAX_MAIN],
    failures: [u64; MAX_MAIN],
    batches: u64,
    stack: &'a mut [u64],
    /// How many entries it has.
    len: usize,
    boards: &'a mut [Slice],
    sets: &'a mut [Set],
}

/// The most entries of a stack. It is made of what is left of each batch's survivors. Those have
/// more queens than their parents, so the boards of the kth such group have at least k.
fn capacity(rows: usize) -> usize {
    (rows + 1).saturating_mul(SLICE_WORDS)
}

/// Where a board's choices begin.
fn choices(lines: usize) -> usize {
    TAKEN + lines.div_ceil(64)
}

impl<'a> Tree<'a> {
    /// The room for at most that many lines and rows: the stack, a batch, and the batch as sets.
    pub fn words(lines: usize, rows: usize) -> usize {
        (choices(lines) + rows.div_ceil(8)).saturating_mul(capacity(rows + 2))
    }

    /// The whole tree of a board that lacks some queen.
    pub fn new(lines: Lines<'a>, room: &'a mut [u64]) -> Tree<'a> {
        let mut tree = Tree::empty(lines, room);
        let shortest = usize::from(tree.order[0]);
        let root = [shortest as u64, tree.lines.all_cells(shortest)];
        for (word, list) in tree.lists().enumerate() {
            list[0] = root.get(word).copied().unwrap_or(0);
        }
        tree.len = usize::from(root[CANDIDATES] != 0);
        tree
    }

    /// One of some `shares` of what is left of this tree, in a room of its own.
    pub fn share<'b>(&'b self, share: usize, shares: usize, room: &'b mut [u64]) -> Tree<'b> {
        let entries = (share..self.len).step_by(shares);
        let mut tree = Tree {
            order: self.order,
            failures: self.failures,
            len: entries.len(),
            ..Tree::empty(self.lines.clone(), room)
        };
        for (own, all) in zip(
            tree.lists(),
            self.stack.chunks_exact(capacity(self.lines.rows)),
        ) {
            zip(own, entries.clone()).for_each(|(own, entry)| *own = all[entry]);
        }
        tree
    }

    fn empty(lines: Lines<'a>, room: &'a mut [u64]) -> Tree<'a> {
        let words = choices(lines.len) + lines.rows.div_ceil(8);
        // The sets begin at a cache line, wherever the buffer does.
        let padding = room.as_ptr().align_offset(size_of::<Set>()).min(7);
        let (sets, room) = room[padding..].split_at_mut(choices(lines.len) * BOARDS);
        let (boards, room) = room.split_at_mut(words * SLICE_WORDS);
        let mut order: [u8; MAX_MAIN] = array::from_fn(|line| line as u8);
        order[..2 * lines.rows]
            .sort_unstable_by_key(|&line| (lines.cells(line.into()).len(), line));
        Tree {
            stack: &mut room[..words * capacity(lines.rows)],
            lines,
            order,
            failures: [0; MAX_MAIN],
            batches: 0,
            len: 0,
            boards: boards.as_chunks_mut().0,
            sets: sets.as_chunks_mut().0,
        }
    }

    fn lists(&mut self) -> impl Iterator<Item = &mut [u64]> {
        self.stack.chunks_exact_mut(capacity(self.lines.rows))
    }

    /// Whether nothing is left to search.
    pub fn is_exhausted(&self) -> bool {
        self.len == 0
    }

    /// Searches one batch. If that has an answer, it adds its queens to `columns`, and says so.
    pub fn advance(&mut self, kernel: Kernel, columns: &mut [u32]) -> bool {
        let children = self.pop_children();
        let order = &mut self.order[..2 * self.lines.rows];
        self.batches += 1;
        let learns = self.batches.is_multiple_of(LEARN_EVERY);
        kernel.run(Sweep {
            lines: &self.lines,
            order,
            failures: learns.then_some(&mut self.failures),
            boards: &mut self.boards[..choices(self.lines.len)],
            sets: self.sets,
        });
        if learns {
            order.sort_unstable_by_key(|&line| (!self.failures[usize::from(line)], line));
        }
        let full = self.push_survivors(children);
        full.inspect(|&board| self.replay(board, columns)).is_some()
    }

    /// Fills the batch with the next children, and says how many there were.
    #[inline(never)]
    fn pop_children(&mut self) -> usize {
        let capacity = capacity(self.lines.rows);
        let (branches, rest) = self.stack.split_at_mut(capacity);
        let (untried, rest) = rest.split_at_mut(capacity);
        // Each parent has a child, so they are all among the topmost entries.
        let first = self.len.saturating_sub(BOARDS);
        let (mut parents, mut queens) = ([0_u16; BOARDS], [Crossing(0); BOARDS]);
        let mut count = 0;
        while count < BOARDS && self.len > 0 {
            let top = self.len - 1;
            let (line, mut rest) = (branches[top] as usize, untried[top]);
            let cells = self.lines.cells(line);
            while rest != 0 && count < BOARDS {
                queens[count] = Crossing(cells[rest.trailing_zeros() as usize]);
                parents[count] = (top - first) as u16;
                (rest, count) = (rest & (rest - 1), count + 1);
            }
            if rest != 0 {
                untried[top] = rest;
                break;
            }
            self.len = top;
        }

        for (slice, list) in zip(&mut self.boards[TAKEN..], rest.chunks_exact(capacity)) {
            let list = &list[first..][..BOARDS];
            zip(&mut slice[..count], &parents)
                .for_each(|(word, &parent)| *word = list[usize::from(parent) % BOARDS]);
        }
        let (taken, choices) = self.boards[TAKEN..].split_at_mut(self.lines.len.div_ceil(64));
        for (board, queen) in queens[..count].iter().enumerate() {
            queen
                .lines()
                .for_each(|line| taken[line / 64][board] |= 1 << (line % 64));
            let (row, column) = queen.row_and_column();
            choices[row / 8][board] |= (column as u64) << (8 * (row % 8));
        }
        // The rest of a short batch repeats a board, so that it adds no work.
        for slice in taken {
            let word = slice[0];
            slice[count..].fill(word);
        }
        count
    }

    /// Pushes those of the first boards that are not dead, unless one is full. Then it gives that.
    #[inline(never)]
    fn push_survivors(&mut self, boards: usize) -> Option<usize> {
        let (mut alive, mut count) = ([0_u16; BOARDS], 0);
        for (board, branch) in self.boards[BRANCH][..boards].iter().enumerate().rev() {
            alive[count % BOARDS] = board as u16;
            count += usize::from(branch & DEAD == 0);
        }
        let alive = alive[..count]
            .iter()
            .map(|&board| usize::from(board) % BOARDS);
        if let Some(full) = alive
            .clone()
            .find(|&board| self.boards[CANDIDATES][board] == 0)
        {
            return Some(full);
        }
        for (list, slice) in zip(
            self.stack.chunks_exact_mut(capacity(self.lines.rows)),
            &*self.boards,
        ) {
            zip(&mut list[self.len..][..count], alive.clone())
                .for_each(|(word, board)| *word = slice[board]);
        }
        self.len += count;
        None
    }

    /// Finds the queens of a full board again: those that were chosen force the rest.
    fn replay(&self, board: usize, columns: &mut [u32]) {
        let (lines, mut taken) = (&self.lines, [0; MAX_LINES.div_ceil(64)]);
        let choices = self.boards[choices(lines.len)..].iter();
        let choices = zip(
            0..lines.rows,
            choices.flat_map(|slice| slice[board].to_le_bytes()),
        );
        let mut chosen = choices.filter_map(|(row, column)| {
            let mut cells = lines.cells(row).iter().copied().map(Crossing);
            cells.find(|cell| cell.row_and_column() == (row, column.into()))
        });
        while let Some(queen) = chosen.next().or_else(|| lines.forced(&taken)) {
            queen
                .lines()
                .for_each(|line| taken[line / 64] |= 1 << (line % 64));
            let (colour, row, column) = lines.place(queen);
            columns[colour * columns.len() / 2 + row as usize] = column;
        }
    }
}
