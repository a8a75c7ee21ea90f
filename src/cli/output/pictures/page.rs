//! A sheet of boards as one HTML page, which needs no other file and prints each board whole.

use super::{Figure, Medium, Purpose, Sheet, board, escaped};

const MILLIMETRES_PER_PIXEL: f64 = 25.4 / 96.0;

pub fn html(sheet: &Sheet) -> String {
    let notes = sheet.notes(Medium::Html);
    let (kind, name) = match sheet.purpose {
        Purpose::List => ("list", ""),
        Purpose::Worksheet(_) => ("worksheet", "<p class=\"name\">Name</p>\n"),
        Purpose::Key => ("key", ""),
    };
    let note = |text: &String| format!("<p>{}</p>\n", escaped(text));
    let figure = |one: &Figure| figure(one, sheet);
    format!(
        include_str!("templates/page.html"),
        heading = escaped(&sheet.heading),
        style = include_str!("templates/page.css"),
        shapes = include_str!("templates/shapes.svg"),
        kind = kind,
        name = name,
        notes = notes.iter().map(note).collect::<String>(),
        figures = sheet.figures.iter().map(figure).collect::<String>(),
    )
}

fn figure(figure: &Figure, sheet: &Sheet) -> String {
    let (size, scale) = (figure.given.size(), sheet.purpose.scale(Medium::Html));
    format!(
        include_str!("templates/figure.html"),
        size = size,
        extent = board::extent(size),
        millimetres = board::extent(size) as f64 * scale * MILLIMETRES_PER_PIXEL,
        caption = escaped(&figure.caption),
        file = escaped(figure.file.as_deref().unwrap_or_default()),
        board = board::figure(figure, sheet.base, scale),
        answer = figure.written(sheet).join("\n"),
    )
}
