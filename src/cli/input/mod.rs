//! The one reader of sizes, boards and answers. Each stage imports only those above it.
//!
//! | Stage | Files | Gives |
//! |---|---|---|
//! | bytes to text | `utf16`, `text`, `cursor` | lines of plain characters |
//! | text to classified lines | `symbols`, `tokens`, `labels`, `line_kind` | each line's words and kind |
//! | what is asked for | `limit`, `marking`, `options` | the options that name a form |
//! | lines in turn | `lines`, `titles` | those that say something, and notes on the others |
//! | lines to cells | `grid`, `lists`, `coordinates` | the cells of one board |
//! | lines to cases | `sizes`, `records`, `boards`, `answers`, `cases` | what the commands take |
//!
//! `fast_path` takes clean text straight from the first stage, and leaves all else to the others.
//! `docs/input.md` gives the rules.

mod answers;
mod boards;
mod cases;
mod coordinates;
mod cursor;
mod fast_path;
mod grid;
mod labels;
mod limit;
mod line_kind;
mod lines;
mod lists;
mod marking;
mod options;
mod records;
mod sizes;
mod symbols;
#[cfg(test)]
mod tests;
mod text;
mod titles;
mod tokens;
mod utf16;

pub use answers::Answer;
pub use marking::{Form, Marking};
pub use options::Options;

use crate::shared::drawing::Drawing;
use crate::shared::failure::{Failure, Place, Result};
use crate::shared::listed_board::ListedBoard;
use answers::Answers;
use boards::Boards;
use cases::Cases;
use fast_path::Clean;
use lines::Lines;
use sizes::Sizes;
use std::ffi::{OsStr, OsString};
use text::{BeforeRead, Text};
use titles::Due;

/// One board, or a run of one size within the tables, in the library's mask layout.
pub enum Batch<'a> {
    One(&'a Drawing),
    Masks {
        size: usize,
        blocked: &'a [u64],
    },
    /// A board past 16×16. Only a command that has called `Options::up_to` gets one.
    Wide(&'a ListedBoard),
}

impl Batch<'_> {
    pub fn drawings(&self) -> Vec<Drawing> {
        match *self {
            Batch::One(drawing) => vec![*drawing],
            Batch::Masks { size, blocked } => blocked
                .iter()
                .map(|&mask| Drawing::from_mask(size, mask))
                .collect(),
            Batch::Wide(_) => unreachable!("a command that takes wide boards matches them first"),
        }
    }
}

/// Gives `visit` a board, as a drawing if it is small enough.
fn visit_listed(board: &ListedBoard, visit: impl FnOnce(Batch) -> Result) -> Result {
    let drawing = board.drawing();
    visit(drawing.as_ref().map_or(Batch::Wide(board), Batch::One))
}

enum Operand<'a> {
    /// The open board of a size.
    Size(usize),
    /// A file, or `-` for standard input.
    File(&'a OsStr),
}

/// The meaning of each word. No word means standard input.
fn operands<'a>(
    words: &'a [OsString],
    options: &Options,
) -> impl Iterator<Item = Result<Operand<'a>>> {
    let default = words.is_empty().then_some(OsStr::new("-"));
    let words = words.iter().map(OsString::as_os_str).chain(default);
    words.map(|word| match word.to_str() {
        Some(text) if tokens::is_number(text.strip_prefix('-').unwrap_or(text)) => {
            let size = options.limit.size(text).map_err(Failure::Refused)?;
            Ok(Operand::Size(size))
        }
        _ => Ok(Operand::File(word)),
    })
}

/// Gives `visit` the sizes of the operands, some at a time.
pub fn read_sizes(
    words: &[OsString],
    options: &Options,
    before_read: BeforeRead,
    mut visit: impl FnMut(&[u8]) -> Result,
) -> Result {
    operands(words, options).try_for_each(|operand| match operand? {
        Operand::Size(size) => visit(&[size as u8]),
        Operand::File(path) => sizes_of(Text::open(path, before_read)?, options, &mut visit),
    })
}

/// Gives `visit` the boards of the operands, each batch with the name of its file if it has one.
pub fn read_boards(
    words: &[OsString],
    options: &Options,
    before_read: BeforeRead,
    mut visit: impl FnMut(Option<&str>, Batch) -> Result,
) -> Result {
    operands(words, options).try_for_each(|operand| match operand? {
        Operand::Size(size) => {
            visit_listed(&options.open_listed(size)?, |batch| visit(None, batch))
        }
        Operand::File(path) => {
            let text = Text::open(path, before_read)?;
            let file = text.place.file.clone();
            boards_of(text, options, |batch| visit(Some(&file), batch))
        }
    })
}

