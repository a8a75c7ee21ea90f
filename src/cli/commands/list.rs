//! `list`: the solutions or pairs of one board, in lexicographic order.

use super::Command;
use crate::arguments::Arguments;
use crate::drawing::{Drawing, Question};
use crate::failure::{Failure, Result};
use crate::output::Output;
use crate::threads::Threads;
use crate::{listing, svg};
use queentab::Cell;
use queentab::Placement;

const MAX_SHEET: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Columns,
    Grid,
    Json,
    Svg,
}

pub const COMMAND: Command = Command {
    name: "list",
    options: &[
        "--pairs",
        "--unique",
        "--skip=",
        "--limit=",
        "--format=",
        "--invert",
        "--threads=",
    ],
    help: include_str!("../help/list.txt"),
    run,
};

fn run(arguments: &Arguments, output: &mut Output, threads: Threads) -> Result {
    use Format::*;
    arguments.keep_apart("--unique", &["--pairs"])?;
    let format = arguments.choice(
        "--format",
        &[
            ("columns", Columns),
            ("grid", Grid),
            ("json", Json),
            ("svg", Svg),
        ],
    )?;
    let skip = arguments.number("--skip", 0)?.unwrap_or(0);
    let limit = arguments.number("--limit", 0)?.unwrap_or(u64::MAX);
    let (drawing, question) = super::only_board("list", arguments)?;

    let progress = output.bar.restart();
    let mut printer = Printer {
        drawing,
        format: format.unwrap_or(Columns),
        limit,
        printed: 0,
        sheet: Vec::new(),
        output,
    };
    let window = listing::Window { skip, limit };
    let listed = match question {
        _ if limit == 0 => Ok(()),
        Question::Pairs => listing::pairs(&drawing.boards(), window, progress, |black, white| {
            printer.print(Some(black), white)
        }),
        Question::Solutions if arguments.has("--unique") => window
            .past_skipped(drawing.unique_solutions())
            .try_for_each(|found| printer.print(None, found)),
        Question::Solutions => {
            listing::solutions(&drawing.board(), window, threads, progress, |found| {
                printer.print(None, found)
            })
        }
    };
    match listed {
        Ok(()) | Err(Failure::Enough) if printer.format == Svg => {
            printer
                .output
                .text(svg::sheet(&printer.sheet, skip, question))
        }
        _ => listed,
    }
}

struct Printer<'a, 'o> {
    drawing: Drawing,
    format: Format,
    limit: u64,
    printed: u64,
    sheet: Vec<Drawing>,
    output: &'a mut Output<'o>,
}

impl Printer<'_, '_> {
    /// Prints a solution, or with `black`, a pair.
    fn print(&mut self, black: Option<Placement>, last: Placement) -> Result {
        self.print_one(black, last)?;
        self.printed += 1;
        if self.printed == self.limit {
            return Err(Failure::Enough);
        }
        Ok(())
    }

    fn print_one(&mut self, black: Option<Placement>, last: Placement) -> Result {
        let drawn = || match black {
            Some(black) => self
                .drawing
                .with(black, Cell::Black)
                .with(last, Cell::White),
            None => self.drawing.with(last, Cell::Queen),
        };
        match (self.format, black) {
            (Format::Columns, None) => self
                .output
                .lines(|line| columns(line, "", last, b' ', "\n")),
            (Format::Json, None) => self
                .output
                .lines(|line| columns(line, r#"{"columns":["#, last, b',', "]}\n")),
            (Format::Columns, Some(black)) => self.output.lines(|line| {
                columns(line, "", black, b' ', "");
                columns(line, " | ", last, b' ', "\n");
            }),
            (Format::Json, Some(black)) => self.output.lines(|line| {
                columns(line, r#"{"black":["#, black, b',', "]");
                columns(line, r#","white":["#, last, b',', "]}\n");
            }),
            (Format::Grid, _) => {
                let (drawn, is_first) = (drawn(), self.printed == 0);
                self.output.lines(|text| grid(text, &drawn, is_first))
            }
            (Format::Svg, _) if self.sheet.len() == MAX_SHEET => Err(Failure::Refused(format!(
                "a sheet holds at most {MAX_SHEET} boards; choose some with --limit and --skip"
            ))),
            (Format::Svg, _) => {
                self.sheet.push(drawn());
                Ok(())
            }
        }
    }
}

/// The columns, counted from 1, between `before` and `after`.
#[inline(always)]
fn columns(line: &mut Vec<u8>, before: &str, placement: Placement, separator: u8, after: &str) {
    let (mut text, mut len) = ([0; 64], 0);
    for number in placement.columns().map(|column| column as u8 + 1) {
        // The tens digit is always written, and is overwritten if there is none.
        text[len] = b'1';
        len += usize::from(number >= 10);
        text[len..len + 2].copy_from_slice(&[b'0' + number % 10, separator]);
        len += 2;
    }
    for piece in [before.as_bytes(), &text[..len - 1], after.as_bytes()] {
        line.extend_from_slice(piece);
    }
}

fn grid(text: &mut Vec<u8>, drawing: &Drawing, is_first: bool) {
    text.extend((!is_first).then_some(b'\n'));
    for (_, column, cell) in drawing.cells() {
        text.push(cell.symbol() as u8);
        text.extend((column + 1 == drawing.size()).then_some(b'\n'));
    }
}
