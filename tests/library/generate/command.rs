//! What only the command `generate` does.

use super::generated;
use crate::common::oracle::{self, Grid};
use crate::common::{self, all_pairs, fails, grid_text, lines, output, queentab};
use queentab::{Level, PairPuzzle, Puzzle};
use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

#[test]
fn every_board_of_a_small_size_is_found() {
    let mut boards = [0; 3];
    for cells in 0..1 << 16 {
        let grid = oracle::grid(4, |row, column| cells >> (4 * row + column) & 1 == 1);
        boards[oracle::solutions(&grid).len()] += 1;
    }
    for (goal, all) in [
        ("0", boards[0]),
        ("1", boards[1]),
        ("1-2", boards[1] + boards[2]),
    ] {
        let asked = format!("generate 4 --solutions {goal} --boards {all}");
        assert_eq!(generated(&output(&asked, ""), 4).len(), all);
    }
}

#[test]
fn masks_are_the_same_boards() {
    for (n, goal) in [(8, "--solutions 3-20"), (5, "--level medium")] {
        let asked = format!("generate {n} {goal} --boards 9 --format");
        let masks = output(&format!("{asked} masks"), "");
        let grid = |line: &str| {
            let digits = line.strip_prefix(&format!("{n} 0x")).unwrap();
            oracle::grid_of_mask(n, u64::from_str_radix(digits, 16).unwrap())
        };
        let grids: Vec<Grid> = masks.lines().map(grid).collect();
        assert_eq!(grids.len(), 9);
        assert_eq!(grids, generated(&output(&format!("{asked} judge"), ""), n));
        assert_eq!(
            output("count --input masks", &masks),
            lines(grids.iter().map(|grid| oracle::solutions(grid).len()))
        );
    }
}

#[test]
fn puzzles_have_their_level_and_different_answers_on_any_number_of_threads() {
    for (level, option) in Level::ALL
        .iter()
        .copied()
        .flat_map(|level| [(level, ""), (level, "--pairs 1")])
    {
        let asked = format!("generate 8 --level {level} {option} --boards 30");
        let text = output(&asked, "");
        assert_eq!(text, output(&format!("{asked} --threads 1"), ""));
        let others = output(&format!("{asked} --seed 1"), "");
        let mut answers = HashSet::new();
        for drawn in text.split("\n\n") {
            assert!(!others.contains(drawn));
            let cells: Vec<&[u8]> = drawn.lines().map(str::as_bytes).collect();
            let grid = oracle::grid(8, |row, column| cells[row][column] != b'*');
            let (graded, found) = match drawn.find('B') {
                Some(at) => (
                    drawn.parse::<PairPuzzle>().unwrap().level(),
                    all_pairs(&common::with_given(&grid, at / 9, at % 9), &grid),
                ),
                None => (
                    drawn.parse::<Puzzle>().unwrap().level(),
                    Vec::from_iter(
                        oracle::solutions(&grid)
                            .into_iter()
                            .map(|one| (one, vec![])),
                    ),
                ),
            };
            assert_eq!(drawn.contains('B'), !option.is_empty());
            assert_eq!((graded, found.len()), (Some(level), 1), "{drawn}");
            answers.extend(found);
        }
        assert_eq!(answers.len(), 30, "{asked}");
    }
}

#[test]
fn the_levels_share_no_answer_until_each_has_had_a_third_of_them() {
    let one_colour = [(5, 3), (6, 1), (7, 13), (8, 30), (11, 4)].map(|it| (it, "", ""));
    let two_colours = [(5, 6), (6, 2), (8, 4)].map(|it| (it, "--pairs 1", "--pairs"));
    for ((n, boards), making, listing) in one_colour.into_iter().chain(two_colours) {
        let mut answers = HashSet::new();
        for level in Level::ALL {
            let asked = format!("generate {n} --level {level} {making} --boards {boards}");
            let key = output(&format!("draw --answers {listing}"), &output(&asked, ""));
            // An answer with its colours swapped could still be copied, so it counts as the same.
            let bare = key.replace('*', ".").replace('W', "B");
            let cells = |drawn: &str| drawn.trim().split_once('\n').unwrap().1.to_owned();
            answers.extend(bare.split("\n\n").map(cells));
        }
        assert_eq!(answers.len(), 3 * boards, "{n} {making}");
    }
}

#[test]
fn puzzles_stay_distinct_when_the_answers_and_then_the_puzzles_run_out() {
    // 6×6 has 4 solutions.
    let grids = generated(
        &output("generate 6 --level easy --boards 300 --format judge", ""),
        6,
    );
    let answers: HashSet<_> = grids[..4].iter().map(oracle::solutions).collect();
    assert_eq!((grids.len(), answers.len()), (300, 4));
    let mut run = queentab("generate 1 --level easy --boards 2", "");
    fails(&mut run, 1, "1\n1\n", "1 of 2 boards of level easy");
    assert_eq!(output("generate 8 --level easy --boards 0", ""), "");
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
        ("8 --pairs 3-3", "even"),
        ("8 --solutions 9-5", "a rising range"),
        ("8 --solutions 5-", "a rising range"),
        (
            "8 --solutions 93-99",
            "93 to 99 solutions: the open one has 92",
        ),
        ("9 --solutions 1 --format masks", "up to 8×8"),
        ("8 --level tricky", "easy, medium, hard"),
        ("8 --level easy --minimal", "does not go with --minimal"),
        (
            "8 --level easy --solutions 2",
            "does not go with --solutions",
        ),
        ("8 --level easy --pairs 2", "only 1 beside --level"),
        ("8 --level easy --pairs 1 --format judge", "given queen"),
        ("8 --level easy --pairs 1 --format masks", "given queen"),
        ("3 --level easy", "no 3×3 puzzle is easy"),
        (
            "4 --level hard --pairs 1",
            "no 4×4 puzzle of two colours is hard",
        ),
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
fn grids_are_the_same_boards() {
    let asked = "generate 13 --solutions 1 --boards 3";
    let grids = generated(&output(&format!("{asked} --format judge"), ""), 13);
    assert_eq!(grids.len(), 3);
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
