//! Lines to the answers that `check` marks: columns, lists of columns, grids, or a named form.

use super::boards::{Boards, Placed};
use super::line_kind::{Kind, Line, WIDEST_GRID};
use super::lines::Lines;
use super::marking::{Form, Marking};
use super::symbols::Symbols;
use super::titles::{self, Due};
use super::tokens::{is_number, whole_number, words_of};
use super::{coordinates, labels};
use crate::shared::drawing::{Canvas, Question};
use crate::shared::failure::{Failure, Place, Result, counted, quoted};
use crate::shared::listed_board::ListedBoard;
use queentab::Cell;

pub enum Answer {
    /// Each row's column, as written. A pair has two lists, and black comes first.
    Columns(Vec<Vec<i64>>),
    Grid(ListedBoard),
    /// The claim that the board has no answer.
    NoneExists,
    /// What stands in place of an answer is none, for this reason.
    Unreadable(String),
}

type Next = Result<Option<(Answer, Place)>>;

#[derive(Default)]
pub struct Answers {
    boards: Boards,
    has_begun: bool,
    /// Whether nothing more can be read, as after a NUL byte.
    is_stuck: bool,
}

impl Answers {
    /// The next answer and where it begins, until the input ends.
    pub fn next(&mut self, lines: &mut Lines, marking: Marking) -> Next {
        if !marking.is_strict || self.is_stuck {
            return if self.is_stuck {
                Ok(None)
            } else {
                self.read(lines, marking)
            };
        }
        let (symbols, mut start, mut rows) = (lines.symbols(), lines.place().clone(), 1);
        let first = lines.peek(0).map(|first| {
            if let Some(line) = first {
                let width = titles::width_as_row(line, symbols)
                    .filter(|_| !are_columns(&line.text, symbols));
                (start, rows) = (line.place.clone(), width.unwrap_or(1) as u64);
            }
        });
        self.is_stuck = first.is_err();
        let cause = match first.and_then(|()| self.read(lines, marking)) {
            Err(Failure::Refused(cause)) => cause,
            outcome => return outcome,
        };
        // The rest of a bad line or a bad grid must not pass for the answers to the next boards.
        let is_rest = |line: &Line| {
            let is_row =
                line.cells.is_some() && !line.after_gap && !are_columns(&line.text, symbols);
            line.kind == Kind::Rest
                || line.place == start
                || is_row && line.place.line < start.line + rows
        };
        self.boards = Boards::default();
        self.is_stuck |= marking.form == Some(Form::Coordinates);
        while !self.is_stuck && (rows > 1 || lines.is_mid_line() || lines.has_peeked()) {
            lines.progress();
            match lines.next_if(is_rest) {
                Ok(None) => break,
                next => self.is_stuck = next.is_err(),
            }
        }
        lines.progress();
        Ok(Some((Answer::Unreadable(cause), start)))
    }

    fn read(&mut self, lines: &mut Lines, marking: Marking) -> Next {
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        let symbols = lines.symbols();
        loop {
            if self.boards.lists.depth == 0 {
                if marking.form != Some(Form::Coordinates) {
                    titles::skip(
                        lines,
                        if is_first {
                            Due::FirstAnswer
                        } else {
                            Due::NextAnswer
                        },
                    )?;
                }
                let is_claim =
                    |line: &Line| line.kind != Kind::Rest && marking.claim(&line.text).is_some();
                if let Some(line) = lines.next_if(is_claim)? {
                    return claim(&line, lines, marking);
                } else if marking.form == Some(Form::Coordinates) {
                    return match coordinates::read(lines, Cell::Queen)? {
                        None if is_first && marking.has_claims => {
                            lines.place().refuse("expected an answer")
                        }
                        board => Ok(board.map(solved)),
                    };
                } else if marking.form.is_some()
                    || !lines
                        .peek(0)?
                        .is_some_and(|line| titles::has_list(line, symbols))
                {
                    return self.unlisted(lines, marking);
                }
            }
            if let Some(answer) = self.listed(lines, marking)? {
                return Ok(Some(answer));
            }
        }
    }

