//! The depth-first search, which takes the topmost 512 partial boards of its stack at a time.
//!
//! An entry of the stack is a board whose children are still to come. After the words that
//! [`propagation`](super::propagation) describes, it has a byte for each row: the [`choice`] of the
//! queen's column if that was not forced, or else 0. The stack is stored as one list of all first
//! words, one of all second words, and so on.

use super::batch_set::{BOARDS, SET_WORDS, Set};
use super::lines::{Crossing, Lines, MAX_LINES, MAX_MAIN, MAX_MISSING};
use super::propagation::{CANDIDATES, DEAD, FULL, Propagation, Slice};
use crate::kernels::Kernel;
use crate::wide::outcome::{KeepGoing, Outcome};
use core::iter::{repeat, zip};
use core::mem;
use core::ops::ControlFlow::{self, Break, Continue};

/// After this many batches, the order of the lines is renewed. More often makes larger trees.
const LEARN_EVERY: u64 = 16;
const SLICE_WORDS: usize = size_of::<Slice>() / 8;
/// The most words of a stack. A board with very many lines gets smaller batches to stay within it.
const STACK_WORDS: u32 = 6_000_000;

#[derive(Debug)]
pub struct Tree<'a> {
    lines: Lines<'a>,
    /// The main lines, first those that have most often run out of candidates.
    order: &'a mut [u64],
    failures: &'a mut [u64],
    batches: u64,
    verdict_words: usize,
    stack: &'a mut [u64],
    /// How many entries it has, and how many fit.
    len: usize,
    capacity: usize,
    boards: &'a mut [Slice],
    /// For each board of the batch, its parent's entry and its newest queen.
    origins: &'a mut [[u64; 2]],
    sets: &'a mut [Set],
    cells: &'a mut [u64],
}

/// The most entries that a stack can need. Each batch pushes a group of boards, which have more
/// queens than their parents in the groups below. The boards of the kth group thus have at least k
/// queens, so the stack never holds more groups than there are rows.
fn capacity(rows: usize, entry_words: usize) -> usize {
    let fitting = usize::try_from(STACK_WORDS / entry_words as u32).unwrap_or(usize::MAX);
    (rows + 1).saturating_mul(SLICE_WORDS).min(fitting)
}

/// A column as one byte. A colour has at most 128 columns, numbered in a run, so their low seven
/// bits differ. The top bit is set, since 0 stands for no choice.
fn choice(column: usize) -> u8 {
    (column | MAX_MISSING) as u8
}

/// The parent's entry, the main line that it branched on, and the child's cell of that line.
fn origin([parent, cell]: [u64; 2]) -> (usize, usize, Crossing) {
    let parent: usize = parent as usize;
    (parent / MAX_MAIN, parent % MAX_MAIN, Crossing(cell))
}

impl<'a> Tree<'a> {
    /// The room for at most that many lines, rows and cells: the stack, and a batch in both forms.
    pub fn words(lines: usize, rows: usize, cells: usize) -> usize {
        let entry: usize = 3 + lines.div_ceil(64) + rows.div_ceil(8);
        let parts: [usize; 3] = [
            (capacity(rows, entry) + 1).saturating_mul(entry),
            (2 * entry).saturating_mul(SLICE_WORDS),
            cells.saturating_add((2 * rows + 1) * (SET_WORDS + 2)),
        ];
        parts.into_iter().fold(0, usize::saturating_add)
    }

