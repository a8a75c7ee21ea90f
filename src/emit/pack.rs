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

use super::{Contents, Language, Source};
use crate::level::Level;
use crate::model::{Cell, Colour, Error, MAX_MASKED};
use crate::puzzle::{PairPuzzle, Puzzle, PuzzleOf, Rule};
use core::fmt;

const FIRST_QUEEN: usize = 1 + MAX_MASKED;

const GIVEN: usize = 1;

/// It has room for two colours.
type Record = [u8; FIRST_QUEEN + 2 * MAX_MASKED];

#[derive(Clone, Copy, Debug)]
pub(super) enum Pack<'a> {
    OneColour(&'a [Puzzle]),
    TwoColours(&'a [PairPuzzle]),
}

impl<'a> Source<'a> {
    /// A pack of puzzles up to 8×8, with functions for a game: the boards, their levels and
    /// answers, attacks and hints. All the queens that a puzzle has now are its given ones.
    ///
    /// The reasoning is done here, so the emitted code neither searches nor reasons.
    ///
    /// # Errors
    ///
    /// If there is [no puzzle](Error::NoBoard), or one is [over 8×8](Error::TooLarge) or has
    /// [no level](Error::NoLevel). Also [for Java and Python](Error::NotOffered).
    ///
    /// ```
    /// use queentab::emit::{Language, Source};
    /// use queentab::{Level, Puzzle};
    ///
    /// let pack = [Puzzle::generate(6, Level::Easy, 1)?, Puzzle::generate(8, Level::Hard, 1)?];
    /// let header = Source::puzzles(Language::C, &pack)?.name("game")?;
    /// assert!(header.to_string().contains("game_puzzle_hint"));
    /// # Ok::<(), queentab::Error>(())
    /// ```
    pub fn puzzles(language: Language, puzzles: &'a [Puzzle]) -> Result<Self, Error> {
        Pack::OneColour(puzzles).source(language)
    }

    /// The same for puzzles of two colours.
    ///
    /// # Errors
    ///
    /// As for [`puzzles`](Self::puzzles).
    pub fn pair_puzzles(language: Language, puzzles: &'a [PairPuzzle]) -> Result<Self, Error> {
        Pack::TwoColours(puzzles).source(language)
    }

    /// Only a pack's templates ask for this.
    pub(super) fn pack(&self) -> Result<Pack<'a>, fmt::Error> {
        match self.contents {
            Contents::Pack(pack) => Ok(pack),
            _ => Err(fmt::Error),
        }
    }
}

impl<'a> Pack<'a> {
    fn source(self, language: Language) -> Result<Source<'a>, Error> {
        if language.facts().pack.is_none() {
            return Err(super::not_offered("a pack", language.facts().title));
        }
        if self.len() == 0 {
            return Err(Error::NoBoard);
        }
        self.records().try_for_each(|record| record.map(drop))?;
        Ok(Source {
            contents: Contents::Pack(self),
            ..Source::tables(language)
        })
    }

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
    let (board, size, max) = (puzzle.bare_board(), puzzle.size(), MAX_MASKED);
    let blocked = board.mask().ok_or(Error::TooLarge { size, max })?;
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