    /// The next answer among brackets, unless something else comes first.
    fn listed(&mut self, lines: &mut Lines, marking: Marking) -> Next {
        let lists = &mut self.boards.lists;
        let is_outermost = lists.depth == 0;
        let outermost = lines
            .peek(0)?
            .filter(|_| is_outermost)
            .map(|line| line.place.clone());
        let list = match lists.next_or_empty(lines, 0)? {
            Some(list) if !list.words.is_empty() => list,
            empty => {
                let Some(place) = empty.map(|list| list.place).or(outermost) else {
                    return Ok(None);
                };
                let cause = format!("{place}: the list holds no answer");
                return match marking.has_claims {
                    true => Ok(Some((Answer::Unreadable(cause), place))),
                    false => lines.leave_out(&place, "[]").map(|()| None),
                };
            }
        };
        if !are_columns(&list.words, lines.symbols()) {
            return self.boards.listed(lines, list, None).map(solved).map(Some);
        }
        let mut parts = vec![(colour(&list.name), columns(&list.words, &list.place)?)];
        let goes_on = lists.depth > 0 || lines.is_mid_line();
        if parts[0].1.len() == 2 && goes_on {
            let cause = "expected each row's column, found coordinates; see --answers coordinates";
            return list.place.refuse(cause);
        }
        let is_pair = lines.options.question == Some(Question::Pairs) || parts[0].0.is_some();
        if is_pair
            && goes_on
            && let Some(other) = lists.next_or_empty(lines, 0)?
        {
            parts.push((colour(&other.name), columns(&other.words, &other.place)?));
        }
        black_first(parts, list.place)
    }

    /// The answer on the next line, or the grid that begins there.
    fn unlisted(&mut self, lines: &mut Lines, marking: Marking) -> Next {
        let symbols = lines.symbols();
        let heads_grid = marking.form.is_none() && heads_grid(lines)?;
        let is_one_line = |line: &Line| {
            let has_columns = !heads_grid && are_columns(labels::split(&line.text).1, symbols);
            has_columns || marking.form.is_some() || titles::is_prose(line, symbols)
        };
        let Some(line) = lines.next_if(is_one_line)? else {
            return Ok(self.boards.next(lines)?.map(solved));
        };
        let (place, whole) = (line.place.clone(), lines.whole_text(line)?);
        let text = marking.without_number(&whole);
        let (label, answer) = labels::split(text);
        // A bar stands between black and white, except in a table.
        let is_table =
            whole.starts_with('|') && label.is_empty() || marking.form == Some(Form::Cells);
        let bar = label.rfind('|').filter(|_| !labels::could_be_answer(label));
        let mut parts = Vec::new();
        for part in text[bar.map_or(0, |at| at + 1)..].split(|c| c == '|' && !is_table) {
            let (label, answer) = labels::split(part);
            if label.split([':', '=']).any(labels::has_three_numbers) {
                return place.refuse("the line holds two answers; give each a line, or for --pairs write black | white");
            } else if labels::hide_answer(label) {
                lines.leave_out(&place, label)?;
            }
            if marking.form != Some(Form::Cells) {
                parts.push((colour(label), columns(answer, &place)?));
            }
        }
        match marking.form {
            Some(Form::Cells) => Ok(Some(solved((cells(answer, &place)?, place)))),
            _ => black_first(parts, place),
        }
    }
}

fn solved((grid, place): Placed) -> (Answer, Place) {
    (Answer::Grid(grid), place)
}

fn claim(line: &Line, lines: &mut Lines, marking: Marking) -> Next {
    lines.progress();
    let (place, label) = (line.place.clone(), labels::split(&line.text).0);
    if labels::hide_answer(label) {
        lines.leave_out(&place, label)?;
    }
    Ok(Some(match marking.claim(&line.text) {
        Some(true) => (Answer::NoneExists, place),
        _ => (
            Answer::Unreadable(format!("{place}: 'unknown' is no answer")),
            place,
        ),
    }))
}

