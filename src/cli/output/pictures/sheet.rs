//! A sheet of boards as one SVG picture, as wide as paper and as long as it takes.
//!
//! Its unit is a pixel, so that it knows where a printed page ends.

use super::board::{self, GUTTER};
use super::document::{Document, MARGIN, PAPER, line_height, shortened, text_width};
use super::{Figure, Medium, Purpose, Sheet, wording};

const WIDTH: usize = PAPER - 2 * MARGIN;
/// Room for a caption, however small the boards are.
const MIN_SLOT: usize = WIDTH / 4;
const GAP: usize = 12;
const HEADING_SIZE: usize = 18;
const TEXT_SIZE: usize = 12;

pub fn svg(sheet: &Sheet) -> String {
    let scale = sheet.purpose.scale(Medium::Svg);
    let scaled = |length: usize| (length as f64 * scale).ceil() as usize;
    let extent = |figure: &Figure| scaled(board::extent(figure.given.size()));
    let (indent, line) = (scaled(GUTTER), line_height(TEXT_SIZE));
    let caption = |figure: &Figure| indent + text_width(&figure.caption, TEXT_SIZE);
    let needs = sheet.figures.iter().map(|it| extent(it).max(caption(it)));
    let across = WIDTH / needs.fold(MIN_SLOT, usize::max);
    let slot = WIDTH / across;

    let mut document = Document::new(WIDTH);
    document.paragraph(&sheet.heading, HEADING_SIZE);
    if let Purpose::Worksheet(_) = sheet.purpose {
        document.top += GAP;
        document.line(wording::NAME, MARGIN, TEXT_SIZE);
    }
    for note in sheet.notes(Medium::Svg) {
        document.top += GAP / 3;
        document.paragraph(&note, TEXT_SIZE);
    }
    for row in sheet.figures.chunks(across) {
        let has_files = row.iter().any(|figure| figure.file.is_some());
        let captions = line * (1 + usize::from(has_files));
        let height = |figure: &Figure| extent(figure) + line * figure.written(sheet).len();
        let boards = row.iter().map(height).fold(0, usize::max);
        document.top += GAP;
        document.keep_together(captions + boards);
        let top = document.top;
        for (figure, x) in row.iter().zip((MARGIN..).step_by(slot)) {
            document.top = top;
            document.line(&figure.caption, x + indent, TEXT_SIZE);
            if let Some(file) = &figure.file {
                let file = shortened(file, slot - indent, TEXT_SIZE);
                document.line(&file, x + indent, TEXT_SIZE);
            }
            document.top = top + captions;
            document.place(&board::figure(figure, sheet.base, scale), x, scale);
            document.top += extent(figure);
            for numbers in figure.written(sheet) {
                document.line(&numbers, x + indent, TEXT_SIZE);
            }
        }
        document.top = top + captions + boards;
    }
    document.finish(&sheet.heading, 1.0)
}
