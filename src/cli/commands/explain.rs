//! `explain`: the level of each board, and the steps that solve it.

use crate::arguments::Arguments;
use crate::drawing::{Drawing, Question};
use crate::failure::Result;
use crate::input::Options;
use crate::output::notation::json_list;
use crate::output::{Output, no_answer, sentences};
use crate::run::threads::Threads;
use queentab::{Cell, Colour, Forced, Level, Line, Rule, Step};

pub fn run(arguments: &Arguments, output: &mut Output, _: Threads) -> Result {
    let is_json = arguments.format(&[("text", false), ("json", true)])?;
    let question = super::question(arguments);
    let options = Options::parse(arguments, Some(question))?;

    let (flush, mut number) = (|output: &mut Output, _| output.flush(), 0_u64);
    super::for_each_batch(arguments, &options, output, flush, |output, batch| {
        batch.drawings().iter().try_for_each(|drawing| {
            number += 1;
            let reasoning = Reasoning::new(drawing, question, options.base);
            output.text(match is_json {
                true => reasoning.json(),
                false => reasoning.text(drawing, number),
            })
        })
    })
}

struct Reasoning {
    question: Question,
    base: usize,
    level: Option<Level>,
    steps: Vec<(Step, Forced)>,
}

impl Reasoning {
    /// Given queens that attack each other leave neither a level nor steps.
    fn new(drawing: &Drawing, question: Question, base: usize) -> Reasoning {
        let found = match question {
            Question::Solutions => drawing.puzzle().map(|it| (it.level(), it.explain())),
            Question::Pairs => drawing.puzzle_pair().map(|it| (it.level(), it.explain())),
        };
        let (level, steps) = found.ok().unzip();
        Reasoning {
            question,
            base,
            level: level.flatten(),
            steps: steps.into_iter().flatten().collect(),
        }
    }

    fn text(&self, drawing: &Drawing, number: u64) -> String {
        let gap = if number == 1 { "" } else { "\n" };
        let level = self.level.map_or("no level", Level::name);
        let mut text = format!("{gap}Board {number}: {level}\n");
        let width = self.steps.len().to_string().len();
        for (count, (step, forced)) in (1..).zip(&self.steps) {
            let sentence = sentences::step(step, forced.clone(), self.question, self.base);
            text += &format!("{count:width$}. {sentence}\n");
        }
        if self.level.is_none() {
            text += &format!("The rules go no further: {}.\n", self.obstacle(drawing));
        } else if self.steps.is_empty() {
            text += "Every queen is given.\n";
        }
        text
    }

    /// Why the rules do not finish.
    fn obstacle(&self, drawing: &Drawing) -> String {
        if let Some(reason) = no_answer::reason(drawing, self.question, self.base) {
            return format!("there is no answer, since {reason}");
        } else if self.question == Question::Pairs && !drawing.has(&[Cell::Black, Cell::White]) {
            return "no queen is given, so the colours of any answer could be swapped".into();
        }
        match drawing.answers(self.question, 2).len() {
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
        let cell_and_line = |step: &Step| {
            let (row, column) = (step.row + self.base, step.column + self.base);
            let line = match step.line {
                Line::Row(row, _) => format!(r#""row":{}"#, row + self.base),
                Line::Column(column, _) => format!(r#""column":{}"#, column + self.base),
            } + &colour(step.line.colour());
            let whose = colour(step.colour);
            format!(r#""cell":[{row},{column}]{whose},"line":{{{line}}}"#)
        };
        let steps = self.steps.iter().map(|(step, forced)| {
            let queen = |queen: Step| format!("{{{}}}", cell_and_line(&queen));
            let forced = match step.rule {
                Rule::Trial => format!(r#","forced":{}"#, json_list(forced.clone().map(queen))),
                _ => String::new(),
            };
            let rule = step.rule.name();
            format!(r#"{{"rule":"{rule}",{}{forced}}}"#, cell_and_line(step))
        });
        let level = self.level.map_or("null".into(), |it| format!("\"{it}\""));
        format!("{{\"level\":{level},\"steps\":{}}}\n", json_list(steps))
    }
}
