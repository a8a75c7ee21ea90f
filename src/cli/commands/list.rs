//! `list`: the solutions or pairs of one board, in lexicographic order.

use super::Command;
use crate::arguments::Arguments;
use crate::drawing::{Drawing, Question};
use crate::failure::{Failure, Result};
use crate::output::Output;
use crate::progress::Progress;
use crate::threads::Threads;
use crate::{solve, svg};
use queentab::Cell;
use queentab::internal::{self, Packed};
use queentab::{BoardPair, Placement};

const MAX_SHEET: usize = 1000;
/// How many white placements one job tries against a black one.
const WHITES_PER_JOB: usize = 1 << 14;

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
        skip,
        limit,
        printed: 0,
        sheet: Vec::new(),
        output,
    };
    let listed = match question {
        _ if limit == 0 => Ok(()),
        Question::Pairs => list_pairs(&drawing.boards(), threads, progress, |black, whites| {
            printer.print(Some(black), whites)
        }),
        Question::Solutions if arguments.has("--unique") => {
            let group = drawing.symmetries();
            solve::list_solutions(&drawing.board(), threads, progress, |found| {
                let leaders = found
                    .iter()
                    .copied()
                    .filter(|&placement| group.leads(drawing.size(), placement));
                printer.print(None, &leaders.collect::<Vec<_>>())
            })
        }
        Question::Solutions => {
            solve::list_solutions(&drawing.board(), threads, progress, |found| {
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

/// Gives `take` each black placement with its white partners, some at a time.
///
/// White is searched once. The first black placement is paired while that search fills the table,
/// so that the first pairs come at once, and the others are paired by filtering the table.
fn list_pairs(
    boards: &BoardPair,
    threads: Threads,
    progress: Progress,
    mut take: impl FnMut(Packed, &[Packed]) -> Result,
) -> Result {
    let size = boards.black().size();
    let partners = |black: Packed, whites: &[Packed]| -> Vec<Packed> {
        let black = internal::placement(size, black);
        whites
            .iter()
            .copied()
            .filter(|&white| black.is_disjoint(&internal::placement(size, white)))
            .collect()
    };
    let mut table: Option<Vec<Packed>> = None;
    // The share that is done follows the black search, and the work within one step shows none.
    let unseen = progress.between(0.0, 0.0);
    let (total, mut done) = (std::cell::OnceCell::new(), 0.0);
    solve::list_solutions(&boards.black(), threads, unseen, |mut blacks| {
        if table.is_none()
            && let Some((&first, later)) = blacks.split_first()
        {
            let table = table.insert(Vec::new());
            solve::list_solutions(&boards.white(), threads, unseen, |whites| {
                take(first, &partners(first, whites))?;
                solve::append(table, whites)
            })?;
            blacks = later;
        }
        let whites: Vec<&[Packed]> = table
            .iter()
            .flat_map(|table| table.chunks(WHITES_PER_JOB))
            .collect();
        let work = |job: usize| {
            let black = blacks[job / whites.len()];
            (black, partners(black, whites[job % whites.len()]))
        };
        if blacks.is_empty() {
            return Ok(());
        }
        let before = done;
        done +=
            blacks.len() as f64 / *total.get_or_init(|| boards.black().count_solutions()) as f64;
        threads.run(
            blacks.len() * whites.len(),
            progress.between(before, done),
            work,
            |(black, found)| take(black, &found),
        )
    })
}

struct Printer<'a, 'o> {
    drawing: Drawing,
    format: Format,
    /// How many are still to be skipped.
    skip: u64,
    limit: u64,
    printed: u64,
    sheet: Vec<Drawing>,
    output: &'a mut Output<'o>,
}

impl Printer<'_, '_> {
    /// Prints solutions, or with `black`, its pairs with each of these.
    fn print(&mut self, black: Option<Packed>, placements: &[Packed]) -> Result {
        let skipped = self.skip.min(placements.len() as u64);
        self.skip -= skipped;
        let size = self.drawing.size();
        let black = black.map(|black| internal::placement(size, black));
        for &placement in &placements[skipped as usize..] {
            self.print_one(black, internal::placement(size, placement))?;
            self.printed += 1;
            if self.printed == self.limit {
                return Err(Failure::Enough);
            }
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
