//! What only `Generator` does.

use super::grid;
use crate::common::{self, oracle, pair_columns};
use queentab::{Board, Error, Generator, Goal};
use std::collections::HashSet;

#[test]
fn the_only_board_that_meets_a_goal_comes_again() {
    for (n, goal) in [(1, Goal::Solutions(1)), (8, Goal::Pairs(3252))] {
        let boards = Generator::new(n, goal, 1).unwrap().take(3);
        assert!(boards.eq([Board::open(n).unwrap(); 3]));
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
