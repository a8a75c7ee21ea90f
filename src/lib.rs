//! N-queens and 2N-queens answers, from tables that are made at build time.
//!
//! A *solution* puts `n` queens on the free cells of an `n`×`n` board, none attacking another.
//! A *pair* is a black and a white solution that share no cell; counting them is the 2N problem.
//! The crate is always `no_std`, never allocates, and links nothing else.
//!
//! Its core takes a board up to 8×8 as a `u64` of blocked cells, in the layout of [`masks()`]:
//! [`count_solutions`], [`count_pairs`] and [`count_pairs_compact`] answer for one board, and
//! [`count_solutions_batch`] and [`count_pairs_batch`] for millions. [`count`] is for open boards.
//!
//! ```
//! let blocked = 0b10; // row 0, column 1
//! assert_eq!(queentab::count_solutions(6, blocked), Some(3));
//! assert_eq!(queentab::count_pairs(6, blocked), Some(6));
//! ```
//!
//! The rest is behind the default features `board`, `puzzle`, `wide` and `emit`.
//!
#![cfg_attr(all(feature = "wide", feature = "emit"), doc = include_str!("features.md"))]
#![no_std]
// A layer also holds what only the layers above it call. The full build finds what is really dead.
#![cfg_attr(
    not(all(feature = "wide", feature = "emit")),
    allow(dead_code, unused_imports)
)]

// Start here: the whole idea, in one function.
mod reference;

// The layers, lowest first. Each imports only from those before it.
mod level;

mod model;

mod tables;

mod kernels;

mod masks;

#[cfg(feature = "board")]
mod search;

#[cfg(feature = "board")]
mod pairs;

#[cfg(feature = "board")]
mod query;

#[cfg(feature = "puzzle")]
mod puzzle;

#[cfg(feature = "wide")]
pub mod wide;

#[cfg(feature = "emit")]
pub mod emit;

#[doc(hidden)]
pub mod internal;

#[cfg(not(feature = "macros"))]
mod without_macros;

// What a feature brings is listed by name, so that the compiler can say which feature is missing.
pub use masks::*;
pub use model::Error;
#[cfg(feature = "puzzle")]
pub use {
    level::Level,
    puzzle::{Explanation, Forced, Line, Rule, Step, Steps},
    puzzle::{Generator, Goal, PairPuzzle, Puzzle, PuzzleOf},
};
#[cfg(feature = "board")]
pub use {
    model::{Cell, CellCounts, Colour, Placement, Symmetry},
    pairs::{PairPlan, PairTable},
    query::iter::{Pairs, Solutions, UniqueSolutions},
    query::skipping::{Counter, LaterPairs},
    query::sweep::{Sweep, SweepPlan},
    query::table::{BorrowedTable, Table},
    query::{Board, BoardPair},
    search::Plan,
};

/// Runs the Rust examples of the manual.
#[cfg(all(doctest, feature = "macros", feature = "wide", feature = "emit"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/embedding.md")]
#[doc = include_str!("../docs/generating-code.md")]
#[doc = include_str!("../docs/library.md")]
#[doc = include_str!("../docs/puzzles.md")]
#[doc = include_str!("../docs/shards.md")]
#[doc = include_str!("../docs/wide.md")]
struct Manual;
