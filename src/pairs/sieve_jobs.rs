//! The first step of the [`sieve`](super::sieve) as jobs.
//!
//! The last job counts the pairs that differ in the top rows. Each other job has a cell below those
//! rows, and takes away the pairs for which that is the first cell that they share.

use super::classes::Classes;
use super::sieve::{BASE_ROWS, Lists, Sieve, balanced_len};
use crate::kernels::Kernel;
use crate::model::{CellCounts, CellSet, MAX_SIZE, Packed, Symmetries, Symmetry};

/// With fewer placements on a board without symmetry, the direct count is faster.
pub const WORTHWHILE: u64 = 160_000;

#[derive(Clone, Debug)]
pub struct SieveJobs {
    /// Each job's (row, column), with slow and quick ones mixed, so that progress is steady.
    cells: [(u8, u8); MAX_SIZE * MAX_SIZE],
    len: usize,
    /// Whether a cell's job also stands for its mirror image.
    is_mirrored: bool,
    pub scratch_words: usize,
}

/// Whether the sieve beats the direct count, for this many classes of each colour and a `bound`
/// such as [`WORTHWHILE`]. No white classes means that both colours have one board.
pub fn are_worthwhile(classes: [usize; 2], symmetries: Symmetries, bound: u64) -> bool {
    let len = match classes.map(|count| count as u64) {
        [blacks, 0] => blacks,
        [blacks, whites] => balanced_len(blacks, whites),
    };
    // For each placement, the direct count's time grows with the classes. The sieve's grows with
    // about the root of the placements, and a mirror halves it. This compares their squares.
    let gain = 1 + u64::from(symmetries.contains(Symmetry::FlipLeftRight));
    len * gain.pow(2) >= bound.saturating_mul(symmetries.count() as u64)
}

impl SieveJobs {
    /// Takes how many black placements use each cell, and how many white ones if those differ.
    pub fn new(
        size: usize,
        symmetries: Symmetries,
        blacks: &CellCounts,
        whites: Option<&CellCounts>,
    ) -> SieveJobs {
        let is_mirrored = symmetries.contains(Symmetry::FlipLeftRight);
        let words = |(row, column): (usize, usize)| {
            let on_cell = |counts: &CellCounts| counts.get(row, column) as usize;
            match (on_cell(blacks), whites.map(on_cell)) {
                (0, _) | (_, Some(0)) => 0,
                (black, white) => black + white.unwrap_or(0),
            }
        };
        let has_job = |&(row, column): &(usize, usize)| {
            row >= BASE_ROWS && words((row, column)) > 0 && (!is_mirrored || 2 * column < size)
        };
        let (mut efforts, mut len, mut most) = ([(0_u64, 0_u8, 0_u8); MAX_SIZE * MAX_SIZE], 0, 0);
        for (row, column) in CellSet::all(size).iter().filter(has_job) {
            // A job's time grows with about the square of the rows that it leaves to sieve.
            let effort = words((row, column)) as u64 * (row - BASE_ROWS + 1).pow(2) as u64;
            efforts[len] = (effort, row as u8, column as u8);
            (len, most) = (len + 1, most.max(words((row, column))));
        }
        // Deal the slowest job that is left while the work so far is below the mean, else the
        // quickest.
        let mut rest = &mut efforts[..len];
        rest.sort_unstable();
        let (all, mut done) = (rest.iter().map(|&(effort, ..)| effort).sum::<u64>(), 0);
        let mut cells = [(0, 0); MAX_SIZE * MAX_SIZE];
        for (at, cell) in cells.iter_mut().enumerate() {
            let is_behind = done * len as u64 <= all * at as u64;
            let next = if is_behind {
                rest.split_off_last_mut()
            } else {
                rest.split_off_first_mut()
            };
            let Some(&mut (effort, row, column)) = next else {
                break;
            };
            (*cell, done) = ((row, column), done + effort);
        }
        // The scratch holds a job's own lists, and the sieve wants a quarter more than that again.
        SieveJobs {
            cells,
            len,
            is_mirrored,
            scratch_words: 2 * most + most / 4,
        }
    }

    pub fn jobs(&self) -> usize {
        self.len + 1
    }

    /// `scratch` must have `scratch_words`. A small stack has no room for histograms, so there the
    /// same shares are counted directly.
    #[inline(never)]
    pub fn count(
        &self,
        kernel: Kernel,
        blacks: &Classes,
        whites: Option<&Classes>,
        job: usize,
        mut scratch: &mut [u64],
    ) -> i64 {
        if job == self.len && !cfg!(roomy) {
            let (whites, mut count) = (whites.unwrap_or(blacks), 0);
            whites.for_each_index(kernel, 0..whites.words.len(), BASE_ROWS, |index| {
                count +=
                    index.count_disjoint_from(|visit| blacks.for_each_member(0..usize::MAX, visit));
            });
            return count as i64;
        }
        let mut sieve = Sieve::new(kernel);
        if job == self.len {
            return sieve.count_base(whites.is_some(), |histogram, side| {
                let classes = [blacks, whites.unwrap_or(blacks)][side];
                classes.for_each_member(0..usize::MAX, |placement| histogram.record(placement));
            }) as i64;
        }
        let Some(&(row, column)) = self.cells[..self.len].get(job) else {
            return 0;
        };
        let (row, column) = (usize::from(row), usize::from(column));
        let black_list = placements_on(blacks, row, column, &mut scratch);
        let white_list = whites.map(|whites| placements_on(whites, row, column, &mut scratch));
        let copies = 1 + i64::from(self.is_mirrored && 2 * column + 1 < blacks.size);
        -copies * sieve.count(Lists(black_list, white_list), row, scratch) as i64
    }
}

/// Writes the placements that use a cell to the start of `room`, and splits that part off.
fn placements_on<'a>(
    classes: &Classes,
    row: usize,
    column: usize,
    room: &mut &'a mut [u64],
) -> &'a [u64] {
    let (size, mut len) = (classes.size, 0);
    let (small, whole) = classes.split_by_size();
    classes.for_each_member(small, |placement| {
        if placement.column(row) == column {
            (room[len], len) = (placement.word(), len + 1);
        }
    });
    for symmetry in classes.symmetries.iter() {
        // An image uses the cell if the class's own placement uses the cell that goes there.
        let (from_row, from_column) = symmetry.reversed().of_cell(size, row, column);
        let start = len;
        for &word in whole {
            // Always written and seldom kept, which needs no branch.
            let Some(slot) = room.get_mut(len) else { break };
            *slot = word;
            len += usize::from(Packed::from_word(word).column(from_row) == from_column);
        }
        for word in &mut room[start..len] {
            *word = symmetry.of_placement(size, Packed::from_word(*word)).word();
        }
    }
    room.split_off_mut(..len).unwrap_or_default()
}
