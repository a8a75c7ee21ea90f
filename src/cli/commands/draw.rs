//! `draw`: boards as they are, or each with its first answer, numbered on one sheet or on a page
//! to play on.

use super::Command;
use crate::input::{self, Options};
use crate::output::pictures::{self, Figure, MAX_FIGURES, Medium, Purpose, Sheet};
use crate::output::{Output, file, no_answer, notation};
use crate::run::threads::Threads;
use crate::shared::arguments::Arguments;
use crate::shared::drawing::{Drawing, Question};
use crate::shared::failure::{Failure, Result};
use queentab::Cell;

#[derive(Clone, Copy, PartialEq)]
enum Format {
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

/// Nothing is written until all the boards are read: a sheet that lacks some would look whole.
fn run(arguments: &Arguments, output: &mut Output, _: Threads) -> Result {
    let format = format(arguments)?;
    let has_answers = arguments.has("--answers");
    let question = (has_answers || arguments.has("--pairs")).then(|| super::question(arguments));
    let options = Options::parse(arguments, question)?;
    let (operands, base) = (&arguments.operands, options.base);

    let (mut grids, mut figures, mut notes) = (Vec::new(), Vec::new(), Vec::new());
    let mut hardest = None;
    input::read_boards(operands, &options, &|_| Ok(()), |file, batch| {
        for given in batch.drawings() {
            let number = grids.len() + figures.len() + 1;
            let mut figure = unsolved(given, question, number, file);
            let mut note = has_answers.then(|| solve(&mut figure, base)).flatten();
            if format == Format::Grid {
                grids.push(grid(&figure, base));
            } else if number > MAX_FIGURES {
                let cause = format!("a sheet holds at most {MAX_FIGURES} boards");
                return Err(Failure::Refused(cause));
            } else if format == Format::Play && figure.is_mixed() {
                let cause = "has a Q beside a B or a W, so it is neither game";
                return Err(Failure::Refused(format!("board {number} {cause}")));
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
            notes.extend(note.map(|note| format!("board {number} has {note}")));
        }
        Ok(())
    })?;

    let title = arguments.value("--title").map(|it| it.to_string_lossy());
    let title = title.filter(|title| !title.trim().is_empty());
    let (purpose, heading) = match (has_answers, title.as_deref()) {
        (_, title) if figures.is_empty() => (Purpose::List, title.unwrap_or("No boards").into()),
        (true, title) => (
            Purpose::Key,
            format!("{}: answers", title.unwrap_or("Queens")),
        ),
        (false, title) => (
            Purpose::Worksheet(hardest),
            title.unwrap_or("Queens: puzzles").into(),
        ),
    };
    let sheet = Sheet {
        heading,
        remark: None,
        figures,
        base,
    };
    let text = match format {
        Format::Grid => grids.join("\n"),
        Format::Sheet(medium) => sheet.render_as(purpose, medium),
        Format::Play if sheet.figures.is_empty() => sheet.render(Medium::Html),
        Format::Play => pictures::page_to_play(&sheet),
    };
    file::write(arguments.value("--output"), operands, &text, output)?;
    notes.iter().try_for_each(|note| output.note(None, note))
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
fn unsolved(
    given: Drawing,
    question: Option<Question>,
    number: usize,
    file: Option<&str>,
) -> Figure {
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
fn grid(figure: &Figure, base: usize) -> String {
    let file = figure
        .file
        .as_ref()
        .map_or(String::new(), |file| format!(" ({file})"));
    let cells = notation::numbered_grid(&figure.drawn(), base);
    format!("# {}{file}\n{cells}", figure.caption)
}
