//! What the macros, the benchmarks and the tests of each kernel need. Not part of the API: any
//! release may change it.

pub use crate::kernels::Kernel;
pub use crate::table::{Argument, Found};
#[cfg(feature = "macros")]
pub use queentab_macros::{expand_board, expand_table};

use crate::cells::{Cells, MAX_SIZE};
use crate::{Board, BoardPair, Error, large};

/// The board of `size`, at most 16, with the cells of `free`.
pub const fn board(size: usize, free: [u16; MAX_SIZE]) -> Board {
    let (mut cells, mut cell) = (Cells::none(size), 0);
    while cell < size * size {
        if free[cell / size] >> (cell % size) & 1 == 1 {
            cells = cells.with(cell / size, cell % size);
        }
        cell += 1;
    }
    Board { free: cells }
}

/// [`Board::count_solutions`] by search, on one kernel.
pub fn count_solutions(kernel: Kernel, board: &Board) -> u64 {
    large::count_up_to(kernel, &board.free, u64::MAX)
}

/// [`BoardPair::count_pairs_in`] by search, on one kernel.
pub fn count_pairs(kernel: Kernel, boards: &BoardPair, buffer: &mut [u64]) -> Result<u64, Error> {
    large::count_pairs(kernel, boards.colours(), buffer)
}
