//! `Generator`, and solutions and pairs at random.

mod common;

use common::oracle::{self, Grid};
use common::{GROUPS, board, columns, pair_columns};
use fastrand::Rng;
use queentab::{Board, BoardPair, Error, Generator, Goal};
use std::collections::{BTreeMap, HashSet};

fn grid(board: &Board) -> Grid {
    oracle::grid(board.size(), |row, column| board.is_free(row, column))
}

fn count(goal: Goal, grid: &Grid) -> Goal {
    match goal {
        Goal::Solutions(_) => Goal::Solutions(oracle::solutions(grid).len() as u64),
        _ => Goal::Pairs(oracle::count_pairs(grid, grid)),
    }
}

#[test]
fn boards_of_every_size_meet_their_goal() {
    use Goal::*;
    let small = [
        Solutions(0),
        Solutions(1),
        Solutions(3),
        Pairs(0),
        Pairs(2),
        Pairs(6),
    ];
    let goals = (5..=12).flat_map(|n| small.map(|goal| (n, goal)));
    let others = [
        (1, Solutions(1)),
        (2, Pairs(0)),
        (8, Pairs(3252)),
        (10, Solutions(300)),
        (9, Pairs(1000)),
    ];
    for (n, goal) in goals
        .chain(others)
        .chain((13..=16).map(|n| (n, Solutions(1))))
    {
        let boards: Vec<Board> = Generator::new(n, goal, 1)
            .unwrap()
            .take(if n > 12 { 1 } else { 3 })
            .collect();
        assert_eq!(boards.len(), if n > 12 { 1 } else { 3 }, "{n} {goal:?}");
        for board in boards {
            assert_eq!((board.size(), count(goal, &grid(&board))), (n, goal));
        }
    }
}

#[test]
fn freeing_any_cell_of_a_minimal_board_changes_its_count() {
    use Goal::*;
    for (n, goal) in [
        (6, Solutions(0)),
        (8, Solutions(1)),
        (8, Pairs(20)),
        (10, Solutions(2)),
        (9, Pairs(2)),
    ] {
        let mut generator = Generator::new(n, goal, 2).unwrap().minimal();
        for board in [(); 3].map(|()| generator.next().unwrap()) {
            assert_eq!(count(goal, &grid(&board)), goal);
            for (row, column) in (0..n * n).map(|cell| (cell / n, cell % n)) {
                let freed = board.free(row, column).unwrap();
                assert!(freed == board || count(goal, &grid(&freed)) != goal);
            }
        }
    }
}

#[test]
fn a_range_takes_its_ends_in_either_order_and_keeps_a_minimal_board_at_its_count() {
    let solutions = |board: &Board| oracle::solutions(&grid(board)).len();
    for (n, goal) in [
        (7, Goal::SolutionsBetween(5, 15)),
        (9, Goal::SolutionsBetween(15, 5)),
    ] {
        let mut generator = Generator::new(n, goal, 6).unwrap().minimal();
        assert_eq!(generator.size(), n);
        for board in [(); 5].map(|()| generator.next().unwrap()) {
            let count = solutions(&board);
            assert!((5..=15).contains(&count));
            for cell in 0..n * n {
                let freed = board.free(cell / n, cell % n).unwrap();
                assert!(freed == board || solutions(&freed) > count);
            }
        }
    }
}

#[test]
fn a_search_for_new_boards_finds_them_all_and_reports_its_way_to_giving_up() {
    // Both solutions must survive, which leaves 8 cells to choose freely.
    let mut generator = Generator::new(4, Goal::Solutions(2), 7).unwrap();
    let (mut seen, mut shares) = (HashSet::new(), Vec::new());
    while let Some(board) =
        generator.next_new(|board| seen.insert(*board), |share| shares.push(share))
    {
        assert_eq!(oracle::solutions(&grid(&board)).len(), 2);
        shares.clear();
    }
    assert_eq!(seen.len(), 256);
    assert!(shares.is_sorted() && shares[0] < 0.01);
    assert!((0.99..=1.0).contains(shares.last().unwrap()));
}

