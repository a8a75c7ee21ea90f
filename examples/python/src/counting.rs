//! Picks the library's quickest way for the size, and cuts the work into short jobs.

use crate::cells::Cells;
use crate::refusal;
use crate::workers::Workers;
use pyo3::PyResult;
use queentab::{Board, BoardPair, Colour, Error, Table};
use std::iter::zip;
use std::sync::OnceLock;

const MAX_MASKED: usize = 8;
/// The masks of one call to the library, which stay in the first-level cache.
const BATCH: usize = 1024;
/// A job of masks takes longer than starting a thread does.
const MASKS_PER_JOB: usize = 32 * BATCH;
/// A board whose solutions do not fit these words has pairs enough to occupy every thread.
const WORDS_FOR_ONE_THREAD: usize = 1 << 15;
/// The scratch space of all threads together: 320 MiB. On a large machine it bounds their number.
const SCRATCH_WORDS: usize = 40 << 20;
/// Stands for the count of a board that is left for all threads to share.
const LATER: i64 = -1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Solutions,
    Pairs,
}

impl Question {
    pub fn new(pairs: bool) -> Question {
        if pairs {
            Question::Pairs
        } else {
            Question::Solutions
        }
    }
}

/// Sets each of `counts` to the answer for its board.
pub fn count(
    question: Question,
    cells: Cells,
    counts: &mut [i64],
    workers: &mut Workers,
) -> PyResult<()> {
    let max_table = match question {
        Question::Solutions => 13,
        Question::Pairs => 12,
    };
    if cells.size <= MAX_MASKED {
        let fill = |first: usize, room: &mut [u64]| {
            zip(first.., room).for_each(|(index, mask)| *mask = cells.transposed_mask(index));
        };
        by_masks(question, cells.size, fill, counts, workers)
    } else if cells.size <= max_table {
        by_table(question, cells, counts, workers)
    } else {
        by_search(question, cells, counts, workers)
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
    let count_batch = match question {
        Question::Solutions => queentab::count_solutions_batch,
        Question::Pairs => queentab::count_pairs_batch,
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

fn by_table(
    question: Question,
    cells: Cells,
    counts: &mut [i64],
    workers: &mut Workers,
) -> PyResult<()> {
    let table = table(question, cells.size).map_err(refusal)?;
    // Each size makes a board take about four times as long.
    let boards_per_job = 4096 >> (2 * (cells.size - MAX_MASKED - 1));
    in_jobs(counts, boards_per_job, workers, |first, counts| {
        for (index, count) in zip(first.., counts) {
            let board = cells.board(index);
            *count = match question {
                Question::Solutions => table.count_solutions(&board)?,
                Question::Pairs => table.count_pairs(&board)?,
            } as i64;
        }
        Ok(())
    })
}

/// The table of the open board. It is made at its first use, and kept until the process ends.
fn table(question: Question, size: usize) -> Result<Table, Error> {
    type Kept = OnceLock<Result<Table, Error>>;
    static TABLES: [[Kept; 2]; Board::MAX_SIZE] = [const { [const { Kept::new() }; _] }; _];
    let open = Board::open(size)?;
    *TABLES[size][question as usize].get_or_init(|| match question {
        Question::Solutions => open.solution_table_in(vec![0; open.solution_table_words()].leak()),
        Question::Pairs => open.table_in(vec![0; open.table_words()].leak()),
    })
}

/// Each thread takes whole boards. Those that would keep the others waiting are shared afterwards.
fn by_search(
    question: Question,
    cells: Cells,
    counts: &mut [i64],
    workers: &mut Workers,
) -> PyResult<()> {
    let are_few = counts.len() < workers.threads(usize::MAX);
    in_jobs(counts, 1, workers, |index, counts| {
        let board = cells.board(index);
        let count: Option<u64> = match question {
            Question::Solutions => (!are_few).then(|| board.count_solutions()),
            Question::Pairs => board
                .count_pairs_in(&mut vec![0; WORDS_FOR_ONE_THREAD])
                .ok(),
        };
        counts.fill(count.map_or(LATER, |count| count as i64));
        Ok(())
    })?;
    for (index, count) in zip(0.., counts).filter(|(_, count)| **count == LATER) {
        *count = match question {
            Question::Solutions => share_solutions(cells.board(index), workers)?,
            Question::Pairs => share_pairs(cells.board(index), workers)?,
        };
    }
    Ok(())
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

/// Gives `work` runs of `len` counts to fill, each with the number of its first board.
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
