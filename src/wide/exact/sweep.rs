//! Places the forced queens of 512 partial boards at once, by bit slicing, and says where each is
//! to branch.
//!
//! Each board owns one bit of a [`Set`], and each line has the set of the boards on which it is
//! taken. A few ANDs and ORs for each cell then count a main line's candidates on all of them.

use super::batch_set::{BOARDS, SET_WORDS, Set, Vectors, store};
use super::lines::{Crossing, Lines, MAX_MAIN, MAX_MISSING, members};
use crate::kernels::{Lanes, Task, Words, into_cells};
use core::iter::zip;

/// One word of each board. The padding keeps a board's words in different sets of the cache.
pub type Slice = [u64; BOARDS + SET_WORDS];

/// A board's first word has the main line that it branches on in its low byte, and [`DEAD`].
pub const BRANCH: usize = 0;
/// The second has that line's candidates. A full board has none.
pub const CANDIDATES: usize = 1;
/// From here on, its words have a bit for each line that is taken.
pub const TAKEN: usize = 2;

/// Some line has no candidate.
pub const DEAD: u64 = 1 << 8;

/// After two rounds few queens are still forced. Such a board branches on a line of one candidate.
const ROUNDS: usize = 2;

pub struct Sweep<'a> {
    pub lines: &'a Lines<'a>,
    /// The main lines. Of two with equally few candidates, the earlier is chosen.
    pub order: &'a [u8],
    /// For each main line, on how many boards it ran out of candidates, if that is wanted.
    pub failures: Option<&'a mut [u64; MAX_MAIN]>,
    pub boards: &'a mut [Slice],
    /// Room for 64 sets for each of those slices.
    pub sets: &'a mut [Set],
}

impl Task for Sweep<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Words, L: Lanes>(mut self) {
        let (mut square, mut words) = ([V::splat(0); 64], [0; BOARDS]);
        for (boards, sets) in zip(&*self.boards, self.sets.as_chunks_mut::<64>().0).skip(TAKEN) {
            for (part, boards) in boards[..BOARDS].chunks_exact(64 * V::LEN).enumerate() {
                into_cells(8, boards, &mut square);
                for (set, bits) in zip(&mut *sets, &square) {
                    store(*bits, &mut set[part * V::LEN..]);
                }
            }
        }
        if self.lines.has_two_colours {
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

impl Sweep<'_> {
    #[inline(always)]
    fn judge<V: Words, const OTHERS: usize>(&mut self) {
        let (verdicts, taken) = self.sets.split_at_mut(64 * TAKEN);
        let (mut open, mut len) = ([(0, 0); MAX_MAIN], 0);
        for line in self.order.iter().copied().map(usize::from) {
            open[len % MAX_MAIN] = (line, self.lines.all_cells(line));
            len += usize::from(!Vectors::<V>::load(&taken[line]).not().is_empty());
        }
        let mut batch = Batch::<OTHERS> {
            lines: self.lines,
            open: &mut open[..len],
            taken,
        };
        let mut dead = Vectors::<V>::empty();
        for _ in 0..ROUNDS {
            batch.force(&mut dead, &mut self.failures);
        }
        // Deep in the tree, where the time goes, every board has a line of two or three candidates.
        if !batch.choose::<V, 4, 4>(verdicts) {
            batch.choose::<V, 11, 12>(verdicts);
        }
    }
}

/// The boards as sets. A cell has that many `OTHERS`.
struct Batch<'a, const OTHERS: usize> {
    lines: &'a Lines<'a>,
    /// The main lines that some board has not taken, each with the cells that some board may use.
    open: &'a mut [(usize, u64)],
    taken: &'a mut [Set],
}

impl<const OTHERS: usize> Batch<'_, OTHERS> {
    /// Goes through the lines once, and places each queen that has one candidate.
    #[inline(always)]
    fn force<V: Words>(
        &mut self,
        dead: &mut Vectors<V>,
        failures: &mut Option<&mut [u64; MAX_MAIN]>,
    ) {
        let mut candidates = [[0; SET_WORDS]; MAX_MISSING];
        for (line, usable) in &mut *self.open {
            let (cells, done) = (
                self.lines.cells(*line),
                dead.or(Vectors::load(&self.taken[*line])),
            );
            let (mut one, mut two) = (done, done);
            for at in members(*usable) {
                let attacked = attacked::<V, OTHERS>(self.taken, cells[at]).or(done);
                (one, two) = (one.or(attacked.not()), two.or(one.and(attacked.not())));
                attacked.store(&mut candidates[at]);
                *usable ^= u64::from(attacked.not().is_empty()) << at;
            }
            if let Some(failures) = failures {
                failures[*line] += one.not().count();
            }
            *dead = dead.or(one.not());
            let forced = one.xor(two);
            for at in members(*usable) {
                let queens = forced.and(Vectors::load(&candidates[at]).not());
                for &other in &Crossing(cells[at]).others()[..OTHERS] {
                    queens.add_to(&mut self.taken[other]);
                }
            }
            forced.add_to(&mut self.taken[*line]);
        }
    }

    /// Writes each board's first two words: its first line with the fewest candidates, and those.
    ///
    /// It tells apart only the counts below `COUNTED`. If `CLASSES` is the same number, a board whose
    /// lines all have more gets no line, and the result is false. If it is one more, any line will do.
    #[inline(always)]
    fn choose<V: Words, const COUNTED: usize, const CLASSES: usize>(
        &self,
        verdicts: &mut [Set],
    ) -> bool {
        // The boards on which every line so far has over 0, over 1, and so on.
        let mut all_over = [Vectors::<V>::empty().not(); CLASSES];
        let mut best_so_far = [[0; SET_WORDS]; MAX_MAIN];
        for (&(line, usable), best) in zip(&*self.open, &mut best_so_far) {
            let (cells, mut over) = (
                self.lines.cells(line),
                [Vectors::load(&self.taken[line]); CLASSES],
            );
            for at in members(usable) {
                let safe = attacked::<V, OTHERS>(self.taken, cells[at]).not();
                for count in (1..COUNTED).rev() {
                    over[count] = over[count].or(over[count - 1].and(safe));
                }
                over[0] = over[0].or(safe);
            }
            let mut is_best = Vectors::empty();
            for (all, own) in zip(&mut all_over, over) {
                (is_best, *all) = (is_best.or(all.and(own.not())), all.and(own));
            }
            is_best.store(best);
        }

        verdicts.fill([0; SET_WORDS]);
        let mut undecided = all_over[0];
        undecided
            .not()
            .store(&mut verdicts[64 * BRANCH + DEAD.ilog2() as usize]);
        for (&(line, usable), best) in zip(&*self.open, &best_so_far).rev() {
            let (cells, chosen) = (self.lines.cells(line), undecided.and(Vectors::load(best)));
            if chosen.is_empty() {
                continue;
            }
            undecided = undecided.xor(chosen);
            for digit in members(line as u64) {
                chosen.add_to(&mut verdicts[64 * BRANCH + digit]);
            }
            for at in members(usable) {
                let safe = attacked::<V, OTHERS>(self.taken, cells[at]).not();
                chosen.and(safe).add_to(&mut verdicts[64 * CANDIDATES + at]);
            }
        }
        undecided.is_empty()
    }
}

/// The boards on which another line of a cell is taken.
#[inline(always)]
fn attacked<V: Words, const OTHERS: usize>(taken: &[Set], cell: u64) -> Vectors<V> {
    let mut attacked = Vectors::empty();
    for &line in &Crossing(cell).others()[..OTHERS] {
        attacked = attacked.or(Vectors::load(&taken[line]));
    }
    attacked
}
