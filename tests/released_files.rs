//! What users stored with a release keeps working. The files in `tests/released` never change.

mod common;

use assert_cmd::Command;
use common::oracle::{self, Grid};
use common::{lines, output, with_given};
use std::fs;

/// The board that every stored file shows.
fn yard() -> Grid {
    oracle::grid(7, |row, column| {
        ![(1, 3), (3, 5), (5, 0)].contains(&(row, column))
    })
}

#[test]
fn a_board_in_each_released_form_opens_whole() {
    let pairs = oracle::count_pairs(&yard(), &yard());
    let solutions = oracle::solutions(&yard());
    assert!(pairs > 0);
    let files: Vec<_> = fs::read_dir("tests/released/boards").unwrap().collect();
    assert_eq!(files.len(), 18);
    for file in files {
        let path = file.unwrap().path();
        let ask = |command| output(&format!("{command} {}", path.display()), "");
        assert_eq!(ask("pairs"), lines([pairs]), "{path:?}");
        assert_eq!(ask("list"), lines(solutions.iter().map(common::spaced)));
    }
    assert_eq!(
        output("pairs --invert tests/released/inverted.txt", ""),
        lines([pairs])
    );
}

#[test]
fn given_queens_and_sizes_open_whole() {
    let (first, last) = (with_given(&yard(), 0, 1), with_given(&yard(), 6, 6));
    let (solutions, pairs) = (
        oracle::solutions(&first).len(),
        oracle::count_pairs(&first, &last),
    );
    assert!(solutions > 0 && pairs > 0);
    assert_eq!(
        output("count --boards tests/released/given-queen.txt", ""),
        lines([solutions])
    );
    assert_eq!(
        output("pairs tests/released/given-colours.txt", ""),
        lines([pairs])
    );
    assert_eq!(output("count tests/released/sizes.txt", ""), "2\n40\n724\n");
}

#[test]
fn the_released_header_agrees_with_todays_masks() {
    if !common::is_installed("gcc") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let driver = folder.path().join("driver");
    Command::new("gcc")
        .args(["-std=c99", "tests/released/driver.c", "-o"])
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
