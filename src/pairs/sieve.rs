//! Counts the disjoint pairs of long lists in less than quadratic time, by inclusion and exclusion.
//!
//! Let f(A, m) count the pairs of a list A that differ in each of the top m rows. Those that differ
//! in the first m − 1 but not in the next share a column there, so
//!
//! ```text
//! f(A, m) = f(A, m − 1) − Σ f(A_c, m − 1)      A_c: those with column c in that row
//! ```
//!
//! Each A_c is about a sixteenth of A, and so has only a 256th of the pairs to test. A histogram
//! settles the top three rows in linear time, and short lists go to an index.

use super::index::NarrowIndex;
use crate::kernels::{Kernel, Lanes, Task, Words};
use crate::model::{MAX_SIZE, Packed};
use core::array;
use core::hint::black_box;
use core::iter::zip;

/// The top rows that a [`Histogram`] settles.
pub const BASE_ROWS: usize = 3;

/// A small stack uses no histogram, and a 16-bit target could not even lay one out.
const BINS: usize = if cfg!(roomy) {
    MAX_SIZE.pow(BASE_ROWS as u32)
} else {
    1
};

/// A black and a white list of placements. With one board for both colours there is only the first.
#[derive(Clone, Copy)]
pub struct Lists<'a>(pub &'a [u64], pub Option<&'a [u64]>);

pub struct Sieve {
    kernel: Kernel,
    /// Narrow, since most lists are short and their last piece is partly empty.
    index: NarrowIndex,
    histograms: [Histogram; 2],
}

impl Sieve {
    #[inline(always)]
    pub fn new(kernel: Kernel) -> Sieve {
        Sieve {
            kernel,
            index: NarrowIndex::new(),
            histograms: [Histogram::EMPTY; 2],
        }
    }

    /// The pairs of the lists that differ in each of the top `rows` rows, which are at least
    /// [`BASE_ROWS`]. It is quickest if `scratch` is a quarter longer than the lists.
    pub fn count(&mut self, lists: Lists, rows: usize, scratch: &mut [u64]) -> u64 {
        let Lists(blacks, whites) = lists;
        let words = blacks.len() + whites.map_or(0, <[u64]>::len);
        let (black_len, white_len) = (blacks.len() as u64, whites.unwrap_or(blacks).len() as u64);
        let is_long = cfg!(roomy) && balanced_len(black_len, white_len) >= worth_splitting(rows);
        let Some((sorted, scratch)) = scratch.split_at_mut_checked(words).filter(|_| is_long)
        else {
            return self.count_directly(lists, rows);
        };
        let mut count = self.count_base(whites.is_some(), |histogram, side| {
            let list = [blacks, whites.unwrap_or_default()][side];
            list.iter()
                .for_each(|&word| histogram.record(Packed::from_word(word)));
        });
        for row in BASE_ROWS..rows {
            let (for_blacks, for_whites) = sorted.split_at_mut(blacks.len());
            let black_lists = by_column(blacks, row, for_blacks);
            let white_lists = whites.map(|whites| by_column(whites, row, for_whites));
            for (column, blacks) in black_lists.into_iter().enumerate() {
                let whites = white_lists.map(|lists| lists[column]);
                count -= self.count(Lists(blacks, whites), row, scratch);
            }
        }
        count
    }

    /// The pairs that differ in each of the top [`BASE_ROWS`]. `fill` records the placements of
    /// side 0, which is black, and if `has_whites` those of side 1.
    pub fn count_base(
        &mut self,
        has_whites: bool,
        mut fill: impl FnMut(&mut Histogram, usize),
    ) -> u64 {
        let sides = &mut self.histograms[..1 + usize::from(has_whites)];
        for (side, histogram) in sides.iter_mut().enumerate() {
            *histogram = Histogram::EMPTY;
            fill(histogram, side);
        }
        self.kernel
            .run(Differing(&sides[0], &sides[sides.len() - 1]))
    }

    fn count_directly(&mut self, Lists(blacks, whites): Lists, rows: usize) -> u64 {
        // The longer list is indexed a piece at a time.
        let (mut rest, shorter) = match whites {
            Some([]) => return 0,
            Some(whites) if blacks.len() < whites.len() => (whites, Some(blacks)),
            _ => (blacks, whites),
        };
        let mut count: u64 = 0;
        while !rest.is_empty() && !blacks.is_empty() {
            let piece;
            (piece, rest) = rest.split_at(rest.len().min(NarrowIndex::CAPACITY));
            self.index.load(self.kernel, piece, rows);
            let with = |others: &[u64]| self.index.count_disjoint(self.kernel, others);
            // With one list, swapping the colours gives the pairs with earlier pieces.
            count += shorter.map_or_else(|| with(piece) + 2 * with(rest), with);
        }
        count
    }
}

