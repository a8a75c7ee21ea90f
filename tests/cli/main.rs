//! The command, as its users run it.

mod cases;
mod check;
#[path = "../common/mod.rs"]
mod common;
mod docs;
mod draw;
mod emit;
mod input;
mod judging;
mod list;
mod output_file;
mod pictures;
mod released_files;
mod show;
mod streaming;
mod usage;
mod words;
