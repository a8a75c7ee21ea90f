//! Pictures: sheets of boards in SVG and HTML, a page to play on, and the heat map in SVG.
//!
//! The markup is in `templates/`, as format strings. Text enters it only through [`escaped`].
//! The queens are shapes, and need no font. Nothing is told by colour alone.

mod board;
mod document;
mod heat;
mod page;
mod play;
mod sheet;
mod wording;

pub use heat::heat_map;
pub use play::page as page_to_play;

use crate::output::no_answer;
use crate::shared::drawing::{Drawing, Found, QUEENS, Question};
use queentab::{Cell, Level};

/// The most boards on a sheet.
pub const MAX_FIGURES: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Svg,
    Html,
}

/// What a sheet is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Some answers of one board.
    List,
    /// Boards to solve on paper, with the hardest level among them.
    Worksheet(Option<Level>),
    /// Their answers, drawn small.
    Key,
}

/// A board on a sheet.
pub struct Figure {
    pub given: Drawing,
    pub found: Option<Found>,
    /// Whose rules hold for it.
    pub question: Question,
    pub caption: String,
    /// Where it was read from.
    pub file: Option<String>,
}

pub struct Sheet {
    pub heading: String,
    /// A sentence below the heading.
    pub remark: Option<String>,
    pub figures: Vec<Figure>,
    /// The number of the first row and column.
    pub base: usize,
}

impl Sheet {
    pub fn render(&self, medium: Medium) -> String {
        self.render_as(Purpose::List, medium)
    }

    pub fn render_as(&self, purpose: Purpose, medium: Medium) -> String {
        match medium {
            Medium::Svg => sheet::svg(self, purpose),
            Medium::Html => page::html(self, purpose),
        }
    }

    /// The rules of each game that is on the sheet.
    fn rules(&self) -> impl Iterator<Item = &str> {
        let questions = [Question::Solutions, Question::Pairs].into_iter();
        questions
            .filter(|&question| {
                self.figures
                    .iter()
                    .any(|figure| figure.question == question)
            })
            .map(wording::rules)
    }

    /// The paragraphs below the heading. A picture has the rules only if it is a worksheet.
    fn notes(&self, purpose: Purpose, medium: Medium) -> Vec<&str> {
        let is_worksheet = matches!(purpose, Purpose::Worksheet(_));
        let mut notes = Vec::from_iter(is_worksheet.then_some(wording::TASK));
        if is_worksheet || medium == Medium::Html {
            notes.extend(self.rules());
        }
        notes.extend(self.remark.as_deref());
        let has = |kinds: &[Cell]| self.figures.iter().any(|figure| figure.given.has(kinds));
        notes.extend(wording::legend(has));
        if purpose != Purpose::List && self.figures.iter().any(Figure::may_swap_colours) {
            notes.push(wording::SWAP);
        }
        if let Purpose::Worksheet(Some(hardest)) = purpose {
            notes.extend(wording::advice(hardest));
        }
        notes
    }
}

impl Figure {
    pub fn drawn(&self) -> Drawing {
        self.found
            .map_or(self.given, |found| self.given.solved(found))
    }

    pub fn level(&self) -> Option<Level> {
        match self.question {
            Question::Solutions => self.given.puzzle().ok()?.level(),
            Question::Pairs if self.is_mixed() => None,
            Question::Pairs => self.given.puzzle_pair().ok()?.level(),
        }
    }

    /// The first few answers.
    pub fn answers(&self, most: usize) -> Vec<Found> {
        let Figure {
            given, question, ..
        } = self;
        match question {
            // A proof is far quicker than a search that finds nothing.
            _ if no_answer::reason(given, *question, 0).is_some() => Vec::new(),
            Question::Solutions => {
                let solutions = given.board().solutions().take(most);
                solutions.map(Found::Solution).collect()
            }
            Question::Pairs => {
                let pairs = given.boards().pairs().take(most);
                pairs
                    .map(|(black, white)| Found::Pair(black, white))
                    .collect()
            }
        }
    }

    /// Whether it has queens of both games, which only a picture allows.
    pub fn is_mixed(&self) -> bool {
        self.question == Question::Pairs && self.given.has(&[Cell::Queen])
    }

    fn may_swap_colours(&self) -> bool {
        self.question == Question::Pairs && !self.given.has(&QUEENS)
    }
}

/// Text that stays text, in an element or in an attribute.
fn escaped(text: &str) -> String {
    let escape = |symbol: char| match symbol {
        '&' => "&amp;".into(),
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '"' => "&quot;".into(),
        // XML has no way to write these.
        '\0'..' ' | '\u{FFFE}' | '\u{FFFF}' => char::REPLACEMENT_CHARACTER.into(),
        _ => String::from(symbol),
    };
    text.chars().map(escape).collect()
}
