//! What the macros, the benchmarks and the tests of each kernel need. Not part of the API: any
//! release may change it.

#[cfg(feature = "board")]
mod board;
#[cfg(feature = "wide")]
mod wide;

pub use crate::kernels::Kernel;
pub use crate::reference::count_pairs as reference_count;
#[cfg(feature = "board")]
pub use board::*;
#[cfg(feature = "wide")]
pub use wide::*;
#[cfg(feature = "macros")]
pub use {
    crate::query::macros::Picture,
    crate::query::table::draft::{Aligned, Form, TableDraft, Tabulate},
    queentab_macros::{expand_picture, expand_table},
};
