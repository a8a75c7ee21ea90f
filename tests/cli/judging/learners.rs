//! The tests catch each mistake of a learner, and the report shows it on a small input.

use super::{compiled, grid_of, numbers, report};
use crate::common::{self, oracle, queentab};
use assert_cmd::Command;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

struct Learner {
    problem: &'static str,
    folder: TempDir,
    program: PathBuf,
}

impl Learner {
    fn new(problem: &'static str) -> Learner {
        let (folder, program) = compiled(format!("tests/cli/judging/learner_{problem}.c"));
        Learner {
            problem,
            folder,
            program,
        }
    }

    /// The report, and the input that was saved, if any.
    #[track_caller]
    fn judged(&self, mistake: &str, seed: usize, verdict: &str) -> (String, String) {
        // Only a test of the time limit may depend on how busy the machine is.
        let seconds = if verdict == "time limit" { 1 } else { 60 };
        let (problem, saved) = (self.problem, format!("{mistake}-{seed}.in"));
        let words = format!("judge {problem} --seed {seed} --timeout {seconds} -o {saved}");
        let mut judge = queentab(&format!("{words} -- ./program {mistake}"), "");
        let report = report(judge.current_dir(&self.folder), verdict);
        let input = fs::read_to_string(self.folder.path().join(saved)).unwrap_or_default();
        assert_eq!(input.is_empty(), verdict == "accepted");
        (report, input)
    }

    fn is_right_on(&self, mistake: &str, grid: &oracle::Grid) -> bool {
        let mut program = Command::new(&self.program);
        let run = program.arg(mistake).write_stdin(common::judge_text(grid));
        run.unwrap().stdout == common::lines([oracle::count_pairs(grid, grid)]).as_bytes()
    }
}

/// The hint names the `cause` and nothing else. With no cause, there is no hint.
#[track_caller]
fn assert_hint(report: &str, cause: &str) {
    let hint = report.split_once("Hint: ").unwrap_or_default().1;
    let lines = if cause.is_empty() { 0 } else { 2 };
    assert!(
        hint.contains(cause) && hint.lines().count() == lines,
        "{report}"
    );
}

#[test]
fn right_programs_are_accepted() {
    let two_n = Learner::new("2n");
    for harmless in ["none", "transposes", "odd-spacing"] {
        let (report, _) = two_n.judged(harmless, 0, "accepted");
        assert!(
            report.contains("tests ran, and the slowest took"),
            "{report}"
        );
    }
    Learner::new("hdu2553").judged("none", 0, "accepted");
}

#[test]
fn each_mistake_on_a_board_is_caught_shrunk_and_named() {
    let learner = Learner::new("2n");
    let mistakes = [
        ("white-ignores-blocks", "one of the colours ignores"),
        ("ignores-blocks", "both colours ignore"),
        ("inverts", "0 is read as a free cell"),
        ("shares-cells", "a black and a white queen may share"),
        ("only-differ", "only have to differ"),
        ("one-colour", "only one colour"),
        ("colours-attack", "different colours attack"),
        ("halves", "swapping the colours"),
        ("walls", "stops an attack"),
        ("mirrors", "mirrored"),
        ("byte", "overflows"),
        ("signed-byte", "overflows"),
        ("one-diagonal", ""),
        ("short-mask", ""),
        ("last-cell", ""),
        ("one-queen-fits", ""),
        ("silent-on-none", ""),
    ];
    for (seed, (mistake, cause)) in mistakes.into_iter().enumerate() {
        let (report, input) = learner.judged(mistake, seed, "wrong answer");
        assert_hint(&report, cause);
        let grid = grid_of(&input);
        let right = oracle::count_pairs(&grid, &grid);
        assert!(report.contains(&format!("Input:\n{input}\n")), "{report}");
        assert!(
            report.contains(&format!("Right output:\n{right}\n")),
            "{report}"
        );
        assert!(!learner.is_right_on(mistake, &grid), "{report}");
        let n = grid.len();
        for cell in (0..n * n).filter(|cell| !grid[cell / n][cell % n]) {
            let freer = oracle::grid(n, |row, column| {
                grid[row][column] || n * row + column == cell
            });
            assert!(learner.is_right_on(mistake, &freer), "{cell} in {report}");
        }
    }
}

#[test]
fn a_few_pairs_are_drawn_and_many_are_not() {
    let learner = Learner::new("2n");
    let pairs = "\
. B W .    . W B .
W . . B    B . . W
B . . W    W . . B
. W B .    . B W .
";
    assert!(
        learner
            .judged("halves", 0, "wrong answer")
            .0
            .contains(pairs)
    );
    assert!(!learner.judged("byte", 0, "wrong answer").0.contains(" B "));
}

#[test]
fn a_crash_is_shrunk_too() {
    let (report, input) = Learner::new("2n").judged("small-arrays", 0, "runtime error");
    assert_eq!(
        grid_of(&input),
        oracle::grid(8, |row, column| (row, column) != (7, 0))
    );
    assert!(
        report.contains("SIGABRT") && report.contains("\n* . . . . . . .\n"),
        "{report}"
    );
}

#[test]
fn each_mistake_on_sizes_is_caught_shrunk_and_named() {
    let learner = Learner::new("hdu2553");
    let mistakes = [
        ("answers-zero", 1, "the closing 0 gets an answer."),
        ("searches-zero", 1, "as a board with one solution"),
        ("answers-once", 2, "only the first size"),
        ("keeps-counting", 2, "not reset"),
        ("byte", 1, "overflows"),
        ("off-by-one", 1, "off by one"),
        ("rooks", 1, "diagonals"),
        ("mirrors-without-middle", 1, "without an odd size's middle"),
        ("mirrors-with-middle", 1, "the middle column with it"),
        ("short-table", 1, ""),
        ("adds-to-table", 2, ""),
        ("stale-board", 2, ""),
        ("small-array", 1001, ""),
    ];
    for (seed, (mistake, shortest, cause)) in mistakes.into_iter().enumerate() {
        let (report, input) = learner.judged(mistake, seed, "wrong answer");
        assert_hint(&report, cause);
        assert_eq!(numbers(&input).len(), shortest + 1, "{report}");
        assert!(report.lines().count() < 60, "{report}");
        if shortest > 2 {
            assert!(report.contains("Line 1001 asks for size"), "{report}");
        }
    }
}

#[test]
fn searching_again_for_each_size_runs_out_of_time() {
    let (report, _) = Learner::new("hdu2553").judged("searches-again", 0, "time limit");
    assert!(report.contains("keep the answers in a table"), "{report}");
}
