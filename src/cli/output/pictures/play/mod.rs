//! A page on which to solve puzzles. It gets the boards and their answers, and reasons for itself.

use super::{Figure, Sheet, escaped, wording};
use crate::drawing::{Drawing, Question};
use crate::output::notation::json_list;

/// The page's JavaScript modules. Each comes after those that it imports.
const MODULES: [&str; 16] = [
    include_str!("board.js"),
    include_str!("position.js"),
    include_str!("reasoning.js"),
    include_str!("answers.js"),
    include_str!("game.js"),
    include_str!("words.js"),
    include_str!("moves.js"),
    include_str!("store.js"),
    include_str!("elements.js"),
    include_str!("grid.js"),
    include_str!("overlay.js"),
    include_str!("report.js"),
    include_str!("page.js"),
    include_str!("controls.js"),
    include_str!("pointer.js"),
    include_str!("keyboard.js"),
];

/// The sheet has at least one board.
pub fn page(sheet: &Sheet) -> String {
    let option = |figure: &Figure| format!("<option>{}</option>\n", escaped(&figure.caption));
    let puzzles = sheet.figures.iter().map(|it| puzzle(it, sheet.base));
    // The page is one file, so the modules become one, and need not import each other.
    let lines = MODULES.iter().flat_map(|it| it.split_inclusive('\n'));
    let script = lines.filter(|line| !line.starts_with("import "));
    format!(
        include_str!("page.html"),
        heading = escaped(&sheet.heading),
        style = concat!(include_str!("page.css"), include_str!("board.css")),
        shapes = include_str!("../templates/shapes.svg"),
        options = sheet.figures.iter().map(option).collect::<String>(),
        one_colour = wording::rules(Question::Solutions),
        two_colours = wording::rules(Question::Pairs),
        crosses = wording::CROSSES,
        swap = wording::SWAP,
        puzzles = Vec::from_iter(puzzles).join(",\n"),
        script = script.collect::<String>(),
    )
}

/// The JSON that `board.js` describes. No text from the user enters it.
fn puzzle(figure: &Figure, base: usize) -> String {
    let given = figure.given;
    let (size, cells) = (given.size(), symbols(given));
    let colours = 1 + usize::from(figure.question == Question::Pairs);
    let drawn = |found| symbols(given.solved(found));
    let answers = json_list(figure.answers(2).into_iter().map(drawn));
    format!(
        r#"{{"size":{size},"base":{base},"colours":{colours},"cells":{cells},"answers":{answers}}}"#
    )
}

/// The cells as a JSON string. On the page, the queens of a puzzle of one colour are black.
fn symbols(drawing: Drawing) -> String {
    let symbols: String = drawing.cells().map(|(.., cell)| cell.symbol()).collect();
    format!("\"{}\"", symbols.replace('Q', "B"))
}
