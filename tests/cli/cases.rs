//! Runs the cases in the files of `cases`, from that folder. A case is these lines:
//!
//! ```text
//! $ the command's arguments
//!     its input, with \t, \0 and \e for a tab, a NUL and an escape
//! > a line of its output
//! = the first word of each line of its output, such as: ok wrong
//! ! a part of its error
//! ```
//!
//! The status must be 2 with an error, 1 with a wrong mark or a short score, and otherwise 0.

use crate::common::{lines, queentab};

/// How a run differs from its case, if it does.
fn fault(case: &str) -> Option<String> {
    let marked = |mark: &'static str| case.lines().filter_map(move |line| line.strip_prefix(mark));
    let input = case
        .lines()
        .filter(|line| line.is_empty() || line.starts_with("    "));
    let input = lines(input.map(|line| line.get(4..).unwrap_or_default()));
    let input = input
        .replace("\\t", "\t")
        .replace("\\0", "\0")
        .replace("\\e", "\x1B");
    let mut command = queentab(case.lines().next().unwrap(), input);
    let run = command.current_dir("tests/cli/cases").output().unwrap();
    let [said, error] = [&run.stdout, &run.stderr].map(|text| String::from_utf8_lossy(text));

    let first_words = said.lines().flat_map(|line| line.split(':').next());
    let has_output = match marked("= ").next() {
        Some(words) => first_words.clone().eq(words.split(' ')),
        None => said.lines().eq(marked("> ")),
    };
    let is_short = |score: &str| {
        score
            .split_once(" of ")
            .is_some_and(|(own, due)| own != due)
    };
    let is_wrong = said.contains("wrong: ") || first_words.clone().any(is_short);
    let (status, has_error) = match marked("! ").next() {
        Some(cause) => (2, error.contains(cause) && error.lines().count() == 1),
        None => (is_wrong.into(), error.is_empty()),
    };
    let is_right = has_output && has_error && run.status.code() == Some(status);
    (!is_right).then(|| format!("$ {}\n-- gave {}:\n{said}{error}", case.trim(), run.status))
}

fn run(file: &str) {
    let cases = Vec::from_iter(file.split("\n$ ").skip(1));
    let faults = Vec::from_iter(cases.iter().filter_map(|case| fault(case)));
    assert!(
        !cases.is_empty() && faults.is_empty(),
        "\n{}",
        faults.join("\n")
    );
}

#[test]
fn boards() {
    run(include_str!("cases/boards.txt"));
}

#[test]
fn sizes() {
    run(include_str!("cases/sizes.txt"));
}

#[test]
fn coordinates() {
    run(include_str!("cases/coordinates.txt"));
}

#[test]
fn answers() {
    run(include_str!("cases/answers.txt"));
}

#[test]
fn text_among_answers() {
    run(include_str!("cases/text.txt"));
}

#[test]
fn worksheets() {
    run(include_str!("cases/worksheets.txt"));
}