#[test]
fn answers_differ_for_as_long_as_the_size_has_any_left() {
    for (n, all) in [(5, 10), (8, 92), (11, 2680)] {
        let boards = Generator::new(n, Goal::Solutions(1), 3).unwrap().take(all);
        let answers: HashSet<_> = boards.flat_map(|board| board.solutions()).collect();
        assert_eq!(answers.len(), all);
    }
    for n in [4, 6, 7, 8] {
        // Those pairs that are alone on their own cells can be a puzzle's only answer.
        let open = oracle::grid(n, |_, _| true);
        let mut possible = common::all_pairs(&open, &open);
        possible.retain(|(black, white)| {
            let own = oracle::grid(n, |row, column| {
                black[row] == column || white[row] == column
            });
            black < white && oracle::count_pairs(&own, &own) == 2
        });
        let boards = Generator::new(n, Goal::Pairs(2), 4)
            .unwrap()
            .take(possible.len());
        let mut answers: Vec<_> = boards
            .flat_map(|board| board.pairs().next())
            .map(pair_columns)
            .collect();
        answers.sort();
        assert!(!answers.is_empty() && answers == possible, "{n}");
    }
}

#[test]
fn a_generator_that_gives_up_names_the_nearest_counts() {
    // The fewest solutions on one cell of the open 8×8 board are 4.
    let mut generator = Generator::new(8, Goal::Solutions(90), 5).unwrap();
    assert_eq!((generator.next(), generator.next()), (None, None));
    assert_eq!(generator.nearest(), (Some(88), Some(92)));
}

#[test]
fn goals_that_cannot_be_met_are_refused() {
    let refusal = |n, goal| Generator::new(n, goal, 0).unwrap_err();
    assert!(matches!(
        refusal(17, Goal::Solutions(1)),
        Error::TooLarge { .. }
    ));
    assert!(matches!(
        refusal(8, Goal::Pairs(3)),
        Error::OddPairs { pairs: 3, .. }
    ));
    assert!(matches!(
        refusal(16, Goal::Pairs(1_000_002)),
        Error::GoalTooSlow {
            most: 1_000_000,
            ..
        }
    ));
    for (n, goal, expected) in [
        (3, Goal::Solutions(1), 0),
        (8, Goal::Pairs(3254), 3252),
        (10, Goal::Pairs(u64::MAX - 1), 205_188),
        (13, Goal::Solutions(u64::MAX), 73_712),
    ] {
        assert!(matches!(refusal(n, goal), Error::GoalTooLarge { most, .. } if most == expected));
    }
}

#[test]
fn a_sample_as_large_as_the_whole_is_the_whole() {
    let mut rng = Rng::with_seed(1);
    for (n, group) in [0, 1, 6, 8, 9, 13]
        .into_iter()
        .flat_map(|n| GROUPS.map(|group| (n, group)))
    {
        let grid = common::symmetric_grid(&mut rng, n, if n < 13 { 3 } else { 25 }, group);
        let (board, all) = (board(&grid), oracle::solutions(&grid));
        let buffer = &mut vec![0; all.len() + 1];
        assert!(
            board
                .random_solutions(7, buffer)
                .map(columns)
                .eq(all.iter().cloned())
        );
        let some: Vec<_> = board
            .random_solutions(7, &mut buffer[..all.len() / 9])
            .collect();
        assert!(some.len() == all.len() / 9 && some.is_sorted_by(|a, b| a < b));
        assert!(
            some.iter()
                .all(|&found| all.binary_search(&columns(found)).is_ok())
        );
        if n <= 9 {
            let pairs = BoardPair::from(board).random_pairs_in(7, buffer).unwrap();
            let mut pairs: Vec<_> = pairs.map(pair_columns).collect();
            pairs.sort();
            assert!(pairs == common::all_pairs(&grid, &grid));
        }
    }
}

#[test]
fn each_is_as_likely_as_any_other() {
    /// Pearson's statistic is within five standard deviations of its mean.
    fn assert_even<T: Ord>(kinds: usize, draw: impl Fn(u64) -> T) {
        let mut seen = BTreeMap::new();
        (0..40 * kinds as u64).for_each(|seed| *seen.entry(draw(seed)).or_insert(0.0) += 1.0);
        let statistic: f64 = seen
            .values()
            .map(|seen| (seen - 40.0) * (seen - 40.0) / 40.0)
            .sum();
        assert_eq!(seen.len(), kinds);
        assert!(
            statistic < kinds as f64 + 5.0 * (2.0 * kinds as f64).sqrt(),
            "{statistic}"
        );
    }
    let open = |n| Board::open(n).unwrap();
    assert_even(352, |seed| open(9).random_solutions(seed, &mut [0]).next());
    // Sets of two of the ten solutions, two of which are their own images.
    assert_even(45, |seed| {
        open(5)
            .random_solutions(seed, &mut [0; 2])
            .collect::<Vec<_>>()
    });
    let pair = |n, seed| {
        BoardPair::from(open(n))
            .random_pairs_in(seed, &mut [0; 9])
            .unwrap()
            .next()
    };
    assert_even(40, |seed| pair(5, seed));
    assert_even(496, |seed| pair(7, seed));
}
