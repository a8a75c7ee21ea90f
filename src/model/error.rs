//! The library's one error type.

use crate::level::Level;
use core::fmt;

/// Why a board, a placement or a request was refused.
///
/// Rows and columns count from 0, as they do in the calls. Lines of text count from 1. The
/// wording of messages, and of the fields that hold text, may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Error {
    /// `size` is over `max`, the largest that the call takes.
    #[non_exhaustive]
    TooLarge { size: usize, max: usize },
    /// The cell at `row` and `column` is not on a board of `size`.
    #[non_exhaustive]
    OffBoard {
        row: usize,
        column: usize,
        size: usize,
    },
    /// In a list of columns, the queen in `row` attacks the one in `other_row`.
    #[non_exhaustive]
    Attack { row: usize, other_row: usize },
    /// The cell at `row` and `column` is blocked.
    #[non_exhaustive]
    Blocked { row: usize, column: usize },
    /// The cell at `row` and `column` has a queen already.
    #[non_exhaustive]
    Occupied { row: usize, column: usize },
    /// A move in a puzzle is refused, since the cell at `row` and `column` is attacked by the queen
    /// at `by_row` and `by_column`.
    #[non_exhaustive]
    Attacked {
        row: usize,
        column: usize,
        by_row: usize,
        by_column: usize,
    },
    /// The cell at `row` and `column` has no queen to remove.
    #[non_exhaustive]
    NoQueen { row: usize, column: usize },
    /// A board has the size `found`, but its table or its partner has the size `expected`.
    #[non_exhaustive]
    SizeMismatch { expected: usize, found: usize },
    /// A board is free at `row` and `column`, where the board that its table was made from is
    /// blocked. The table lacks the solutions that use that cell.
    #[non_exhaustive]
    NotCovered { row: usize, column: usize },
    /// The slices of a batch differ in length: `boards` and `counts`.
    #[non_exhaustive]
    LengthMismatch { boards: usize, counts: usize },
    /// A board of `size` is past the tables, so its pairs are counted by
    /// `Board::count_pairs_in`.
    #[non_exhaustive]
    NeedsBuffer { size: usize },
    /// The buffer has `given` words, and this board takes `needed`.
    #[non_exhaustive]
    BufferTooSmall { needed: usize, given: usize },
    /// On `line`, the character `found` stands where `expected` should.
    #[non_exhaustive]
    Unexpected {
        line: usize,
        found: char,
        expected: &'static str,
    },
    /// The row on `line` has `found` cells, not `expected`.
    #[non_exhaustive]
    RowLength {
        line: usize,
        expected: usize,
        found: usize,
    },
    /// A board has `found` rows, not `expected`.
    #[non_exhaustive]
    RowCount { expected: usize, found: usize },
    /// The text holds no board.
    NoBoard,
    /// No board has an odd number of `pairs`, since swapping the colours of one gives another.
    #[non_exhaustive]
    OddPairs { pairs: u64 },
    /// A goal's number is `wanted`, but the open board has the `most`.
    #[non_exhaustive]
    GoalTooLarge { wanted: u64, most: u64 },
    /// A goal of `wanted` pairs would take too long. At this size, the limit is `most`.
    #[non_exhaustive]
    GoalTooSlow { wanted: u64, most: u64 },
    /// The sizes to emit, `first` to `last`, are not a range within 1 to 8.
    #[non_exhaustive]
    SizeRange { first: usize, last: usize },
    /// The name to emit is not an identifier in `language`, or is reserved there.
    #[non_exhaustive]
    Name { language: &'static str },
    /// The text names nothing of its kind. `expected` lists the names.
    #[non_exhaustive]
    UnknownName { expected: &'static str },
    /// The `option` for emitted code does not apply `to` this language or program.
    #[non_exhaustive]
    NotOffered {
        option: &'static str,
        to: &'static str,
    },
    /// The queen at `row` and `column` is given, so it cannot be removed.
    #[non_exhaustive]
    Given { row: usize, column: usize },
    /// No puzzle of `size` has this `level`.
    #[non_exhaustive]
    NoPuzzle { size: usize, level: Level },
    /// Board `number` of a pack, counted from 1, has no level: the rules do not finish it.
    #[non_exhaustive]
    NoLevel { number: usize },
}

impl Error {
    #[inline]
    pub(crate) const fn too_large(size: usize, max: usize) -> Error {
        Error::TooLarge { size, max }
    }
}

/// A cell, as a message names it.
struct At(usize, usize);

impl fmt::Display for At {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {} (from 0)", self.0, self.1)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Error::*;
        match *self {
            TooLarge { size, max } => write!(f, "size {size} is over the limit of {max}"),
            OffBoard { row, column, size } => {
                write!(f, "{} is off a board of size {size}", At(row, column))
            }
            Attack { row, other_row } => write!(
                f,
                "the queens in rows {other_row} and {row} (from 0) attack each other"
            ),
            Blocked { row, column } => write!(f, "{} is blocked", At(row, column)),
            Occupied { row, column } => write!(f, "{} has a queen already", At(row, column)),
            Attacked {
                row,
                column,
                by_row,
                by_column,
            } => write!(
                f,
                "{} is attacked by the queen in row {by_row}, column {by_column}",
                At(row, column)
            ),
            NoQueen { row, column } => write!(f, "{} has no queen", At(row, column)),
            Given { row, column } => write!(f, "the queen in {} is given", At(row, column)),
            NoPuzzle { size, level } => write!(f, "no puzzle of size {size} is {level}"),
            NoLevel { number } => {
                write!(f, "board {number} has no level: the rules do not finish it")
            }
            SizeMismatch { expected, found } => write!(
                f,
                "the board has size {found}, but size {expected} is needed"
            ),
            NotCovered { row, column } => {
                let cell = At(row, column);
                write!(f, "{cell} is free, but the table was made without it")
            }
            LengthMismatch { boards, counts } => write!(
                f,
                "the boards and the counts differ in length: {boards} and {counts}"
            ),
            NeedsBuffer { size } => write!(
                f,
                "size {size} is past the tables: lend a buffer to the call that ends in `_in`"
            ),
            BufferTooSmall { needed, given } => {
                write!(f, "the buffer has {given} words, but {needed} are needed")
            }
            Unexpected {
                line,
                found,
                expected,
            } => write!(f, "line {line}: found {found:?}, expected {expected}"),
            RowLength {
                line,
                expected,
                found,
            } => write!(
                f,
                "line {line}: the row has length {found}, expected {expected}"
            ),
            RowCount { expected, found } => {
                write!(f, "the number of rows is {found}, expected {expected}")
            }
            UnknownName { expected } => write!(f, "expected one of {expected}"),
            NotOffered { option, to } => write!(f, "{option} does not apply to {to}"),
            NoBoard => f.write_str("the text holds no board"),
            OddPairs { pairs } => write!(
                f,
                "no board has {pairs} pairs: swapping colours makes the number even"
            ),
            GoalTooLarge { wanted, most } => write!(
                f,
                "the goal is {wanted}, but the open board has only {most}"
            ),
            GoalTooSlow { wanted, most } => write!(
                f,
                "{wanted} pairs are too many to search for: at this size, the limit is {most}"
            ),
            SizeRange { first, last } => {
                write!(f, "sizes {first} to {last} are not a range within 1 to 8")
            }
            Name { language } => write!(
                f,
                "the name is not a {language} identifier in ASCII, or is reserved"
            ),
        }
    }
}

impl core::error::Error for Error {}

/// The first `needed` words of a caller's buffer.
pub(crate) fn lent(buffer: &mut [u64], needed: usize) -> Result<&mut [u64], Error> {
    let given = buffer.len();
    let error = Error::BufferTooSmall { needed, given };
    buffer.get_mut(..needed).ok_or(error)
}
