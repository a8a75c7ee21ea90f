//! Skipping, classes and heat maps, in the library.

use crate::common::oracle::{self, Columns, Grid};
use crate::common::tally::Tally;
use crate::common::{
    self, GROUPS, board, columns, pair_columns, random_grid, symmetric_grid, with_given,
};
use fastrand::Rng;
use queentab::{Board, BoardPair, CellCounts, Error, Placement};

fn boards(black: &Grid, white: &Grid) -> BoardPair {
    BoardPair::new(board(black), board(white)).unwrap()
}

fn assert_counts(
    counts: &CellCounts,
    total: u64,
    expected: impl Fn(usize, usize) -> u64,
    n: usize,
) {
    assert_eq!(counts.total(), total);
    for (row, column) in (0..18 * 18).map(|cell| (cell / 18, cell % 18)) {
        let expected = if row < n { expected(row, column) } else { 0 };
        assert_eq!(counts.get(row, column), expected, "{n}: {row}, {column}");
    }
}

#[test]
fn every_question_about_solutions_has_the_oracles_answer() {
    let (mut rng, mut totals) = (Rng::with_seed(1), Vec::new());
    let sizes = [
        (0, 0),
        (1, 9),
        (3, 0),
        (5, 4),
        (8, 5),
        (9, 4),
        (10, 9),
        (11, 3),
        (12, 6),
        (13, 22),
    ];
    for ((n, percent), group) in sizes
        .into_iter()
        .flat_map(|size| GROUPS.map(|group| (size, group)))
    {
        let grid = symmetric_grid(&mut rng, n, percent, group);
        let (board, all) = (board(&grid), oracle::solutions(&grid));
        totals.push(all.len() as u64);
        assert_eq!(
            Board::from_fn(n, |row, column| grid[row][column]),
            Ok(board)
        );
        assert_eq!(board.is_solvable(), !all.is_empty());
        assert!(board.solutions().map(columns).eq(all.iter().cloned()));

        let last = all.len().saturating_sub(1);
        for k in [
            0,
            1,
            255,
            256,
            257,
            rng.usize(..=last),
            last,
            last + 1,
            usize::MAX,
        ] {
            assert_eq!(
                board.nth_solution(k as u64).map(columns).as_ref(),
                all.get(k)
            );
        }
        let mut after_one = board.solutions();
        let rest = all.len() - after_one.next().iter().len();
        let ways = [
            after_one.clone().count(),
            after_one.clone().split().flatten().count(),
            after_one.fold(0, |seen, _| seen + 1),
        ];
        assert_eq!(ways, [rest; 3]);
        // Jumps of any length, and then each way to take the rest.
        let (mut solutions, mut rest) = (board.solutions(), all.iter());
        for _ in 0..4 {
            let jump = rng.usize(..=all.len() / 5);
            assert_eq!(solutions.nth(jump).map(columns).as_ref(), rest.nth(jump));
        }
        assert_eq!(solutions.clone().count(), rest.len());
        assert!(
            solutions
                .clone()
                .split()
                .flatten()
                .map(columns)
                .eq(rest.clone().cloned())
        );
        solutions.for_each(|found| assert_eq!(Some(&columns(found)), rest.next()));
        assert_eq!(rest.next(), None);

        let on_cell =
            |row: usize, column| all.iter().filter(|own| own[row] == column).count() as u64;
        let (counts, plan) = (board.cell_counts(), board.plan());
        assert_counts(&counts, all.len() as u64, on_cell, n);
        // Jobs past the last add nothing.
        let jobs = || (0..plan.jobs() + 20).chain([usize::MAX]);
        assert_eq!(
            jobs().map(|job| plan.count_solutions(job)).sum::<u64>(),
            counts.total()
        );
        assert_eq!(
            jobs().map(|job| plan.cell_counts(job)).sum::<CellCounts>(),
            counts
        );
        assert!(n < 13 || all.is_empty() || plan.jobs() >= 100);

        let symmetries = common::symmetries(&[&grid]);
        let leads = |own: &&Columns| {
            symmetries
                .iter()
                .all(|&one| **own <= common::image(own, one))
        };
        let firsts: Vec<Columns> = all.iter().filter(leads).cloned().collect();
        let mut unique = board.unique_solutions();
        assert!(unique.clone().map(columns).eq(firsts.iter().cloned()));
        assert_eq!(unique.clone().count(), firsts.len());
        let third = firsts.len() / 3;
        assert_eq!(unique.nth(third).map(columns).as_ref(), firsts.get(third));
        assert_eq!(unique.count(), firsts.len().saturating_sub(third + 1));
    }
    common::assert_mostly_not_zero(&totals);
}

