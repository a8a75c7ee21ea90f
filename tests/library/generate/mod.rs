//! Generated boards. The tests of this file hold the library and the command to the same promises.

mod command;
mod library;
mod random;

use crate::common::oracle::{self, Grid};
use crate::common::{judge_text, output};
use queentab::Goal::{self, Pairs, PairsBetween, Solutions, SolutionsBetween};
use queentab::{Board, Generator};
use std::collections::HashSet;
use std::ops::RangeInclusive;

fn grid(board: &Board) -> Grid {
    oracle::grid(board.size(), |row, column| board.is_free(row, column))
}

/// The boards that the command printed, which must all differ.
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

/// What a goal counts, as the command names it, and the counts that it allows.
fn parts(goal: Goal) -> (&'static str, RangeInclusive<u64>) {
    match goal {
        Solutions(only) => ("solutions", only..=only),
        Pairs(only) => ("pairs", only..=only),
        SolutionsBetween(a, b) => ("solutions", a.min(b)..=a.max(b)),
        PairsBetween(a, b) => ("pairs", a.min(b)..=a.max(b)),
        _ => unreachable!(),
    }
}

/// The oracle's count of what the goal counts.
fn count(goal: Goal, grid: &Grid) -> u64 {
    match parts(goal).0 {
        "pairs" => oracle::count_pairs(grid, grid),
        _ => oracle::solutions(grid).len() as u64,
    }
}

/// Boards from the library and from the command, with their counts, which must meet the goal.
fn both_ways(n: usize, goal: Goal, boards: usize, is_minimal: bool) -> [Vec<(Grid, u64)>; 2] {
    let (name, allowed) = parts(goal);
    let number = match (allowed.start(), allowed.end()) {
        (least, most) if least == most => least.to_string(),
        (least, most) => format!("{least}-{most}"),
    };
    let mut asked = format!("generate {n} --{name} {number} --boards {boards}");
    let mut generator = Generator::new(n, goal, 1).unwrap();
    if is_minimal {
        asked += " --minimal";
        generator = generator.minimal();
    }
    assert_eq!(generator.size(), n);
    let from_library = generator.take(boards).map(|board| grid(&board)).collect();
    [from_library, generated(&output(&asked, ""), n)].map(|grids: Vec<Grid>| {
        assert_eq!(grids.len(), boards, "{asked}");
        let checked = |grid: Grid| {
            let count = count(goal, &grid);
            assert!(
                grid.len() == n && allowed.contains(&count),
                "{asked}: {count}"
            );
            (grid, count)
        };
        grids.into_iter().map(checked).collect()
    })
}

#[test]
fn boards_of_every_size_meet_their_goal() {
    let small = [0, 1, 3]
        .map(Solutions)
        .into_iter()
        .chain([0, 2, 6].map(Pairs));
    let small = small.flat_map(|goal| (5..=12).map(move |n| (n, goal, 3)));
    let large = (13..=16).map(|n| (n, Solutions(1), 1));
    let others = [
        (2, Pairs(0), 3),
        (10, Solutions(300), 3),
        (9, Pairs(1000), 3),
        (8, Pairs(2), 100),
        (8, Pairs(500), 100),
        (5, Pairs(0), 100),
        (4, Pairs(2), 100),
        (7, Solutions(1), 100),
        (8, Solutions(46), 100),
    ];
    for (n, goal, boards) in small.chain(large).chain(others) {
        both_ways(n, goal, boards, false);
    }
}

#[test]
fn boards_spread_over_a_range() {
    for (n, goal) in [
        (8, SolutionsBetween(10, 40)),
        (7, SolutionsBetween(0, 9)),
        (7, PairsBetween(21, 99)),
        (9, SolutionsBetween(200, u64::MAX)),
    ] {
        for boards in both_ways(n, goal, 60, false) {
            let counts: HashSet<u64> = boards.iter().map(|&(_, count)| count).collect();
            assert!(counts.len() > 7, "{n} {goal:?}: {counts:?}");
        }
    }
}

#[test]
fn freeing_any_cell_of_a_minimal_board_raises_its_count() {
    for (n, goal, boards) in [
        (6, Solutions(0), 3),
        (8, Solutions(1), 3),
        (10, Solutions(2), 3),
        (10, Solutions(3), 3),
        (7, Pairs(2), 3),
        (8, Pairs(20), 3),
        (9, Pairs(2), 3),
        (7, SolutionsBetween(5, 15), 5),
        // A range takes its ends in either order.
        (9, SolutionsBetween(15, 5), 5),
    ] {
        for (grid, own) in both_ways(n, goal, boards, true).concat() {
            for cell in (0..n * n).filter(|cell| !grid[cell / n][cell % n]) {
                let freed = oracle::grid(n, |r, c| grid[r][c] || n * r + c == cell);
                assert!(count(goal, &freed) > own, "{n} {goal:?}");
            }
        }
    }
}
