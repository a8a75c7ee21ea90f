//! Answers that are written as numbers: bare, between bars, in lists or in JSON objects.

use super::entry::{Answer, AnswerForm, Marking, PAIR, POINTS, ROW};
use super::shapes::{self, Shape, TWO_ANSWERS};
use crate::drawing::Question;
use crate::failure::{Place, Result};
use crate::input::keywords::{ANSWER, COLOURS};
use crate::input::lines::Lines;
use crate::input::tree::{Item, Tree};
use crate::input::{lex, room};
use queentab::Cell;
use std::mem::take;

pub type Visit<'a> = &'a mut dyn FnMut(&mut Lines, Answer, &Place) -> Result;

/// Gives `visit` each answer of a line, or of the list that begins on it, as soon as it is whole.
pub fn read<'v>(tree: Tree, marking: Marking<'v>, visit: Visit<'v>) -> Result {
    let (text, options) = (tree.rest(), tree.lines.options);
    let mut reader = Reader {
        is_wide: text.len() > 4000 && lex::words(text).any(|word| word.len() < 4),
        is_for_pairs: options.question == Some(Question::Pairs),
        tree,
        marking,
        visit,
        next: Pending::default(),
    };
    reader.list(' ').and_then(|()| reader.give())
}

/// The answer that is being read.
#[derive(Default)]
struct Pending {
    /// Its columns, or those of each colour.
    lists: Vec<Vec<i32>>,
    /// Whether the last list was only a piece, as `[4]` is of `[2] [4] [1] [3]`.
    is_in_pieces: bool,
    /// What each colour's name implies: `true` for `white` on the first list or `black` on the
    /// second. If the two differ, both lists have the same colour.
    white_first: Vec<bool>,
    has_bar: bool,
}

struct Reader<'l, 'a, 'v> {
    tree: Tree<'l, 'a>,
    marking: Marking<'v>,
    visit: Visit<'v>,
    /// Whether the line is so long that `[1000]` is one column, not four digits run together.
    is_wide: bool,
    is_for_pairs: bool,
    next: Pending,
}

