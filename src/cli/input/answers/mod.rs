//! A file of answers, for `check`. A line is an answer, or words that cannot be one, or refused.

mod numbers;
mod remarks;

pub use remarks::Label;

use super::cases::Cases;
use super::grid::{self, Head};
use super::lines::{Line, Lines};
use super::symbols::{Cells, DIGITS, Symbols};
use super::{coordinates, lex, list, sink, titles};
use crate::failure::{Failure, Place, Result};
use crate::listed_board::ListedBoard;
use queentab::Cell;

const NO_QUEEN: &str = "the grid has no queen; if a symbol other than Q stands for one, \
    declare it, as with --symbols queen=X";

/// The form that `--answers` names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AnswerForm {
    Numbered,
    Points,
    Cells,
    Coordinates,
}

#[derive(Clone, Copy)]
pub struct Marking {
    pub form: Option<AnswerForm>,
    /// A line that cannot be read is then a wrong answer, and so is a line of words.
    pub is_strict: bool,
    /// Whether a label can name one of several boards. Its line is then wrong if it cannot be read.
    pub has_boards: bool,
}

pub enum Answer {
    /// Each row's column as it was written. A pair has two lists, black first.
    Columns(Vec<Vec<i64>>),
    Grid(ListedBoard),
    /// A claim that the board has no answer.
    NoneExists,
    /// It is wrong on any board, for this reason.
    Wrong(String),
}

impl Answer {
    /// Its number of rows, or 0 for words.
    pub fn size(&self) -> usize {
        match self {
            Answer::Columns(lists) => lists.iter().map(Vec::len).max().unwrap_or_default(),
            Answer::Grid(grid) => grid.size as usize,
            Answer::NoneExists | Answer::Wrong(_) => 0,
        }
    }
}

pub enum Entry {
    Answer(Answer, Label),
    /// A number alone on a line, which may be a total, and the answer that it is otherwise.
    Number(Answer, u64),
    /// A comment, where the marking is strict.
    Comment,
    EndOfFile,
}

pub fn read(
    lines: &mut Lines,
    marking: Marking,
    mut visit: impl FnMut(Entry, &Place) -> Result,
) -> Result {
    let (mut cases, base) = (Cases::new(lines)?, lines.options.base);
    // What stands above the next answer. `draw` says there if the board has none.
    let (mut heading, mut says_none) = (Label::default(), false);
    loop {
        let line = lines.next().transpose();
        for (text, place) in std::mem::take(&mut lines.comments) {
            match remarks::drawn_heading(&text) {
                Some(drawn) => (heading, says_none) = drawn,
                None if marking.is_strict => visit(Entry::Comment, &place)?,
                None if text.starts_with("//") => {}
                None => {
                    place.locate(remarks::pass_over(&text, base))?;
                    heading = Label::of_heading(&text).below(heading);
                }
            }
        }
        let (start, place) = match &line {
            Some(Ok(line)) => (line.text.chars().take(200).collect(), line.place.clone()),
            _ => (String::new(), lines.source.place.clone()),
        };
        let Some(line) = line else {
            cases.finish(None)?;
            return visit(Entry::EndOfFile, &place);
        };
        let mut label = Label::of(remarks::split_label(&start, marking.form).0);
        let goes_on = marking.is_strict || marking.has_boards && label.number.is_some();
        let answers = match line.and_then(|line| answers(lines, line, marking, says_none)) {
            Err(Failure::Refused(cause)) if goes_on => vec![Answer::Wrong(cause)],
            answers => answers?,
        };
        match &answers[..] {
            [] => heading = Label::of_heading(&start).below(heading),
            // As in `{"n": 8, …}` and `No solution for n = 3`.
            [only] if start.starts_with('{') || only.size() == 0 => {
                label.size = Label::of(&start).size;
            }
            _ => {}
        }
        for answer in answers {
            let label = std::mem::take(&mut label).below(std::mem::take(&mut heading));
            let entry = match start.trim_matches(lex::is_padding).parse() {
                Ok(number) if !label.names_board && answer.size() > 0 => {
                    Entry::Number(answer, number)
                }
                _ => Entry::Answer(answer, label),
            };
            cases.admit(&[()], |_| visit(entry, &place))?;
            (says_none, lines.idle) = (false, 0);
        }
    }
}

