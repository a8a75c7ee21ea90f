//! A file of answers, for `check`. A line is text, or it must be an answer, and is wrong if it
//! cannot be read as one.

mod entry;
mod grids;
mod label;
mod numbers;
mod shapes;

pub use entry::{About, Answer, AnswerForm, Marking};
pub use label::Label;

use super::cases::Cases;
use super::lines::{Line, Lines};
use super::tree::Tree;
use super::{coordinates, lex, list, titles};
use crate::failure::{Failure, Place, Result};
use label::Labelled;
use queentab::Cell;
use shapes::Shape;
use std::mem::take;

const STRICT: &str = "with --strict, a file holds only answers";
const COMMENT: &str = "this comment could be an answer; if it is none, begin it with //";

pub type Visit<'a> = &'a mut dyn FnMut(Answer, About, &Place) -> Result;

/// Gives `visit` each answer, and returns whether there was text too.
pub fn read<'v>(lines: &mut Lines, marking: Marking<'v>, visit: Visit<'v>) -> Result<bool> {
    let mut reader = Reader {
        cases: Cases::new(lines)?,
        marking,
        visit,
        next: About::default(),
        says_none: false,
        has_labels: false,
        has_text: false,
        has_failed: false,
    };
    loop {
        let line = lines.next();
        reader.comments(lines)?;
        let refusal =
            match line.and_then(|line| line.map(|own| reader.line(lines, own)).transpose()) {
                Ok(None) => return reader.cases.finish(None).map(|()| reader.has_text),
                Ok(Some(())) => continue,
                Err(Failure::Refused(refusal)) if !reader.has_failed => refusal,
                Err(failure) => return Err(failure),
            };
        if lines.source.has_given_up && !marking.is_strict {
            return Err(Failure::Refused(refusal));
        }
        let (place, cause) = lines.source.place.of_refusal(&refusal);
        reader.give(lines, Answer::unreadable(cause, marking.is_strict), &place)?;
        // The rest of a long line, or of a file of coordinates, is part of the same answer.
        let is_whole_file = marking.form == Some(AnswerForm::Coordinates);
        while (is_whole_file || lines.source.is_within_line) && lines.next()?.is_some() {}
    }
}

struct Reader<'v> {
    cases: Cases,
    marking: Marking<'v>,
    visit: Visit<'v>,
    /// What the headings and the label say about the next answer.
    next: About,
    /// Whether a heading of `draw` says that the next grid is a board without an answer.
    says_none: bool,
    /// Whether an answer so far has had a label.
    has_labels: bool,
    has_text: bool,
    /// Whether `visit` has failed. Unlike a line that cannot be read, that ends the marking.
    has_failed: bool,
}

