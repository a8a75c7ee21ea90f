//! `list`: the solutions or pairs of one board, in lexicographic order or at random.

mod selection;

use super::Command;
use crate::input::{self, Options};
use crate::output::pictures::{Figure, MAX_FIGURES, Medium, Sheet};
use crate::output::{Output, no_answer, notation};
use crate::run::threads::Threads;
use crate::shared::arguments::Arguments;
use crate::shared::drawing::{Drawing, Found};
use crate::shared::failure::{Failure, Place, Result, counted};
use selection::Selection;
use std::hint::black_box;

/// About the memory that a large board takes while its sheet is put together.
const BYTES_PER_FIGURE: usize = 32 << 10;

#[derive(Clone, Copy)]
enum Format {
    Columns,
    Grid,
    Json,
    Sheet(Medium),
}

const FORMATS: [(&str, Format); 5] = [
    ("columns", Format::Columns),
    ("grid", Format::Grid),
    ("json", Format::Json),
    ("svg", Format::Sheet(Medium::Svg)),
    ("html", Format::Sheet(Medium::Html)),
];

pub const COMMAND: Command = Command {
    name: "list",
    help: include_str!("../../help/list.txt"),
    run,
};

fn run(arguments: &Arguments, output: &mut Output, threads: Threads) -> Result {
    let format = arguments
        .choice("--format", &FORMATS)?
        .unwrap_or(Format::Columns);
    let selection = Selection::parse(arguments, threads)?;
    let options = Options::parse(arguments, Some(selection.question))?;
    let (drawing, place) = input::only_board(&arguments.operands, &options)?;

    let (place, base) = (place.as_ref(), options.base);
    let progress = output.bar.restart();
    progress.pulse_during(|| list(&selection, &drawing, place, format, base, output))
}

fn list(
    selection: &Selection,
    drawing: &Drawing,
    place: Option<&Place>,
    format: Format,
    base: usize,
    output: &mut Output,
) -> Result {
    let (question, window) = (selection.question, selection.window);
    let reason = no_answer::reason(drawing, question, base);
    let (progress, mut figures) = (output.bar.whole(), Vec::new());
    // Each format gets a loop of its own, since a line takes only nanoseconds.
    let listed = match format {
        _ if reason.is_some() => 0,
        Format::Columns => selection.list(drawing, progress, |found| {
            output.lines(|line| notation::answer(line, found, base as u8, notation::COLUMNS))
        })?,
        Format::Json => selection.list(drawing, progress, |found| {
            output.lines(|line| notation::answer(line, found, base as u8, notation::JSON))
        })?,
        Format::Grid => {
            let mut is_first = true;
            selection.list(drawing, progress, |found| {
                let is_first = std::mem::take(&mut is_first);
                output.lines(|text| notation::grid(text, &drawing.solved(found), is_first))
            })?
        }
        Format::Sheet(_) => selection.list(drawing, progress, |found| {
            add_figure(&mut figures, selection, drawing, found)
        })?,
    };

    // How many there are in all, where the list itself tells, or a note needs it.
    let total = match listed {
        _ if reason.is_some() => Some(0),
        _ if listed == window.limit => None,
        0 if window.skip > 0 => Some(selection.count(drawing, progress.next_stage())?),
        _ => Some(window.skip + listed),
    };
    let note = total.filter(|_| listed == 0).map(|total| match total {
        0 => no_answer::note(question, reason.as_deref()),
        _ => format!(
            "--skip {} is past the end: the board has {}",
            window.skip,
            counted(total, selection.noun())
        ),
    });
    if let Format::Sheet(medium) = format {
        let total = match total {
            None if selection.is_quick_to_count(drawing) => {
                Some(selection.count(drawing, progress.next_stage())?)
            }
            known => known,
        };
        let remark = if total == Some(0) { &reason } else { &note };
        let sheet = Sheet {
            heading: heading(selection, drawing.size(), listed, total),
            remark: remark.as_deref().map(no_answer::sentence),
            figures,
            base,
        };
        // The text of a sheet grows with no check, so the room for it is tried first.
        black_box(&mut Vec::<u8>::new()).try_reserve(BYTES_PER_FIGURE * sheet.figures.len())?;
        output.text(sheet.render(medium))?;
    }
    note.filter(|_| window.limit > 0)
        .map_or(Ok(()), |note| output.note(place, note))
}

fn add_figure(
    figures: &mut Vec<Figure>,
    selection: &Selection,
    drawing: &Drawing,
    found: Found,
) -> Result {
    if figures.len() == MAX_FIGURES {
        return Err(Failure::Refused(format!(
            "a sheet holds at most {MAX_FIGURES} boards; \
             choose some with --limit and --skip, or --random"
        )));
    }
    figures.try_reserve(1)?;
    figures.push(Figure {
        given: *drawing,
        found: Some(found),
        question: selection.question,
        caption: (selection.window.skip + figures.len() as u64 + 1).to_string(),
        file: None,
    });
    Ok(())
}

/// Says which part of the whole list a sheet shows.
fn heading(selection: &Selection, size: usize, listed: u64, total: Option<u64>) -> String {
    let (noun, skip, is_random) = (
        selection.noun(),
        selection.window.skip,
        selection.is_random(),
    );
    let how = if is_random { ", at random" } else { "" };
    let part = match total {
        Some(0) => return format!("No {}s", selection.question.noun()),
        Some(total) if listed == total => counted(total, noun),
        Some(total) => format!("{listed} of {}{how}", counted(total, noun)),
        None if is_random => counted(listed, noun) + how,
        None if listed == 0 => format!("none of its {noun}s"),
        None if skip > 0 => format!("{} after the first {skip}", counted(listed, noun)),
        None if listed == 1 => format!("the first {noun}"),
        None => format!("the first {listed} {noun}s"),
    };
    format!("{size}×{size} board: {part}")
}
