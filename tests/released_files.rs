//! What users stored with a release keeps working. The files in `tests/released` never change.
//! Those of the second release are in its folder `0.1.1`, and the others are of the first.

mod common;

use assert_cmd::Command;
use common::oracle::{self, Grid};
use common::{lines, with_given};
use std::fs;

/// The board that every stored file shows.
fn yard() -> Grid {
    oracle::grid(7, |row, column| {
        ![(1, 3), (3, 5), (5, 0)].contains(&(row, column))
    })
}

/// The output of a run that must succeed. A later version may add a note.
#[track_caller]
fn answer(arguments: &str) -> String {
    let mut command = common::queentab(arguments, "");
    let run = command.current_dir("tests/released").assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// The files of a folder, which has `count` of them.
fn files(folder: &str, count: usize) -> Vec<String> {
    let entries = fs::read_dir(format!("tests/released/{folder}")).unwrap();
    let names: Vec<String> = entries
        .map(|entry| format!("{folder}/{}", entry.unwrap().file_name().display()))
        .collect();
    assert_eq!(names.len(), count);
    names
}

#[test]
fn a_board_in_each_released_form_opens_whole() {
    let pairs = oracle::count_pairs(&yard(), &yard());
    let solutions = lines(oracle::solutions(&yard()).iter().map(common::spaced));
    assert!(pairs > 0);
    let named = [
        "--invert inverted.txt",
        "--symbols free=□,blocked=■ 0.1.1/symbols.txt",
    ];
    let named = named.map(String::from).into();
    for file in [files("boards", 21), files("0.1.1/boards", 27), named].concat() {
        assert_eq!(answer(&format!("pairs {file}")), lines([pairs]), "{file}");
        assert_eq!(answer(&format!("list {file}")), solutions, "{file}");
    }
    for file in ["--cases 0.1.1/cases.txt", "--input masks 0.1.1/masks.txt"] {
        assert_eq!(
            answer(&format!("pairs {file}")),
            lines([pairs; 2]),
            "{file}"
        );
    }
}

#[test]
fn padded_boards_and_wrapped_rows_open_whole() {
    assert_eq!(answer("count --boards no-free-cell.txt"), "0\n0\n");
    let holed = |n| oracle::grid(n, |row, column| (row, column) != (0, 1));
    let counts = [holed(6), yard(), holed(4)].map(|grid| oracle::solutions(&grid).len());
    assert_eq!(answer("count --boards wrapped-rows.txt"), lines(counts));
}

/// The upgrade step of `docs/input.md`.
#[test]
fn a_title_of_the_first_release_that_reads_as_data_is_skipped_as_a_comment() {
    let pairs = lines([oracle::count_pairs(&yard(), &yard()); 2]);
    let stored = |file| fs::read_to_string(format!("tests/released/{file}.txt")).unwrap();
    for title in [
        "8x8 # queens",
        "3 // north hall",
        "(2024) # hall",
        "[1] #3 hall",
        "True False",
        "true [1]",
        ". NaN .",
        "...... # hall",
        "{ grid Test =",
        "Puzzle [ 110",
    ] {
        let sizes = format!("// {title}\n{}", stored("sizes"));
        assert_eq!(common::output("count", &sizes), "2\n40\n724\n", "{title}");
        for file in ["boards/titled", "boards/grid", "boards/nested-list"] {
            let board = format!("// {title}\n{}\n", stored(file));
            assert_eq!(common::output("pairs", &board.repeat(2)), pairs, "{title}");
        }
    }
}

#[test]
fn answers_in_each_released_form_are_marked() {
    for (options, files) in [
        ("", files("0.1.1/answers", 8)),
        ("--pairs", files("0.1.1/pairs", 5)),
    ] {
        for file in files {
            let verdicts = answer(&format!("check {options} --on boards/grid.txt {file}"));
            assert_eq!(verdicts, "ok\nok\n", "{file}");
        }
    }
}

#[test]
fn given_queens_and_sizes_open_whole() {
    let (first, last) = (with_given(&yard(), 0, 1), with_given(&yard(), 6, 6));
    let (solutions, pairs) = (
        oracle::solutions(&first).len(),
        oracle::count_pairs(&first, &last),
    );
    assert!(solutions > 0 && pairs > 0);
    for file in ["given-queen.txt", "0.1.1/chess-queen.txt"] {
        assert_eq!(
            answer(&format!("count --boards {file}")),
            lines([solutions])
        );
    }
    let open = oracle::solutions(&with_given(&oracle::grid(7, |_, _| true), 0, 1));
    assert_eq!(
        answer("count --input columns 0.1.1/columns.txt"),
        lines([open.len()])
    );
    assert_eq!(answer("pairs given-colours.txt"), lines([pairs]));
    for file in ["sizes.txt", "sizes-below-true.txt", "0.1.1/sizes.txt"] {
        assert_eq!(answer(&format!("count {file}")), "2\n40\n724\n", "{file}");
    }
}

#[test]
fn the_released_headers_agree_with_todays_masks() {
    if common::is_installed("gcc") {
        header_agrees("tests/released/queentab.h");
        header_agrees("tests/released/0.1.1/queentab.h");
    }
}

/// The header is read first, so its guard keeps the driver's own `#include` out.
fn header_agrees(header: &str) {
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
