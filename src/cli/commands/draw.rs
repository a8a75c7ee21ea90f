//! `draw`: boards as they are, or each with its first answer, numbered on one sheet or on a page
//! to play on.

use super::Command;
use crate::input::{self, Options};
use crate::output::pictures::{self, Figure, MAX_FIGURES, Medium, Purpose, Sheet};
use crate::output::{Output, no_answer, notation};
use crate::run::threads::Threads;
use crate::shared::arguments::Arguments;
use crate::shared::drawing::{Drawing, Question};
use crate::shared::failure::{Failure, Result};
use queentab::Cell;
use std::cell::RefCell;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    /// It needs no sheet: each grid is printed as it is read.
    Grid,
    Sheet(Medium),
    Play,
}

const FORMATS: [(&str, Format); 4] = [
    ("grid", Format::Grid),
    ("svg", Format::Sheet(Medium::Svg)),
    ("html", Format::Sheet(Medium::Html)),
    ("play", Format::Play),
];

pub const COMMAND: Command = Command {
    name: "draw",
    help: include_str!("../help/draw.txt"),
    run,
};

fn run(arguments: &Arguments, output: &mut Output, _: Threads) -> Result {
    let format = format(arguments)?;
    let has_answers = arguments.has("--answers");
    let question = (has_answers || arguments.has("--pairs")).then(|| super::question(arguments));
    let options = Options::parse(arguments, question)?;

    let output = RefCell::new(output);
    let (mut figures, mut number) = (Vec::<Figure>::new(), 0_u64);
    let mut hardest = None;
    let flush = |_| output.borrow_mut().flush();
    let read = input::read_boards(&arguments.operands, &options, &flush, |file, batch| {
        let output = &mut **output.borrow_mut();
        for given in batch.drawings() {
            if figures.len() == MAX_FIGURES {
                return Err(Failure::Refused(format!(
                    "a sheet holds at most {MAX_FIGURES} boards, so the rest are left out"
                )));
            }
            number += 1;
            let mut figure = unsolved(given, question, number, file);
            if format == Format::Play && figure.is_mixed() {
                let cause = "has a Q beside a B or a W, so it is neither game";
                return Err(Failure::Refused(format!("board {number} {cause}")));
            }
            let mut note = has_answers
                .then(|| solve(&mut figure, options.base))
                .flatten();
            if format == Format::Grid {
                output.text(grid(&figure, options.base, number == 1))?;
            } else {
                if let Some(level) = figure.level() {
                    figure.caption += &format!(": {level}");
                    hardest = hardest.max(Some(level));
                } else if format == Format::Play {
                    figure.caption += ": no level";
                    note = Some("no level, so the page cannot reason it out".into());
                }
                figures.push(figure);
            }
            if let Some(note) = note {
                output.note(None, format_args!("board {number} has {note}"))?;
            }
        }
        Ok(())
    });
    // The boards before a bad one are still drawn.
    if figures.is_empty() && read.is_err() {
        return read;
    }
    let (purpose, heading) = match has_answers {
        _ if figures.is_empty() => (Purpose::List, "No boards"),
        true => (Purpose::Key, "Queens: answers"),
        false => (Purpose::Worksheet(hardest), "Queens: puzzles"),
    };
    let of_key = if matches!(purpose, Purpose::Key) {
        ": answers"
    } else {
        ""
    };
    let title = arguments.value("--title");
    let sheet = Sheet {
        heading: title.map_or(heading.into(), |title| {
            format!("{}{of_key}", title.display())
        }),
        remark: None,
        figures,
        base: options.base,
    };
    let text = match format {
        Format::Grid => return read,
        Format::Sheet(medium) => sheet.render_as(purpose, medium),
        Format::Play if sheet.figures.is_empty() => sheet.render(Medium::Html),
        Format::Play => pictures::page_to_play(&sheet),
    };
    read.and(output.borrow_mut().text(text))
}

fn format(arguments: &Arguments) -> Result<Format> {
    let refusal = match arguments
        .choice("--format", &FORMATS)?
        .unwrap_or(Format::Grid)
    {
        Format::Grid if arguments.has("--title") => "--title needs --format svg, html or play",
        Format::Play if arguments.has("--answers") => "--format play does not go with --answers",
        format => return Ok(format),
    };
    Err(Failure::Refused(refusal.into()))
}

/// Where no question is asked, the colours of the given queens tell which rules hold.
fn unsolved(given: Drawing, question: Option<Question>, number: u64, file: Option<&str>) -> Figure {
    let question = question.unwrap_or(if given.has(&[Cell::Black, Cell::White]) {
        Question::Pairs
    } else {
        Question::Solutions
    });
    Figure {
        given,
        found: None,
        question,
        caption: format!("Board {number}"),
        file: file.filter(|&file| file != "<stdin>").map(String::from),
    }
}

/// Adds the first answer. If there is none, it says so in the caption, and gives a note.
fn solve(figure: &mut Figure, base: usize) -> Option<String> {
    figure.found = figure.answers(1).pop();
    if figure.found.is_some() {
        return None;
    }
    let question = figure.question;
    let reason = no_answer::reason(&figure.given, question, base);
    figure.caption += &format!(": no {}", question.noun());
    Some(no_answer::note(question, reason.as_deref()))
}

/// The caption is a comment, so that the grids can be read again.
fn grid(figure: &Figure, base: usize, is_first: bool) -> String {
    let gap = if is_first { "" } else { "\n" };
    let file = figure
        .file
        .as_ref()
        .map_or(String::new(), |file| format!(" ({file})"));
    let cells = notation::numbered_grid(&figure.drawn(), base);
    format!("{gap}# {}{file}\n{cells}", figure.caption)
}
