//! `generate`, from end to end.

mod common;

use common::oracle::{self, Grid};
use common::{all_pairs, fails, grid_text, judge_text, output, queentab};
use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

fn generated(text: &str, n: usize) -> Vec<Grid> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let grids: Vec<Grid> = words
        .chunks(1 + n * n)
        .map(|board| oracle::grid(n, |r, c| board[1 + n * r + c] == "1"))
        .collect();
    assert_eq!(grids.iter().map(judge_text).collect::<String>(), text);
    assert_eq!(
        grids.iter().collect::<HashSet<_>>().len(),
        grids.len(),
        "a board came twice"
    );
    grids
}

#[test]
fn generated_boards_are_distinct_and_hit_the_target() {
    for (n, option, target) in [
        (8, "pairs", 2),
        (8, "pairs", 500),
        (5, "pairs", 0),
        (4, "pairs", 2),
        (7, "solutions", 1),
        (8, "solutions", 46),
    ] {
        let grids = generated(
            &output(
                &format!("generate {n} --{option} {target} --boards 100"),
                "",
            ),
            n,
        );
        assert_eq!(grids.len(), 100);
        for grid in &grids {
            let found = if option == "pairs" {
                oracle::count_pairs(grid, grid)
            } else {
                oracle::solutions(grid).len() as u64
            };
            assert_eq!(found, target);
        }
    }
}

#[test]
fn the_seed_decides_the_boards() {
    let with = |seed: u64| {
        output(
            &format!("generate 8 --pairs 2 --boards 5 --seed {seed}"),
            "",
        )
    };
    assert_eq!(with(1), with(1));
    assert_ne!(with(1), with(2));
}

#[test]
fn targets_that_cannot_be_are_refused() {
    for (arguments, cause) in [
        ("8 --pairs 3", "even"),
        ("8 --pairs 3254", "the open one has 3252"),
        ("3 --solutions 1", "the open one has 0"),
        ("11 --pairs 1000002", "at this size, the limit is 1000000"),
        ("10 --pairs 1000002", "the open one has 205188"),
        ("8 --pairs 2 --format svg", "judge, grid"),
        ("17 --pairs 2", "1 to 16"),
        ("8", "needs a target"),
        ("8 --pairs 2 --solutions 2", "does not go with"),
    ] {
        fails(
            &mut queentab(&format!("generate {arguments}"), ""),
            2,
            "",
            cause,
        );
    }
}

#[test]
fn a_search_that_finds_too_few_keeps_them_and_says_so() {
    // Both solutions of 4×4 must survive, which leaves 8 cells to choose freely.
    let run = queentab("generate 4 --pairs 2 --boards 1000", "")
        .assert()
        .code(1);
    assert_eq!(
        generated(str::from_utf8(&run.get_output().stdout).unwrap(), 4).len(),
        256
    );
    assert!(
        str::from_utf8(&run.get_output().stderr)
            .unwrap()
            .contains("256 of 1000")
    );
}

#[test]
fn giving_up_names_the_nearest_counts() {
    // Blocking a corner costs 4 of the 40 solutions, and no cell costs fewer.
    let cause = "the nearest counts reached were 36 and 40";
    fails(&mut queentab("generate 7 --solutions 39", ""), 1, "", cause);
}

#[test]
fn answers_differ_for_as_long_as_the_size_has_any_left() {
    // 6×6 has 4 solutions, which share no cell, so any of them can be left.
    for (n, goal, sets) in [
        (8, "--solutions 1", 92),
        (6, "--solutions 2", 6),
        (5, "--solutions 2", 45),
        (5, "--pairs 2", 20),
        (6, "--pairs 6", 4),
        (9, "--pairs 6", 20),
    ] {
        let asked = format!("generate {n} {goal} --boards {}", sets + 5);
        let grids = generated(&output(&asked, ""), n);
        let answers = |grid: &Grid| match goal.starts_with("--pairs") {
            true => format!("{:?}", all_pairs(grid, grid)),
            false => format!("{:?}", oracle::solutions(grid)),
        };
        assert_eq!(grids.len(), sets + 5);
        let distinct: HashSet<String> = grids[..sets].iter().map(answers).collect();
        assert_eq!(distinct.len(), sets, "{asked}");
    }
}

#[test]
fn freeing_any_cell_of_a_minimal_board_changes_its_count() {
    for (n, option, target) in [(8, "solutions", 1), (10, "solutions", 3), (7, "pairs", 2)] {
        let count = |grid: &Grid| match option {
            "pairs" => oracle::count_pairs(grid, grid),
            _ => oracle::solutions(grid).len() as u64,
        };
        let asked = format!("generate {n} --{option} {target} --boards 3 --minimal");
        for grid in generated(&output(&asked, ""), n) {
            assert_eq!(count(&grid), target);
            for cell in (0..n * n).filter(|cell| !grid[cell / n][cell % n]) {
                let freed = oracle::grid(n, |r, c| grid[r][c] || n * r + c == cell);
                assert!(count(&freed) > target, "{asked}");
            }
        }
    }
}

#[test]
fn grids_are_the_same_boards() {
    let asked = "generate 13 --solutions 1 --boards 3";
    let grids = generated(&output(&format!("{asked} --format judge"), ""), 13);
    let drawn: Vec<String> = grids.iter().map(|grid| grid_text(grid, &[])).collect();
    assert_eq!(
        output(&format!("{asked} --format grid"), ""),
        drawn.join("\n")
    );
}

#[test]
fn slow_boards_are_printed_as_they_come() {
    // All 100 would fit the buffer, and so arrive in one piece.
    let mut child = Command::new(common::QUEENTAB)
        .args("generate 16 --solutions 1 --minimal --boards 100".split(' '))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut reader = BufReader::with_capacity(1 << 16, child.stdout.take().unwrap());
    let arrived = reader.fill_buf().unwrap().lines().count();
    drop(reader);
    assert!(child.wait().unwrap().success());
    assert!((17..1700).contains(&arrived), "{arrived} lines");
}

#[test]
fn the_smallest_grids_read_back() {
    for (n, solutions) in [(1, "1"), (1, "0"), (2, "0"), (3, "0")] {
        let grid = output(
            &format!("generate {n} --solutions {solutions} --format grid"),
            "",
        );
        assert_eq!(output("count --boards", &grid).trim_end(), solutions);
    }
}
