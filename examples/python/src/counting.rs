//! Cuts the counts of many boards into short jobs for the library.

use crate::cells::Cells;
use crate::refusal;
use crate::workers::Workers;
use pyo3::PyResult;
use queentab::{Board, BoardPair, CellCounts, Colour, Error, Sweep, SweepPlan};
use std::iter::zip;
use std::sync::{Mutex, PoisonError};

const MAX_MASKED: usize = 8;
/// The masks of one call to the library, which stay in the first-level cache.
const BATCH: usize = 1024;
/// A job of masks takes longer than starting a thread does.
const MASKS_PER_JOB: usize = 32 * BATCH;
/// Up to this size, a board is searched before a thread would have started.
const QUICK_SIZE: usize = 12;
/// So many quick boards make a job that is worth a thread.
const QUICK_PER_JOB: usize = 16;
/// A board whose solutions do not fit these words has pairs enough to occupy every thread.
const WORDS_FOR_ONE_THREAD: usize = 1 << 15;
/// The scratch space of all threads together: 320 MiB. On a large machine it bounds their number.
const SCRATCH_WORDS: usize = 40 << 20;
/// Stands for the count of a board that is left for all threads to share.
const LATER: i64 = -1;

#[derive(Clone, Copy)]
pub struct Question {
    pub of_pairs: bool,
    /// Only whether the count is 0 matters, so 1 may stand for any other.
    pub is_any: bool,
}

impl From<(bool, bool)> for Question {
    fn from((of_pairs, is_any): (bool, bool)) -> Question {
        Question { of_pairs, is_any }
    }
}

/// Sets each of `counts` to the answer for its board.
pub fn count(
    question: Question,
    cells: Cells,
    counts: &mut [i64],
    workers: &mut Workers,
) -> PyResult<()> {
    if cells.size <= MAX_MASKED {
        let fill = |first: usize, room: &mut [u64]| {
            zip(first.., room).for_each(|(index, mask)| *mask = cells.transposed_mask(index));
        };
        by_masks(question, cells.size, fill, counts, workers)
    } else if let Some((sweep, per_job)) = sweep(question, cells, counts.len(), workers) {
        in_jobs(counts, per_job, workers, |first, counts| {
            let boards = Vec::from_iter((first..first + counts.len()).map(|at| cells.board(at)));
            let mut found = vec![0; boards.len()];
            sweep.count(&boards, &mut found)?;
            zip(counts, found).for_each(|(count, found)| *count = found as i64);
            Ok(())
        })
    } else if question.is_any {
        in_jobs(counts, QUICK_PER_JOB, workers, |first, counts| {
            for (index, count) in zip(first.., counts) {
                *count = i64::from(match question.of_pairs {
                    true => BoardPair::from(cells.board(index)).is_solvable(),
                    false => cells.board(index).is_solvable(),
                });
            }
            Ok(())
        })
    } else {
        by_search(question.of_pairs, cells, counts, workers)
    }
}

/// Up to 8×8. `fill` writes the masks of the boards from some number on.
pub fn by_masks(
    question: Question,
    size: usize,
    fill: impl Fn(usize, &mut [u64]) + Sync,
    counts: &mut [i64],
    workers: &mut Workers,
) -> PyResult<()> {
    let count_batch = match question.of_pairs {
        true => queentab::count_pairs_batch,
        false => queentab::count_solutions_batch,
    };
    in_jobs(counts, MASKS_PER_JOB, workers, |first, counts| {
        let (mut masks, mut found) = ([0; BATCH], [0; BATCH]);
        for (first, counts) in zip((first..).step_by(BATCH), counts.chunks_mut(BATCH)) {
            let (masks, found) = (&mut masks[..counts.len()], &mut found[..counts.len()]);
            fill(first, masks);
            count_batch(size, masks, found)?;
            zip(counts, found).for_each(|(count, found)| *count = i64::from(*found));
        }
        Ok(())
    })
}

