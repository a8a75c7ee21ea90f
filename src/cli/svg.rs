//! Pictures: a sheet of boards, and a heat map.
//!
//! The boards are opaque and the captions a middle grey, so they read on light and dark pages.
//! The queens are shapes, and need no font.

use crate::drawing::{Drawing, Question};
use crate::heat_map::HeatMap;
use queentab::Cell;

/// The side of a cell, which the shapes in `symbols.svg` are drawn for.
const CELL: usize = 40;
const MARGIN: usize = 20;
const LINE: usize = 30;
const FONT_SIZE: usize = 20;
const GREY: &str = "#7b7f86";

/// The boards in rows, numbered from `skipped + 1`.
pub fn sheet(boards: &[Drawing], skipped: u64, question: Question) -> String {
    let Some(first) = boards.first() else {
        let note = format!("No {}s", question.noun());
        return document(
            &note,
            8 * CELL,
            LINE + MARGIN,
            1.0,
            &caption(MARGIN, 0, &note),
        );
    };
    let side = CELL * first.size();
    let across = (3 * boards.len() / 2)
        .isqrt()
        .clamp(boards.len().min(4), 10);
    let mut body = String::new();
    for (at, board) in boards.iter().enumerate() {
        let x = MARGIN + at % across * (side + MARGIN);
        let y = MARGIN + at / across * (side + LINE + MARGIN);
        body += &format!("<g transform=\"translate({x} {y})\">\n");
        body += &format!("<rect width=\"{side}\" height=\"{side}\" fill=\"url(#squares)\"/>\n");
        body.extend(
            board
                .cells()
                .filter_map(|(row, column, cell)| shape(row, column, cell)),
        );
        body +=
            &(frame(side) + &caption(0, side, &(skipped + at as u64 + 1).to_string()) + "</g>\n");
    }
    let width = MARGIN + across * (side + MARGIN);
    let height = MARGIN + boards.len().div_ceil(across) * (side + LINE + MARGIN);
    document(
        &format!("Queens: {}s", question.noun()),
        width,
        height,
        0.6,
        &body,
    )
}

pub fn heat_map(map: &HeatMap) -> String {
    let side = CELL * map.drawing.size();
    let digits = map.hottest().to_string().len() as f64;
    let font_size = (50.0 / digits).min(16.0);
    let mut body = format!("<g transform=\"translate({MARGIN} {MARGIN})\">\n");
    for (row, column, cell) in map.drawing.cells() {
        let (x, y) = (CELL * column, CELL * row);
        let [paper, ink] = map
            .colours(row, column)
            .map(|[r, g, b]| format!("#{r:02x}{g:02x}{b:02x}"));
        body += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{CELL}\" height=\"{CELL}\" fill=\"{paper}\"/>\n"
        );
        body += &shape(row, column, cell).unwrap_or_else(|| {
            let (x, y, count) = (x + CELL / 2, y + CELL / 2, map.heat.get(row, column));
            format!(
                "<text x=\"{x}\" y=\"{y}\" dy=\".35em\" text-anchor=\"middle\" \
                 font-size=\"{font_size:.1}\" fill=\"{ink}\">{count}</text>\n"
            )
        });
    }
    body += &frame(side);
    body.extend(
        map.notes
            .iter()
            .enumerate()
            .map(|(at, note)| caption(0, side + at * LINE, note)),
    );
    body += "</g>\n";
    let text_width = map
        .notes
        .iter()
        .map(|note| note.len() * FONT_SIZE * 3 / 5)
        .fold(side, usize::max);
    let height = side + map.notes.len() * LINE + 2 * MARGIN;
    // Long numbers are small, so the picture grows with them.
    document(
        &map.notes[0],
        text_width + 2 * MARGIN,
        height,
        (12.0 / font_size).max(1.0),
        &body,
    )
}

fn shape(row: usize, column: usize, cell: Cell) -> Option<String> {
    let name = match cell {
        Cell::Free => return None,
        Cell::Blocked => "blocked",
        Cell::Queen | Cell::Black => "black",
        Cell::White => "white",
    };
    Some(format!(
        "<use xlink:href=\"#{name}\" x=\"{}\" y=\"{}\"/>\n",
        CELL * column,
        CELL * row
    ))
}

fn frame(side: usize) -> String {
    format!(
        "<rect width=\"{side}\" height=\"{side}\" fill=\"none\" \
         stroke=\"{GREY}\" stroke-width=\"2\"/>\n"
    )
}

/// A line of text below `top`.
fn caption(x: usize, top: usize, text: &str) -> String {
    format!(
        "<text x=\"{x}\" y=\"{}\" font-size=\"{FONT_SIZE}\" fill=\"{GREY}\">{text}</text>\n",
        top + LINE - 4
    )
}

fn document(title: &str, width: usize, height: usize, scale: f64, body: &str) -> String {
    let [shown_width, shown_height] = [width, height].map(|length| (length as f64 * scale).round());
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{shown_width}\" height=\"{shown_height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"sans-serif\">\n<title>{title}</title>\n{}{body}</svg>\n",
        include_str!("symbols.svg")
    )
}