/// The harmonic mean of two lengths. Two lists of that one length take as many direct tests for
/// each word as these do, so one threshold serves lists of any proportion.
pub fn balanced_len(blacks: u64, whites: u64) -> u64 {
    (2 * blacks.saturating_mul(whites))
        .checked_div(blacks + whites)
        .unwrap_or(0)
}

/// The length from which a step of the sieve beats the direct count, as measured with AVX2.
fn worth_splitting(rows: usize) -> u64 {
    let below = (rows - BASE_ROWS) as u64;
    600 + 1000 * below + 100 * below * below
}

/// Copies `words` to `room` by their column in `row`, and gives the list for each column.
fn by_column<'a>(words: &[u64], row: usize, room: &'a mut [u64]) -> [&'a [u64]; MAX_SIZE] {
    let column = |word: u64| Packed::from_word(word).column(row);
    // A counting sort. Neighbours often share a column, and each would wait for the other's update
    // of its counter. So the two halves of the list take turns, each with its own counters.
    let (halves, odd) = (words.split_at(words.len() / 2), words.len() % 2);
    let mut ends = [[0_usize; MAX_SIZE]; 2];
    for (&first, &second) in zip(halves.0, halves.1) {
        ends[0][column(first)] += 1;
        ends[1][column(second)] += 1;
    }
    let last = &words[words.len() - odd..];
    last.iter().for_each(|&word| ends[1][column(word)] += 1);
    let mut start: usize = 0;
    for at in 0..2 * MAX_SIZE {
        start += core::mem::replace(&mut ends[at % 2][at / 2], start);
    }
    let mut put = |half: usize, word: u64| {
        let end = &mut ends[half][column(word)];
        room[*end] = word;
        *end += 1;
    };
    for (&first, &second) in zip(halves.0, halves.1) {
        put(0, first);
        put(1, second);
    }
    last.iter().for_each(|&word| put(1, word));
    array::from_fn(|column| {
        &room[column.checked_sub(1).map_or(0, |before| ends[1][before])..ends[1][column]]
    })
}

/// For each choice of columns in the top three rows, how many placements begin so.
pub struct Histogram([u32; BINS]);

impl Histogram {
    const EMPTY: Histogram = Histogram([0; BINS]);

    #[inline]
    pub fn record(&mut self, placement: Packed) {
        self.0[placement.prefix(BASE_ROWS) as usize] += 1;
    }
}

/// The pairs from two histograms that differ in all three rows. Plain loops do, since the compiler
/// turns each line of 16 counts into the kernel's vectors.
struct Differing<'a>(&'a Histogram, &'a Histogram);

impl Task for Differing<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<V: Words, L: Lanes>(self) -> u64 {
        type Plane = [[u32; MAX_SIZE]; MAX_SIZE];
        let [blacks, whites] =
            [self.0, self.1].map(|side| side.0.as_chunks::<MAX_SIZE>().0.as_chunks::<MAX_SIZE>().0);
        let mut all: Plane = [[0; MAX_SIZE]; MAX_SIZE];
        for plane in whites {
            zip(all.as_flattened_mut(), plane.as_flattened())
                .for_each(|(sum, count)| *sum += count);
            keep_vectors_along_lines();
        }
        // The whites that differ from a black in one row are all of them, less those in its column.
        // Doing that for each of the three rows in turn leaves those that differ in all.
        let mut sums = [0_u64; MAX_SIZE];
        for (blacks, whites) in zip(blacks, whites) {
            let (mut others, mut line_sum) = (all, [0_u32; MAX_SIZE]);
            for (others, whites) in zip(&mut others, whites) {
                for at in 0..MAX_SIZE {
                    others[at] -= whites[at];
                    line_sum[at] += others[at];
                }
                keep_vectors_along_lines();
            }
            for (blacks, others) in zip(blacks, &others) {
                let line: [u32; MAX_SIZE] = array::from_fn(|at| line_sum[at] - others[at]);
                let total: u32 = line.iter().sum();
                for at in 0..MAX_SIZE {
                    sums[at] += u64::from(blacks[at]) * u64::from(total - line[at]);
                }
                keep_vectors_along_lines();
            }
        }
        sums.iter().sum()
    }
}

/// The compiler does not vectorise a loop that holds this. It would otherwise take one count from
/// each of 16 lines, with slow gathers and scatters.
#[inline(always)]
fn keep_vectors_along_lines() {
    black_box(());
}