impl Reader<'_> {
    /// Reads the answers that begin on `line`. Text has none.
    fn line(&mut self, lines: &mut Lines, mut line: Line) -> Result {
        let (symbols, place) = (&lines.options.symbols, line.place.clone());
        let Marking { form, sizes, .. } = self.marking;
        if form == Some(AnswerForm::Coordinates) && shapes::claim(&line.text).is_none() {
            lines.put_back(line);
            let Some((board, _)) = coordinates::read(lines, Cell::Queen)? else {
                return Ok(());
            };
            return self.give(lines, Answer::Grid(board), &place);
        } else if form != Some(AnswerForm::Cells) {
            let says_none = self.says_none;
            line = match grids::read(lines, line, says_none || !symbols.declared.is_empty())? {
                Ok(_) if says_none => return self.give(lines, Answer::NoneExists, &place),
                Ok(grid) => return self.give(lines, Answer::of_grid(&grid.cells), &place),
                Err(line) => line,
            };
        }
        let is_numbered = form == Some(AnswerForm::Numbered);
        let parts @ Labelled { text, label, body } = Labelled::of(&line.text, is_numbered);
        // A data frame writes `,0,1,2,3` above its numbered rows.
        let is_header = is_numbered && place.line == 1 && text.starts_with(",0,1");
        let must = line.goes_on || shapes::must_be_answer(parts, self.has_labels, sizes, symbols);
        if is_header || !must {
            self.text(parts);
            return match self.marking.is_strict {
                true => place.refuse("expected an answer"),
                // It could be a row in other symbols. Smaller squares are more likely short words.
                false if titles::width(text) > 3 => lines.leave_out(&line),
                false => Ok(()),
            };
        }
        let claim = shapes::claim(body).or_else(|| shapes::claim(text));
        self.note_label(parts, claim.is_some());
        if !is_numbered && Shape::of(label, sizes).has_columns {
            return place.refuse(shapes::TWO_ANSWERS);
        } else if let Some(claim) = claim {
            return self.give(lines, claim, &place);
        } else if lex::is_numbered(body) {
            return self.give(lines, Answer::NeedsOption(entry::NUMBERED), &place);
        }
        let start = text.len() - body.len();
        let mut tree = Tree::new(lines, line, start);
        let innermost = tree.first_list()?.rsplit_once(lex::OPEN);
        let (_, first) = innermost.unwrap_or_default();
        if form.is_none() && symbols.cells(first).is_ok_and(|row| grids::is_drawn(&row)) {
            return list::read(tree, None, &mut |lines, grid| {
                self.give(lines, Answer::of_grid(&grid.cells), &place)
            });
        }
        numbers::read(tree, self.marking, &mut |lines, answer, place| {
            self.give(lines, answer, place)
        })
    }

    /// Notes which board a line is for, and whether it could be a total instead.
    fn note_label(&mut self, Labelled { text, label, body }: Labelled, is_claim: bool) {
        let mut own = Label::of(label);
        // As in `No solution for n = 3` and `{"n": 8, …}`.
        if is_claim || body.starts_with('{') && body.matches('{').count() == 1 {
            own.size = Label::of(text).size;
        }
        self.next.label = own.below(self.next.label);
        self.has_labels |= !label.is_empty();
        let is_for_board = is_claim || self.next.label.names_board;
        let mut numbers = lex::words(body).filter(|word| word.contains(char::is_numeric));
        let (first, second) = (numbers.next().unwrap_or_default(), numbers.next());
        if second.is_none() && !is_for_board && !body.contains('[') {
            self.next.total = first.parse().ok();
            self.next.is_alone = first == text.trim_matches(lex::is_padding);
        }
    }

    fn comments(&mut self, lines: &mut Lines) -> Result {
        let (sizes, symbols) = (self.marking.sizes, &lines.options.symbols);
        for (text, place) in take(&mut lines.comments) {
            let parts = Labelled::of(&text, false);
            if let Some(says_none) = titles::drawn_heading(&text) {
                let number = text.split(" (").next().unwrap_or_default();
                (self.next.label, self.says_none) = (Label::of(number), says_none);
            } else if self.marking.is_strict {
                (self.visit)(Answer::Comment(STRICT), self.next, &place)?;
            } else if text.starts_with("//") {
                self.has_text = true;
            } else if shapes::must_be_answer(parts, false, sizes, symbols) {
                (self.visit)(Answer::Comment(COMMENT), self.next, &place)?;
            } else {
                self.text(parts);
            }
        }
        Ok(())
    }

    fn text(&mut self, line: Labelled) {
        self.next.label = line.heading().unwrap_or_default().below(self.next.label);
        self.has_text = true;
    }

    fn give(&mut self, lines: &mut Lines, answer: Answer, place: &Place) -> Result {
        let about = take(&mut self.next);
        (self.says_none, lines.idle) = (false, 0);
        let given = self
            .cases
            .admit(&[()], |_| (self.visit)(answer, about, place));
        let given = given.and_then(|()| self.comments(lines));
        self.has_failed = given.is_err();
        given
    }
}
