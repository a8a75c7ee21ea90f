//! A page on which to solve puzzles. Each one's steps are in it as JSON, so it need not reason.

use super::{Figure, Sheet, escaped, wording};
use crate::output::sentences;
use crate::shared::drawing::{Found, Question};
use queentab::{Cell, Colour, Forced, Line, Rule, Step};

/// The sheet has at least one board.
pub fn page(sheet: &Sheet) -> String {
    let option = |figure: &Figure| {
        let caption = escaped(&figure.caption);
        format!(include_str!("templates/option.html"), caption = caption)
    };
    let base = sheet.base;
    let puzzles = sheet
        .figures
        .iter()
        .map(|figure| Game { figure, base }.json());
    format!(
        include_str!("templates/play.html"),
        heading = escaped(&sheet.heading),
        style = include_str!("templates/play.css"),
        shapes = include_str!("templates/shapes.svg"),
        options = sheet.figures.iter().map(option).collect::<String>(),
        puzzles = list(puzzles),
        script = concat!(
            include_str!("templates/game.js"),
            include_str!("templates/play.js")
        ),
    )
}

/// `templates/game.js` describes the JSON. No text from the user enters it.
struct Game<'a> {
    figure: &'a Figure,
    base: usize,
}

impl Game<'_> {
    fn json(&self) -> String {
        let Figure {
            given, question, ..
        } = *self.figure;
        let (size, base) = (given.size(), self.base);
        let colours = 1 + usize::from(question == Question::Pairs);
        let cells = given.cells().map(|(.., cell)| match cell {
            Cell::Free => '.',
            Cell::Blocked => '*',
            Cell::Queen | Cell::Black => 'B',
            Cell::White => 'W',
        });
        let cells: String = cells.collect();
        let (steps, remark) = self.steps();
        let steps = steps.map_or("null".into(), list);
        let mut task = vec![wording::TASK, wording::rules(question)];
        task.extend(self.figure.may_swap_colours().then_some(wording::SWAP));
        task.extend(remark);
        let task = task.join(" ");
        let board = format!(r#""size":{size},"base":{base},"colours":{colours},"cells":"{cells}""#);
        format!(r#"{{{board},"task":"{task}","steps":{steps}}}"#)
    }

    /// Steps that place every queen, if there is one answer. A board with no level has a remark.
    fn steps(&self) -> (Option<Vec<String>>, Option<&'static str>) {
        let (level, reasoned) = self.figure.given.reasoning(self.figure.question);
        let reasoned = reasoned
            .into_iter()
            .map(|(step, forced)| self.step(step, forced));
        if level.is_some() {
            return (Some(reasoned.collect()), None);
        }
        match self.figure.answers(2)[..] {
            [] => (None, Some("But this board has no answer.")),
            [answer] => (
                Some(reasoned.chain(self.read_out(answer)).collect()),
                Some("This board has no level, so some of its hints have no reason."),
            ),
            _ => (
                None,
                Some("This board has several answers, and any will do. It has no hints."),
            ),
        }
    }

    fn step(&self, step: Step, forced: Forced) -> String {
        let text = sentences::step(&step, forced.clone(), self.figure.question, self.base);
        let forced = forced.map(|it| format!("{{{}}}", self.spot(it.row, it.column, it.colour)));
        let line = match step.line {
            Line::Row(row, _) => format!(r#""row":{row}"#),
            Line::Column(column, _) => format!(r#""column":{column}"#),
        };
        let spot = self.spot(step.row, step.column, step.colour);
        let places = step.rule == Rule::Last;
        format!(
            r#"{{{spot},"places":{places},{line},"forced":{},"text":"{text}"}}"#,
            list(forced)
        )
    }

    /// A step for each queen of the answer. The page passes over those that stand already.
    fn read_out(&self, answer: Found) -> Vec<String> {
        let solved = self.figure.given.solved(answer);
        let step = |(row, column, cell)| {
            let (colour, queen) = match cell {
                Cell::Queen => (Colour::Black, "queen"),
                Cell::Black => (Colour::Black, "black queen"),
                Cell::White => (Colour::White, "white queen"),
                _ => return None,
            };
            let spot = self.spot(row, column, colour);
            let (row, column) = (row + self.base, column + self.base);
            let text = format!(
                "The rules go no further, but the answer has a {queen} in row {row}, \
                 column {column}."
            );
            Some(format!(
                r#"{{{spot},"places":true,"forced":[],"text":"{text}"}}"#
            ))
        };
        solved.cells().filter_map(step).collect()
    }

    fn spot(&self, row: usize, column: usize, colour: Colour) -> String {
        let cell = self.figure.given.size() * row + column;
        format!(
            r#""cell":{cell},"colour":{}"#,
            u8::from(colour == Colour::White)
        )
    }
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(",\n"))
}
