//! The `explain` command.

use crate::common::{fails, output, queentab};
use queentab::{Level, Line, PairPuzzle, Puzzle, Rule, Step};
use serde_json::{Value, json};

#[test]
fn json_is_the_librarys_explanation() {
    let one = Puzzle::generate(8, Level::Hard, 1).unwrap();
    let two = PairPuzzle::generate(8, Level::Hard, 1).unwrap();
    for (options, text, explanation, base) in [
        ("", one.to_string(), one.explain(), 1),
        (" --pairs --base 0", two.to_string(), two.explain(), 0),
    ] {
        let coloured = |mut object: Value, colour: queentab::Colour| {
            if options.contains("--pairs") {
                object["colour"] = colour.name().into();
            }
            object
        };
        let cell = |step: Step| {
            let line = match step.line {
                Line::Row(row, colour) => coloured(json!({"row": row + base}), colour),
                Line::Column(column, colour) => coloured(json!({"column": column + base}), colour),
            };
            let cell = [step.row + base, step.column + base];
            coloured(json!({"cell": cell, "line": line}), step.colour)
        };
        let steps = explanation.map(|(step, forced)| {
            let mut object = cell(step);
            object["rule"] = step.rule.name().into();
            if step.rule == Rule::Trial {
                object["forced"] = forced.map(cell).collect();
            }
            object
        });
        let printed = output(&format!("explain --format json{options}"), &text);
        let expected = json!({"level": "hard", "steps": steps.collect::<Value>()});
        assert_eq!(serde_json::from_str::<Value>(&printed).unwrap(), expected);
    }
}

#[test]
fn sentences_name_the_cell_the_line_and_the_colour() {
    let printed = output("explain 4 --pairs --black 1,2", "");
    assert!(
        printed.starts_with("Board 1: medium\n1. Row 2 has one cell left for black: column 4.\n")
    );
    let sentence = "\n4. Cross out row 2, column 2 for white: \
                    a queen there would leave no cell for white in column 3.\n";
    assert!(printed.contains(sentence), "{printed}");
}

#[test]
fn a_trial_gives_its_steps_in_order_each_with_its_line() {
    let printed = output("explain --pairs", "*.*..\n.....\n..*..\n*.B..\n.....\n");
    let trial = " 1. Suppose a white queen in row 2, column 1. \
                 Then column 3 has only row 5 for white. \
                 Then column 2 has no cell left for white. \
                 So cross out row 2, column 1 for white.";
    assert_eq!(printed.lines().nth(1), Some(trial));
}

#[test]
fn a_board_with_no_level_is_told_why() {
    for (arguments, why) in [
        ("8", "the board has more than one answer"),
        ("6 --queen 1,1", "the board has no answer"),
        (
            "6 --block 1,2 --block 2,6 --block 1,4",
            "the board has one answer, but",
        ),
        (
            "6 --queen 1,1 --queen 2,2",
            "there is no answer, since the given queens",
        ),
        ("6 --pairs", "the colours of any answer could be swapped"),
    ] {
        let printed = output(&format!("explain {arguments}"), "");
        assert!(
            printed.starts_with("Board 1: no level\n") && printed.contains(why),
            "{printed}"
        );
    }
}

#[test]
fn boards_before_a_bad_one_are_explained() {
    let answers = "{\"level\":null,\"steps\":[]}\n";
    fails(
        &mut queentab("explain 8 17 --format json", ""),
        2,
        answers,
        "17",
    );
}
