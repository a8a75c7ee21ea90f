//! `explain`: the level of each board, and the steps that solve it.

use super::Command;
use crate::input::{self, Options};
use crate::output::{Output, no_answer, sentences};
use crate::run::threads::Threads;
use crate::shared::arguments::Arguments;
use crate::shared::drawing::{Drawing, Question};
use crate::shared::failure::Result;
use queentab::{Cell, Colour, Forced, Level, Line, Rule, Step};
use std::cell::RefCell;

pub const COMMAND: Command = Command {
    name: "explain",
    help: include_str!("../help/explain.txt"),
    run,
};

fn run(arguments: &Arguments, output: &mut Output, _: Threads) -> Result {
    let is_json = arguments.choice("--format", &[("text", false), ("json", true)])? == Some(true);
    let question = super::question(arguments);
    let options = Options::parse(arguments, Some(question))?;

    let (output, mut number) = (RefCell::new(output), 0_u64);
    let flush = |_| output.borrow_mut().flush();
    input::read_boards(&arguments.operands, &options, &flush, |_, batch| {
        batch.drawings().into_iter().try_for_each(|drawing| {
            number += 1;
            let ((level, steps), base) = (drawing.reasoning(question), options.base);
            let reasoning = Reasoning {
                drawing,
                question,
                base,
                level,
                steps,
            };
            output.borrow_mut().text(match is_json {
                true => reasoning.json(),
                false => reasoning.text(number),
            })
        })
    })
}

struct Reasoning {
    drawing: Drawing,
    question: Question,
    base: usize,
    level: Option<Level>,
    steps: Vec<(Step, Forced)>,
}

impl Reasoning {
    fn text(&self, number: u64) -> String {
        let gap = if number == 1 { "" } else { "\n" };
        let level = self.level.map_or("no level", Level::name);
        let mut text = format!("{gap}Board {number}: {level}\n");
        let width = self.steps.len().to_string().len();
        for (count, (step, forced)) in (1..).zip(&self.steps) {
            let sentence = sentences::step(step, forced.clone(), self.question, self.base);
            text += &format!("{count:width$}. {sentence}\n");
        }
        if self.level.is_none() {
            text += &format!("The rules go no further: {}.\n", self.obstacle());
        } else if self.steps.is_empty() {
            text += "Every queen is given.\n";
        }
        text
    }

    /// Why the rules do not finish.
    fn obstacle(&self) -> String {
        let Reasoning {
            drawing, question, ..
        } = *self;
        if let Some(reason) = no_answer::reason(&drawing, question, self.base) {
            return format!("there is no answer, since {reason}");
        }
        let answers = match question {
            Question::Solutions => drawing.board().solutions().take(2).count(),
            Question::Pairs if !drawing.has(&[Cell::Black, Cell::White]) => {
                return "no queen is given, so the colours of any answer could be swapped".into();
            }
            Question::Pairs => drawing.boards().pairs().take(2).count(),
        };
        match answers {
            0 => "the board has no answer",
            1 => "the board has one answer, but it takes more than they can show",
            _ => "the board has more than one answer",
        }
        .into()
    }

    fn json(&self) -> String {
        let colour = |colour: Colour| match self.question {
            Question::Solutions => String::new(),
            Question::Pairs => format!(r#","colour":"{}""#, colour.name()),
        };
        let cell = |step: &Step| {
            let (row, column) = (step.row + self.base, step.column + self.base);
            format!(r#""cell":[{row},{column}]{}"#, colour(step.colour))
        };
        let steps = self.steps.iter().map(|(step, forced)| {
            let queens = forced.clone().map(|queen| format!("{{{}}}", cell(&queen)));
            let forced = match step.rule {
                Rule::Trial => format!(r#","forced":{}"#, list(queens)),
                _ => String::new(),
            };
            let line = match step.line {
                Line::Row(row, _) => format!(r#""row":{}"#, row + self.base),
                Line::Column(column, _) => format!(r#""column":{}"#, column + self.base),
            } + &colour(step.line.colour());
            let (rule, cell) = (step.rule.name(), cell(step));
            format!(r#"{{"rule":"{rule}",{cell}{forced},"line":{{{line}}}}}"#)
        });
        let level = self.level.map_or("null".into(), |it| format!("\"{it}\""));
        format!("{{\"level\":{level},\"steps\":{}}}\n", list(steps))
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}