/// A lone number, or `1 2 3 4`, heads a grid if there is one below it, and is else an answer.
fn heads_grid(lines: &mut Lines) -> Result<bool> {
    let symbols = lines.symbols();
    let Some((kind @ (Kind::Size(width) | Kind::Header(width)), place, is_answer)) =
        lines.peek(0)?.map(|line| {
            (
                line.kind,
                line.place.clone(),
                are_columns(&line.text, symbols),
            )
        })
    else {
        return Ok(false);
    };
    let below = if (1..=WIDEST_GRID).contains(&width) {
        lines.peek(1)?
    } else {
        None
    };
    let Some(below) = below else {
        return Ok(false);
    };
    if kind == Kind::Size(width) {
        return Ok(below.cells == Some(width) && !are_columns(&below.text, symbols));
    }
    let heads_grid =
        symbols.count(below.tokens.words().filter(|word| !is_number(word))) == Some(width);
    // Only the numbers of the rows show for sure that these are those of the columns.
    if heads_grid && is_answer && below.cells == Some(width) {
        lines.note(
            &place,
            "these numbers are read as the heading of a grid, and get no mark",
        )?;
    }
    Ok(heads_grid)
}

/// Digits are columns, unless `--symbols` has made them cells.
fn are_columns(text: &str, symbols: &Symbols) -> bool {
    let has_digits = symbols.declared.iter().any(|(own, _)| own.is_ascii_digit());
    let is_row = has_digits && symbols.count(words_of(text)).is_some();
    let is_column = |word| is_number(word) || whole_number(word).is_some();
    !is_row && words_of(text).next().is_some_and(is_column)
}

fn columns(text: &str, place: &Place) -> Result<Vec<i64>> {
    let mut words = words_of(text);
    match (words.next(), words.next()) {
        // Some judges run the digits together.
        (Some(word), None) if is_number(word) && word.len() > 10 => {
            place.refuse("past 10 digits, columns need spaces between them")
        }
        (Some(word), None) if is_number(word) && word.len() >= 4 => {
            Ok(word.bytes().map(|digit| i64::from(digit - b'0')).collect())
        }
        _ if labels::is_numbered(text) => {
            place.refuse("if the first number is a label, add --answers numbered")
        }
        _ => {
            let refusal = |word| place.refuse(format!("expected a column, found {}", quoted(word)));
            words_of(text)
                .map(|word| whole_number(word).map_or_else(|| refusal(word), Ok))
                .collect()
        }
    }
}

/// All n×n cells, apart or run together, with 1 for a queen.
fn cells(text: &str, place: &Place) -> Result<ListedBoard> {
    let mut cells = Vec::new();
    for word in words_of(text) {
        match whole_number(word) {
            _ if word.bytes().all(|byte| b"01".contains(&byte)) => {
                cells.extend(word.bytes().map(|byte| byte == b'1'))
            }
            Some(cell @ 0..=1) => cells.push(cell == 1),
            _ => return place.refuse(format!("expected 0 or 1, found {}", quoted(word))),
        }
    }
    let size = cells.len().isqrt().max(1);
    if size * size != cells.len() {
        return place.refuse(format!("no board has {}", counted(cells.len(), "cell")));
    }
    let mut grid = ListedBoard::open(size);
    for at in (0..cells.len()).filter(|&at| cells[at]) {
        grid.add(at / size, at % size, Cell::Queen);
    }
    Ok(grid)
}

/// The colour that a label ends in.
fn colour(label: &str) -> Option<Cell> {
    let name = words_of(label).last()?;
    let colours = [("black", Cell::Black), ("white", Cell::White)];
    colours
        .into_iter()
        .find_map(|(own, cell)| name.eq_ignore_ascii_case(own).then_some(cell))
}

fn black_first(mut parts: Vec<(Option<Cell>, Vec<i64>)>, place: Place) -> Next {
    match parts[..] {
        [(Some(first), _), (Some(second), _)] if first == second => {
            return place.refuse("both placements have the same colour");
        }
        [(Some(Cell::White), _), _] | [_, (Some(Cell::Black), _)] => parts.reverse(),
        _ => {}
    }
    let lists = parts.into_iter().map(|(_, columns)| columns);
    Ok(Some((Answer::Columns(lists.collect()), place)))
}