/// The answers that begin on `line`. A title has none.
fn answers(
    lines: &mut Lines,
    mut line: Line,
    marking: Marking,
    says_none: bool,
) -> Result<Vec<Answer>> {
    let (options, place) = (lines.options, line.place.clone());
    if marking.form == Some(AnswerForm::Coordinates) && !remarks::claims_none(&line.text) {
        lines.put_back(line);
        let read = coordinates::read(lines, Cell::Queen);
        // After a mistake, the rest of the file is still part of the same answer.
        while lines.next()?.is_some() {}
        return Ok(Vec::from_iter(read?.map(|(board, _)| Answer::Grid(board))));
    }
    // A size or a header belongs to the grid below it. Above anything else, it is an answer.
    let size = lex::stated_size(&line.text).and_then(|size| size.parse().ok());
    let header = titles::header_width(&line.text);
    let head = header.map(Head::Header).or(size.map(Head::Size));
    let is_below = |below: &Line| match header {
        Some(_) => is_drawn(below) || is_drawn(&below.rest(&options.symbols)),
        None => is_drawn(below) && Some(below.width()) == size,
    };
    let is_first_row = is_drawn(&line) && (size.is_none() || line.width() > 2);
    let is_rule = line.width() > 0 && line.text.trim().trim_matches(['*', '#']).is_empty();
    if let Some(head) = head
        && size <= Some(128)
        && let Some(below) = lines.next_if(is_below)?
    {
        return drawn_answer(lines, below, head, says_none);
    } else if is_rule && !says_none && !marking.is_strict && options.symbols.declared.is_empty() {
        return lines.leave_out(&line).map(|()| Vec::new());
    } else if is_first_row && marking.form != Some(AnswerForm::Cells) {
        return drawn_answer(lines, line, Head::None, says_none);
    }
    let start = remarks::split_label(&line.text, None).0.len();
    if list::start(&line.text[start..], &options.symbols).is_some() {
        lines.join_list(&mut line)?;
    }
    let (text, mut answers) = (&line.text, Vec::new());
    if marking.form.is_none() && holds_grids(&text[start..], &options.symbols) {
        place.locate(remarks::pass_over(&text[..start], options.base))?;
        list::read(&line, start, None, options, &mut |board| {
            place
                .locate(grid_of(&board.cells))
                .map(|grid| answers.push(grid))
        })?;
        return Ok(answers);
    }
    // The header of a table of answers: `a,b,c,d`, or above an index `,0,1,2,3`.
    let has_letters = lex::words(text).all(|word| word.contains(char::is_alphabetic));
    let has_index = marking.form == Some(AnswerForm::Numbered) && text.starts_with(',');
    if !(header.is_some() && place.line == 1 && (has_letters || has_index)) {
        answers = place.locate(numbers::read(&line, marking.form, options))?;
    }
    if answers.is_empty() && marking.is_strict {
        return place.refuse(lex::expected("an answer", text));
    } else if answers.is_empty() {
        lines.leave_out(&line)?;
    }
    Ok(answers)
}

fn drawn_answer(
    lines: &mut Lines,
    first: Line,
    head: Head,
    says_none: bool,
) -> Result<Vec<Answer>> {
    let place = first.place.clone();
    match grid::read(lines, first, head) {
        Ok(_) if says_none => Ok(vec![Answer::NoneExists]),
        Ok(board) => Ok(vec![place.locate(grid_of(&board.cells))?]),
        Err(failure) => {
            // The rest of the grid is part of the same answer.
            let is_row =
                |text: &str| text.contains(['.', '_', '·', '*']) && titles::width(text) > 0;
            let is_part = |line: &Line| !line.after_gap && is_row(&line.text);
            while lines.next_if(is_part)?.is_some() {}
            Err(failure)
        }
    }
}

/// Whether a line is a row of a grid. The usual digits are columns.
fn is_drawn(line: &Line) -> bool {
    line.row.as_ref().is_ok_and(has_symbols)
}

fn has_symbols(row: &Cells) -> bool {
    row.len() > 0 && row.families & DIGITS == 0
}

/// Whether the first of the innermost lists of a text is cells.
fn holds_grids(text: &str, symbols: &Symbols) -> bool {
    let (before, _) = text.split_once(lex::CLOSE).unwrap_or_default();
    let (_, inner) = before.rsplit_once(lex::OPEN).unwrap_or_default();
    symbols.cells(inner).is_ok_and(|row| has_symbols(&row))
}

/// The answer that a grid shows, unless it has no queen at all.
fn grid_of(cells: &[Cell]) -> Result<Answer, &'static str> {
    let grid = sink::draw(cells, ListedBoard::open(cells.len().isqrt()));
    let has_queens = grid.queens.iter().any(|queens| !queens.is_empty());
    has_queens.then_some(Answer::Grid(grid)).ok_or(NO_QUEEN)
}
