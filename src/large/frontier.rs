//! The search for boards past the tables, on a vector of partial boards at a time.
//!
//! A depth-first search spends its time on branches that cannot be predicted. This one keeps a
//! stack of partial boards for each row. A pass over a stack gives each board one more queen, and
//! packs the results that can still be completed onto the next stack, all without a branch.

use crate::kernels::{Lanes, ROOMY_STACK, Task, Words};
use crate::search::{MAX_SIZE, Packed, Rows, Search, pack};
use core::{array, iter};

/// The most boards that one pass takes.
const PASS: usize = 128;
/// The most lanes of any [`Lanes`].
const MAX_LANES: usize = 32;
/// A stack is worked on as soon as it holds a pass, so it never holds two. The rest is room for
/// the unused lanes of the last store.
const DEPTH: usize = 2 * PASS + MAX_LANES;

// A partial board is these fields, each a set of columns.
/// The cells still to try in the current row.
const UNTRIED: usize = 0;
/// The columns that have no queen yet.
const VACANT: usize = 1;
/// The cells of the current row that are attacked along the two diagonals.
const RIGHTWARD: usize = 2;
const LEFTWARD: usize = 3;
/// Only for listing: field `TRAIL + b` has the columns whose queen's row number has bit `b`.
const TRAIL: usize = 4;

const TO_COUNT: usize = TRAIL;
const TO_LIST: usize = TRAIL + 4;

/// Counts the placements on the free cells of a board of size 2 or more.
pub struct Count<'a>(pub usize, pub &'a Rows);

impl Task for Count<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<W: Words, L: Lanes>(self) -> u64 {
        let Count(size, free) = self;
        if !ROOMY_STACK {
            let mut search = Search::new(size, *free);
            return iter::from_fn(|| search.next_placement()).map(|_| 1).sum();
        }
        let mut total = 0;
        search::<L, TO_COUNT>(size, free, |last_row| total += last_row.len as u64);
        total
    }
}

/// Visits those placements, in no particular order.
pub struct ForEach<'a>(pub usize, pub &'a Rows, pub &'a mut dyn FnMut(Packed));

impl Task for ForEach<'_> {
    type Output = ();

    #[inline(always)]
    fn run<W: Words, L: Lanes>(self) {
        let ForEach(size, free, visit) = self;
        if !ROOMY_STACK {
            let mut search = Search::new(size, *free);
            return iter::from_fn(|| search.next_placement()).for_each(visit);
        }
        search::<L, TO_LIST>(size, free, |last_row| {
            (0..last_row.len).for_each(|board| visit(last_row.completed(size, board)));
        });
    }
}

#[derive(Clone, Copy)]
struct Stack<const F: usize> {
    fields: [[u16; DEPTH]; F],
    len: usize,
}

/// Hands `finish` the boards that reach the last row. Each has exactly one way to end.
#[inline(always)]
fn search<V: Lanes, const F: usize>(size: usize, free: &Rows, mut finish: impl FnMut(&Stack<F>)) {
    let mut stacks = [Stack {
        fields: [[0; DEPTH]; F],
        len: 0,
    }; MAX_SIZE];
    stacks[0].fields[UNTRIED][0] = free[0];
    stacks[0].fields[VACANT][0] = u16::MAX >> (MAX_SIZE - size);
    stacks[0].len = 1;

    // The stacks above `top` are empty for good, so `top` does not wait for a full pass.
    let (mut top, mut row) = (0, 0);
    while top < size {
        let len = stacks[row].len;
        if row == top && len == 0 {
            top += 1;
            row += 1;
        } else if row > top && len < PASS {
            row -= 1;
        } else if row + 1 == size {
            finish(&stacks[row]);
            stacks[row].len = 0;
        } else {
            let (above, below) = stacks.split_at_mut(row + 1);
            above[row].advance::<V>(row, &free[row + 1..size], &mut below[0]);
            row += 1;
        }
    }
}

impl<const F: usize> Stack<F> {
    /// One pass: tries one more cell of `row` on each of the topmost boards.
    #[inline(always)]
    fn advance<V: Lanes>(&mut self, row: usize, rows_below: &[u16], next: &mut Self) {
        let (end, mut pushed) = (self.len, next.len);
        let mut read = end.saturating_sub(PASS);
        let mut kept = read;
        self.fields[UNTRIED][end..end + V::LEN].fill(0);
        while read < end {
            let mut board = [V::splat(0); F];
            for (field, values) in board.iter_mut().zip(&self.fields) {
                *field = V::load(&values[read..]);
            }
            let later = board[UNTRIED].and(board[UNTRIED].wrapping_sub(V::splat(1)));
            let queen = board[UNTRIED].and_not(later);
            board[UNTRIED] = later;
            kept += later.pack(board, &mut self.fields, kept);

            let viable = place(&mut board, row, queen, rows_below);
            pushed += viable.pack(board, &mut next.fields, pushed);
            read += V::LEN;
        }
        (self.len, next.len) = (kept, pushed);
    }
}

/// Places `queen` in `row`, and moves the boards on to the next row.
///
/// The result is zero where there is no queen, or no hope: a row below or a vacant column has no
/// safe cell left. Looking ahead costs little in a vector, and spares most of the search.
#[inline(always)]
fn place<V: Lanes, const F: usize>(
    board: &mut [V; F],
    row: usize,
    queen: V,
    rows_below: &[u16],
) -> V {
    for (bit, trail) in board[TRAIL..].iter_mut().enumerate() {
        *trail = trail.or(queen.and(V::splat(if row >> bit & 1 == 1 { u16::MAX } else { 0 })));
    }
    let vacant = board[VACANT].and_not(queen);
    let mut rightward = board[RIGHTWARD].or(queen).shift_up();
    let mut leftward = board[LEFTWARD].or(queen).shift_down();
    let untried = vacant
        .and(V::splat(rows_below[0]))
        .and_not(rightward.or(leftward));
    board[..TRAIL].copy_from_slice(&[untried, vacant, rightward, leftward]);

    let (mut least, mut reachable) = (queen.min(untried), untried);
    for &free in &rows_below[1..] {
        (rightward, leftward) = (rightward.shift_up(), leftward.shift_down());
        let safe = vacant.and(V::splat(free)).and_not(rightward.or(leftward));
        (least, reachable) = (least.min(safe), reachable.or(safe));
    }
    least.where_zero(vacant.and_not(reachable))
}

impl Stack<TO_LIST> {
    /// The placement that a board in the last row ends as.
    #[inline]
    fn completed(&self, size: usize, board: usize) -> Packed {
        let trail: [u64; 4] = array::from_fn(|bit| spread(self.fields[TRAIL + bit][board]) << bit);
        let last = spread(self.fields[VACANT][board]) * (size as u64 - 1);
        let row_of_column: u64 = trail.iter().sum::<u64>() + last;
        (0..size)
            .map(|column| pack((row_of_column >> (4 * column)) as usize & 15, column))
            .sum()
    }
}

/// Moves bit `i` to bit `4 * i`.
#[inline]
fn spread(bits: u16) -> u64 {
    let bits = u64::from(bits);
    let bits = (bits | bits << 24) & 0x0000_00FF_0000_00FF;
    let bits = (bits | bits << 12) & 0x000F_000F_000F_000F;
    let bits = (bits | bits << 6) & 0x0303_0303_0303_0303;
    (bits | bits << 3) & 0x1111_1111_1111_1111
}