/// Gives `visit` each answer in the files, and where it begins. Returns the first place where
/// something else was left out.
pub fn read_answers(
    words: &[OsString],
    options: &Options,
    marking: Marking,
    before_read: BeforeRead,
    mut visit: impl FnMut(&Answer, &Place) -> Result,
) -> Result<Option<Place>> {
    // The other options are about the board that the answers must fit.
    let (mut options, mut left_out) = (options.clone(), None);
    (options.marking, options.marks, options.record) = (Some(marking), Vec::new(), None);
    for operand in operands(words, &options) {
        let Ok(Operand::File(path)) = operand else {
            return Err(Failure::Refused("check takes a size as --on N".into()));
        };
        let lines = &mut Lines::new(Text::open(path, before_read)?, &options);
        let (mut cases, mut answers) = (Cases::new(lines)?, Answers::new(marking));
        while let Some((answer, place)) = answers.next(lines)? {
            cases.admit(&[answer], |one| visit(&one[0], &place))?;
        }
        left_out = left_out.or(lines.first_note.take());
        cases.finish(lines, "answer")?;
    }
    Ok(left_out)
}

/// The one board of the operands, and where it begins if that is in a file.
pub fn only_board(words: &[OsString], options: &Options) -> Result<(Drawing, Option<Place>)> {
    let takes_one = format!("{} takes one board", options.command);
    let mut operands = operands(words, options);
    let text = match (operands.next().transpose()?, operands.next()) {
        (Some(Operand::Size(size)), None) => {
            let open = options.mark(Drawing::open(size));
            return Ok((open.map_err(Failure::Refused)?, None));
        }
        (Some(Operand::File(path)), None) => Text::open(path, &|_| Ok(()))?,
        _ => return Err(Failure::Refused(takes_one + ": one size or one file")),
    };
    let lines = &mut Lines::new(text, options);
    let mut boards = Boards::default();
    let mut cases = Cases::new(lines)?;
    let first = boards.next(lines)?;
    let Some((Some(drawing), start)) = first.map(|(board, start)| (board.drawing(), start)) else {
        return lines.place().refuse("expected a board");
    };
    if let Some((_, second)) = boards.next(lines)? {
        return second.refuse(format!("{takes_one}, and a second one begins here"));
    }
    cases.admit(&[drawing], |_| Ok(()))?;
    cases.finish(lines, "board")?;
    Ok((drawing, Some(start)))
}

fn sizes_of(text: Text, options: &Options, mut visit: impl FnMut(&[u8]) -> Result) -> Result {
    let (lines, mut sizes) = (&mut Lines::new(text, options), Sizes::default());
    let mut cases = Cases::new(lines)?;
    titles::skip(lines, Due::Size)?;
    while let Some(run) = sizes.next(lines)? {
        cases.admit(run, &mut visit)?;
    }
    cases.finish(lines, "size")
}

fn boards_of(text: Text, options: &Options, mut visit: impl FnMut(Batch) -> Result) -> Result {
    let lines = &mut Lines::new(text, options);
    let mut boards = Boards::default();
    let (mut cases, mut masks) = (Cases::new(lines)?, Vec::new());
    loop {
        // An object's last brace must be taken first, or the lines below it would never be clean.
        while let Some((board, _)) = boards.next_in_list(lines)? {
            cases.admit(&[board], |one| visit_listed(&one[0], &mut visit))?;
        }
        let may_be_clean = options.symbols.declared.is_empty() && !lines.is_mid_line();
        let clean = Clean {
            options,
            takes_stray_bits: lines.has_noted(records::STRAY_BITS),
        };
        if may_be_clean && let Some(size) = lines.bypass(|text| clean.masks(text, &mut masks)) {
            cases.admit(&masks, |blocked| visit(Batch::Masks { size, blocked }))?;
        } else if may_be_clean && let Some(drawing) = lines.bypass(|text| clean.drawing(text)) {
            cases.admit(&[drawing], |one| visit(Batch::One(&one[0])))?;
        } else if let Some((board, _)) = boards.next(lines)? {
            cases.admit(&[board], |one| visit_listed(&one[0], &mut visit))?;
        } else {
            return cases.finish(lines, "board");
        }
        boards.has_begun = true;
    }
}
