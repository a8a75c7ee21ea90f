//! A sheet of boards as one HTML page, which needs no other file and prints each board whole.

use super::{Figure, Sheet, board, escaped};
use crate::shared::drawing::Question;

/// A cell is 9.6 mm wide, so two 8×8 boards fit across A4, and so does one 16×16 board.
const MILLIMETRES_PER_UNIT: f64 = 9.6 / board::CELL as f64;

const RULES: [(Question, &str); 2] = [
    (
        Question::Solutions,
        include_str!("templates/rules-solutions.html"),
    ),
    (Question::Pairs, include_str!("templates/rules-pairs.html")),
];

pub fn html(sheet: &Sheet) -> String {
    let rules = RULES
        .into_iter()
        .filter(|&(question, _)| sheet.figures.iter().any(|one| one.question == question));
    let note = |text: &str| format!(include_str!("templates/note.html"), text = escaped(text));
    format!(
        include_str!("templates/page.html"),
        heading = escaped(&sheet.heading),
        style = include_str!("templates/page.css"),
        shapes = include_str!("templates/shapes.svg"),
        rules = rules.map(|(_, rules)| rules).collect::<String>(),
        notes = sheet.notes().into_iter().map(note).collect::<String>(),
        figures = sheet
            .figures
            .iter()
            .map(|one| figure(one, sheet.base))
            .collect::<String>(),
    )
}

fn figure(figure: &Figure, base: usize) -> String {
    let size = figure.given.size();
    format!(
        include_str!("templates/figure.html"),
        size = size,
        extent = board::extent(size),
        millimetres = board::extent(size) as f64 * MILLIMETRES_PER_UNIT,
        caption = escaped(&figure.caption),
        file = escaped(figure.file.as_deref().unwrap_or_default()),
        board = board::figure(figure, base, 0, 0),
    )
}