    /// The whole tree of a board that lacks some queen, and has a cell in each main line.
    pub fn new(lines: Lines<'a>, room: &'a mut [u64]) -> Tree<'a> {
        let mut tree = Tree::empty(lines, room);
        let (shortest, capacity) = (tree.order[0], tree.capacity);
        let cells: usize = tree.lines.cells(shortest as usize).len();
        for list in tree.stack.chunks_exact_mut(capacity) {
            list[0] = 0;
        }
        tree.stack[0] = shortest;
        for bit in CANDIDATES..CANDIDATES + cells {
            tree.stack[bit / 64 * capacity] |= 1 << (bit % 64);
        }
        tree.len = 1;
        tree
    }

    /// One of some `shares` of what is left of this tree, in a room of its own.
    pub fn share<'b>(&'b self, share: usize, shares: usize, room: &'b mut [u64]) -> Tree<'b> {
        let entries = (share..self.len).step_by(shares);
        let mut tree = Tree::empty(self.lines.clone(), room);
        tree.order.copy_from_slice(self.order);
        tree.failures.copy_from_slice(self.failures);
        tree.len = entries.len();
        let lists = self.stack.chunks_exact(self.capacity);
        for (own, all) in zip(tree.stack.chunks_exact_mut(self.capacity), lists) {
            zip(own, entries.clone()).for_each(|(own, entry)| *own = all[entry]);
        }
        tree
    }

    fn empty(lines: Lines<'a>, room: &'a mut [u64]) -> Tree<'a> {
        let mains: usize = 2 * lines.rows;
        let (order, room) = room.split_at_mut(mains);
        let (failures, room) = room.split_at_mut(mains);
        failures.fill(0);
        zip(&mut *order, 0..).for_each(|(word, line)| *word = line);
        order.sort_unstable_by_key(|&line| (lines.cells(line as usize).len(), line));
        let longest: usize = lines.cells(order[mains - 1] as usize).len();
        let verdict_words: usize = (CANDIDATES + longest).div_ceil(64);
        let slices: usize = verdict_words + lines.len.div_ceil(64);
        let words: usize = slices + lines.rows.div_ceil(8);
        let capacity: usize = capacity(lines.rows, words);
        // The sets begin at a cache line, wherever the buffer does.
        let padding: usize = room.as_ptr().align_offset(size_of::<Set>()).min(7);
        let (sets, room) = room[padding..].split_at_mut(slices * BOARDS + mains * SET_WORDS);
        let (boards, room) = room.split_at_mut(slices * SLICE_WORDS);
        let (origins, room) = room.split_at_mut(2 * BOARDS);
        let (cells, room) = room.split_at_mut(lines.all_cells.len());
        Tree {
            lines,
            order,
            failures,
            batches: 0,
            verdict_words,
            stack: &mut room[..words * capacity],
            len: 0,
            capacity,
            boards: boards.as_chunks_mut().0,
            origins: origins.as_chunks_mut().0,
            sets: sets.as_chunks_mut().0,
            cells,
        }
    }

    /// How many open cells the board has.
    pub fn cells(&self) -> u64 {
        self.lines.all_cells.len() as u64 / 2
    }

    /// Searches that many batches, unless it finds an answer or gets to the end.
    pub fn search(
        &mut self,
        kernel: Kernel,
        batches: u64,
        columns: &mut [u32],
        keep_going: KeepGoing,
    ) -> ControlFlow<Outcome> {
        for _ in 0..batches {
            if self.len == 0 {
                return Break(Outcome::Impossible);
            } else if self.advance(kernel) {
                self.replay(columns);
                return Break(Outcome::Found);
            } else if !keep_going() {
                return Break(Outcome::Unknown);
            }
        }
        Continue(())
    }

    /// Searches one batch, and says whether that left a full board on top of the stack.
    fn advance(&mut self, kernel: Kernel) -> bool {
        let children: usize = self.pop_children();
        self.batches += 1;
        let learns: bool = self.batches.is_multiple_of(LEARN_EVERY);
        kernel.run(Propagation {
            lines: &self.lines,
            order: self.order,
            failures: learns.then_some(self.failures),
            verdict_words: self.verdict_words,
            boards: self.boards,
            sets: self.sets,
            cells: self.cells,
        });
        if learns {
            let by_failures = |&line: &u64| (!self.failures[line as usize], line);
            self.order.sort_unstable_by_key(by_failures);
        }
        self.push_survivors(children)
    }

    /// Fills the batch with the next children, and says how many there were.
    #[inline(never)]
    fn pop_children(&mut self) -> usize {
        let most: usize = BOARDS.min(self.capacity / (self.lines.rows + 1));
        let (verdicts, rest) = self.stack.split_at_mut(self.verdict_words * self.capacity);
        let (origins, mut count) = (&mut self.origins[..most], 0);
        'fill: while let Some(top) = self.len.checked_sub(1) {
            let line: usize = verdicts[top] as usize % MAX_MAIN;
            let (cells, mut kept) = (self.lines.cells(line), line as u64);
            for word in 0..self.verdict_words {
                let mut untried: u64 = verdicts[word * self.capacity + top] ^ kept;
                while untried != 0 && count < most {
                    let bit: usize = 64 * word + untried.trailing_zeros() as usize;
                    origins[count] = [(top * MAX_MAIN + line) as u64, cells[bit - CANDIDATES]];
                    (untried, count) = (untried & (untried - 1), count + 1);
                }
                if untried != 0 {
                    verdicts[word * self.capacity + top] = untried | kept;
                    break 'fill;
                }
                verdicts[word * self.capacity + top] = mem::take(&mut kept);
            }
            self.len = top;
        }

        let taken: &mut [Slice] = &mut self.boards[self.verdict_words..];
        for (slice, list) in zip(&mut *taken, rest.chunks_exact(self.capacity)) {
            zip(slice, &origins[..count]).for_each(|(word, &of)| *word = list[origin(of).0]);
        }
        for (board, (_, main, queen)) in origins[..count].iter().copied().map(origin).enumerate() {
            for line in queen.lines(main) {
                taken[line / 64][board] |= 1 << (line % 64);
            }
        }
        // The rest of a short batch repeats a board, so that it adds no work.
        for slice in taken {
            let word: u64 = slice[0];
            slice[count..].fill(word);
        }
        count
    }

    /// Pushes those of the first boards that are not dead. It stops after a full one, and says so.
    #[inline(never)]
    fn push_survivors(&mut self, boards: usize) -> bool {
        let (mut alive, mut count) = ([0_u16; BOARDS], 0);
        let is_full = |verdict: &u64| verdict >> FULL & 1 == 1;
        let full: Option<usize> = self.boards[0][..boards].iter().position(is_full);
        for board in (full.unwrap_or(0)..boards).rev() {
            alive[count % BOARDS] = board as u16;
            count += usize::from(self.boards[0][board] >> DEAD & 1 == 0);
        }
        let alive = alive[..count]
            .iter()
            .map(|&board| usize::from(board) % BOARDS);
        let (boards, choices) = self.stack.split_at_mut(self.boards.len() * self.capacity);
        for (list, slice) in zip(boards.chunks_exact_mut(self.capacity), &*self.boards) {
            zip(&mut list[self.len..], alive.clone())
                .for_each(|(word, board)| *word = slice[board]);
        }
        // The choices were left in the parents' entries, since only the survivors need them.
        let (origins, copy) = (&self.origins[..BOARDS], &mut self.boards[0][..count]);
        let origins = alive.map(|board| origin(origins[board]));
        for list in choices.chunks_exact_mut(self.capacity) {
            zip(&mut *copy, origins.clone()).for_each(|(word, (parent, ..))| *word = list[parent]);
            list[self.len..][..count].copy_from_slice(copy);
        }
        for (entry, (_, main, queen)) in zip(self.len.., origins) {
            let (row, column) = queen.row_and_column(main);
            choices[row / 8 * self.capacity + entry] |=
                u64::from(choice(column)) << (8 * (row % 8));
        }
        self.len += count;
        full.is_some()
    }

    /// Writes the queens of the topmost board. Its entry has only those that were chosen, so the
    /// forced ones are worked out again.
    #[inline(never)]
    fn replay(&self, columns: &mut [u32]) {
        let (lines, mut taken) = (&self.lines, [0_u64; MAX_LINES.div_ceil(64)]);
        let cells = |main: usize| {
            zip(
                repeat(main),
                lines.cells(main).iter().copied().map(Crossing),
            )
        };
        let lists = self.stack[self.boards.len() * self.capacity..].chunks_exact(self.capacity);
        let choices = lists.flat_map(|list| list[self.len - 1].to_le_bytes());
        let mut chosen = zip(0..lines.rows, choices).filter_map(|(row, byte)| {
            cells(row).find(|(_, cell)| choice(cell.others()[0]) == byte)
        });
        let forced = |taken: &[u64]| {
            let is_open = |line: &usize| taken[line / 64] >> (line % 64) & 1 == 0;
            (0..2 * lines.rows).filter(is_open).find_map(|main| {
                let mut safe = cells(main).filter(|(_, cell)| cell.others().iter().all(is_open));
                safe.next().filter(|_| safe.next().is_none())
            })
        };
        while let Some((main, queen)) = chosen.next().or_else(|| forced(&taken)) {
            for line in queen.lines(main) {
                taken[line / 64] |= 1 << (line % 64);
            }
            let (colour, row, column) = lines.place(main, queen);
            columns[colour * columns.len() / 2 + row as usize] = column;
        }
    }
}