#[test]
fn every_question_about_pairs_has_the_oracles_answer() {
    let (mut rng, mut totals) = (Rng::with_seed(2), Vec::new());
    // A small target searches anew for each black placement, which takes minutes at 11×11.
    let largest = if common::IS_SMALL_TARGET { 6 } else { 11 };
    let sizes = [0, 1, 5, 7, 8, 9, 10, largest];
    for (at, (n, group)) in sizes
        .into_iter()
        .flat_map(|n| GROUPS.map(|group| (n, group)))
        .enumerate()
    {
        let black = symmetric_grid(&mut rng, n, 3, group);
        let white = match at % 3 {
            1 => symmetric_grid(&mut rng, n, 3, group),
            2 if n > 0 => with_given(&black, rng.usize(..n), n / 2),
            _ => black.clone(),
        };
        let (boards, tally) = (boards(&black, &white), Tally::new(&black, &white));
        let (total, buffer) = (tally.pairs(), &mut vec![0; 2 * 2680]);
        totals.push(total);
        assert_eq!(boards.is_solvable(), total > 0);
        assert_eq!(boards.pairs().count() as u64, total);
        assert_eq!(boards.pairs_in(buffer).unwrap().count() as u64, total);
        for k in [
            0,
            300,
            rng.u64(..=total),
            total.saturating_sub(1),
            total,
            u64::MAX,
        ] {
            let expected = tally.pairs_from(k).next();
            assert_eq!(boards.nth_pair(k).map(pair_columns), expected);
            assert_eq!(
                boards.nth_pair_in(k, buffer).unwrap().map(pair_columns),
                expected
            );
        }
        let (mut pairs, mut passed) = (boards.pairs(), 0);
        for jump in [total / 3, 0, total / 2, total] {
            passed += jump + 1;
            assert_eq!(
                pairs.nth(jump as usize).map(pair_columns),
                tally.pairs_from(passed - 1).next()
            );
            assert_eq!(pairs.clone().count() as u64, total.saturating_sub(passed));
        }

        let counts = boards.cell_counts_in(buffer).unwrap();
        assert_counts(&counts, total, |row, column| tally.on_cell(row, column), n);
        assert_eq!(boards.cell_counts().ok(), (n <= 8).then(|| counts.clone()));
        let table = boards.plan().search_in(buffer).unwrap();
        let shares = (0..table.jobs() + 3).map(|job| table.count_pairs(job, &mut []));
        assert_eq!(shares.sum::<Result<i64, Error>>(), Ok(total as i64));
        let shares = (0..table.cell_count_jobs() + 3).map(|job| table.cell_counts(job));
        assert_eq!(shares.sum::<CellCounts>(), counts);

        if n <= 9 {
            let symmetries = common::symmetries(&[&black, &white]);
            let firsts = tally.pairs_from(0).filter(|pair| {
                let image = |&one| (common::image(&pair.0, one), common::image(&pair.1, one));
                symmetries.iter().map(image).all(|image| *pair <= image)
            });
            assert!(boards.unique_pairs().map(pair_columns).eq(firsts));
        }
    }
    common::assert_mostly_not_zero(&totals);
}

#[test]
fn a_board_allows_its_own_solutions_and_no_others() {
    let mut rng = Rng::with_seed(3);
    let [black, white] = [(); 2].map(|()| random_grid(&mut rng, 7, 8));
    let (own, pairs) = (oracle::solutions(&black), common::all_pairs(&black, &white));
    let boards = boards(&black, &white);
    let all: Vec<Placement> = (0..=8)
        .flat_map(|n| Board::open(n).unwrap().solutions())
        .collect();
    assert!(!pairs.is_empty() && own.len() < 40);
    for &first in &all {
        assert_eq!(boards.black().allows(&first), own.contains(&columns(first)));
        for &second in &all {
            assert_eq!(
                boards.allows(&first, &second),
                pairs.contains(&pair_columns((first, second)))
            );
        }
    }
}

#[test]
fn the_search_may_begin_at_any_side() {
    let mut rng = Rng::with_seed(4);
    let grid = oracle::grid(12, |row, _| row < 8 || rng.u32(..100) < 45);
    for symmetry in 0..8 {
        let turned = oracle::grid(12, |row, column| {
            let (row, column) = common::images(12, row, column)[symmetry];
            grid[row][column]
        });
        let all = oracle::solutions(&turned);
        assert!(all.len() > 100 && board(&turned).solutions().map(columns).eq(all));
    }
}

#[test]
fn a_colour_without_solutions_needs_no_buffer() {
    let open = Board::open(16).unwrap();
    let with = |is_free: fn(usize, usize) -> bool| Board::from_fn(16, is_free).unwrap();
    let adjacent = with(|row, column| row < 14 || column < 2);
    // Four rows share three columns, which no single cell gives away.
    let crowded = with(|row, column| row < 12 || column % 7 == 0);
    let one_way_out = with(|row, column| row < 15 || column == 3);
    for (black, white) in [
        (open, adjacent),
        (open, crowded),
        (crowded, open),
        (one_way_out, one_way_out),
    ] {
        let boards = BoardPair::new(black, white).unwrap();
        assert_eq!(boards.count_pairs_in(&mut []), Ok(0));
        assert_eq!(boards.cell_counts_in(&mut []).unwrap().total(), 0);
        assert_eq!(boards.pairs_in(&mut []).unwrap().next(), None);
        assert!(!boards.is_solvable());
    }
}

#[test]
fn open_boards_have_the_known_classes_up_to_16() {
    // OEIS A002562.
    for (n, classes) in (12..).zip([1787, 9233, 45752, 285053, 1846955]) {
        assert_eq!(Board::open(n).unwrap().unique_solutions().count(), classes);
    }
}
