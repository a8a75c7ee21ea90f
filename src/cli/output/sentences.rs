//! A step of reasoning in words that a child can follow.

use crate::drawing::Question;
use queentab::{Colour, Forced, Line, Rule, Step};

/// One sentence. Rows and columns count from `base`, and colours are named only for pairs.
pub fn step(step: &Step, forced: Forced, question: Question, base: usize) -> String {
    let is_coloured = question == Question::Pairs;
    let only_for = |colour: Colour| match is_coloured {
        true => format!(" for {}", colour.name()),
        false => String::new(),
    };
    let (row, column, whose) = (step.row + base, step.column + base, only_for(step.colour));
    let line = match (step.rule, step.line) {
        (Rule::Last, Line::Row(..)) => {
            return format!("Row {row} has one cell left{whose}: column {column}.");
        }
        (Rule::Last, Line::Column(..)) => {
            return format!("Column {column} has one cell left{whose}: row {row}.");
        }
        (_, Line::Row(row, _)) => format!("row {}", row + base),
        (_, Line::Column(column, _)) => format!("column {}", column + base),
    };
    let queen = |queen: Step| {
        let place = format!(
            "in row {}, column {}",
            queen.row + base,
            queen.column + base
        );
        match is_coloured {
            true => format!("a {} one {place}", queen.colour.name()),
            false => format!("one {place}"),
        }
    };
    let queens: Vec<String> = forced.map(queen).collect();
    let forces = match queens.is_empty() {
        true => String::new(),
        false => format!("force {}, and ", queens.join(", then ")),
    };
    format!(
        "Cross out row {row}, column {column}{whose}: a queen there would {forces}leave no cell{} in {line}.",
        only_for(step.line.colour())
    )
}
