//! A step of reasoning in words that a child can follow.

use crate::drawing::Question;
use queentab::{Colour, Forced, Line, Rule, Step};

/// Rows and columns count from `base`, and colours are named only for pairs.
pub fn step(step: &Step, forced: Forced, question: Question, base: usize) -> String {
    let only_for = |colour: Colour| match question {
        Question::Solutions => String::new(),
        Question::Pairs => format!(" for {}", colour.name()),
    };
    // A step's line, and the place of its cell along such a line.
    let names = |step: &Step| {
        let row = |row: usize| format!("row {}", row + base);
        let column = |column: usize| format!("column {}", column + base);
        match step.line {
            Line::Row(at, _) => (row(at), column(step.column)),
            Line::Column(at, _) => (column(at), row(step.row)),
        }
    };
    let cell = format!("row {}, column {}", step.row + base, step.column + base);
    let (whose, lacking) = (only_for(step.colour), only_for(step.line.colour()));
    let (mut line, place) = names(step);
    match step.rule {
        Rule::Last => {
            line[..1].make_ascii_uppercase();
            format!("{line} has one cell left{whose}: {place}.")
        }
        Rule::Empties => format!(
            "Cross out {cell}{whose}: a queen there would leave no cell{lacking} in {line}."
        ),
        _ => {
            let colour = whose.trim_start_matches(" for");
            let mut text = format!("Suppose a{colour} queen in {cell}.");
            for queen in forced {
                let (line, place) = names(&queen);
                text += &format!(" Then {line} has only {place}{}.", only_for(queen.colour));
            }
            format!("{text} Then {line} has no cell left{lacking}. So cross out {cell}{whose}.")
        }
    }
}
