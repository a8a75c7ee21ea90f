//! What the macros, the benchmarks and the tests of each kernel need. Not part of the API: any
//! release may change it.

pub use crate::kernels::Kernel;
#[cfg(feature = "macros")]
pub use crate::macros::{board, cell};
#[cfg(feature = "macros")]
pub use crate::table::draft::{Aligned, TableDraft, Tabulate, is_indexed_by_default};
#[cfg(feature = "macros")]
pub use queentab_macros::{expand_board, expand_table};

use crate::{Board, BoardPair, Error, large};

/// [`Board::count_solutions`] by search, on one kernel.
pub fn count_solutions(kernel: Kernel, board: &Board) -> u64 {
    large::count_up_to(kernel, &board.free, u64::MAX)
}

/// [`BoardPair::count_pairs_in`] by search, on one kernel.
pub fn count_pairs(kernel: Kernel, boards: &BoardPair, buffer: &mut [u64]) -> Result<u64, Error> {
    large::count_pairs(kernel, boards.colours(), buffer)
}
