//! What the command, the macros, the tests and the benchmarks need. Not part of the API: any
//! release may change it.

pub use crate::kernels::Kernel;
pub use crate::large::{Census, Part, count_pairs, count_solutions, for_each_part, symmetries};
pub use crate::search::{Packed, Rows};
pub use crate::symmetry::Group;
pub use crate::table::{Argument, Found};
#[cfg(feature = "macros")]
pub use queentab_macros::{expand_board, expand_table};

use crate::{Board, Placement};

/// The board of `size`, at most 16, with the cells of `free`.
#[inline]
pub const fn board(size: usize, free: Rows) -> Board {
    Board::from_rows(size, free)
}

/// The placement of `size` that a search packed.
#[inline]
pub const fn placement(size: usize, packed: Packed) -> Placement {
    Placement::from_packed(size, packed)
}

/// The reverse of [`placement`].
#[inline]
pub const fn packed(placement: Placement) -> Packed {
    placement.packed()
}