impl Reader<'_, '_, '_> {
    /// Reads to the end of a `bracket`. If that holds several lists, or fields, it ends an answer.
    fn list(&mut self, bracket: char) -> Result {
        let (mut lists, mut has_fields, mut figure) = (0, false, None);
        while let Some((name, item)) = self.tree.next()? {
            let is_field = !name.is_empty() && !COLOURS.has(&name);
            if is_field && Shape::of(&format!("{name}:"), self.marking.sizes).has_columns {
                return self.tree.place.refuse(TWO_ANSWERS);
            } else if !is_field && !name.is_empty() && self.next.lists.len() < 2 {
                let is_white = name.eq_ignore_ascii_case("white");
                self.next
                    .white_first
                    .push(is_white == self.next.lists.is_empty());
            }
            has_fields |= is_field;
            match item {
                Item::Bar => self.next.has_bar = true,
                Item::List(bracket) => lists += self.list(bracket).map(|()| 1)?,
                Item::Words(text) | Item::Quoted(text) => match shapes::claim(&text) {
                    Some(claim) if ANSWER.has(&name) => lists += self.claim(claim).map(|()| 1)?,
                    _ if is_field && !Shape::of(&text, self.marking.sizes).is_answer() => {}
                    // As in `"nodes": 1234`. It is an answer only if the object has no other.
                    _ if is_field && bracket == '{' && lex::words(&text).count() == 1 => {
                        figure = Some(text)
                    }
                    _ => lists += self.add(text).map(|()| 1)?,
                },
            }
        }
        match (lists, figure) {
            (0, Some(text)) => self.add(text).and_then(|()| self.give()),
            (0, None) if bracket == '[' && !has_fields => self.claim(Answer::NoneExists),
            (0, None) => self.tree.place.refuse("expected a list of columns"),
            (1, _) if !has_fields => Ok(()),
            _ => self.give(),
        }
    }

    /// Adds a list of numbers to the next answer, or begins another with it.
    fn add(&mut self, text: String) -> Result {
        let (list, form) = (self.numbers(text)?, self.marking.form);
        let is_piece = match form {
            Some(AnswerForm::Points) => list.len() == 2,
            Some(AnswerForm::Cells) => list.iter().filter(|&&own| own == 1).count() < 2,
            _ => list.len() == 1 && !self.is_for_pairs,
        };
        let (is_pair, next) = (self.next.lists.len() == 2, &mut self.next);
        match next.lists.last_mut() {
            _ if list == [-1] && !next.is_in_pieces => return self.claim(Answer::NoneExists),
            _ if !self.is_for_pairs && !next.white_first.is_empty() => {
                return self.tree.place.refuse(PAIR);
            }
            Some(last) if !is_piece && !self.is_for_pairs && last.len() == 2 && list.len() == 2 => {
                return self.tree.place.refuse(POINTS);
            }
            Some(last) if is_piece && next.is_in_pieces => {
                room::grow(last, list.len())?;
                last.extend(list);
            }
            Some(_) if self.is_for_pairs && is_pair => {
                return self.tree.place.refuse("a pair has only 2 placements");
            }
            Some(_) if !self.is_for_pairs && next.has_bar => return self.tree.place.refuse(PAIR),
            Some(_) if !self.is_for_pairs => self.give().map(|()| self.next.lists.push(list))?,
            _ => next.lists.push(list),
        }
        self.next.is_in_pieces = is_piece;
        self.limit(self.next.lists[0].len())
    }

    fn claim(&mut self, claim: Answer) -> Result {
        self.give()?;
        (self.visit)(self.tree.lines, claim, &self.tree.place)
    }

    /// Gives the answer that has been read, if there is one.
    fn give(&mut self) -> Result {
        let Pending {
            mut lists,
            white_first,
            ..
        } = take(&mut self.next);
        let base = self.tree.lines.options.base as i32;
        let is_row = |list: &[i32]| list.len() > 3 && list.iter().filter(|&&own| own != 0).eq(&[1]);
        if white_first.contains(&true) {
            lists.reverse();
        }
        let answer = match (&mut lists[..], self.marking.form) {
            ([], _) => return Ok(()),
            _ if white_first.first() != white_first.last() => {
                Answer::Wrong("both placements have the same colour".into())
            }
            ([list], Some(AnswerForm::Points)) if list.len() > 1 => points(take(list), base),
            ([list], Some(AnswerForm::Cells)) if list.len() > 1 => cells(list),
            // With `--base 0`, it is columns too, though wrong ones.
            ([list], _) if is_row(list) && base == 0 => Answer::Wrong(ROW.into()),
            ([list], _) if is_row(list) => Answer::NeedsOption(ROW),
            _ => Answer::Columns(lists),
        };
        (self.visit)(self.tree.lines, answer, &self.tree.place)
    }

    /// The numbers of a text, and of all the words that follow it.
    fn numbers(&mut self, text: String) -> Result<Vec<i32>> {
        let has_cells = self.marking.form == Some(AnswerForm::Cells);
        let is_one = has_cells || lex::words(&text).nth(1).is_none();
        let run: String = lex::words(&text).take_while(|_| is_one).collect();
        if lex::is_digits(&run) && (has_cells || (4..=10).contains(&run.len()) && !self.is_wide) {
            return Ok(run.bytes().map(|digit| i32::from(digit - b'0')).collect());
        }
        let (mut numbers, mut next) = (Vec::new(), Some(text));
        while let Some(text) = next {
            lex::add_numbers(&text, &mut numbers, &self.tree.place)?;
            if lex::words(&text).next().is_some() {
                self.limit(numbers.len())?;
            }
            next = self.tree.more_words()?;
        }
        Ok(numbers)
    }

    /// Refuses an answer with more numbers than any board takes. A long answer within that limit
    /// counts as progress, so that it is not taken for endless input.
    fn limit(&mut self, numbers: usize) -> Result {
        let lines = &mut *self.tree.lines;
        lines.idle = 0;
        let largest = self.marking.sizes.last().copied();
        let largest = largest.unwrap_or(lines.options.largest());
        let each = 1 + usize::from(self.marking.form == Some(AnswerForm::Points));
        match numbers > (each * largest).max(128 * 128) {
            true => lines.source.give_up("this is too long to be an answer"),
            false => Ok(()),
        }
    }
}

/// The columns of some points, if each row up to their number has one.
fn points(mut numbers: Vec<i32>, base: i32) -> Answer {
    let (points, []) = numbers.as_chunks_mut::<2>() else {
        return Answer::Wrong("a row has no column".into());
    };
    points.sort_unstable();
    let mut rows = (base..).zip(points.iter().map(|point| point[0]));
    Answer::Wrong(match rows.find(|(row, own)| own != row) {
        Some((row, own)) if own > row => format!("row {row} has no queen"),
        Some((_, own)) if own < base => format!("there is no row {own}; see --base"),
        Some((_, own)) => format!("row {own} has more than one queen"),
        None => {
            // In place, since a second list might not fit in memory.
            let mut is_column = [false, true].into_iter().cycle();
            numbers.retain(|_| is_column.next() == Some(true));
            return Answer::Columns(vec![numbers]);
        }
    })
}

/// The grid that has a queen for each 1.
fn cells(numbers: &[i32]) -> Answer {
    let cell = |&number: &i32| [Cell::Free, Cell::Queen].get(number as usize).copied();
    match numbers.iter().map(cell).collect::<Option<Vec<Cell>>>() {
        Some(cells) if cells.len().isqrt().pow(2) == cells.len() => Answer::of_grid(&cells),
        _ => Answer::Wrong("expected n×n cells that are 0 or 1".into()),
    }
}
