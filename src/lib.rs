//! x
#![no_std]

mod board;
mod error;
mod kernels;
mod large;
mod lookup;
#[cfg(feature = "macros")]
mod macros;
mod placement;
mod search;
mod symmetry;
mod table;
mod tables;

pub mod emit;

#[doc(hidden)]
pub mod internal;

pub use board::{Board, BoardPair, Pairs, Solutions};
pub use error::Error;
pub use lookup::{
    count, count_pairs, count_pairs_batch, count_pairs_compact, count_solutions, masks,
};
pub use placement::Placement;
pub use symmetry::Symmetry;
pub use table::Table;
