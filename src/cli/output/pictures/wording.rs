//! What a sheet tells its reader.

use crate::shared::drawing::{QUEENS, Question};
use queentab::{Cell, Level};

pub const TASK: &str = "Place the missing queens.";
pub const SWAP: &str = "On a board with no given queen, the two colours may be swapped.";

pub fn rules<'a>(question: Question) -> &'a str {
    match question {
        Question::Solutions => {
            "A solution has one queen in every row and every column, and no two queens on the \
             same diagonal."
        }
        Question::Pairs => {
            "A pair has one black and one white queen in every row and every column. No two \
             queens share a cell, and no two of one colour are on the same diagonal."
        }
    }
}

/// How to solve the puzzles of each level, up to the `hardest`.
pub fn advice<'a>(hardest: Level) -> impl Iterator<Item = &'a str> {
    let advice = [
        (
            Level::Easy,
            "Easy: find a row or a column that has only one cell left for its queen.",
        ),
        (
            Level::Medium,
            "Medium: also cross out a cell if a queen there would leave a row or a column \
             with none.",
        ),
        (
            Level::Hard,
            "Hard: also try a queen and those that she forces, and cross out her cell if they \
             get stuck.",
        ),
    ];
    let needed = advice
        .into_iter()
        .filter(move |&(level, _)| level <= hardest);
    needed.map(|(_, sentence)| sentence)
}

/// A sentence for each kind of mark that a picture `has`.
pub fn legend<'a>(has: impl Fn(&[Cell]) -> bool) -> impl Iterator<Item = &'a str> {
    let blocked = "No queen may stand on a crossed cell, but queens attack across it.";
    let given = "A queen in a ring is given.";
    [
        has(&[Cell::Blocked]).then_some(blocked),
        has(&QUEENS).then_some(given),
    ]
    .into_iter()
    .flatten()
}
