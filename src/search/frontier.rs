//! The search for boards past the tables, on a vector of partial boards at a time.
//!
//! A depth-first search spends its time on branches that cannot be predicted. This one keeps a
//! stack of partial boards for each row. A pass over a stack gives each board one more queen, and
//! packs the results that can still be completed onto the next stack, all without a branch.

use super::plain::Search;
use crate::kernels::{Kernel, Lanes, Task, Words};
use crate::model::{CellSet, Columns, MAX_SIZE, Packed, Symmetry};
use core::array;
use core::ops::ControlFlow::{self, Break, Continue};

/// The most lanes of any [`Lanes`].
const MAX_LANES: usize = 32;

/// The length of a stack from which one pass takes at most `pass` boards. It is worked on as soon
/// as it holds a pass, so it never holds two. The rest is room for the last store's unused lanes.
const fn depth(pass: usize) -> usize {
    2 * pass + MAX_LANES
}

// A partial board is these fields, each a set of columns.
/// The cells still to try in the current row.
const UNTRIED: usize = 0;
/// The columns that have no queen yet.
const VACANT: usize = 1;
/// The cells of the current row that are attacked along the two diagonals.
const RIGHTWARD: usize = 2;
const LEFTWARD: usize = 3;
/// Only for listing: the four planes of [`Packed::from_planes`].
const TRAIL: usize = 4;

type CountingStack = Stack<TRAIL, { depth(128) }>;
/// Twice the fields and half the depth, so that a search takes about 40 KiB either way.
type ListingStack = Stack<{ TRAIL + 4 }, { depth(64) }>;

/// A row that lacks its queen, as the search sees it.
pub trait Row: Copy {
    /// Its free cells, and how far it is from the row before it, which is under 16.
    fn free_and_distance(self) -> (Columns, u8);
}

/// A row of a whole board. Its distance is a constant, which makes the shifts quicker.
impl Row for Columns {
    #[inline(always)]
    fn free_and_distance(self) -> (Columns, u8) {
        (self, 1)
    }
}

impl Row for (Columns, u8) {
    #[inline(always)]
    fn free_and_distance(self) -> (Columns, u8) {
        self
    }
}

/// The ways to give each of 2 to 16 `rows` one of as many `vacant` columns. It takes a large stack.
pub fn count_rows(kernel: Kernel, rows: &[impl Row], vacant: Columns) -> u64 {
    kernel.run(Count(rows, vacant, u64::MAX))
}

/// The number of solutions on the `free` cells, or `most` if there are more.
#[inline(never)]
pub fn count_up_to(kernel: Kernel, free: &CellSet, most: u64) -> u64 {
    if cfg!(roomy) && free.size() >= 2 {
        let free = best_way_up(free).of_cells(*free);
        return kernel.run(Count(&free.rows()[..free.size()], free.all_columns(), most));
    }
    let (mut search, mut count) = (Search::new(free), 0);
    while count < most && search.next_placement().is_some() {
        count += 1;
    }
    count
}

/// Visits those solutions until `visit` has had enough. Where the stack is small they come in
/// lexicographic order, and elsewhere in none.
#[inline(never)]
pub fn try_for_each(kernel: Kernel, free: &CellSet, visit: Visitor) -> ControlFlow<()> {
    if cfg!(roomy) && free.size() >= 2 {
        let way_up = best_way_up(free);
        return kernel.run(List(&way_up.of_cells(*free), way_up, visit));
    }
    let mut search = Search::new(free);
    while let Some(placement) = search.next_placement() {
        visit(placement)?;
    }
    Continue(())
}

pub type Visitor<'a> = &'a mut dyn FnMut(Packed) -> ControlFlow<()>;

/// The first solution, if the plain search reaches it before this one would be under way.
pub fn quick_first(free: &CellSet) -> Option<Packed> {
    cfg!(roomy).then(|| Search::new(free).next_within::<true>(1 << free.size()))?
}

/// Visits them all.
pub fn for_each(kernel: Kernel, free: &CellSet, mut visit: impl FnMut(Packed)) {
    let _ = try_for_each(kernel, free, &mut |placement| {
        visit(placement);
        Continue(())
    });
}

/// Writes solutions to `words` until those are full, and says how many it wrote.
pub fn fill(kernel: Kernel, free: &CellSet, words: &mut [u64]) -> usize {
    let mut len = 0;
    let _ = try_for_each(kernel, free, &mut |placement| {
        if let Some(word) = words.get_mut(len) {
            (*word, len) = (placement.word(), len + 1);
        }
        words.get(len).map_or(Break(()), |_| Continue(()))
    });
    len
}

/// The reflection that brings the side with the fewest choices to the top, where the search
/// begins. Each is its own reverse.
fn best_way_up(free: &CellSet) -> Symmetry {
    /// Smaller boards are searched in less time than choosing would save.
    const WORTHWHILE: usize = 11;
    let size = free.size();
    if size < WORTHWHILE {
        return Symmetry::Identity;
    }
    let [rows, columns] = [*free, free.transposed()].map(|cells| cells.rows().map(u16::count_ones));
    // Roughly the partial boards down to the middle, where there are most.
    let breadth = |lines: &[u32]| -> u64 { lines.iter().copied().map(u64::from).product() };
    let (near, far) = (..size / 2 + 1, size - size / 2 - 1..size);
    let sides = [
        (breadth(&rows[near]), Symmetry::Identity),
        (breadth(&rows[far.clone()]), Symmetry::FlipTopBottom),
        (breadth(&columns[near]), Symmetry::Transpose),
        (breadth(&columns[far]), Symmetry::AntiTranspose),
    ];
    let narrowest = sides.into_iter().min_by_key(|&(breadth, _)| breadth);
    narrowest.map_or(Symmetry::Identity, |(_, way_up)| way_up)
}

