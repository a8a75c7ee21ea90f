//! Puzzles with their answers, in the order of reasoning, as a table of bytes.
//!
//! Every puzzle has a record of the same length, so that the code needs no index:
//!
//! | Bytes | Hold |
//! |---|---|
//! | 1 | the size, plus 16 × the level |
//! | 8 | the blocked cells of each row |
//! | 8 for each colour | the queen of each row: 8 × her turn + her column, or 0 for none |
//!
//! Given queens have turn 1, and the rest follow in the order of reasoning.

use crate::level::Level;
use crate::model::{Cell, Colour, Error, MAX_MASKED};
use crate::puzzle::{PairPuzzle, Puzzle, PuzzleOf, Rule};

const FIRST_QUEEN: usize = 1 + MAX_MASKED;

/// The turn of the given queens.
const GIVEN: usize = 1;

/// One puzzle. With one colour, the last eight bytes are not emitted.
type Record = [u8; FIRST_QUEEN + 2 * MAX_MASKED];

#[derive(Clone, Copy, Debug)]
pub(super) enum Pack<'a> {
    OneColour(&'a [Puzzle]),
    TwoColours(&'a [PairPuzzle]),
}

impl Pack<'_> {
    pub fn len(self) -> usize {
        match self {
            Pack::OneColour(puzzles) => puzzles.len(),
            Pack::TwoColours(puzzles) => puzzles.len(),
        }
    }

    pub fn colours(self) -> usize {
        match self {
            Pack::OneColour(_) => 1,
            Pack::TwoColours(_) => 2,
        }
    }

    /// How many bytes of a record this pack uses.
    pub fn record_len(self) -> usize {
        FIRST_QUEEN + self.colours() * MAX_MASKED
    }

    pub fn records(self) -> impl Iterator<Item = Result<Record, Error>> {
        (0..self.len()).map(move |at| match self {
            Pack::OneColour(puzzles) => record(at, &puzzles[at]),
            Pack::TwoColours(puzzles) => record(at, &puzzles[at]),
        })
    }
}

fn record<const COLOURS: usize>(at: usize, puzzle: &PuzzleOf<COLOURS>) -> Result<Record, Error> {
    let (board, size) = (puzzle.bare_board(), puzzle.size());
    let blocked = board.mask().ok_or(Error::too_large(size, MAX_MASKED))?;
    let level = match puzzle.level().ok_or(Error::NoLevel { number: at + 1 })? {
        Level::Easy => 1,
        Level::Medium => 2,
        Level::Hard => 3,
    };
    let mut record = Record::default();
    record[0] = size as u8 + 16 * level;
    record[1..FIRST_QUEEN].copy_from_slice(&blocked.to_le_bytes());
    let mut put = |turn: usize, (row, column): (usize, usize), colour: Colour| {
        record[FIRST_QUEEN + MAX_MASKED * colour as usize + row] = (8 * turn + column) as u8;
    };
    for (row, column) in board.free.iter() {
        match puzzle.cell(row, column) {
            Cell::Queen | Cell::Black => put(GIVEN, (row, column), Colour::Black),
            Cell::White => put(GIVEN, (row, column), Colour::White),
            _ => {}
        }
    }
    for (turn, step) in (GIVEN + 1..).zip(puzzle.steps().filter(|step| step.rule == Rule::Last)) {
        put(turn, (step.row, step.column), step.colour);
    }
    Ok(record)
}