/// The sweep and its boards for each job, once the library says that it pays for the boards of
/// all calls so far. It is kept until the process ends.
fn sweep(
    question: Question,
    cells: Cells,
    boards: usize,
    workers: &mut Workers,
) -> Option<(Sweep<'static>, usize)> {
    type Kept = Mutex<Option<(SweepPlan, Option<Sweep<'static>>)>>;
    static KEPT: [[Kept; 4]; Board::MAX_SIZE + 1] = [const { [const { Mutex::new(None) }; _] }; _];
    let Question { of_pairs, is_any } = question;
    let new = match of_pairs {
        true => SweepPlan::pairs(cells.size).ok()?,
        false => SweepPlan::solutions(cells.size).ok()?,
    };
    let kept = &KEPT[cells.size][2 * usize::from(of_pairs) + usize::from(is_any)];
    let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
    let (plan, sweep) = kept.get_or_insert((
        if is_any {
            new.against_is_solvable()
        } else {
            new
        },
        None,
    ));
    if sweep.is_none() {
        let is_quick = is_any || cells.size <= QUICK_SIZE;
        let threads = workers.threads(if is_quick {
            boards / QUICK_PER_JOB
        } else {
            usize::MAX
        });
        if plan.pays_for((0..boards).map(|index| cells.board(index)), threads) {
            *sweep = plan.sweep_in(vec![0; plan.words()].leak()).ok();
        }
    }
    Some((sweep.clone()?, plan.boards_per_job()))
}

/// Each thread takes whole boards. Those that would keep the others waiting are shared afterwards.
fn by_search(
    of_pairs: bool,
    cells: Cells,
    counts: &mut [i64],
    workers: &mut Workers,
) -> PyResult<()> {
    let is_shared = is_shared(cells, counts.len(), workers);
    in_jobs(counts, 1, workers, |index, counts| {
        let board = cells.board(index);
        let count: Option<u64> = match of_pairs {
            true => board
                .count_pairs_in(&mut vec![0; WORDS_FOR_ONE_THREAD])
                .ok(),
            false => (!is_shared).then(|| board.count_solutions()),
        };
        counts.fill(count.map_or(LATER, |count| count as i64));
        Ok(())
    })?;
    for (index, count) in zip(0.., counts).filter(|(_, count)| **count == LATER) {
        *count = match of_pairs {
            true => share_pairs(cells.board(index), workers)?,
            false => share_solutions(cells.board(index), workers)?,
        };
    }
    Ok(())
}

/// Whether the boards are so large and so few that all threads should search each one together.
fn is_shared(cells: Cells, boards: usize, workers: &mut Workers) -> bool {
    cells.size > QUICK_SIZE && boards < workers.threads(usize::MAX)
}

/// Sets `counts` to the number of solutions that use each cell, board by board and row by row.
pub fn cell_counts(cells: Cells, counts: &mut [i64], workers: &mut Workers) -> PyResult<()> {
    let (size, area) = (cells.size, cells.size.pow(2).max(1));
    let write = |found: CellCounts, counts: &mut [i64]| {
        zip(0.., counts).for_each(|(at, count)| *count = found.get(at / size, at % size) as i64);
    };
    if is_shared(cells, counts.len() / area, workers) {
        for (index, counts) in counts.chunks_mut(area).enumerate() {
            let plan = cells.board(index).plan();
            let shares = workers.map(0..plan.jobs(), |job| Ok(plan.cell_counts(job)))?;
            write(shares.into_iter().sum(), counts);
        }
        return Ok(());
    }
    let per_job = if size <= QUICK_SIZE { QUICK_PER_JOB } else { 1 };
    in_jobs(counts, per_job * area, workers, |first, counts| {
        for (index, counts) in zip(first / area.., counts.chunks_mut(area)) {
            write(cells.board(index).cell_counts(), counts);
        }
        Ok(())
    })
}

fn share_solutions(board: Board, workers: &mut Workers) -> PyResult<i64> {
    let plan = board.plan();
    let shares = workers.map(0..plan.jobs(), |job| Ok(plan.count_solutions(job) as i64))?;
    Ok(shares.iter().sum())
}

fn share_pairs(board: Board, workers: &mut Workers) -> PyResult<i64> {
    let plan = BoardPair::from(board).plan();
    // With one board for both colours, the black solutions serve white too.
    let search = |job: usize| {
        let mut words: Vec<u64> = Vec::new();
        plan.for_each_word(Colour::Black, job, |word| words.push(word));
        Ok(words)
    };
    let mut words = workers.map(0..plan.jobs(Colour::Black), search)?.concat();
    let table = plan.table(&mut words, &mut []);
    let scratch = table.scratch_words();
    workers.limit(SCRATCH_WORDS / scratch.max(1));
    let share = |job: usize| {
        table
            .count_pairs(job, &mut vec![0; scratch])
            .map_err(refusal)
    };
    Ok(workers.map(0..table.jobs(), share)?.iter().sum())
}

/// Gives `work` runs of `len` counts to fill, each with the place of its first.
fn in_jobs(
    counts: &mut [i64],
    len: usize,
    workers: &mut Workers,
    work: impl Fn(usize, &mut [i64]) -> Result<(), Error> + Sync,
) -> PyResult<()> {
    let jobs = counts.chunks_mut(len).enumerate();
    workers.map(jobs, |(job, counts)| {
        work(job * len, counts).map_err(refusal)
    })?;
    Ok(())
}
