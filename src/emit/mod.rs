//! Writes source code for C and C++, Rust, Java, Python or JavaScript: the tables, a pack of
//! puzzles, or a program for a judge.
//!
//! A [`Source`] is its own text: it implements [`Display`](core::fmt::Display), so it can be
//! written to any [`core::fmt::Write`]. The text is the same on every run and machine. In a
//! `build.rs`:
//!
//! ```
//! use queentab::emit::{Language, Source};
//!
//! let header = Source::tables(Language::C).counts(8)?.sizes(8..=8)?.name("queens")?;
//! # let out_dir = tempfile::tempdir()?;
//! # let out_dir = out_dir.path();
//! std::fs::write(out_dir.join("queens.h"), header.to_string())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod language;
mod lists;
mod pack;
mod program;
mod render;
mod source;

pub use language::Language;
pub use program::Program;
pub use source::Source;
