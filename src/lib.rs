//! N-queens and 2N-queens answers, from tables that are made at build time.
//!
//! A *solution* puts `n` queens on the free cells of an `n`×`n` board, none attacking another.
//! A *pair* is a black and a white solution that share no cell; counting them is the 2N problem.
//! The crate is always `no_std`, never allocates, and links nothing else.
//!
//! ```
//! use queentab::Board;
//!
//! let board = Board::open(6)?.block(0, 1)?;
//! assert_eq!(board.count_solutions(), 3);
//! assert_eq!(board.count_pairs()?, 6);
//!
//! let (black, white) = board.pairs().next().unwrap();
//! assert_eq!(format!("{black} | {white}"), "3 6 2 5 1 4 | 4 1 5 2 6 3");
//! # Ok::<(), queentab::Error>(())
//! ```
//!
//! | For | Use |
//! |---|---|
//! | any board up to 16×16 | [`Board`] and [`Placement`]; [`BoardPair`] for pairs |
//! | the least time or bytes, up to 8×8 | [`count`], [`count_solutions`], [`count_pairs`] and [`count_pairs_compact`], on a `u64` of blocked cells |
//! | millions of boards up to 8×8 | [`count_solutions_batch`] and [`count_pairs_batch`] |
//! | many boards of one larger size | a [`Table`], made by [`Board::table_in`], or by `table!` with the feature `macros` |
//! | a long count on many threads or machines | [`Plan`] and [`PairPlan`] |
//! | making and playing puzzles | [`Generator`], [`Puzzle`] and [`PairPuzzle`] |
//! | the tables in C, Rust, Java or Python | [`emit`] |

#![no_std]

mod board;
mod cell;
mod cell_counts;
mod cells;
mod error;
mod generator;
mod iter;
mod kernels;
mod large;
mod lookup;
#[cfg(feature = "macros")]
mod macros;
mod packed;
mod placement;
mod prebuilt;
mod puzzle;
mod search;
mod shuffle;
mod symmetry;
mod table;

pub mod emit;

#[doc(hidden)]
pub mod internal;

pub use board::{Board, BoardPair};
pub use cell::{Cell, Colour};
pub use cell_counts::CellCounts;
pub use error::Error;
pub use generator::{Generator, Goal};
pub use iter::{Pairs, Solutions, UniqueSolutions};
pub use large::{PairPlan, PairTable, Plan};
pub use lookup::{
    count, count_pairs, count_pairs_batch, count_pairs_compact, count_solutions,
    count_solutions_batch, masks,
};
pub use placement::Placement;
pub use puzzle::{PairPuzzle, Puzzle};
pub use symmetry::Symmetry;
pub use table::{BorrowedTable, Table};

/// Runs the Rust examples of the manual.
#[cfg(all(doctest, feature = "macros"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/embedding.md")]
#[doc = include_str!("../docs/generating-code.md")]
#[doc = include_str!("../docs/library.md")]
struct Manual;
