//! Why a board has no answer, where that can be seen without a search.

use crate::drawing::{Drawing, Question};
use queentab::{Cell, Error};

/// What is said of a board that has no answer.
pub fn note(question: Question, reason: Option<&str>) -> String {
    let reason = reason.map_or(String::new(), |reason| format!(": {reason}"));
    format!("no {}s{reason}", question.noun())
}

/// A proof that there is no answer. `base` is the number of the first row and column.
pub fn reason(drawing: &Drawing, question: Question, base: usize) -> Option<String> {
    blocked_line(drawing, base)
        .or_else(|| attack(drawing, question, base))
        .or_else(|| too_small(drawing.size(), question))
        .or_else(|| crowded_line(drawing, question, base))
}

pub fn blocked_line(drawing: &Drawing, base: usize) -> Option<String> {
    let is_free = |row, column| drawing.cell(row, column) != Cell::Blocked;
    short_line(drawing.size(), base, 1, is_free).map(|line| format!("{line} has no free cell"))
}

fn attack(drawing: &Drawing, question: Question, base: usize) -> Option<String> {
    let error = match question {
        Question::Solutions => drawing.puzzle().err(),
        Question::Pairs => drawing.puzzle_pair().err(),
    };
    let Some(Error::Attacked {
        row,
        column,
        by_row,
        by_column,
        ..
    }) = error
    else {
        return None;
    };
    let [first, second] = [(by_row, by_column), (row, column)]
        .map(|(row, column)| format!("row {}, column {}", row + base, column + base));
    let queens = given_queens(drawing.cell(row, column));
    Some(format!(
        "{queens} on {first} and on {second} attack each other"
    ))
}

fn too_small(size: usize, question: Question) -> Option<String> {
    let open = match question {
        Question::Solutions => queentab::count(size),
        Question::Pairs => queentab::count_pairs(size, 0).map(u64::from),
    };
    (open == Some(0)).then(|| format!("no {size}×{size} board has any"))
}

/// A line that has free cells, but no room for its queens.
fn crowded_line(drawing: &Drawing, question: Question, base: usize) -> Option<String> {
    let (size, boards) = (drawing.size(), drawing.boards());
    let colours = match question {
        Question::Solutions => vec![(Cell::Queen, drawing.board())],
        Question::Pairs => vec![(Cell::Black, boards.black()), (Cell::White, boards.white())],
    };
    for (queen, board) in &colours {
        let queens = given_queens(*queen);
        if let Some(line) = short_line(size, base, 1, |row, column| board.is_free(row, column)) {
            return Some(format!("{queens} attack every free cell of {line}"));
        }
    }
    let is_left = |row, column| colours.iter().any(|(_, board)| board.is_free(row, column));
    short_line(size, base, colours.len(), is_left)
        .map(|line| format!("{line} has room for one queen, and a pair needs two"))
}

/// Names the first row, or else column, with fewer than `needed` cells that count.
fn short_line(
    size: usize,
    base: usize,
    needed: usize,
    counts: impl Fn(usize, usize) -> bool,
) -> Option<String> {
    let first = |kind: &str, counts: &dyn Fn(usize, usize) -> bool| {
        let is_short = |&line: &usize| (0..size).filter(|&at| counts(line, at)).count() < needed;
        let line = (0..size).find(is_short)?;
        Some(format!("{kind} {}", line + base))
    };
    first("row", &counts).or_else(|| first("column", &|column, row| counts(row, column)))
}

fn given_queens(queen: Cell) -> &'static str {
    match queen {
        Cell::Black => "the given black queens",
        Cell::White => "the given white queens",
        _ => "the given queens",
    }
}

/// "row 2 has…" as a sentence of its own.
pub fn sentence(clause: &str) -> String {
    let mut sentence = format!("{clause}.");
    sentence[..1].make_ascii_uppercase();
    sentence
}
