//! Boards up to 16×16, with one kernel or method forced.

use crate::kernels::Kernel;
use crate::model::Error;
use crate::pairs::PairPlan;
use crate::query::skipping::LaterPairs;
use crate::query::sweep::Sweep;
use crate::query::table::BorrowedTable;
use crate::query::{Board, BoardPair};
use crate::search::whole_board;

/// [`Board::count_solutions`] by search, on one kernel.
pub fn count_solutions(kernel: Kernel, board: &Board) -> u64 {
    whole_board::count_up_to(kernel, &board.free, u64::MAX)
}

/// Both stages of a plan, on one kernel.
pub fn count_pairs(kernel: Kernel, plan: &PairPlan, buffer: &mut [u64]) -> Result<u64, Error> {
    plan.count_pairs(kernel, buffer)
}

/// [`BorrowedTable::count_pairs`] on one kernel.
pub fn count_table_pairs(
    kernel: Kernel,
    table: &BorrowedTable,
    board: &Board,
) -> Result<u64, Error> {
    table
        .check(board)
        .map(|()| table.pairs_on(|| kernel, board))
}

/// [`BorrowedTable::count_pairs_batch`] on one kernel if `of_pairs`, and else the same for solutions.
pub fn count_batch(
    kernel: Kernel,
    (table, of_pairs): (&BorrowedTable, bool),
    boards: &[Board],
    counts: &mut [u64],
) -> Result<(), Error> {
    match of_pairs {
        true => table.pairs_batch_on(|| kernel, boards, counts),
        false => table.solutions_batch_on(|| kernel, boards, counts),
    }
}

/// [`Sweep::count`] on one kernel.
pub fn sweep(
    kernel: Kernel,
    sweep: &Sweep,
    boards: &[Board],
    counts: &mut [u64],
) -> Result<(), Error> {
    sweep.count_on(kernel, boards, counts)
}

/// [`BoardPair::plan`], which counts by inclusion and exclusion or else directly, even if the other
/// is faster. The size must be at least 3.
pub fn plan_by(is_sieve: bool, boards: &BoardPair) -> PairPlan {
    let mut plan = boards.plan();
    plan.sieve_from = if is_sieve { 0 } else { u64::MAX };
    plan
}

/// [`BoardPair::skip_pairs`], which cuts even a small board, down to `few` black solutions.
pub fn skip_pairs_down_to(
    few: u64,
    boards: &BoardPair,
    skip: u64,
    buffer: &mut [u64],
) -> Result<LaterPairs, Error> {
    boards.skip_pairs_down_to(|_| few, skip, buffer)
}
