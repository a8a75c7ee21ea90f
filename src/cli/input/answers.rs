//! Lines to the answers that `check` marks: columns, lists of columns, grids, or a named form.

use super::boards::{Boards, Placed};
use super::coordinates;
use super::labels::{self, are_columns};
use super::line_kind::{Kind, Line, WIDEST_GRID};
use super::lines::Lines;
use super::marking::{Form, Marking};
use super::text::expected;
use super::titles::{self, Due};
use super::tokens::{is_number, whole_number, words_of};
use crate::shared::drawing::{Canvas, Question};
use crate::shared::failure::{Failure, Place, Result, counted};
use crate::shared::listed_board::ListedBoard;
use queentab::Cell;

const COORDINATES: &str =
    "expected each row's column, found coordinates; see --answers coordinates";
const TWO_ANSWERS: &str =
    "the line holds two answers; give each a line, or for --pairs write black | white";
const MORE_TEXT: &str = "more text follows on the line of an answer";
const HEADING: &str = "these numbers are read as the heading of a grid, and get no mark";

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

pub struct Answers {
    marking: Marking,
    boards: Boards,
    due: Due,
    /// Whether nothing more can be read, as after a NUL byte.
    is_stuck: bool,
}

impl Answers {
    pub fn new(marking: Marking) -> Answers {
        Answers {
            marking,
            boards: Boards::default(),
            due: Due::FirstAnswer,
            is_stuck: false,
        }
    }

    /// The next answer and where it begins, until the input ends.
    pub fn next(&mut self, lines: &mut Lines) -> Next {
        if self.is_stuck {
            return Ok(None);
        } else if !self.marking.is_strict {
            return self.read(lines);
        }
        let (symbols, mut start, mut rows) = (lines.symbols(), lines.place().clone(), 1);
        let first = lines.peek(0);
        if let Ok(Some(line)) = first {
            start = line.place.clone();
            if !are_columns(&line.text, symbols) {
                rows = titles::width_as_row(line, symbols).unwrap_or(1) as u64;
            }
        }
        self.is_stuck = first.is_err();
        let cause = match first.map(drop).and_then(|()| self.read(lines)) {
            Err(Failure::Refused(cause)) => cause,
            outcome => return outcome,
        };
        self.boards = Boards::default();
        self.is_stuck |= self.marking.form == Some(Form::Coordinates);
        self.is_stuck = self.is_stuck || skip_rest(lines, &start, rows).is_err();
        Ok(Some((Answer::Unreadable(cause), start)))
    }

    fn read(&mut self, lines: &mut Lines) -> Next {
        let due = std::mem::replace(&mut self.due, Due::NextAnswer);
        let (marking, symbols) = (self.marking, lines.symbols());
        let is_claim = |line: &Line| line.kind != Kind::Rest && marking.claim(&line.text).is_some();
        let has_list = |line: &Line| titles::has_list(line, symbols);
        loop {
            if self.boards.lists.depth == 0 {
                if marking.form != Some(Form::Coordinates) {
                    titles::skip(lines, due)?;
                }
                if let Some(line) = lines.next_if(is_claim)? {
                    return claim(line, lines, marking);
                } else if marking.form == Some(Form::Coordinates) {
                    let board = coordinates::read(lines, Cell::Queen)?;
                    if board.is_none() && due == Due::FirstAnswer && marking.has_claims {
                        return lines.place().refuse("expected an answer");
                    }
                    return Ok(board.map(solved));
                } else if marking.form.is_some() || !lines.ahead_is(0, has_list)? {
                    return self.unlisted(lines);
                }
            }
            if let Some((answer, place)) = self.listed(lines)? {
                // A remark after the list must not take the next board's turn.
                let is_remark = |line: &Line| line.kind == Kind::Rest && !line.begins_list();
                let has_ended = self.boards.lists.depth == 0 && lines.has_peeked();
                if marking.is_strict && has_ended && lines.ahead_is(0, is_remark)? {
                    return place.refuse(MORE_TEXT);
                }
                return Ok(Some((answer, place)));
            }
        }
    }

