//! The three rules, for one colour or two.
//!
//! Losing a candidate never stops a rule from applying. So the order of the steps does not change
//! where they end, and a level is a property of the puzzle.

use super::game::Game;
use super::spot::{LineId, Spot};
use super::step::Rule;
use crate::level::Level;
use crate::model::{Colour, Columns, MAX_SIZE, first_column};

/// What the lines that lack a queen say, before anything is supposed.
#[derive(Clone, Copy)]
pub enum Outlook {
    /// This line has no candidate.
    DeadEnd(LineId),
    /// This line has one, and every other has some.
    Last(Spot, LineId),
    /// Every line has several, or none lacks a queen.
    Open,
}

/// What is known at some point of the reasoning. With one colour, white lacks no queen.
#[derive(Clone, Copy, Debug)]
pub struct Position([Side; 2]);

#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(4))] // A small CPU then copies it by words, and reaches each field in one step.
struct Side {
    /// The rows and the columns that lack a queen.
    rows: u16,
    columns: Columns,
    candidates: [Columns; MAX_SIZE],
}

impl Position {
    pub fn of(game: &Game) -> Position {
        let all = game.bare.all_columns();
        let mut position = Position(Default::default());
        for side in position.0.iter_mut().take(game.colours.into()) {
            (side.rows, side.columns, side.candidates) = (all, all, *game.bare.rows());
        }
        for at in 0..2 * MAX_SIZE {
            let (row, colour) = (at % MAX_SIZE, Colour::of_bit(at / MAX_SIZE));
            if let Some(column) = game.column(row, colour) {
                position.place(Spot::new(row, column, colour));
            }
        }
        position
    }

    /// The candidates of a spot's row, from its own column on.
    fn starting_at(&self, spot: Spot) -> Columns {
        self.0[spot.colour() as usize].candidates[spot.row()] >> spot.column()
    }

    pub fn is_candidate(&self, spot: Spot) -> bool {
        self.starting_at(spot) & 1 == 1
    }

    pub fn rule_out(&mut self, spot: Spot) {
        self.0[spot.colour() as usize].candidates[spot.row()] &= !(1 << spot.column());
    }

    pub fn place(&mut self, spot: Spot) {
        self.rule_out(spot.opposite());
        let (side, row) = (&mut self.0[spot.colour() as usize], spot.row());
        side.rows &= !(1 << row);
        side.columns &= !(1 << spot.column());
        side.candidates[row] = 0;
        // Where her diagonals cross row 0. One is kept 16 bits up, as it may be left of the board.
        let queen = 1_u32 << spot.column();
        let (mut leftward, mut rightward) = (queen << row, queen << MAX_SIZE >> row);
        let mut rest = side.rows;
        for cells in &mut side.candidates {
            if rest == 0 {
                break;
            }
            *cells &= !(queen | leftward | rightward >> MAX_SIZE) as Columns;
            (leftward, rightward, rest) = (leftward >> 1, rightward << 1, rest >> 1);
        }
    }

    pub fn outlook(&self) -> Outlook {
        let mut last = None;
        for at in 0..2 {
            let (side, colour) = (&self.0[at], Colour::of_bit(at));
            // The columns that have a candidate, and those that have several.
            let (mut some, mut several) = (0, 0);
            let (mut row, mut rest) = (0, side.rows);
            while rest != 0 {
                let cells = side.candidates[row % MAX_SIZE];
                several |= some & cells;
                some |= cells;
                if rest & 1 == 1 && cells & cells.wrapping_sub(1) == 0 {
                    if cells == 0 {
                        return Outlook::DeadEnd(LineId::row(row, colour));
                    }
                    last = last.or(Some(LineId::row(row, colour)));
                }
                (row, rest) = (row + 1, rest >> 1);
            }
            if some != side.columns {
                return Outlook::DeadEnd(LineId::column(first_column(some ^ side.columns), colour));
            }
            if some != several && last.is_none() {
                last = Some(LineId::column(first_column(some ^ several), colour));
            }
        }
        let Some(line) = last else {
            return Outlook::Open;
        };
        let (mut spot, stride) = line.start_and_stride();
        while !self.is_candidate(spot) {
            spot = Spot::numbered(spot.number() + stride);
        }
        Outlook::Last(spot, line)
    }

    pub fn is_solved(&self) -> bool {
        self.0[0].rows | self.0[1].rows == 0
    }

    /// The row or the column in which `spot`, a candidate, is the only one.
    pub fn line_of_last(&self, spot: Spot) -> Option<LineId> {
        let (row, column, colour) = (spot.row(), spot.column(), spot.colour());
        let candidates = &self.0[colour as usize].candidates;
        let in_column = candidates.iter().filter(|&cells| cells >> column & 1 == 1);
        if candidates[row].is_power_of_two() {
            Some(LineId::row(row, colour))
        } else {
            (in_column.count() == 1).then_some(LineId::column(column, colour))
        }
    }

    /// Supposes a queen on `spot`, and takes `Last` steps. If a line runs out of candidates with
    /// at most `most` queens supposed and forced, this gives their number and the line.
    pub fn refute(&self, mut spot: Spot, most: usize) -> Option<(usize, LineId)> {
        let mut supposed = *self;
        for queens in 0..most {
            supposed.place(spot);
            match supposed.outlook() {
                Outlook::DeadEnd(line) => return Some((queens + 1, line)),
                Outlook::Last(next, _) => spot = next,
                _ => break,
            }
        }
        None
    }

    /// Takes a step that `level` allows. It tries the cells from `cursor` on, and leaves `cursor`
    /// on the step's cell.
    ///
    /// If `is_shown`, a person will read the step, so it is one with the fewest forced queens.
    pub fn advance(
        &mut self,
        level: Level,
        cursor: &mut Spot,
        is_shown: bool,
    ) -> Option<(Rule, LineId)> {
        match self.outlook() {
            Outlook::Last(spot, line) => {
                *cursor = spot;
                self.place(spot);
                return Some((Rule::Last, line));
            }
            Outlook::Open => {}
            Outlook::DeadEnd(_) => return None,
        }
        let (mut most, mut found) = (most_supposed(level), None);
        let (mut number, end) = (cursor.number(), cursor.number() + Spot::COUNT);
        while number < end && most > 0 {
            let spot = Spot::numbered(number);
            if self.starting_at(spot) == 0 {
                number |= MAX_SIZE - 1; // The rest of this row has no candidate.
            } else if self.is_candidate(spot)
                && let Some((queens, line)) = self.refute(spot, most)
            {
                let rule = if queens == 1 {
                    Rule::Empties
                } else {
                    Rule::Trial
                };
                (*cursor, found) = (spot, Some((rule, line)));
                most = if is_shown { queens - 1 } else { 0 };
            }
            number += 1;
        }
        found.inspect(|_| self.rule_out(*cursor))
    }

    pub fn level(&mut self) -> Option<Level> {
        let (mut level, mut cursor) = (Level::Easy, Spot::numbered(0));
        while !self.is_solved() {
            if self.advance(level, &mut cursor, false).is_none() {
                level = *Level::ALL.get(level as usize + 1)?;
            }
        }
        Some(level)
    }
}

/// How many queens a level's rules may suppose and force, to rule out one cell.
pub fn most_supposed(level: Level) -> usize {
    match level {
        Level::Easy => 0,
        Level::Medium => 1,
        Level::Hard => 2 * MAX_SIZE,
    }
}
