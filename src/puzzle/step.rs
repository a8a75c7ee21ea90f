//! What a step of reasoning says.

use crate::model::Colour;

/// Why a [`Step`] holds.
///
/// A *candidate* is a free cell that no queen of its colour attacks, that holds no queen, and
/// that no earlier step has ruled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// A line has one candidate left, so its queen goes there.
    Last,
    /// A queen here would leave some line with no candidate, so the cell is ruled out.
    Empties,
    /// Suppose a queen here, and take `Last` steps. Some line ends with no candidate, so the cell
    /// is ruled out.
    Trial,
}

impl Rule {
    /// `last`, `empties` or `trial`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Rule::Last => "last",
            Rule::Empties => "empties",
            Rule::Trial => "trial",
        }
    }
}

/// A row or a column, counted from 0, and the colour of the queen that it needs.
///
/// In a puzzle of one colour, that is black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// A row.
    Row(usize, Colour),
    /// A column.
    Column(usize, Colour),
}

impl Line {
    /// The colour of the queen that the line needs.
    #[must_use]
    pub const fn colour(self) -> Colour {
        let (Line::Row(_, colour) | Line::Column(_, colour)) = self;
        colour
    }
}

/// One step of reasoning: a queen is placed, or a cell is ruled out for one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// [`Rule::Last`] puts a queen on the cell. The others rule the cell out.
    pub rule: Rule,
    /// The cell's row, from 0.
    pub row: usize,
    /// The cell's column, from 0.
    pub column: usize,
    /// Whose queen it is about. In a puzzle of one colour, that is black.
    pub colour: Colour,
    /// The line that has only this cell left, or that a queen here would leave with none.
    pub line: Line,
}
