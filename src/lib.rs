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
//! | one answer at any size, and counts up to 24×24 | [`wide`] |
//! | the tables, or a pack of puzzles, in C, Rust, Java, JavaScript or Python | [`emit`] |

#![no_std]

// The layers, lowest first. Each imports only from those before it.
mod model;

mod tables;

mod kernels;

mod search;

mod pairs;

mod query;

mod puzzle;

pub mod wide;

pub mod emit;

#[doc(hidden)]
pub mod internal;

pub use model::{Cell, CellCounts, Colour, Error, Placement, Symmetry};
pub use pairs::{PairPlan, PairTable};
pub use puzzle::*;
pub use query::iter::{Pairs, Solutions, UniqueSolutions};
pub use query::masks::*;
pub use query::skipping::{Counter, LaterPairs};
pub use query::table::{BorrowedTable, Table};
pub use query::{Board, BoardPair};
pub use search::Plan;

/// Runs the Rust examples of the manual.
#[cfg(all(doctest, feature = "macros"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/embedding.md")]
#[doc = include_str!("../docs/generating-code.md")]
#[doc = include_str!("../docs/library.md")]
#[doc = include_str!("../docs/puzzles.md")]
#[doc = include_str!("../docs/wide.md")]
struct Manual;
