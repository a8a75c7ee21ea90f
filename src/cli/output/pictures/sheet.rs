//! A sheet of boards as one SVG picture, as wide as paper and as long as it takes.

use super::board::{self, GUTTER};
use super::document::{Document, MARGIN, line_height, shortened, text_width};
use super::{Figure, Medium, Purpose, Sheet};

/// Two of the largest boards. On paper, their cells are 5 mm wide.
const MAX_WIDTH: usize = 1400;
/// Room for a heading or a caption, however small the boards are.
const MIN_WIDTH: usize = 560;
const MIN_SLOT: usize = 300;
const KEY_SCALE: f64 = 0.55;
const GAP: usize = 20;
const HEADING_SIZE: usize = 28;
const TEXT_SIZE: usize = 22;
const CAPTION_SIZE: usize = 20;
const FILE_SIZE: usize = 17;

pub fn svg(sheet: &Sheet, purpose: Purpose) -> String {
    let scale = if purpose == Purpose::Key {
        KEY_SCALE
    } else {
        1.0
    };
    let scaled = |length: usize| (length as f64 * scale).ceil() as usize;
    let extent = |figure: &Figure| scaled(board::extent(figure.given.size()));
    let indent = scaled(GUTTER);
    let caption = |figure: &Figure| indent + text_width(&figure.caption, CAPTION_SIZE);
    let needs = sheet
        .figures
        .iter()
        .flat_map(|figure| [extent(figure), caption(figure)]);
    let slot = needs.fold(scaled(MIN_SLOT), usize::max) + GAP;
    // The fewest rows, and then the fewest boards in a row.
    let count = sheet.figures.len().max(1);
    let across = count.div_ceil(count.div_ceil(MAX_WIDTH / slot));
    let width = MIN_WIDTH.max(across * slot - GAP);

    let mut document = Document::new(width);
    document.paragraph(&sheet.heading, HEADING_SIZE);
    if let Purpose::Worksheet(_) = purpose {
        name_line(&mut document);
    }
    for note in sheet.notes(purpose, Medium::Svg) {
        document.paragraph(note, TEXT_SIZE);
    }
    for row in sheet.figures.chunks(across) {
        document.top += GAP;
        let placed = || row.iter().zip((MARGIN..).step_by(slot));
        for (figure, x) in placed() {
            document.line(&figure.caption, x + indent, CAPTION_SIZE);
        }
        document.top += line_height(CAPTION_SIZE);
        for (figure, x) in placed() {
            if let Some(file) = &figure.file {
                document.line(
                    &shortened(file, width / across - indent, FILE_SIZE),
                    x + indent,
                    FILE_SIZE,
                );
            }
        }
        if row.iter().any(|figure| figure.file.is_some()) {
            document.top += line_height(FILE_SIZE);
        }
        for (figure, x) in placed() {
            document.add(&format!(
                include_str!("templates/scaled.svg"),
                x = x,
                y = document.top,
                scale = scale,
                body = board::figure(figure, sheet.base),
            ));
        }
        document.top += row.iter().map(extent).fold(0, usize::max);
    }
    document.finish(&sheet.heading, 0.7)
}

fn name_line(document: &mut Document) {
    document.top += GAP;
    document.line("Name", MARGIN, TEXT_SIZE);
    let x = MARGIN + text_width("Name ", TEXT_SIZE);
    let y = document.top + TEXT_SIZE;
    document.add(&format!(include_str!("templates/name.svg"), x = x, y = y));
    document.top += line_height(TEXT_SIZE) + GAP;
}
