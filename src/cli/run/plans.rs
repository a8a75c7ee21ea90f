//! Runs the library's plans for one board on the threads.

use super::memory::{collected, with_scratch};
use super::threads::Threads;
use crate::drawing::{Drawing, Question};
use crate::failure::Result;
use crate::output::progress::Progress;
use queentab::{Board, BoardPair, CellCounts, Colour, PairTable};

/// Up to this size, a board's solutions are found before threads would have started.
pub const QUICK_SIZE: usize = 12;
/// The scratch space of all threads together: 320 MiB. On a large machine it bounds their number.
const SCRATCH_WORDS: usize = 40 << 20;

pub fn count(
    drawing: &Drawing,
    question: Question,
    threads: Threads,
    progress: Progress,
) -> Result<u64> {
    match question {
        Question::Solutions => count_solutions(&drawing.board(), threads, progress),
        Question::Pairs => count_pairs(&drawing.boards(), threads, progress),
    }
}

pub fn count_solutions(board: &Board, threads: Threads, progress: Progress) -> Result<u64> {
    if board.size() <= QUICK_SIZE {
        return Ok(board.count_solutions());
    }
    let plan = board.plan();
    threads.sum(plan.jobs(), progress, |job| Ok(plan.count_solutions(job)))
}

/// The black and the white solutions. One board for both is counted once.
pub fn count_colours(boards: &BoardPair, threads: Threads, bar: Progress) -> Result<[u64; 2]> {
    let blacks = count_solutions(&boards.black(), threads, bar)?;
    if boards.white() == boards.black() {
        return Ok([blacks; 2]);
    }
    Ok([blacks, count_solutions(&boards.white(), threads, bar)?])
}

pub fn count_pairs(boards: &BoardPair, threads: Threads, progress: Progress) -> Result<u64> {
    with_table(boards, threads, progress, |table| {
        let words = table.scratch_words();
        let threads = threads.at_most(SCRATCH_WORDS / words.max(1));
        let share = |job: usize| with_scratch(words, |room| Ok(table.count_pairs(job, room)?));
        Ok(threads.sum(table.jobs(), progress, share)?.unsigned_abs())
    })
}

/// How many answers have a queen on each cell.
pub fn heat(
    drawing: &Drawing,
    question: Question,
    threads: Threads,
    progress: Progress,
) -> Result<CellCounts> {
    if question == Question::Solutions {
        return solution_heat(&drawing.board(), threads, progress);
    }
    // Only a board past the built-in tables needs one of its own.
    drawing.boards().cell_counts().or_else(|_| {
        with_table(&drawing.boards(), threads, progress, |table| {
            let jobs = table.cell_count_jobs();
            threads.sum(jobs, progress, |job| Ok(table.cell_counts(job)))
        })
    })
}

pub fn solution_heat(board: &Board, threads: Threads, progress: Progress) -> Result<CellCounts> {
    if board.size() <= QUICK_SIZE {
        return Ok(board.cell_counts());
    }
    let plan = board.plan();
    threads.sum(plan.jobs(), progress, |job| Ok(plan.cell_counts(job)))
}

/// Finds both colours' solutions, and gives their table to `work`. The bar stays where it is.
pub fn with_table<T>(
    boards: &BoardPair,
    threads: Threads,
    progress: Progress,
    work: impl FnOnce(&PairTable) -> Result<T>,
) -> Result<T> {
    let (plan, mut blacks, mut whites) = (boards.plan(), Vec::new(), Vec::new());
    for (colour, all) in [(Colour::Black, &mut blacks), (Colour::White, &mut whites)] {
        let of_job = |job: usize| collected(|keep| plan.for_each_word(colour, job, keep));
        threads.run(plan.jobs(colour), progress.paused(), of_job, |words| {
            let words = words?;
            all.try_reserve(words.len())?;
            all.extend(words);
            Ok(())
        })?;
    }
    work(&plan.table(&mut blacks, &mut whites))
}
