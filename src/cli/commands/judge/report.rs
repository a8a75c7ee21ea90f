//! Tells a learner how a program has failed.

use super::process::{Ending, MAX_OUTPUT};
use super::trial::{Trial, Verdict};
use crate::commands::problem::{LONGEST_LIST, Test, count_pairs};
use crate::drawing::{Drawing, Found};
use crate::failure::{escaped, quoted};
use queentab::Board;
use std::time::Duration;

/// A board with more pairs than this is drawn without them.
const FEW_PAIRS: u64 = 12;
/// How much of an input or an output is shown.
const MAX_LINES: usize = 12;
const MAX_WIDTH: usize = 200;

/// The paragraphs below the verdict.
pub fn paragraphs(trial: &Trial, limit: Duration) -> Vec<String> {
    let (Trial { test, run }, mut all) = (trial, Vec::new());
    match run.ending {
        Ending::Exited(status) if status.success() => {}
        Ending::Exited(status) => all.push(format!("The program ended with {status}.\n")),
        Ending::OutOfTime => all.push(format!(
            "The program used more than {limit:?} of processor time. --timeout sets the limit.\n"
        )),
        Ending::Overdue(time) if time == limit => all.push(format!(
            "The program was stopped after {time:?} on the clock, since this system tells no \
             processor time.\n--timeout sets the limit.\n"
        )),
        Ending::Overdue(time) => all.push(format!(
            "The program was stopped after {time:?} on the clock: it waits, or takes too long.\n\
             Its limit is {limit:?} of processor time, which --timeout sets.\n"
        )),
        Ending::TooMuchOutput => {
            let mebibytes = MAX_OUTPUT >> 20;
            all.push(format!("The program printed more than {mebibytes} MiB.\n"));
        }
    }
    all.push(excerpt("Input", &test.input()));
    if let Test::Board(board) = test {
        let picture = rows((*board).into()).join("\n");
        all.push(excerpt("The board, with * for a blocked cell", &picture));
    }
    all.push(excerpt("Right output", &test.answer()));
    all.push(excerpt("Your output", &run.output));
    if !run.errors.trim().is_empty() {
        let lines: Vec<&str> = run.errors.trim_end().lines().collect();
        let last = lines[lines.len().saturating_sub(MAX_LINES)..].join("\n");
        all.push(excerpt("The end of standard error", &last));
    }
    all.extend(match (test, trial.verdict()) {
        (_, Verdict::PresentationError) => first_misplaced_line(trial),
        (Test::Board(board), Verdict::WrongAnswer) => pairs(board),
        (Test::Sizes(sizes), Verdict::WrongAnswer) => first_difference(sizes, trial),
        (Test::Sizes(sizes), Verdict::TimeLimit) if sizes.len() == LONGEST_LIST => Some(
            "Hint: this input repeats a few sizes many times. If the program searches for each,\n\
             keep the answers in a table. If it has one, look at how it reads and prints.\n"
                .into(),
        ),
        _ => None,
    });
    all
}

/// A hint for a wrong output that has the right numbers, in order, among other things.
pub fn extra_text(trial: &Trial) -> Option<String> {
    let mut numbers = (trial.run.output).split(|symbol: char| !symbol.is_ascii_digit());
    let is_there = |right: &str| numbers.any(|number| number == right);
    let is_whole = matches!(trial.run.ending, Ending::Exited(_));
    let hint = "Hint: the right output is there, but so is other text. Leave out prompts, labels\n\
                and debugging lines, or print them to standard error.\n";
    (is_whole && trial.test.answer().lines().all(is_there)).then(|| hint.into())
}

/// The first lines of a text under a heading, made safe for a terminal.
fn excerpt(heading: &str, text: &str) -> String {
    let mut shown = format!("{heading}:\n");
    for line in text.lines().take(MAX_LINES) {
        let start: String = line.chars().take(MAX_WIDTH).collect();
        shown += &escaped(&start.replace('\t', "    "));
        shown.extend((start.len() < line.len()).then_some('…'));
        shown += "\n";
    }
    match text.lines().count() {
        0 => shown + "(nothing)\n",
        1..=MAX_LINES => shown,
        all => format!("{shown}… ({all} lines in all)\n"),
    }
}

fn first_misplaced_line(trial: &Trial) -> Option<String> {
    let answer = trial.test.answer();
    let mut lines = (1..).zip(answer.lines().zip(trial.lines()));
    let (number, (right, printed)) = lines.find(|(_, (right, printed))| right != printed)?;
    Some(format!(
        "The numbers are right, but line {number} of the output should be '{right}', not {}.\n",
        quoted(printed)
    ))
}

/// Names the first wrong answer of a list, which an excerpt may not reach.
fn first_difference(sizes: &[usize], trial: &Trial) -> Option<String> {
    let answer = trial.test.answer();
    let mut words = trial.run.output.split_ascii_whitespace();
    let (at, right, printed) = (answer.lines().enumerate())
        .map(|(at, right)| (at, right, words.next()))
        .find(|&(_, right, printed)| printed != Some(right))?;
    Some(format!(
        "Line {} asks for size {}. The answer is {right}, and the program printed {}.\n",
        at + 1,
        sizes[at],
        printed.map_or("nothing".into(), quoted)
    ))
}

/// The pairs of a board that has a few, four in a row.
fn pairs(board: &Board) -> Option<String> {
    let count = Some(count_pairs(board)).filter(|count| (1..=FEW_PAIRS).contains(count))?;
    let picture = |(black, white)| rows(Drawing::from(*board).solved(Found::Pair(black, white)));
    let pictures: Vec<Vec<String>> = board.pairs().map(picture).collect();
    let mut text = format!("The {count} pairs, with B for a black queen and W for a white one:");
    for side_by_side in pictures.chunks(4) {
        text += "\n";
        for row in 0..board.size() {
            let parts: Vec<&str> = side_by_side.iter().map(|rows| &*rows[row]).collect();
            text += &(parts.join("    ") + "\n");
        }
    }
    Some(text)
}

/// A picture of the board, with a space between its cells.
fn rows(drawing: Drawing) -> Vec<String> {
    let symbols = Vec::from_iter(drawing.cells().map(|(.., cell)| cell.symbol().to_string()));
    let rows = symbols.chunks(drawing.size());
    rows.map(|row| row.join(" ")).collect()
}
