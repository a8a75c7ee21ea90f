//! A sheet of boards as one HTML page, which needs no other file and prints each board whole.

use super::{Figure, Medium, Purpose, Sheet, board, escaped};

/// A cell is 9.6 mm wide, so two 8×8 boards fit across A4, and so does one 16×16 board.
const MILLIMETRES_PER_UNIT: f64 = 9.6 / board::CELL as f64;
/// Five 8×8 answers fit across.
const KEY_SCALE: f64 = 0.4;

pub fn html(sheet: &Sheet, purpose: Purpose) -> String {
    let notes = sheet.notes(purpose, Medium::Html);
    let (kind, name, scale) = match purpose {
        Purpose::List => ("list", "", 1.0),
        Purpose::Worksheet(_) => ("worksheet", include_str!("templates/name.html"), 1.0),
        Purpose::Key => ("key", "", KEY_SCALE),
    };
    let note = |text: &str| format!(include_str!("templates/note.html"), text = escaped(text));
    format!(
        include_str!("templates/page.html"),
        heading = escaped(&sheet.heading),
        style = include_str!("templates/page.css"),
        shapes = include_str!("templates/shapes.svg"),
        kind = kind,
        name = name,
        notes = notes.into_iter().map(note).collect::<String>(),
        figures = sheet
            .figures
            .iter()
            .map(|one| figure(one, sheet.base, scale))
            .collect::<String>(),
    )
}

fn figure(figure: &Figure, base: usize, scale: f64) -> String {
    let size = figure.given.size();
    format!(
        include_str!("templates/figure.html"),
        size = size,
        extent = board::extent(size),
        millimetres = board::extent(size) as f64 * MILLIMETRES_PER_UNIT * scale,
        caption = escaped(&figure.caption),
        file = escaped(figure.file.as_deref().unwrap_or_default()),
        board = board::figure(figure, base),
    )
}
