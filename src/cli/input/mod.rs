//! The one reader of sizes and boards, in layers:
//!
//! | File | Turns | Into |
//! |---|---|---|
//! | `source` | a file or a pipe | characters |
//! | `scanner` | characters | words and punctuation |
//! | `sizes`, `boards` | words | sizes and boards |
//!
//! `shortcut` takes clean text straight from the source, and leaves all else to those layers.
//! `docs/input.md` gives the rules.

mod boards;
mod line;
mod rows;
mod scanner;
mod shortcut;
mod sizes;
mod source;
#[cfg(test)]
mod tests;
mod utf16;

pub use boards::{Boards, Found};
pub use rows::Notation;
pub use sizes::Sizes;
pub use source::Source;

use crate::failure::{Failure, Result, quoted};
use queentab::Board;
use std::ffi::{OsStr, OsString};

/// What an argument stands for.
pub enum Operand<'a> {
    /// The open board of a size.
    Size(usize),
    /// A file, or `-` for standard input.
    File(&'a OsStr),
}

/// The meaning of each word. No word means standard input.
pub fn operands(words: &[OsString]) -> impl Iterator<Item = Result<Operand<'_>>> {
    let default = words.is_empty().then_some(OsStr::new("-"));
    words
        .iter()
        .map(OsString::as_os_str)
        .chain(default)
        .map(|word| match word.to_str() {
            Some(text) if line::is_number(text.strip_prefix('-').unwrap_or(text)) => {
                match text.parse() {
                    Ok(size @ 1..=Board::MAX_SIZE) => Ok(Operand::Size(size)),
                    _ => Err(Failure::Refused(not_a_size(text))),
                }
            }
            _ => Ok(Operand::File(word)),
        })
}

fn not_a_size(word: &str) -> String {
    format!(
        "expected a size from 1 to {}, found {}",
        Board::MAX_SIZE,
        quoted(word)
    )
}
