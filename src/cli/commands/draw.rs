//! `draw`: boards as they are, or each with its first answer, numbered on one sheet or on a page
//! to play on.

use crate::arguments::Arguments;
use crate::drawing::Question;
use crate::failure::{Result, refuse};
use crate::input::{self, Options};
use crate::output::pictures::{self, Figure, MAX_FIGURES, Medium, Purpose, Sheet};
use crate::output::{Output, file, no_answer, notation};
use crate::run::threads::Threads;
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

/// Nothing is written until all the boards are read: a sheet that lacks some would look whole.
pub fn run(arguments: &Arguments, output: &mut Output, _: Threads) -> Result {
    let (format, has_answers) = (arguments.format(&FORMATS)?, arguments.has("--answers"));
    let path = arguments
        .value("--output")
        .unwrap_or_default()
        .to_string_lossy();
    let names_page = path.ends_with(".html") || path.ends_with(".svg");
    if format == Format::Grid && arguments.has("--title") {
        refuse!("--title needs --format svg, html or play");
    } else if names_page && !arguments.has("--format") {
        refuse!("the default is plain text; for this file, add --format svg, html or play");
    } else if format == Format::Play && has_answers {
        refuse!("--format play does not go with --answers");
    }
    let question = (has_answers || arguments.has("--pairs")).then(|| super::question(arguments));
    let options = Options::parse(arguments, question)?;
    let (operands, base) = (&arguments.operands, options.base);

    let (mut grids, mut figures, mut notes) = (Vec::new(), Vec::new(), Vec::new());
    let mut hardest = None;
    input::read_boards(operands, &options, &|_| Ok(()), |file, batch| {
        for given in batch.drawings() {
            let number = grids.len() + figures.len() + 1;
            let mut figure = Figure {
                given,
                found: None,
                // Without `--pairs` or `--answers`, a given `B` or `W` means two colours.
                question: question.unwrap_or(match given.has(&[Cell::Black, Cell::White]) {
                    true => Question::Pairs,
                    false => Question::Solutions,
                }),
                caption: format!("Board {number}"),
                file: file.filter(|&file| file != "<stdin>").map(String::from),
            };
            let mut note = has_answers.then(|| solve(&mut figure, base)).flatten();
            if format == Format::Grid {
                grids.push(grid(&figure, base));
            } else if number > MAX_FIGURES {
                refuse!("a sheet holds at most {MAX_FIGURES} boards");
            } else if format == Format::Play && figure.is_mixed() {
                refuse!("board {number} has a Q beside a B or a W, so it is neither game");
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
    let titled = |default: &'static str| title.as_deref().unwrap_or(default).to_owned();
    let (purpose, heading) = match has_answers {
        _ if figures.is_empty() => (Purpose::List, titled("No boards")),
        true => (Purpose::Key, titled("Queens") + ": answers"),
        false => (Purpose::Worksheet(hardest), titled("Queens: puzzles")),
    };
    let sheet = Sheet {
        purpose,
        heading,
        remark: None,
        figures,
        base,
    };
    let text = match format {
        Format::Grid => grids.join("\n"),
        Format::Sheet(medium) => sheet.render(medium),
        Format::Play if sheet.figures.is_empty() => sheet.render(Medium::Html),
        Format::Play => pictures::page_to_play(&sheet),
    };
    file::write(arguments.value("--output"), operands, &text, output)?;
    notes.iter().try_for_each(|note| output.note(None, note))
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
    let file = figure.file.iter().map(|file| format!(" ({file})"));
    let cells = notation::numbered_grid(&figure.drawn(), base);
    format!("# {}{}\n{cells}", figure.caption, String::from_iter(file))
}
