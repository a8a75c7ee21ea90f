//! `draw`: boards as they are, or each with its first answer, numbered on one sheet.

use super::Command;
use crate::input::{self, Options};
use crate::output::pictures::{Figure, MAX_FIGURES, Medium, Sheet};
use crate::output::{Output, no_answer, notation};
use crate::run::threads::Threads;
use crate::shared::arguments::Arguments;
use crate::shared::drawing::{Drawing, Found, Question};
use crate::shared::failure::{Failure, Result};
use queentab::Cell;
use std::cell::RefCell;

/// Grids need no sheet: each is printed as it is read.
const FORMATS: [(&str, Option<Medium>); 3] = [
    ("grid", None),
    ("svg", Some(Medium::Svg)),
    ("html", Some(Medium::Html)),
];

pub const COMMAND: Command = Command {
    name: "draw",
    options: &["--answers", "--pairs", "--format=", "--invert"],
    help: include_str!("../help/draw.txt"),
    run,
};

fn run(arguments: &Arguments, output: &mut Output, _: Threads) -> Result {
    let medium = arguments.choice("--format", &FORMATS)?.flatten();
    let has_answers = arguments.has("--answers");
    let question = (has_answers || arguments.has("--pairs")).then(|| super::question(arguments));
    let options = Options::parse(arguments, question)?;

    let output = RefCell::new(output);
    let (mut figures, mut number) = (Vec::<Figure>::new(), 0_u64);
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
            let note = has_answers
                .then(|| solve(&mut figure, options.base))
                .flatten();
            match medium {
                Some(_) => figures.push(figure),
                None => output.text(grid(&figure, options.base, number == 1))?,
            }
            if let Some(note) = note {
                output.note(None, format_args!("board {number} has {note}"))?;
            }
        }
        Ok(())
    });
    // The boards before a bad one are still drawn.
    if let Some(medium) = medium.filter(|_| read.is_ok() || !figures.is_empty()) {
        let heading = match has_answers {
            _ if figures.is_empty() => "No boards",
            true => "Queens: answers",
            false => "Queens: puzzles",
        };
        let sheet = Sheet {
            heading: heading.into(),
            remark: None,
            figures,
            base: options.base,
        };
        return read.and(output.borrow_mut().text(sheet.render(medium)));
    }
    read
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
    let (given, question) = (figure.given, figure.question);
    let reason = no_answer::reason(&given, question, base);
    figure.found = match question {
        _ if reason.is_some() => None,
        Question::Solutions => given.board().solutions().next().map(Found::Solution),
        Question::Pairs => given
            .boards()
            .pairs()
            .next()
            .map(|(black, white)| Found::Pair(black, white)),
    };
    if figure.found.is_some() {
        return None;
    }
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
