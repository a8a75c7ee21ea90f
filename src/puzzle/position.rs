//! The three rules, for one colour or two.
//!
//! Losing a candidate never stops a rule from applying. So the order of the steps does not change
//! where they end, and a level is a property of the puzzle.

use super::side::Side;
use super::step::{Line, Rule, Step};
use crate::model::{Colour, Columns, Level, MAX_SIZE};

/// A cell, for a queen of one colour: `256 * colour + 16 * row + column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(pub u16);

impl Spot {
    pub const COUNT: usize = 2 * MAX_SIZE * MAX_SIZE;

    pub fn new(side: usize, row: usize, column: usize) -> Spot {
        Spot(((side * MAX_SIZE + row) * MAX_SIZE + column) as u16)
    }

    pub fn side(self) -> usize {
        usize::from(self.0) / (MAX_SIZE * MAX_SIZE) % 2
    }

    pub fn row(self) -> usize {
        usize::from(self.0) / MAX_SIZE % MAX_SIZE
    }

    pub fn column(self) -> usize {
        usize::from(self.0) % MAX_SIZE
    }

    pub fn step(self, rule: Rule, line: Line) -> Step {
        Step {
            rule,
            row: self.row(),
            column: self.column(),
            colour: Colour::ALL[self.side()],
            line,
        }
    }
}

/// What the lines that lack a queen say, before anything is supposed.
#[derive(Clone, Copy)]
pub enum Outlook {
    Solved,
    /// This line has no candidate.
    DeadEnd(Line),
    /// This line has one, and every other has some.
    Last(Spot, Line),
    /// Every line has several.
    Open,
}

/// What is known at some point of the reasoning. With one colour, white lacks no queen.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    candidates: [[Columns; MAX_SIZE]; 2],
    /// For each colour, the rows and the columns that lack a queen.
    rows: [u16; 2],
    columns: [Columns; 2],
}

impl Position {
    pub fn of(sides: &[Side]) -> Position {
        let mut position = Position {
            candidates: [[0; MAX_SIZE]; 2],
            rows: [0; 2],
            columns: [0; 2],
        };
        for (at, side) in sides.iter().enumerate() {
            position.candidates[at % 2] = *side.bare.free.rows();
            position.rows[at % 2] = side.bare.free.all_columns();
        }
        position.columns = position.rows;
        for (at, side) in sides.iter().enumerate() {
            for row in 0..side.bare.size() {
                if let Some(column) = side.column(row) {
                    position.place(Spot::new(at, row, column));
                }
            }
        }
        position
    }

    pub fn is_candidate(&self, spot: Spot) -> bool {
        self.candidates[spot.side()][spot.row()] >> spot.column() & 1 == 1
    }

    pub fn rule_out(&mut self, spot: Spot) {
        self.candidates[spot.side()][spot.row()] &= !(1 << spot.column());
    }

    pub fn place(&mut self, spot: Spot) {
        let (side, row, queen) = (spot.side(), spot.row(), 1 << spot.column());
        self.rows[side] &= !(1 << row);
        self.columns[side] &= !queen;
        self.candidates[side][row] = 0;
        self.candidates[1 - side][row] &= !queen;
        let (mut other, mut rest) = (0, self.rows[side]);
        while rest != 0 {
            let apart = row.abs_diff(other % MAX_SIZE);
            self.candidates[side][other % MAX_SIZE] &= !(queen | queen << apart | queen >> apart);
            (other, rest) = (other + 1, rest >> 1);
        }
    }

    pub fn take(&mut self, spot: Spot, rule: Rule) {
        match rule {
            Rule::Last => self.place(spot),
            _ => self.rule_out(spot),
        }
    }

    pub fn outlook(&self) -> Outlook {
        let mut outlook = Outlook::Solved;
        for (side, colour) in Colour::ALL.into_iter().enumerate() {
            let candidates = &self.candidates[side];
            // The columns that have a candidate, and those that have several.
            let (mut some, mut several) = (0, 0);
            let (mut row, mut rest) = (0, self.rows[side]);
            while rest != 0 {
                let cells = candidates[row % MAX_SIZE];
                several |= some & cells;
                some |= cells;
                if rest & 1 == 1 && cells & cells.wrapping_sub(1) == 0 {
                    let line = Line::Row(row, colour);
                    if cells == 0 {
                        return Outlook::DeadEnd(line);
                    }
                    if !matches!(outlook, Outlook::Last(..)) {
                        outlook = Outlook::Last(Spot::new(side, row, first(cells)), line);
                    }
                }
                (row, rest) = (row + 1, rest >> 1);
            }
            if some != self.columns[side] {
                return Outlook::DeadEnd(Line::Column(first(some ^ self.columns[side]), colour));
            }
            if some != 0 && !matches!(outlook, Outlook::Last(..)) {
                outlook = Outlook::Open;
                if some != several {
                    let column = first(some ^ several);
                    let above = candidates.iter().take_while(|&row| row >> column & 1 == 0);
                    let spot = Spot::new(side, above.count(), column);
                    outlook = Outlook::Last(spot, Line::Column(column, colour));
                }
            }
        }
        outlook
    }

    /// The row or the column in which `spot`, a candidate, is the only one.
    pub fn line_of_last(&self, spot: Spot) -> Option<Line> {
        let (candidates, colour) = (&self.candidates[spot.side()], Colour::ALL[spot.side()]);
        let in_column = candidates
            .iter()
            .filter(|&row| row >> spot.column() & 1 == 1);
        if candidates[spot.row()].is_power_of_two() {
            Some(Line::Row(spot.row(), colour))
        } else {
            (in_column.count() == 1).then_some(Line::Column(spot.column(), colour))
        }
    }

    /// Supposes a queen on `spot`, and takes `Last` steps. If a line runs out of candidates with
    /// at most `most` queens supposed and forced, this gives their number and the line.
    pub fn refute(&self, mut spot: Spot, most: usize) -> Option<(usize, Line)> {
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

    /// Takes a step that `level` allows. Cells are tried from `cursor` on, which follows them.
    ///
    /// If `is_shown`, a person will read the step, so it is one with the fewest forced queens.
    pub fn advance(&mut self, level: Level, cursor: &mut Spot, is_shown: bool) -> Option<Step> {
        match self.outlook() {
            Outlook::Last(spot, line) => {
                self.place(spot);
                return Some(spot.step(Rule::Last, line));
            }
            Outlook::Open => {}
            _ => return None,
        }
        let (mut most, mut found, start) = (most_supposed(level), None, cursor.0);
        let mut passed = 0;
        while passed < Spot::COUNT as u16 && most > 0 {
            let spot = Spot((start + passed) % Spot::COUNT as u16);
            let rest_of_row = self.candidates[spot.side()][spot.row()] >> spot.column();
            if rest_of_row & 1 == 1
                && let Some((queens, line)) = self.refute(spot, most)
            {
                let rule = [Rule::Trial, Rule::Empties][usize::from(queens == 1)];
                (*cursor, found) = (spot, Some(spot.step(rule, line)));
                most = if is_shown { queens - 1 } else { 0 };
            }
            passed += match rest_of_row {
                0 => (MAX_SIZE - spot.column()) as u16,
                _ => 1,
            };
        }
        if found.is_some() {
            self.rule_out(*cursor);
        }
        found
    }

    pub fn level(mut self) -> Option<Level> {
        let mut cursor = Spot(0);
        Level::ALL.into_iter().find(|&level| {
            while self.advance(level, &mut cursor, false).is_some() {}
            self.rows == [0; 2]
        })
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

fn first(columns: Columns) -> usize {
    columns.trailing_zeros() as usize
}
