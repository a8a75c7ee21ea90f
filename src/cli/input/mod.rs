//! The one reader of sizes, boards and answers. Input is read as it was meant, or refused with its
//! place and the cause. `docs/input.md` gives the rules.
//!
//! | Stage | Files | Gives |
//! |---|---|---|
//! | bytes | `room`, `cursor`, `source` | numbered lines, and long ones in parts |
//! | text | `keywords`, `lex`, `symbols`, `titles` | words, numbers, cells, and what is a title |
//! | lines | `options`, `lines`, `tree` | the lines without comments, and nested lists |
//! | cases | `cases`, `sink` | what the commands take |
//! | forms | `grid`, `list`, `fast`, `boards`, `records`, `coordinates`, `sizes`, `answers` | one each |
//!
//! A file imports only from those before it. `fast` takes the plainest forms straight from the bytes.

mod answers;
mod boards;
mod cases;
mod coordinates;
mod cursor;
mod fast;
mod grid;
mod keywords;
mod lex;
mod lines;
mod list;
mod options;
mod records;
mod room;
mod sink;
mod sizes;
mod source;
mod symbols;
#[cfg(test)]
mod tests;
mod titles;
mod tree;

pub use answers::{About, Answer, AnswerForm, Label, Marking};
pub use options::{Form, Options};
pub use sink::Batch;
pub use source::name;
pub use tree::{Item, Tree};

use crate::drawing::Drawing;
use crate::failure::{Failure, Place, Result, refuse};
use crate::listed_board::ListedBoard;
use cases::Cases;
use lines::Lines;
use sink::Sink;
use source::{BeforeRead, Source};
use std::ffi::{OsStr, OsString};

enum Operand<'a> {
    /// The open board of a size.
    Size(usize),
    /// A file, or `-` for standard input.
    File(&'a OsStr),
}

/// The words, or else `-`.
pub fn paths(words: &[OsString]) -> impl Iterator<Item = &OsStr> {
    let default = words.is_empty().then_some(OsStr::new("-"));
    words.iter().map(OsString::as_os_str).chain(default)
}

/// The meaning of each word. No word means standard input.
fn operands<'a>(
    words: &'a [OsString],
    options: &Options,
) -> impl Iterator<Item = Result<Operand<'a>>> {
    paths(words).map(|word| match word.to_str() {
        Some(text) if lex::is_digits(text.strip_prefix('-').unwrap_or(text)) => {
            let size = options.parse_size(text).map_err(Failure::Refused)?;
            Ok(Operand::Size(size))
        }
        _ => Ok(Operand::File(word)),
    })
}

/// Gives `visit` the sizes of the operands, some at a time. The limit must be under 256.
pub fn read_sizes(
    words: &[OsString],
    options: &Options,
    before_read: BeforeRead,
    mut visit: impl FnMut(&[u8]) -> Result,
) -> Result {
    operands(words, options).try_for_each(|operand| match operand? {
        Operand::Size(size) => visit(&[size as u8]),
        Operand::File(path) => sizes_of(Source::open(path, before_read)?, options, &mut visit),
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
            let board = options.open_listed(size)?;
            let small = board.drawing();
            visit(None, small.as_ref().map_or(Batch::Wide(&board), Batch::One))
        }
        Operand::File(path) => {
            let source = Source::open(path, before_read)?;
            let mut visit = |batch: Batch, place: &Place| visit(Some(&place.file), batch);
            boards_of(source, options, &mut visit)?.finish(Some("board"))
        }
    })
}

/// The one board of the operands, and where it begins if that is in a file.
pub fn only_board(words: &[OsString], options: &Options) -> Result<(Drawing, Option<Place>)> {
    let takes_one = format!("{} takes one board", options.command);
    let mut operands = operands(words, options);
    let source = match (operands.next().transpose()?, operands.next()) {
        (Some(Operand::Size(size)), None) => {
            let open = options.mark(Drawing::open(size));
            return Ok((open.map_err(Failure::Refused)?, None));
        }
        (Some(Operand::File(path)), None) => Source::open(path, &|_| Ok(()))?,
        _ => refuse!("{takes_one}: one size or one file"),
    };
    let (mut found, mut start) = (Vec::new(), source.place.clone());
    let cases = boards_of(source, options, &mut |batch, place| {
        start = place.clone();
        found.extend(batch.drawings());
        match found.len() {
            1 => Ok(()),
            _ => place.refuse(format!("{takes_one}, but there are more from here on")),
        }
    })?;
    cases.finish(None)?;
    let board = start.locate(found.pop().ok_or("expected a board"))?;
    Ok((board, Some(start)))
}

/// Gives `visit` each line of the files as JSON, with the lines below it while a bracket is open.
pub fn read_trees(
    words: &[OsString],
    options: &Options,
    mut visit: impl FnMut(Tree) -> Result,
) -> Result {
    paths(words).try_for_each(|path| {
        let lines = &mut Lines::new(Source::open(path, &|_| Ok(()))?, options);
        while let Some(line) = lines.next()? {
            visit(Tree::new(lines, line, 0))?;
        }
        Ok(())
    })
}

/// Gives `visit` each answer of a file of answers, and returns whether the file has text too.
pub fn read_answers<'v>(
    path: &OsStr,
    options: &Options,
    marking: Marking<'v>,
    before_read: BeforeRead,
    visit: answers::Visit<'v>,
) -> Result<bool> {
    let lines = &mut Lines::new(Source::open(path, before_read)?, options);
    answers::read(lines, marking, visit)
}

fn sizes_of(source: Source, options: &Options, mut visit: impl FnMut(&[u8]) -> Result) -> Result {
    let lines = &mut Lines::new(source, options);
    let (mut cases, mut bytes) = (Cases::new(lines)?, Vec::new());
    sizes::read(lines, |run, _| {
        bytes.clear();
        bytes.extend(run.iter().map(|&size| size as u8));
        cases.admit(&bytes, &mut visit)
    })?;
    cases.finish(Some("size"))
}

fn boards_of(
    source: Source,
    options: &Options,
    visit: &mut dyn FnMut(Batch, &Place) -> Result,
) -> Result<Cases> {
    let lines = &mut Lines::new(source, options);
    let cases = Cases::new(lines)?;
    let mut sink = Sink {
        options,
        cases,
        visit,
    };
    match options.form {
        None => boards::read(lines, &mut sink)?,
        Some(Form::Columns | Form::Masks) => records::read(lines, &mut sink)?,
        Some(Form::Sizes) => sizes::read(lines, |run, place| {
            let mut boards = run.iter().map(|&size| ListedBoard::open(size as usize));
            boards.try_for_each(|board| sink.listed(board, place))
        })?,
        Some(Form::Coordinates(cell)) => {
            if let Some((board, place)) = coordinates::read(lines, cell)? {
                sink.listed(board, &place)?;
            }
        }
    }
    Ok(sink.cases)
}
