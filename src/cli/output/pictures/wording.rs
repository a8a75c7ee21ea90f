//! What a sheet tells its reader.

use crate::drawing::{QUEENS, Question};
use queentab::Cell;

pub const NAME: &str = "Name ________________________________________";
pub const TASK: &str = "Place the missing queens.";
pub const SWAP: &str = "On a board with no given queen, the two colours may be swapped.";
pub const CROSSES: &str = "When you cross out a cell, that is for one colour only.";

pub fn rules<'a>(question: Question) -> &'a str {
    match question {
        Question::Solutions => {
            "A solution has one queen in every row and every column, and no two queens on the \
             same diagonal."
        }
        Question::Pairs => {
            "A pair has one black and one white queen in every row and every column, and no two \
             share a cell. A queen attacks only her own colour, so no two of one colour are on \
             the same diagonal."
        }
    }
}

/// How to write an answer so that `check` reads it.
pub fn answer_form(question: Question, base: usize) -> String {
    let numbers = |columns: [usize; 4]| columns.map(|it| (it + base).to_string()).join(" ");
    let (black, white) = (numbers([1, 3, 0, 2]), numbers([2, 0, 3, 1]));
    let (order, example) = match question {
        Question::Solutions => ("", black),
        Question::Pairs => (", black first", format!("{black} | {white}")),
    };
    format!(
        "Write an answer as in “Board 3: {example}”, with the column of each row's queen from \
         the top{order}. If there is none, write “Board 3: none”."
    )
}

/// For each level in order, how to solve its puzzles, beyond what the easier ones need.
pub const ADVICE: [&str; 3] = [
    "Easy: find a row or a column that has only one cell left for its queen.",
    "Medium: also cross out a cell if a queen there would leave a row or a column with none.",
    "Hard: also try a queen and those that she forces, and cross out her cell if they get stuck.",
];

/// A sentence for each kind of mark that a picture `has`.
pub fn legend<'a>(has: impl Fn(&[Cell]) -> bool) -> impl Iterator<Item = &'a str> {
    let blocked = "No queen may stand on a grey cell, but queens attack across it.";
    let given = has(&QUEENS).then_some("A queen in a ring is given.");
    let blocked = has(&[Cell::Blocked]).then_some(blocked);
    blocked.into_iter().chain(given)
}
