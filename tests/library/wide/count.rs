use super::cases::{Case, solve};
use crate::common::{self, GROUPS, oracle};
use fastrand::Rng;
use queentab::Error;
use queentab::internal::{Kernel, count_wide};
use queentab::wide::WideBoard;

#[test]
fn the_plan_counts_small_boards_under_every_symmetry() {
    let (mut rng, mut answers) = (Rng::with_seed(1), Vec::new());
    for (n, group) in (0..=10).flat_map(|n| GROUPS.map(|group| (n, group))) {
        for percent in [0, 8] {
            let grid = common::symmetric_grid(&mut rng, n, percent, group);
            let (case, expected) = (
                Case::of_grid(&grid, 1),
                oracle::solutions(&grid).len() as u64,
            );
            assert_eq!(
                count_wide(Kernel::best(), &case.board(0).plan().unwrap()),
                expected,
                "{case:?}"
            );
            assert_eq!(case.board(0).count_solutions(), Ok(expected));
            answers.extend((n > 4).then_some(expected));
        }
    }
    common::assert_mostly_not_zero(&answers);
}

/// The images of one solution and of a few more cells are free.
fn planted(rng: &mut Rng, n: usize, group: &[usize]) -> Case {
    let mut grid = common::symmetric_grid(rng, n, 80 + 2 * group.len() as u32, group);
    let solution = solve(&Case::open(n as u32, 1).solver(rng.u64(..))).unwrap();
    for (row, column) in solution.into_iter().enumerate() {
        for &symmetry in group {
            let (row, column) = common::images(n, row, column as usize)[symmetry];
            grid[row][column] = true;
        }
    }
    Case::of_grid(&grid, 1)
}

#[test]
fn every_kernel_counts_blocked_boards_from_17_to_24_with_and_without_symmetry() {
    let mut rng = Rng::with_seed(2);
    let mut groups = GROUPS[1..].iter().rev().cycle();
    for n in 17..=24 {
        for group in [GROUPS[0], groups.next().unwrap()] {
            let case = planted(&mut rng, n, group);
            let (plan, expected) = (case.board(0).plan().unwrap(), case.count_up_to(u64::MAX));
            assert_ne!(expected, 0);
            for kernel in Kernel::available() {
                assert_eq!(count_wide(kernel, &plan), expected, "{kernel:?} {case:?}");
            }
        }
    }
}

#[test]
fn given_queens_are_kept_wherever_they_stand() {
    let mut rng = Rng::with_seed(3);
    for size in 17..=24 {
        let mut case = Case::completion(&mut rng, size, 12, 1);
        assert_eq!(
            case.board(0).count_solutions(),
            Ok(case.count_up_to(u64::MAX)),
            "{case:?}"
        );
        case.blocked.push(case.queens[0][0]);
        assert_eq!(case.board(0).count_solutions(), Ok(0));
    }
}

#[test]
fn rows_with_too_few_columns_between_them_leave_no_job() {
    let rules: [fn(usize, usize) -> bool; 2] = [
        |row, column| row < 19 || column % 6 == 2,
        |_, column| column != 11,
    ];
    for is_free in rules {
        assert_eq!(
            Case::of_grid(&oracle::grid(24, is_free), 1)
                .board(0)
                .plan()
                .unwrap()
                .jobs(),
            0
        );
    }
}

#[test]
fn shards_share_out_the_jobs_evenly() {
    let plan = WideBoard::new(13, &[], &[]).unwrap().plan().unwrap();
    for shards in [1, 2, 5] {
        let share = |k| {
            plan.shard(k, shards)
                .map(|job| plan.count_solutions(job))
                .sum::<u64>()
        };
        let shares: Vec<u64> = (0..shards).map(share).collect();
        assert_eq!(shares.iter().sum::<u64>(), 73_712);
        assert!(
            3 * shares.iter().min().unwrap() > 2 * shares.iter().max().unwrap(),
            "{shares:?}"
        );
        assert_eq!(plan.shard(shards, shards).count(), 0);
    }
    assert_eq!(plan.shard(0, 0).count(), 0);
    let empty = WideBoard::new(0, &[], &[]).unwrap().plan().unwrap();
    assert_eq!(
        empty
            .shard(0, 1)
            .map(|job| empty.count_solutions(job))
            .sum::<u64>(),
        1
    );
    assert_eq!(plan.count_solutions(plan.jobs()), 0);
}

#[test]
fn what_is_past_the_limits_is_refused() {
    let too_large = WideBoard::new(10_000_001, &[], &[]);
    assert!(matches!(
        too_large,
        Err(Error::TooLarge {
            max: 10_000_000,
            ..
        })
    ));
    assert!(matches!(
        WideBoard::new(20, &[], &[(3, 20)]),
        Err(Error::OffBoard {
            row: 3,
            column: 20,
            ..
        })
    ));
    let count = WideBoard::new(25, &[], &[]).unwrap().count_solutions();
    assert!(matches!(
        count,
        Err(Error::TooLarge {
            size: 25,
            max: 24,
            ..
        })
    ));
}