/// The rows, the vacant columns, and the count that is enough.
struct Count<'a, R>(&'a [R], Columns, u64);

impl<R: Row> Task for Count<'_, R> {
    type Output = u64;

    #[inline(always)]
    fn run<W: Words, L: Lanes>(self) -> u64 {
        let (Count(rows, vacant, most), mut total) = (self, 0);
        let _ = CountingStack::search::<L>(rows, vacant, |last_row| {
            total += last_row.len as u64;
            if total < most {
                Continue(())
            } else {
                Break(())
            }
        });
        total.min(most)
    }
}

/// Visits the image of each solution under a symmetry.
struct List<'a, 'v>(&'a CellSet, Symmetry, Visitor<'v>);

impl Task for List<'_, '_> {
    type Output = ControlFlow<()>;

    #[inline(always)]
    fn run<W: Words, L: Lanes>(self) -> ControlFlow<()> {
        let List(free, symmetry, visit) = self;
        let size = free.size();
        ListingStack::search::<L>(&free.rows()[..size], free.all_columns(), |last_row| {
            (0..last_row.len).try_for_each(|board| {
                let planes = array::from_fn(|plane| last_row.fields[TRAIL + plane][board]);
                let last = last_row.fields[VACANT][board].trailing_zeros() as usize;
                let placement = Packed::from_planes(planes).with(size - 1, last);
                visit(symmetry.of_placement(size, placement))
            })
        })
    }
}

/// The partial boards that wait in one row, as `F` fields.
#[derive(Clone, Copy)]
struct Stack<const F: usize, const DEPTH: usize> {
    fields: [[Columns; DEPTH]; F],
    len: usize,
}

impl<const F: usize, const DEPTH: usize> Stack<F, DEPTH> {
    /// The most boards that one pass takes.
    const PASS: usize = (DEPTH - MAX_LANES) / 2;

    /// Hands `finish` the boards that reach the last row. Each has exactly one way to end.
    #[inline(always)]
    fn search<V: Lanes>(
        rows: &[impl Row],
        vacant: Columns,
        mut finish: impl FnMut(&Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let size = rows.len();
        let mut stacks = [Stack {
            fields: [[0; DEPTH]; F],
            len: 0,
        }; MAX_SIZE];
        stacks[0].fields[UNTRIED][0] = rows[0].free_and_distance().0;
        stacks[0].fields[VACANT][0] = vacant;
        stacks[0].len = 1;

        // The stacks above `top` are empty for good, so `top` does not wait for a full pass.
        let (mut top, mut row) = (0, 0);
        while top + 1 < size {
            let len = stacks[row].len;
            if row + 1 == size {
                finish(&stacks[row])?;
                stacks[row].len = 0;
                row -= 1;
            } else if row == top && len == 0 {
                top += 1;
                row += 1;
            } else if row > top && len < Self::PASS {
                row -= 1;
            } else {
                let (above, below) = stacks.split_at_mut(row + 1);
                above[row].advance::<V>(row, &rows[row + 1..], &mut below[0]);
                row += 1;
            }
        }
        Continue(())
    }

    /// One pass: tries one more cell of `row` on each of the topmost boards.
    #[inline(always)]
    fn advance<V: Lanes>(&mut self, row: usize, rows_below: &[impl Row], next: &mut Self) {
        let (end, mut pushed) = (self.len, next.len);
        let mut read = end.saturating_sub(Self::PASS);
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
    rows_below: &[impl Row],
) -> V {
    const WITHOUT_DIGIT: [Columns; 4] = [0x5555, 0x3333, 0x0F0F, 0x00FF];
    for (plane, without_digit) in board[TRAIL..].iter_mut().zip(WITHOUT_DIGIT) {
        *plane = plane.or(V::splat(0x8000 >> row).where_zero(queen.and(V::splat(without_digit))));
    }
    let vacant = board[VACANT].and_not(queen);
    let (next, distance) = rows_below[0].free_and_distance();
    let mut rightward = board[RIGHTWARD].or(queen).shift_up(distance);
    let mut leftward = board[LEFTWARD].or(queen).shift_down(distance);
    let untried = vacant.and(V::splat(next)).and_not(rightward.or(leftward));
    board[..TRAIL].copy_from_slice(&[untried, vacant, rightward, leftward]);

    let (mut least, mut reachable) = (queen.min(untried), untried);
    for below in &rows_below[1..] {
        let (free, distance) = below.free_and_distance();
        (rightward, leftward) = (rightward.shift_up(distance), leftward.shift_down(distance));
        let safe = vacant.and(V::splat(free)).and_not(rightward.or(leftward));
        (least, reachable) = (least.min(safe), reachable.or(safe));
    }
    least.where_zero(vacant.and_not(reachable))
}
