//! A sheet of boards as one SVG picture, as wide as paper and as long as it takes.

use super::board::{self, GUTTER};
use super::document::{Document, MARGIN, line_height, shortened};
use super::{Figure, Sheet};

/// Two of the largest boards. On paper, their cells are 5 mm wide.
const MAX_WIDTH: usize = 1400;
/// Room for a heading or a caption, however small the boards are.
const MIN_WIDTH: usize = 560;
const MIN_SLOT: usize = 300;
const GAP: usize = 20;
const HEADING_SIZE: usize = 28;
const TEXT_SIZE: usize = 22;
const CAPTION_SIZE: usize = 20;
const FILE_SIZE: usize = 17;

pub fn svg(sheet: &Sheet) -> String {
    let extent = |figure: &Figure| board::extent(figure.given.size());
    let slot = sheet.figures.iter().map(extent).fold(MIN_SLOT, usize::max) + GAP;
    // The fewest rows, and then the fewest boards in a row.
    let count = sheet.figures.len().max(1);
    let across = count.div_ceil(count.div_ceil(MAX_WIDTH / slot));
    let width = MIN_WIDTH.max(across * slot - GAP);

    let mut document = Document::new(width);
    document.paragraph(&sheet.heading, HEADING_SIZE);
    for note in sheet.notes() {
        document.paragraph(note, TEXT_SIZE);
    }
    for row in sheet.figures.chunks(across) {
        document.top += GAP;
        let placed = || row.iter().zip((MARGIN..).step_by(slot));
        for (figure, x) in placed() {
            document.line(&figure.caption, x + GUTTER, CAPTION_SIZE);
        }
        document.top += line_height(CAPTION_SIZE);
        for (figure, x) in placed() {
            if let Some(file) = &figure.file {
                document.line(
                    &shortened(file, width / across - GUTTER, FILE_SIZE),
                    x + GUTTER,
                    FILE_SIZE,
                );
            }
        }
        if row.iter().any(|figure| figure.file.is_some()) {
            document.top += line_height(FILE_SIZE);
        }
        for (figure, x) in placed() {
            document.add(&board::figure(figure, sheet.base, x, document.top));
        }
        document.top += row.iter().map(extent).fold(0, usize::max);
    }
    document.finish(&sheet.heading, 0.7)
}
