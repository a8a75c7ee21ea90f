//! The heat map as an SVG picture, with its legend.

use super::board::{self, CELL, GUTTER};
use super::document::{Document, MARGIN};
use super::wording;
use crate::drawing::Question;
use crate::output::heat_map::{HeatMap, ink};
use crate::output::terminal::Rgb;
use queentab::Cell;

/// Room for the legend, however small the board is.
const MIN_WIDTH: usize = 340;
const SWATCHES: u64 = 6;
const HEADING_SIZE: usize = 18;
const TEXT_SIZE: usize = 13;
/// A cell has room for five digits.
const MAX_EXACT: u64 = 99_999;
const UNITS: [(char, &str); 4] = [('k', "10³"), ('M', "10⁶"), ('G', "10⁹"), ('T', "10¹²")];

/// `totals` is the heading, and `remark` a sentence below it.
pub fn heat_map(
    map: &HeatMap,
    question: Question,
    totals: &str,
    remark: Option<&str>,
    base: usize,
) -> String {
    let (drawing, extent) = (&map.drawing, board::extent(map.drawing.size()));
    let free = || map.cells().filter(|&(_, _, cell, _)| cell == Cell::Free);
    let scale = map.scale(SWATCHES);
    let all = free().map(|(.., count)| count).chain(scale.iter().copied());
    let labels: Vec<String> = all.map(label).collect();
    let font_size = (56 / labels.iter().map(String::len).fold(1, usize::max)).min(17);
    let tile = |x: usize, y: usize, count: u64| {
        let paper = map.paper(Cell::Free, count);
        format!(
            include_str!("templates/count.svg"),
            x = x,
            y = y,
            paper = hex(paper),
            ink = hex(ink(paper)),
            font_size = font_size,
            exact = count,
            label = label(count),
        )
    };

    let mut document = Document::new(extent.max(MIN_WIDTH));
    document.paragraph(totals, HEADING_SIZE);
    if let Some(remark) = remark {
        document.paragraph(remark, TEXT_SIZE);
    }
    let tiles = free().map(|(row, column, _, count)| tile(CELL * column, CELL * row, count));
    let cells = tiles.collect::<String>() + &board::pieces(drawing, drawing);
    let framed = board::framed(&cells, "M0 0", drawing.size(), base, 1.0);
    document.place(&framed, MARGIN, 1.0);
    document.top += extent + MARGIN;
    for (&count, x) in scale.iter().zip((MARGIN + GUTTER..).step_by(CELL)) {
        document.place(&tile(0, 0, count), x, 1.0);
    }
    if !scale.is_empty() {
        document.top += CELL + MARGIN / 2;
    }
    document.paragraph(&legend(question, &labels), TEXT_SIZE);
    for sentence in wording::legend(|kinds| drawing.has(kinds)) {
        document.paragraph(sentence, TEXT_SIZE);
    }
    document.finish(totals, 1.25)
}

/// What the numbers count, and the units among them.
fn legend(question: Question, labels: &[String]) -> String {
    let counted = match question {
        Question::Solutions => "solutions with a queen",
        Question::Pairs => "pairs with a queen of either colour",
    };
    let units: Vec<String> = UNITS
        .iter()
        .filter(|(unit, _)| labels.iter().any(|label| label.ends_with(*unit)))
        .map(|(unit, value)| format!("{unit}\u{a0}=\u{a0}{value}"))
        .collect();
    let rounding = match units.is_empty() {
        true => String::new(),
        false => format!(", to three digits ({})", units.join(", ")),
    };
    format!("Each number counts the {counted} on that cell{rounding}.")
}

/// The count, or if it is too long for a cell, three digits and a unit: `12.7M`.
fn label(count: u64) -> String {
    if count <= MAX_EXACT {
        return count.to_string();
    }
    let step = 10_u64.pow(count.ilog10() - 2);
    let digits = ((count + step / 2) / step * step).to_string();
    let (thousands, whole) = ((digits.len() - 1) / 3, (digits.len() - 1) % 3 + 1);
    let point = if whole < 3 { "." } else { "" };
    let (unit, _) = UNITS[thousands - 1];
    format!("{}{point}{}{unit}", &digits[..whole], &digits[whole..3])
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

#[test]
fn long_counts_are_rounded_to_three_digits() {
    for (count, expected) in [
        (99_999, "99999"),
        (100_499, "100k"),
        (999_500, "1.00M"),
        (12_750_000, "12.8M"),
        (4_321_000_000, "4.32G"),
        (81_394_671_592_864, "81.4T"),
    ] {
        assert_eq!(label(count), expected);
    }
}
