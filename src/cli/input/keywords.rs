//! Every word that the reader knows, in either letter case. Any other word is text, and is told
//! from data by its shape alone. So no mistake may be mended by adding a word here.

/// Words that mean the same.
pub struct Keywords(&'static [&'static str]);

impl Keywords {
    #[inline(always)]
    pub fn has(&self, word: impl AsRef<[u8]>) -> bool {
        let is_word = |own: &&str| own.as_bytes().eq_ignore_ascii_case(word.as_ref());
        self.0.iter().any(is_word)
    }
}

pub const SIZE: Keywords = Keywords(&["n", "size"]);
/// Further names of the size, for a field of an object.
pub const SIDE: Keywords = Keywords(&["board_size", "width", "height", "rows", "columns", "cols"]);
pub const COUNT: Keywords = Keywords(&["count", "k", "m"]);
pub const ROW: Keywords = Keywords(&["r", "row", "rows"]);
pub const COLUMN: Keywords = Keywords(&["c", "col", "cols", "column", "columns"]);
pub const CELLS: Keywords = Keywords(&["cell", "cells", "square", "squares"]);
pub const HOLES: Keywords = Keywords(&["hole", "holes", "block", "blocks", "blocked"]);
pub const QUEENS: Keywords = Keywords(&["queen", "queens"]);
pub const COLOURS: Keywords = Keywords(&["black", "white"]);
/// Before a number, these name one of several boards.
pub const BOARD: Keywords = Keywords(&["board", "puzzle", "case"]);
/// Cells, as a spreadsheet saves them.
pub const TRUE: Keywords = Keywords(&["true"]);
pub const FALSE: Keywords = Keywords(&["false"]);
/// The field of an object that may hold a claim.
pub const ANSWER: Keywords = Keywords(&["answer", "solution", "columns"]);
/// What `solve` prints when its time is up.
pub const UNKNOWN: Keywords = Keywords(&["unknown"]);
/// Claims that a board has no answer, once the words of [`FILLER`] are left out.
#[rustfmt::skip]
pub const CLAIMS: Keywords = Keywords(&[
    "none", "null", "impossible", "unsolvable", "infeasible", "unsat", "not possible",
    "no solution", "no solutions", "0 solutions", "solution does not", "no answer",
    "no pair", "no pairs",
]);
pub const FILLER: Keywords = Keywords(&["there", "is", "are", "exist", "exists", "found", "for"]);

/// Whether a word names cells that are not simply free.
pub fn names_cells(word: &str) -> bool {
    HOLES.has(word) || QUEENS.has(word) || COLOURS.has(word)
}
