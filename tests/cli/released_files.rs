//! What a release wrote still opens. Each file in `tests/released` is the output of the release
//! that its name begins with, and never changes.

use crate::common;
use crate::common::lines;
use crate::common::oracle::{self, Grid};
use assert_cmd::Command;

/// The board that the stored files show, or answer.
fn yard() -> Grid {
    oracle::grid(7, |row, column| {
        ![(1, 3), (3, 5), (5, 0)].contains(&(row, column))
    })
}

#[track_caller]
fn answer(arguments: &str, file: &str, input: &str) -> String {
    common::output(&format!("{arguments} tests/released/{file}.txt"), input)
}

#[test]
fn boards_open_whole() {
    let solutions = lines(oracle::solutions(&yard()).iter().map(common::spaced));
    for file in ["2-draw", "3-draw"] {
        assert_eq!(answer("list", file, ""), solutions);
    }
    // They were generated with these counts.
    assert_eq!(answer("count --boards", "1-generate-judge", ""), "3\n3\n");
    assert_eq!(answer("count --boards", "2-generate-grid", ""), "3\n3\n");
    assert_eq!(
        answer("count --input masks", "3-generate-masks", ""),
        "3\n3\n"
    );
    assert_eq!(answer("pairs", "3-generate-level", ""), "1\n");
}

#[test]
fn answers_are_marked_right() {
    let yard = common::judge_text(&yard());
    let and_three = format!("{yard}...\n...\n...\n");
    for format in ["columns", "grid", "json"] {
        for (options, file, boards) in [
            ("", "1-list", &yard),
            ("--pairs", "1-list-pairs", &yard),
            ("--strict", "3-solve", &and_three),
        ] {
            let marks = answer(
                &format!("check {options} --on -"),
                &format!("{file}-{format}"),
                boards,
            );
            assert_eq!(marks, "ok\nok\n", "{file}-{format}");
        }
    }
    assert_eq!(
        answer("check --strict --on -", "2-draw-answers", &and_three),
        "ok\nok\n"
    );
}

#[test]
fn the_fourth_releases_files_open_whole() {
    let solutions = oracle::solutions(&yard());
    assert_eq!(answer("sum", "4-shards", ""), lines([solutions.len()]));
    let pairs = oracle::count_pairs(&yard(), &yard());
    assert_eq!(
        answer("pairs", "4-draw-mostly-blocked", ""),
        format!("0\n{pairs}\n")
    );
    assert_eq!(answer("count --boards", "4-generate-minimal", ""), "1\n1\n");
    let all = answer(
        "check --all --base 0 --on -",
        "4-list-from-zero",
        &common::judge_text(&yard()),
    );
    assert_eq!(all, "ok\n".repeat(solutions.len()));
    assert_eq!(answer("count --boards", "4-draw-smallest", ""), "1\n0\n0\n");
    let marks = answer(
        "check --input sizes --on -",
        "4-draw-smallest-answers",
        "1 2 3",
    );
    assert_eq!(marks, "ok\nok\nok\n");
    for format in ["columns", "grid", "json"] {
        let file = format!("4-solve-pairs-{format}");
        assert_eq!(
            answer("check --pairs --input sizes --on -", &file, "5 1 30"),
            "ok\nok\nok\n"
        );
        let file = format!("4-solve-{format}");
        assert_eq!(
            answer("check --input sizes --on -", &file, "1 2 30"),
            "ok\nok\nok\n"
        );
    }
}

/// The header is read first, so its guard keeps the driver's own `#include` out.
#[test]
fn the_first_releases_header_agrees_with_todays_masks() {
    if !common::is_installed("gcc") {
        return;
    }
    let header = "tests/released/queentab.h";
    let folder = tempfile::tempdir().unwrap();
    let driver = folder.path().join("driver");
    Command::new("gcc")
        .args([
            "-std=c99",
            "-include",
            header,
            "tests/released/driver.c",
            "-o",
        ])
        .arg(&driver)
        .assert()
        .success();
    let blocked = common::board(&yard()).mask().unwrap();
    let answers = format!(
        "40 {} {}\n",
        oracle::solutions(&yard()).len(),
        oracle::count_pairs(&yard(), &yard())
    );
    let masks = lines((1..=8).flat_map(queentab::masks).flatten());
    Command::new(driver)
        .arg(blocked.to_string())
        .assert()
        .stdout(answers + &masks);
}
