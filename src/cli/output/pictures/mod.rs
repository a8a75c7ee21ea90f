//! Pictures: sheets of boards in SVG and HTML, a page to play on, and the heat map in SVG.
//!
//! The markup is in `templates/` and `play/`, as format strings. Text enters it only through [`escaped`].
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

use crate::drawing::{Drawing, Found, QUEENS, Question};
use crate::output::{no_answer, notation};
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

impl Purpose {
    /// What the sizes of `board` are multiplied by. Across the paper fit two 8×8 boards of a
    /// worksheet, with room to write in a cell, or four of a key.
    fn scale(self, medium: Medium) -> f64 {
        match (self, medium) {
            (Purpose::Key, _) => 0.445,
            (Purpose::List, Medium::Svg) => 0.5,
            _ => 0.875,
        }
    }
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
    pub purpose: Purpose,
    pub heading: String,
    /// A sentence below the heading.
    pub remark: Option<String>,
    pub figures: Vec<Figure>,
    /// The number of the first row and column.
    pub base: usize,
}

impl Sheet {
    pub fn render(&self, medium: Medium) -> String {
        match medium {
            Medium::Svg => sheet::svg(self),
            Medium::Html => page::html(self),
        }
    }

    /// The paragraphs below the heading. A picture has the rules only if it is a worksheet.
    fn notes(&self, medium: Medium) -> Vec<String> {
        let is_worksheet = matches!(self.purpose, Purpose::Worksheet(_));
        let mut games = vec![Question::Solutions, Question::Pairs];
        games.retain(|&game| self.figures.iter().any(|figure| figure.question == game));

        let mut rules = Vec::from_iter(is_worksheet.then_some(wording::TASK));
        if is_worksheet || medium == Medium::Html {
            rules.extend(games.iter().map(|&game| wording::rules(game)));
        }
        rules.extend(self.remark.as_deref());
        let has = |kinds: &[Cell]| self.figures.iter().any(|figure| figure.given.has(kinds));
        rules.extend(wording::legend(has));
        let may_swap = |it: &Figure| it.question == Question::Pairs && !it.given.has(&QUEENS);
        if self.purpose != Purpose::List && self.figures.iter().any(may_swap) {
            rules.push(wording::SWAP);
        }
        let mut notes = vec![rules.join(" ")];
        if let Purpose::Worksheet(hardest) = self.purpose {
            let levels = hardest.map_or(0, |level| level as usize + 1);
            let mut advice = wording::ADVICE[..levels].to_vec();
            advice.extend(games.contains(&Question::Pairs).then_some(wording::CROSSES));
            notes.push(advice.join(" "));
            let form = |&game: &Question| wording::answer_form(game, self.base);
            notes.extend(games.iter().map(form));
        }
        notes.retain(|note| !note.is_empty());
        notes
    }
}

impl Figure {
    pub fn drawn(&self) -> Drawing {
        self.found
            .map_or(self.given, |found| self.given.solved(found))
    }

    /// On a key, the answer as pupils are told to write it, with a line for each colour.
    fn written(&self, sheet: &Sheet) -> Vec<String> {
        let mut text = Vec::new();
        match self.found {
            _ if sheet.purpose != Purpose::Key => {}
            Some(found) => notation::answer(&mut text, found, sheet.base as u8, notation::COLUMNS),
            None => text.extend(b"none"),
        }
        let text = String::from_utf8_lossy(&text).replace("| ", "|\n");
        text.lines().map(String::from).collect()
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
        // A plain reason why there is none is found far sooner than a search would end.
        match no_answer::reason(&self.given, self.question, 0) {
            Some(_) => Vec::new(),
            None => self.given.answers(self.question, most),
        }
    }

    /// Whether it has a `Q` on a board of two colours. That can be drawn, but not solved.
    pub fn is_mixed(&self) -> bool {
        self.question == Question::Pairs && self.given.has(&[Cell::Queen])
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
