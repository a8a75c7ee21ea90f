//! Places the forced queens of 512 partial boards at once, by bit slicing, and says where each is
//! to branch.
//!
//! Each board owns one bit of a [`Set`], and each line has the set of the boards on which it is
//! taken. A few ANDs and ORs for each cell then count a main line's candidates on all of them.

use super::batch_set::{BOARDS, SET_WORDS, Set, Vectors, store};
use super::lines::{Crossing, Lines, MAX_MAIN};
use crate::kernels::{Lanes, Task, Words, into_cells};
use core::iter::zip;

/// The same word of each board. Without the padding, slices would lie 4 KiB apart, and one board's
/// words would evict each other from the cache.
pub type Slice = [u64; BOARDS + SET_WORDS];

// A board's first words are its *verdict*, which are written here. The words after those have a bit
// for each line that is taken.
//
//     bits  0..9                 DEAD   FULL   CANDIDATES..
//           line to branch on                  one for each cell of that line

/// Some main line has no candidate, so the board has no answer.
pub const DEAD: usize = MAX_MAIN.ilog2() as usize;
/// The board has all its queens.
pub const FULL: usize = DEAD + 1;
/// The first of the bits that say which cells of the line to branch on are candidates.
pub const CANDIDATES: usize = FULL + 1;

/// How often the forced queens are placed. A third round would find few, and a board that still has
/// one simply branches on that line.
const ROUNDS: usize = 2;

pub struct Propagation<'a> {
    pub lines: &'a Lines<'a>,
    /// The main lines. Of two with equally few candidates, the earlier is chosen.
    pub order: &'a [u64],
    /// For each main line, on how many boards it ran out of candidates, if that is wanted.
    pub failures: Option<&'a mut [u64]>,
    pub verdict_words: usize,
    pub boards: &'a mut [Slice],
    /// Room for 64 sets for each of those slices, and one more for each main line.
    pub sets: &'a mut [Set],
    /// Room for the cells of all main lines.
    pub cells: &'a mut [u64],
}

impl Task for Propagation<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Words, L: Lanes>(mut self) {
        let (mut square, mut words) = ([V::splat(0); 64], [0; BOARDS]);
        for (boards, sets) in
            zip(&*self.boards, self.sets.as_chunks_mut::<64>().0).skip(self.verdict_words)
        {
            for (part, boards) in boards[..BOARDS].chunks_exact(64 * V::LEN).enumerate() {
                into_cells(8, boards, &mut square);
                for (set, bits) in zip(&mut *sets, &square) {
                    store(*bits, &mut set[part * V::LEN..]);
                }
            }
        }
        if self.lines.is_pair {
            self.judge::<V, 4>();
        } else {
            self.judge::<V, 3>();
        }
        for (boards, sets) in zip(self.boards, self.sets.as_chunks::<64>().0) {
            for (part, boards) in boards[..BOARDS].chunks_exact_mut(64 * V::LEN).enumerate() {
                for (set, words) in zip(sets, words.chunks_exact_mut(V::LEN)) {
                    words.copy_from_slice(&set[part * V::LEN..][..V::LEN]);
                }
                into_cells(8, &words[..64 * V::LEN], &mut square);
                for (boards, bits) in zip(boards.chunks_exact_mut(V::LEN), &square) {
                    store(*bits, boards);
                }
            }
        }
    }
}

impl Propagation<'_> {
    #[inline(always)]
    fn judge<V: Words, const OTHERS: usize>(&mut self) {
        let (verdicts, sets) = self.sets.split_at_mut(64 * self.verdict_words);
        let (taken, spare) = sets.split_at_mut(self.lines.len);
        let (mut open, mut len) = ([(0, 0); MAX_MAIN], 0);
        for line in self.order.iter().map(|&line| line as usize) {
            open[len % MAX_MAIN] = (line, self.lines.cells(line).len());
            len += usize::from(!Vectors::<V>::load(&taken[line]).not().is_empty());
        }
        self.cells.copy_from_slice(self.lines.all_cells);
        let mut batch = Batch::<OTHERS> {
            lines: self.lines,
            open: &mut open[..len],
            cells: self.cells,
            taken,
            spare,
        };
        let mut dead = Vectors::<V>::splat(0);
        for _ in 0..ROUNDS {
            batch.force(&mut dead, &mut self.failures);
        }
        // Deep in the tree, where the time goes, every board has a line of two or three candidates.
        if !batch.choose::<V, 4, 4>(verdicts) {
            batch.choose::<V, 11, 12>(verdicts);
        }
    }
}

