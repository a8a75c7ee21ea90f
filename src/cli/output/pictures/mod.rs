//! Pictures: sheets of boards in SVG and HTML, and the heat map in SVG.
//!
//! The markup is in `templates/`, as format strings. Text enters it only through [`escaped`].
//! The queens are shapes, and need no font. Nothing is told by colour alone.

mod board;
mod document;
mod heat;
mod page;
mod sheet;

pub use heat::heat_map;

use crate::shared::drawing::{Drawing, Found, QUEENS, Question};
use queentab::Cell;

/// The most boards on a sheet.
pub const MAX_FIGURES: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Svg,
    Html,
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
        match medium {
            Medium::Svg => sheet::svg(self),
            Medium::Html => page::html(self),
        }
    }

    /// The remark, and what the marks on the boards mean.
    fn notes(&self) -> Vec<&str> {
        let has = |kinds: &[Cell]| self.figures.iter().any(|figure| figure.given.has(kinds));
        self.remark.as_deref().into_iter().chain(key(has)).collect()
    }
}

impl Figure {
    pub fn drawn(&self) -> Drawing {
        self.found
            .map_or(self.given, |found| self.given.solved(found))
    }
}

/// A sentence for each kind of mark that a picture `has`.
fn key<'a>(has: impl Fn(&[Cell]) -> bool) -> impl Iterator<Item = &'a str> {
    let blocked = "No queen may stand on a crossed cell, but queens attack across it.";
    let given = "A queen in a ring is given.";
    [
        has(&[Cell::Blocked]).then_some(blocked),
        has(&QUEENS).then_some(given),
    ]
    .into_iter()
    .flatten()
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
