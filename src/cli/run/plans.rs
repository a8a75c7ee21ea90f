//! Runs the library's plans for one board on the threads.

use crate::output::progress::Progress;
use crate::run::threads::Threads;
use crate::shared::failure::Result;
use queentab::{Board, BoardPair, CellCounts, Colour, PairPlan, PairTable};
use std::ops::AddAssign;
use std::sync::{Mutex, PoisonError};

/// The scratch space of all threads together: 320 MiB. On a large machine it bounds their number.
const SCRATCH_WORDS: usize = 40 << 20;

pub fn count_solutions(board: &Board, threads: Threads, progress: Progress) -> Result<u64> {
    let plan = board.plan();
    sum(plan.jobs(), threads, progress, |job| {
        Ok(plan.count_solutions(job))
    })
}

/// The black and the white solutions. One board for both is counted once.
pub fn count_each_colour(
    boards: &BoardPair,
    threads: Threads,
    progress: Progress,
) -> Result<[u64; 2]> {
    let blacks = count_solutions(&boards.black(), threads, progress)?;
    if boards.white() == boards.black() {
        return Ok([blacks; 2]);
    }
    Ok([blacks, count_solutions(&boards.white(), threads, progress)?])
}

pub fn solution_heat(board: &Board, threads: Threads, progress: Progress) -> Result<CellCounts> {
    let plan = board.plan();
    sum(plan.jobs(), threads, progress, |job| {
        Ok(plan.cell_counts(job))
    })
}

pub fn count_pairs(boards: &BoardPair, threads: Threads, progress: Progress) -> Result<u64> {
    with_table(boards, threads, progress, |table, progress| {
        let words = table.scratch_words();
        let threads = threads.at_most(SCRATCH_WORDS / words.max(1));
        let spare: Mutex<Vec<Vec<u64>>> = Mutex::default();
        let spare = || spare.lock().unwrap_or_else(PoisonError::into_inner);
        let share = |job: usize| {
            let reused = spare().pop();
            let mut scratch = reused.map_or_else(|| zeros(words), Ok)?;
            let share = table.count_pairs(job, &mut scratch)?;
            spare().push(scratch);
            Ok(share)
        };
        sum(table.jobs(), threads, progress, share).map(i64::unsigned_abs)
    })
}

pub fn pair_heat(boards: &BoardPair, threads: Threads, progress: Progress) -> Result<CellCounts> {
    with_table(boards, threads, progress, |table, progress| {
        let jobs = table.cell_count_jobs();
        sum(jobs, threads, progress, |job| Ok(table.cell_counts(job)))
    })
}

/// A buffer to lend, if there is memory for it. It costs nothing until it is written to.
pub fn zeros<T: Clone + Default>(len: usize) -> Result<Vec<T>> {
    std::hint::black_box(&mut Vec::<T>::new()).try_reserve_exact(len)?;
    Ok(vec![T::default(); len])
}

/// All that `produce` hands to its argument, which may be too much for the memory.
#[inline]
pub fn collected<T>(produce: impl FnOnce(&mut dyn FnMut(T))) -> Result<Vec<T>> {
    let (mut items, mut room) = (Vec::new(), Ok(()));
    produce(&mut |item| match items.try_reserve(1) {
        Ok(()) => items.push(item),
        Err(error) => room = Err(error),
    });
    room?;
    Ok(items)
}

/// Finds both colours' solutions, and gives their table to `work`, which fills the bar.
pub fn with_table<T>(
    boards: &BoardPair,
    threads: Threads,
    progress: Progress,
    work: impl FnOnce(&PairTable, Progress) -> Result<T>,
) -> Result<T> {
    let (plan, searching) = (boards.plan(), progress.between(0.0, 0.0));
    let mut blacks = words(&plan, Colour::Black, threads, searching)?;
    let mut whites = words(&plan, Colour::White, threads, searching)?;
    let table = plan.table(&mut blacks, &mut whites);
    work(&table, progress)
}

fn words(
    plan: &PairPlan,
    colour: Colour,
    threads: Threads,
    progress: Progress,
) -> Result<Vec<u64>> {
    let of_job = |job: usize| collected(|keep| plan.for_each_word(colour, job, keep));
    let mut all = Vec::new();
    threads.run(plan.jobs(colour), progress, of_job, |words| {
        let words = words?;
        all.try_reserve(words.len())?;
        all.extend(words);
        Ok(())
    })?;
    Ok(all)
}

fn sum<T: AddAssign + Default + Send>(
    jobs: usize,
    threads: Threads,
    progress: Progress,
    share: impl Fn(usize) -> Result<T> + Sync,
) -> Result<T> {
    let mut total = T::default();
    threads.run(jobs, progress, share, |share| {
        total += share?;
        Ok(())
    })?;
    Ok(total)
}
