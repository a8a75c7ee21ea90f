//! The library's work on one board, spread over threads.

use crate::failure::Result;
use crate::progress::Progress;
use crate::threads::Threads;
use queentab::internal::{self, Census, Group, Kernel, Packed, Part};
use queentab::{Board, BoardPair};

/// A number for each cell.
pub type Heat = [[u64; Board::MAX_SIZE]; Board::MAX_SIZE];

/// How many rows a job searches. That takes well under a millisecond.
const ROWS_PER_JOB: usize = 12;
/// About the share of a pair count's time that goes into finding the placements.
const SEARCH_SHARE: f64 = 0.005;

pub fn count_solutions(board: &Board, threads: Threads, progress: Progress) -> Result<u64> {
    if board.size() <= ROWS_PER_JOB {
        return Ok(board.count_solutions());
    }
    let (parts, mut total) = (
        jobs(board, internal::symmetries(&(*board).into()), ROWS_PER_JOB),
        0,
    );
    threads.run(
        parts.len(),
        progress,
        |job| parts[job].count_solutions(Kernel::best()),
        |count| {
            total += count;
            Ok(())
        },
    )?;
    Ok(total)
}

/// Gives `take` all solutions, some at a time, in lexicographic order.
pub fn list_solutions(
    board: &Board,
    threads: Threads,
    progress: Progress,
    mut take: impl FnMut(&[Packed]) -> Result,
) -> Result {
    if board.mask().is_some() {
        return take(&board.solutions().map(internal::packed).collect::<Vec<_>>());
    }
    let parts = jobs(board, Group::TRIVIAL, ROWS_PER_JOB);
    threads.run(
        parts.len(),
        progress,
        |job| sorted_classes(&parts[job]),
        |placements| take(&placements?),
    )
}

pub fn count_pairs(boards: &BoardPair, threads: Threads, progress: Progress) -> Result<u64> {
    if let Ok(count) = boards.count_pairs() {
        return Ok(count);
    }
    let mut total = 0;
    with_census(
        boards,
        threads,
        progress,
        |census, piece| census.count_pairs(Kernel::best(), piece),
        |count| total += count,
    )?;
    Ok(total)
}

/// For each cell, the number of solutions that have a queen on it.
pub fn solution_heat(board: &Board, threads: Threads, progress: Progress) -> Result<Heat> {
    let mut heat = Heat::default();
    list_solutions(board, threads, progress, |placements| {
        placements
            .iter()
            .for_each(|&packed| warm(&mut heat, internal::placement(board.size(), packed)));
        Ok(())
    })?;
    Ok(heat)
}

/// For each cell, the number of pairs that have a queen of either colour on it.
pub fn pair_heat(boards: &BoardPair, threads: Threads, progress: Progress) -> Result<Heat> {
    let mut heat = Heat::default();
    if boards.black().mask().is_some() {
        boards
            .pairs()
            .flat_map(<[_; 2]>::from)
            .for_each(|placement| warm(&mut heat, placement));
        return Ok(heat);
    }
    let mut add_black = |boards: &BoardPair, threads: Threads, progress: Progress, times: u64| {
        with_census(
            boards,
            threads,
            progress,
            |census, piece| census.count_black_queens(Kernel::best(), piece),
            |share| {
                let cells = heat.as_flattened_mut().iter_mut().zip(share.as_flattened());
                cells.for_each(|(cell, share)| *cell += times * share);
            },
        )
    };
    let swapped = BoardPair::new(boards.white(), boards.black())?;
    if swapped == *boards {
        add_black(boards, threads, progress, 2)?;
    } else {
        add_black(boards, threads, progress.between(0.0, 0.5), 1)?;
        add_black(&swapped, threads, progress.between(0.5, 1.0), 1)?;
    }
    Ok(heat)
}

/// Adds to a table that may outgrow the memory.
pub fn append(table: &mut Vec<Packed>, placements: &[Packed]) -> Result {
    table.try_reserve(placements.len())?;
    table.extend_from_slice(placements);
    Ok(())
}

fn warm(heat: &mut Heat, placement: queentab::Placement) {
    heat.iter_mut()
        .zip(placement.columns())
        .for_each(|(row, column)| row[column] += 1);
}

/// Builds the table of classes, and runs `work` on each piece of it.
fn with_census<T: Send>(
    boards: &BoardPair,
    threads: Threads,
    progress: Progress,
    work: impl Fn(&Census, usize) -> T + Sync,
    mut take: impl FnMut(T),
) -> Result {
    let group = internal::symmetries(boards);
    let classes = |board: Board| -> Result<Vec<Packed>> {
        let (parts, mut table) = (jobs(&board, group, ROWS_PER_JOB), Vec::new());
        threads.run(
            parts.len(),
            progress.between(0.0, SEARCH_SHARE),
            |job| sorted_classes(&parts[job]),
            |found| append(&mut table, &found?),
        )?;
        Ok(table)
    };
    let mut blacks = classes(boards.black())?;
    let whites = (boards.white() != boards.black())
        .then(|| classes(boards.white()))
        .transpose()?;
    let census = Census::new(boards.black().size(), group, &mut blacks, whites.as_deref());

    // Cheap and dear pieces take turns, which keeps the pace of the bar even.
    let pieces = census.pieces();
    let piece = |job: usize| {
        if job.is_multiple_of(2) {
            job / 2
        } else {
            pieces - 1 - job / 2
        }
    };
    threads.run(
        pieces,
        progress.between(SEARCH_SHARE, 1.0),
        |job| work(&census, piece(job)),
        |result| {
            take(result);
            Ok(())
        },
    )
}

/// Parts of a board that each leave at most `rows` rows to search.
fn jobs(board: &Board, group: Group, rows: usize) -> Vec<Part> {
    let mut jobs = Vec::new();
    internal::for_each_part(board, group, |part| {
        part.split(rows, &mut |job| jobs.push(job))
    });
    jobs
}

fn sorted_classes(part: &Part) -> Result<Vec<Packed>> {
    let (mut found, mut room) = (Vec::new(), Ok(()));
    part.for_each_class(Kernel::best(), |placement| match found.try_reserve(1) {
        Ok(()) => found.push(placement),
        Err(error) => room = Err(error),
    });
    room?;
    found.sort_unstable();
    Ok(found)
}
