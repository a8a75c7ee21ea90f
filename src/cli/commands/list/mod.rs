//! `list`: the solutions or pairs of one board, in lexicographic order or at random.

mod at_random;
mod in_order;
mod selection;

use crate::arguments::Arguments;
use crate::drawing::{Found, Question};
use crate::failure::{Failure, Result, counted, refuse};
use crate::output::pictures::{Figure, MAX_FIGURES, Medium, Purpose, Sheet};
use crate::output::{Output, no_answer, notation};
use crate::run::memory::try_room;
use crate::run::threads::Threads;
use selection::Selection;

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

pub fn run(arguments: &Arguments, output: &mut Output, threads: Threads) -> Result {
    let format = arguments.format(&FORMATS)?;
    let selection = Selection::read(arguments, threads, output.bar.whole())?;
    let progress = output.bar.restart();
    progress.pulse_during(|| list(&selection, format, output))
}

fn list(selection: &Selection, format: Format, output: &mut Output) -> Result {
    let (drawing, question, base) = (&selection.drawing, selection.question, selection.base);
    let (skip, limit) = (selection.skip, selection.limit);
    let reason = no_answer::reason(drawing, question, base);
    let (mut figures, mut is_first) = (Vec::new(), true);
    // Each format gets a loop of its own, since a line takes only nanoseconds.
    let listed = match format {
        _ if reason.is_some() => 0,
        Format::Columns => for_each(selection, |found| {
            output.lines(|line| notation::answer(line, found, base as u8, notation::COLUMNS))
        })?,
        Format::Json => for_each(selection, |found| {
            output.lines(|line| notation::answer(line, found, base as u8, notation::JSON))
        })?,
        Format::Grid => for_each(selection, |found| {
            let is_first = std::mem::take(&mut is_first);
            output.lines(|text| notation::grid(text, &drawing.solved(found), is_first))
        })?,
        Format::Sheet(_) => for_each(selection, |found| {
            if figures.len() == MAX_FIGURES {
                let advice = "choose some with --limit and --skip, or --random";
                refuse!("a sheet holds at most {MAX_FIGURES} boards; {advice}");
            }
            figures.try_reserve(1)?;
            figures.push(Figure {
                given: *drawing,
                found: Some(found),
                question,
                caption: (skip + figures.len() as u64 + 1).to_string(),
                file: None,
            });
            Ok(())
        })?,
    };

    // How many there are in all, where the list itself tells, or a note needs it.
    let total = match listed {
        _ if reason.is_some() => Some(0),
        _ if listed == limit => None,
        0 if skip > 0 => Some(selection.count()?),
        _ => Some(skip + listed),
    };
    let note = total.filter(|_| listed == 0).map(|total| {
        let all = counted(total, selection.noun());
        match total {
            0 => no_answer::note(question, reason.as_deref()),
            _ => format!("--skip {skip} is past the end: the board has {all}"),
        }
    });
    if let Format::Sheet(medium) = format {
        let total = match total {
            None if selection.is_quick_to_count() => Some(selection.count()?),
            known => known,
        };
        let remark = if total == Some(0) { &reason } else { &note };
        // The text of a sheet grows with no check, so the room for it is tried first.
        try_room::<u8>(BYTES_PER_FIGURE * figures.len())?;
        let sheet = Sheet {
            purpose: Purpose::List,
            heading: heading(selection, listed, total),
            remark: remark.as_deref().map(no_answer::sentence),
            figures,
            base,
        };
        output.text(sheet.render(medium))?;
    }
    note.filter(|_| limit > 0)
        .map_or(Ok(()), |note| output.note(selection.place.as_ref(), note))
}

/// Gives `take` each answer that is selected, and says how many there were.
fn for_each(selection: &Selection, mut take: impl FnMut(Found) -> Result) -> Result<u64> {
    let (limit, mut listed) = (selection.limit, 0);
    // Each way of listing goes on until this stops it.
    let take = |found: Found| {
        take(found)?;
        listed += 1;
        (listed < limit).then_some(()).ok_or(Failure::Enough)
    };
    let outcome = match (selection.question, selection.seed) {
        _ if limit == 0 => Ok(()),
        _ if selection.is_unique => {
            let all = selection.drawing.unique_solutions();
            in_order::past(selection.skip, all)
                .map(Found::Solution)
                .try_for_each(take)
        }
        (Question::Solutions, None) => in_order::solutions(selection, take),
        (Question::Pairs, None) => in_order::pairs(selection, take),
        (Question::Solutions, Some(seed)) => at_random::solutions(selection, seed, take),
        (Question::Pairs, Some(seed)) => at_random::pairs(selection, seed, take),
    };
    match outcome {
        Err(Failure::Enough) if listed == limit => Ok(listed),
        outcome => outcome.map(|()| listed),
    }
}

/// Says which part of the whole list a sheet shows.
fn heading(selection: &Selection, listed: u64, total: Option<u64>) -> String {
    let (noun, skip, size) = (selection.noun(), selection.skip, selection.drawing.size());
    let is_random = selection.seed.is_some();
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