/// The boards as sets. Beside its main line, a cell lies on `OTHERS` lines: 3, or 4 with two
/// colours.
struct Batch<'a, const OTHERS: usize> {
    lines: &'a Lines<'a>,
    /// The main lines that some board has not taken, each with the number of its cells that some
    /// board may use. Those come first among the line's `cells`.
    open: &'a mut [(usize, usize)],
    cells: &'a mut [u64],
    taken: &'a mut [Set],
    spare: &'a mut [Set],
}

impl<const OTHERS: usize> Batch<'_, OTHERS> {
    /// Goes through the lines once, and places each queen that has one candidate.
    #[inline(always)]
    fn force<V: Words>(&mut self, dead: &mut Vectors<V>, failures: &mut Option<&mut [u64]>) {
        for (line, len) in &mut *self.open {
            let usable: &mut [u64] = &mut self.cells[self.lines.start(*line)..][..*len];
            let done: Vectors<V> = dead.or(Vectors::load(&self.taken[*line]));
            let (mut one, mut two, mut kept) = (done, done, 0);
            for at in 0..usable.len() {
                let safe = attacked::<V, OTHERS>(self.taken, usable[at]).or(done).not();
                (one, two) = (one.or(safe), two.or(one.and(safe)));
                safe.store(&mut self.spare[kept]);
                usable[kept] = usable[at];
                kept += usize::from(!safe.is_empty());
            }
            *len = kept;
            if let Some(failures) = failures {
                failures[*line] += one.not().count();
            }
            *dead = dead.or(one.not());
            let forced: Vectors<V> = one.xor(two);
            for (&cell, safe) in zip(&usable[..kept], &*self.spare) {
                let queens: Vectors<V> = forced.and(Vectors::load(safe));
                for &other in &Crossing(cell).others()[..OTHERS] {
                    queens.add_to(&mut self.taken[other]);
                }
            }
            forced.add_to(&mut self.taken[*line]);
        }
    }

    /// Writes each board's verdict: its first line with the fewest candidates, and those.
    ///
    /// To save time it counts a line's candidates only up to `COUNTED`. What becomes of a board
    /// whose lines all have that many depends on `CLASSES`. If that equals `COUNTED`, the board
    /// gets no line and the result is false. If it is one more, the board gets its first open line.
    #[inline(always)]
    fn choose<V: Words, const COUNTED: usize, const CLASSES: usize>(
        &mut self,
        verdicts: &mut [Set],
    ) -> bool {
        // `all_over[k]` is the set of the boards on which every line so far has over k candidates.
        let mut all_over = [Vectors::<V>::splat(u64::MAX); CLASSES];
        for ((line, len), best) in zip(&*self.open, &mut *self.spare) {
            let mut over = [Vectors::load(&self.taken[*line]); CLASSES];
            for &cell in &self.cells[self.lines.start(*line)..][..*len] {
                let safe = attacked::<V, OTHERS>(self.taken, cell).not();
                for count in (1..COUNTED).rev() {
                    over[count] = over[count].or(over[count - 1].and(safe));
                }
                over[0] = over[0].or(safe);
            }
            let mut is_best = Vectors::splat(0);
            for (all, own) in zip(&mut all_over, over) {
                (is_best, *all) = (is_best.or(all.and(own.not())), all.and(own));
            }
            is_best.store(best);
        }

        verdicts.fill([0; SET_WORDS]);
        let mut undecided = all_over[0];
        undecided.not().store(&mut verdicts[DEAD]);
        for ((line, len), best) in zip(&*self.open, &*self.spare).rev() {
            let chosen: Vectors<V> = undecided.and(Vectors::load(best));
            if chosen.is_empty() {
                continue;
            }
            undecided = undecided.xor(chosen);
            for (digit, verdict) in verdicts[..DEAD].iter_mut().enumerate() {
                let ones = Vectors::splat((*line as u64 >> digit & 1).wrapping_neg());
                chosen.and(ones).add_to(verdict);
            }
            for &cell in &self.cells[self.lines.start(*line)..][..*len] {
                let safe = attacked::<V, OTHERS>(self.taken, cell).not();
                let verdict: &mut Set = &mut verdicts[CANDIDATES + Crossing(cell).index()];
                chosen.and(safe).add_to(verdict);
            }
        }
        undecided.store(&mut verdicts[FULL]);
        undecided.is_empty()
    }
}

/// The boards on which another line of a cell is taken.
#[inline(always)]
fn attacked<V: Words, const OTHERS: usize>(taken: &[Set], cell: u64) -> Vectors<V> {
    let mut attacked = Vectors::splat(0);
    for &line in &Crossing(cell).others()[..OTHERS] {
        attacked = attacked.or(Vectors::load(&taken[line]));
    }
    attacked
}