    /// The next answer among brackets, unless something else comes first.
    fn listed(&mut self, lines: &mut Lines) -> Next {
        let lists = &mut self.boards.lists;
        let outermost = lines.peek(0)?.filter(|_| lists.depth == 0);
        let outermost = outermost.map(|line| line.place.clone());
        let list = match lists.next_or_empty(lines, 0)? {
            Some(list) if !list.words.is_empty() => list,
            empty => {
                return match empty.map(|list| list.place).or(outermost) {
                    Some(place) if self.marking.has_claims => {
                        unreadable(place, "the list holds no answer")
                    }
                    Some(place) => lines.leave_out(&place, "[]").map(|()| None),
                    None => Ok(None),
                };
            }
        };
        if !are_columns(&list.words, lines.symbols()) {
            return self.boards.listed(lines, list, None).map(solved).map(Some);
        }
        let mut parts = vec![(colour(&list.name), columns(&list.words, &list.place)?)];
        let goes_on = lists.depth > 0 || lines.is_mid_line();
        if parts[0].1.len() == 2 && goes_on {
            return list.place.refuse(COORDINATES);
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
    fn unlisted(&mut self, lines: &mut Lines) -> Next {
        let (form, symbols) = (self.marking.form, lines.symbols());
        let heads_grid = form.is_none() && heads_grid(lines)?;
        let is_one_line = |line: &Line| {
            let has_columns = !heads_grid && are_columns(labels::split(&line.text).1, symbols);
            has_columns || form.is_some() || titles::is_prose(line, symbols)
        };
        let Some(line) = lines.next_if(is_one_line)? else {
            return Ok(self.boards.next(lines)?.map(solved));
        };
        if line.tokens.taken > 0 {
            return line.place.refuse(MORE_TEXT);
        }
        let (place, whole) = (line.place.clone(), lines.whole_text(line)?);
        let text = self.marking.without_number(&whole);
        if form == Some(Form::Cells) {
            let grid = cells(labelled(text, &place, lines)?.1, &place)?;
            return Ok(Some(solved((grid, place))));
        }
        // A bar stands between black and white, except in a table.
        let label = labels::split(text).0;
        let is_table = whole.starts_with('|') && label.is_empty();
        let bar = label.rfind('|').filter(|_| !labels::could_be_answer(label));
        let mut parts = Vec::new();
        for part in text[bar.map_or(0, |at| at + 1)..].split(|c| c == '|' && !is_table) {
            let (label, answer) = labelled(part, &place, lines)?;
            parts.push((colour(label), columns(answer, &place)?));
        }
        black_first(parts, place)
    }
}

/// The rest of a bad line, or of a bad grid of that many rows, must not pass for the next answers.
fn skip_rest(lines: &mut Lines, start: &Place, rows: u64) -> Result {
    let symbols = lines.symbols();
    let is_rest = |line: &Line| {
        let is_row = line.cells.is_some() && !line.after_gap && !are_columns(&line.text, symbols);
        let is_in_grid = is_row && line.place.line < start.line + rows;
        line.kind == Kind::Rest || line.place == *start || is_in_grid
    };
    loop {
        lines.progress();
        let may_go_on = rows > 1 || lines.is_mid_line() || lines.has_peeked();
        if !may_go_on || lines.next_if(is_rest)?.is_none() {
            return Ok(());
        }
    }
}

/// A label and what follows it. A label that could hold another answer is noted or refused.
fn labelled<'t>(text: &'t str, place: &Place, lines: &mut Lines) -> Result<(&'t str, &'t str)> {
    let (label, answer) = labels::split(text);
    let marking = lines.options.marking.unwrap_or_default();
    let is_answer = |part| labels::has_three_numbers(part) || marking.claim(part) == Some(true);
    if label.split([':', '=']).any(is_answer) {
        return place.refuse(TWO_ANSWERS);
    } else if labels::hide_answer(label) {
        lines.leave_out(place, label)?;
    }
    Ok((label, answer))
}

fn unreadable(place: Place, cause: &str) -> Next {
    let cause = format!("{place}: {cause}");
    Ok(Some((Answer::Unreadable(cause), place)))
}

fn solved((grid, place): Placed) -> (Answer, Place) {
    (Answer::Grid(grid), place)
}

fn claim(line: Line, lines: &mut Lines, marking: Marking) -> Next {
    lines.progress();
    labelled(&line.text, &line.place, lines)?;
    match marking.claim(&line.text) {
        Some(true) => Ok(Some((Answer::NoneExists, line.place))),
        _ => unreadable(line.place, "'unknown' is no answer"),
    }
}

/// A lone number, or `1 2 3 4`, heads a grid if there is one below it, and is else an answer.
fn heads_grid(lines: &mut Lines) -> Result<bool> {
    let symbols = lines.symbols();
    let Some(line) = lines.peek(0)? else {
        return Ok(false);
    };
    let (place, is_answer) = (line.place.clone(), are_columns(&line.text, symbols));
    match line.kind {
        Kind::Size(width @ 1..=WIDEST_GRID) => lines.ahead_is(1, |below| {
            below.cells == Some(width) && !are_columns(&below.text, symbols)
        }),
        Kind::Header(width @ ..=WIDEST_GRID) => {
            let heads_grid = lines.ahead_is(1, |below| {
                symbols.count(below.tokens.words().filter(|word| !is_number(word))) == Some(width)
            })?;
            // Only the numbers of the rows show for sure that these are those of the columns.
            if heads_grid && is_answer && lines.ahead_is(1, |below| below.cells == Some(width))? {
                lines.note(&place, HEADING)?;
            }
            Ok(heads_grid)
        }
        _ => Ok(false),
    }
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
            let refuse = |word| place.refuse(expected("a column", word));
            let column = |word| whole_number(word).map_or_else(|| refuse(word), Ok);
            words_of(text).map(column).collect()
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
            _ => return place.refuse(expected("0 or 1", word)),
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
    match &*words_of(label).last()?.to_ascii_lowercase() {
        "black" => Some(Cell::Black),
        "white" => Some(Cell::White),
        _ => None,
    }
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
