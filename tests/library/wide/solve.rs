use super::cases::{Case, attempt, solve};
use fastrand::Rng;
use queentab::Error;
use queentab::internal::{Kernel, Methods, solver_with};
use queentab::wide::{Outcome, Solver};
use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};

/// Only the exact search, which is cut into jobs after that many batches.
fn exact(batches: u64, kernel: Kernel) -> Methods {
    Methods {
        narrow: false,
        local: false,
        exact: Some(batches),
        kernel,
    }
}

/// Holds each method to the plain search. At least a fifth of the cases must go each way.
fn agree_with_a_plain_search(cases: impl Iterator<Item = Case>) {
    let mut verdicts = [0; 2];
    for (seed, case) in (0..).zip(cases) {
        let is_solvable = case.count_up_to(1) == 1;
        verdicts[usize::from(is_solvable)] += 1;
        let answer = |methods| {
            let answer = solve(&solver_with(methods, case.solver(seed)));
            assert_eq!(answer.is_some(), is_solvable, "{methods:?} {case:?}");
            assert!(
                answer.iter().all(|answer| case.is_answer(answer)),
                "{methods:?} {case:?}"
            );
            answer
        };
        answer(Methods::default());
        answer(exact(seed % 4, Kernel::best()));
        let answers: Vec<_> = Kernel::available()
            .map(|kernel| answer(exact(u64::MAX, kernel)))
            .collect();
        assert!(
            answers.iter().all(|one| *one == answers[0]),
            "the kernels differ on {case:?}"
        );

        let local = Methods {
            narrow: false,
            exact: None,
            ..Methods::default()
        };
        match attempt(&solver_with(local, case.solver(seed)), 3) {
            (Outcome::Found, columns) => assert!(case.is_answer(&columns), "{case:?}"),
            (Outcome::Impossible, _) => assert!(!is_solvable, "{case:?}"),
            (Outcome::Unknown, _) => {}
        }
    }
    assert!(
        verdicts
            .iter()
            .all(|&count| 5 * count >= verdicts[0] + verdicts[1]),
        "{verdicts:?}"
    );
}

#[test]
fn small_boards_with_any_given_queens() {
    let mut rng = Rng::with_seed(1);
    agree_with_a_plain_search((0..400).map(|round| {
        let size = rng.u32(1..=11);
        let tenths = size * rng.u32(7..=11);
        let mut case = Case::sparse(&mut rng, size, tenths, 1 + round % 2);
        for queens in &mut case.queens {
            queens.extend((0..rng.u8(..5) / 2).map(|_| (rng.u32(..size), rng.u32(..size))));
            queens.extend(queens.first().copied().filter(|_| rng.bool()));
        }
        case
    }));
}

#[test]
fn boards_at_the_edge_of_solvability() {
    let mut rng = Rng::with_seed(2);
    agree_with_a_plain_search(
        (12..=29)
            .cycle()
            .take(72)
            .map(|size| Case::sparse(&mut rng, size, 52 + size / 2, 1)),
    );
}

#[test]
fn pairs_at_the_edge_of_solvability() {
    let mut rng = Rng::with_seed(3);
    agree_with_a_plain_search(
        (9..=18)
            .cycle()
            .take(50)
            .map(|size| Case::sparse(&mut rng, size, 59 + size / 2, 2)),
    );
}

#[test]
fn completions_of_large_boards_with_and_without_their_known_answer() {
    let mut rng = Rng::with_seed(4);
    agree_with_a_plain_search((0..60).map(|round| {
        let size = [30, 65, 200][round % 3];
        let mut case = Case::completion(&mut rng, size, 9 + round % 2 * 2, 1 + round % 2);
        let answer = solve(&case.solver(0)).unwrap();
        let mut cells = (0..size)
            .zip(answer)
            .filter(|cell| !case.queens[0].contains(cell));
        case.blocked.extend(cells.next().filter(|_| round % 5 > 1));
        case
    }));
}

#[test]
fn loose_boards_of_every_size_take_little_work() {
    let mut rng = Rng::with_seed(5);
    let sizes = (4..=130).chain([1000, 20_000]);
    let mut cases: Vec<Case> = sizes
        .flat_map(|size| [1, 2].map(|colours| Case::open(size, colours)))
        .collect();
    for colours in [1, 2] {
        for size in [20, 63, 64, 65, 66, 200] {
            cases.push(Case::sparse(&mut rng, size, 8 * size, colours));
        }
        for (size, missing) in [
            (66, 65),
            (100, 64),
            (100, 65),
            (1000, 64),
            (1000, 65),
            (1000, 128),
            (1000, 129),
            (5000, 2500),
        ] {
            cases.push(Case::completion(&mut rng, size, missing, colours));
        }
    }
    for case in cases {
        let (outcome, columns) = attempt(&case.solver(0), 200);
        assert!(
            outcome == Outcome::Found && case.is_answer(&columns),
            "size {}",
            case.size
        );
    }
}

#[test]
fn a_few_lines_with_hardly_a_cell_do_not_hold_up_a_large_board() {
    let mut rng = Rng::with_seed(9);
    for (size, lines) in [(65, 30), (100, 50), (100, 20), (1000, 10), (20_000, 2)] {
        for (colours, more_cells) in [(1, 0), (1, 1), (1, 4), (2, 4)] {
            // Many lines with a choice make a puzzle, and no loose board.
            let lines = if more_cells == 0 {
                lines
            } else {
                lines.min(10)
            };
            let mut case = Case::open(size, colours);
            let answer = solve(&case.solver(rng.u64(..))).unwrap();
            let mut kept: HashSet<_> = (0..size).cycle().zip(answer).collect();
            for line in rng.choose_multiple(0..size, lines) {
                let is_row = rng.bool();
                let cell = |at| if is_row { (line, at) } else { (at, line) };
                kept.extend((0..more_cells).map(|_| cell(rng.u32(..size))));
                case.blocked
                    .extend((0..size).map(cell).filter(|cell| !kept.contains(cell)));
            }
            let (outcome, columns) = attempt(&case.solver(0), 3000);
            let name = format!("{size} {lines} {colours} {more_cells}");
            assert!(
                outcome == Outcome::Found && case.is_answer(&columns),
                "{name}"
            );
        }
    }
}

#[test]
fn the_exact_search_takes_lines_of_any_length_up_to_128_on_every_kernel() {
    // A verdict takes one more word at 54 cells and at 118.
    for (size, colours) in [(53, 1), (54, 1), (65, 2), (117, 1), (118, 1), (128, 1)] {
        let case = Case::open(size, colours);
        let on = |kernel| solve(&solver_with(exact(u64::MAX, kernel), case.solver(0))).unwrap();
        let answers = HashSet::<_>::from_iter(Kernel::available().map(on));
        assert!(answers.len() == 1 && answers.iter().all(|answer| case.is_answer(answer)));
    }
}

#[test]
fn the_largest_pair_fits_its_room_by_taking_smaller_batches() {
    let case = Case::open(128, 2);
    let answer = solve(&solver_with(
        exact(u64::MAX, Kernel::best()),
        case.solver(0),
    ));
    assert!(case.is_answer(&answer.unwrap()));
}

#[test]
fn sparse_boards_of_65_to_128_rows() {
    let mut rng = Rng::with_seed(10);
    agree_with_a_plain_search((0..40).map(|round| {
        let size = [65, 66, 97, 127, 128][round % 5];
        let mut case = Case::planted(&mut rng, size, 8, 1 + round % 2);
        let answer = solve(&case.solver(0)).unwrap();
        // The answer loses a cell in a row that has others, so that no line is simply empty.
        let blocked_in = |row: u32| case.blocked.iter().filter(|cell| cell.0 == row).count();
        let row = (0..size).min_by_key(|&row| blocked_in(row)).unwrap();
        case.blocked
            .extend(rng.bool().then_some((row, answer[row as usize])));
        case
    }));
}

#[test]
fn boards_with_blocked_shapes() {
    let mut rng = Rng::with_seed(11);
    agree_with_a_plain_search((0..600).map(|round| {
        let (colours, size) = if round % 4 == 0 {
            (2, rng.usize(5..=8))
        } else {
            (1, rng.usize(6..=12))
        };
        let [a, b] = [(); 2].map(|()| rng.usize(1..=size / 2));
        Case::blocking(size, colours, |row, column| match round % 5 {
            0 => row < a && column < b,
            1 => (row + b / 2).abs_diff(column) < a,
            2 => row + column < a + b,
            3 => row % (a + 1) == 0 && column % (b + 1) == 0,
            _ => (row + b * column) % (a + 1) == 0,
        })
    }));
}

/// Asserts the outcome within that many questions whether to go on, which is about one a batch.
fn ends(case: &Case, seed: u64, questions: u64, expected: Outcome) {
    let (outcome, columns) = attempt(&case.solver(seed), questions);
    let name = (case.size, case.blocked.len(), case.queens.len(), seed);
    assert_eq!(outcome, expected, "{name:?}");
    assert_eq!(
        case.is_answer(&columns),
        outcome == Outcome::Found,
        "{name:?}"
    );
}

#[test]
fn tight_boards_take_little_work_on_either_side_of_64_open_rows() {
    let mut rng = Rng::with_seed(12);
    for (size, tenths) in [(64, 50), (65, 50), (66, 50), (96, 40), (128, 40)] {
        ends(
            &Case::planted(&mut rng, size, tenths, 1),
            0,
            2000,
            Outcome::Found,
        );
        ends(
            &Case::planted(&mut rng, size, 20, 2),
            0,
            2000,
            Outcome::Found,
        );
    }
    for open in [63, 64, 65, 66, 100, 128] {
        let mut case = Case::open(2 * open, 1);
        case.queens[0].extend((0..open).map(|row| (row, 2 * row + 1)));
        ends(&case, 0, 2000, Outcome::Found);
    }
}

#[test]
fn two_rows_that_are_free_only_side_by_side_are_seen_at_once() {
    for (size, colours) in [(64, 1), (65, 1), (65, 2), (128, 1), (128, 2)] {
        let case = Case::blocking(size, colours, |row, column| row / 2 == 9 && column / 2 != 4);
        ends(&case, 0, 150, Outcome::Impossible);
    }
}

#[test]
fn a_blocked_band_or_pattern_takes_little_work_with_any_seed() {
    for (size, colours, reach) in [
        (63, 1, 8),
        (64, 1, 8),
        (65, 1, 8),
        (64, 2, 8),
        (64, 1, 10),
        (128, 1, 20),
    ] {
        let case = Case::blocking(size, colours, |row, column| row.abs_diff(column) <= reach);
        (0..3).for_each(|seed| ends(&case, seed, 5000, Outcome::Found));
    }
    let thirds = Case::blocking(128, 1, |row, column| (row + column) % 3 == 0);
    ends(&thirds, 0, 5000, Outcome::Found);
}

#[test]
fn too_many_queens_for_their_lines_are_seen_without_a_search() {
    let rules: [fn(usize, usize, usize) -> bool; 6] = [
        |n, row, column| row < n / 3 && column >= n / 3 - 1,
        |n, row, column| row.abs_diff(column) >= n / 2 - 2,
        |n, row, column| (row + column).abs_diff(n - 1) >= n / 2 - 2,
        // The queens must be in the two quarters beside this one, which have n - 1 rising diagonals.
        |n, row, column| row < n / 2 && column < n / 2,
        // Each of these is short of lines only if some count more than others.
        |n, row, column| row.abs_diff(column) <= n / 4,
        |n, row, column| row + column < 2 * n / 3,
    ];
    for (size, colours) in [(32, 1), (32, 2), (64, 1), (66, 2), (128, 1)] {
        for rule in rules {
            let case = Case::blocking(size, colours, |row, column| rule(size, row, column));
            let solver = solver_with(exact(0, Kernel::best()), case.solver(0));
            let (mut columns, mut buffer) = (vec![0; solver.answer_len()], vec![0; solver.words()]);
            let start = solver.start(&mut columns, &mut buffer, || true).unwrap();
            assert_eq!(start.break_value(), Some(Outcome::Impossible), "{size}");
        }
    }
}

#[test]
fn counting_never_rules_out_a_board_with_a_planted_answer() {
    let mut rng = Rng::with_seed(13);
    for round in 0..120 {
        let (size, tenths) = (rng.u32(17..=128), rng.u32(20..70));
        let mut case = Case::planted(&mut rng, size, tenths, 1 + round % 2);
        if round % 3 == 0 {
            // But for its few free cells, this corner would leave no answer.
            case.blocked
                .retain(|&(row, column)| row.max(column) < size * 2 / 3);
        }
        let solver = solver_with(exact(0, Kernel::best()), case.solver(0));
        let (mut columns, mut buffer) = (vec![0; solver.answer_len()], vec![0; solver.words()]);
        let start = solver.start(&mut columns, &mut buffer, || true).unwrap();
        assert_ne!(start.break_value(), Some(Outcome::Impossible), "{case:?}");
    }
}

#[test]
fn past_128_open_rows_the_search_gives_up_unless_it_is_told_not_to() {
    let case = Case::blocking(129, 1, |row, column| row / 2 == 9 && column / 2 != 4);
    let questions = |solver: Solver, most: u32| {
        let (mut asked, mut buffer) = (0, vec![0; solver.words()]);
        let outcome = solver.solve(&mut [0; 129], &mut buffer, || {
            asked += 1;
            asked < most
        });
        assert_eq!(outcome, Ok(Outcome::Unknown));
        asked
    };
    let asked = questions(case.solver(0), 15_000);
    assert!((5000..15_000).contains(&asked), "{asked}");
    assert!(questions(case.solver(0).without_giving_up(), asked + 1) > asked);
}

#[test]
fn past_the_exact_search_only_a_proof_gives_impossible() {
    let outcome = |blocked: Vec<_>, queens| {
        attempt(
            &Case {
                size: 200,
                blocked,
                queens,
            }
            .solver(0),
            100,
        )
        .0
    };
    let row = || (0..200).map(|column| (9, column));
    let impossible = [
        outcome(row().collect(), vec![vec![]]),
        outcome(row().map(|(r, c)| (c, r)).collect(), vec![vec![]]),
        outcome(row().skip(1).collect(), vec![vec![(0, 9)]]),
        outcome(row().skip(1).collect(), vec![vec![(9, 0)], vec![]]),
        outcome(vec![], vec![vec![(5, 5), (150, 150)]]),
        outcome(vec![], vec![vec![(5, 5), (5, 8)]]),
        outcome(vec![], vec![vec![(5, 5)], vec![(5, 5)]]),
        outcome(vec![(5, 5)], vec![vec![(5, 5)]]),
    ];
    assert_eq!(impossible, [Outcome::Impossible; 8]);
    let confined = |rows: u32| {
        let blocked =
            (rows - 1..200).flat_map(|column| (0..rows).map(move |row| (9 * row, column)));
        outcome(blocked.collect(), vec![vec![]])
    };
    assert_eq!(
        [confined(2), confined(3)],
        [Outcome::Impossible, Outcome::Unknown]
    );
}

#[test]
fn a_search_that_is_stopped_never_says_impossible() {
    let mut rng = Rng::with_seed(6);
    let mut stopped = 0;
    for case in (0..6).map(|_| Case::sparse(&mut rng, 40, 75, 1)) {
        let solver = solver_with(exact(3, Kernel::best()), case.solver(0));
        if solve(&solver).is_some() {
            for questions in 1..30 {
                let outcome = attempt(&solver, questions).0;
                assert_ne!(outcome, Outcome::Impossible);
                stopped += usize::from(outcome == Outcome::Unknown);
            }
        }
    }
    assert!(stopped > 20, "{stopped}");
}

#[test]
fn jobs_in_any_order_give_the_answer_of_one_thread() {
    let mut rng = Rng::with_seed(7);
    let mut found = 0;
    for case in (0..8).map(|_| Case::sparse(&mut rng, 36, 70, 1)) {
        let solver = solver_with(exact(6, Kernel::best()), case.solver(0));
        let (mut columns, mut buffer) = (vec![0; 36], vec![0; solver.words()]);
        let Continue(jobs) = solver.start(&mut columns, &mut buffer, || true).unwrap() else {
            continue;
        };
        let (mut scratch, mut first) = (vec![0; solver.scratch_words()], None);
        for job in Vec::from_iter(jobs.numbers()).into_iter().rev() {
            if jobs.run(job, &mut columns, &mut scratch, || true) == Ok(Break(Outcome::Found)) {
                first = Some(columns.clone());
            }
        }
        assert_eq!(first, solve(&solver));
        found += usize::from(first.is_some());
    }
    assert!(found >= 2, "{found}");
}

#[test]
fn seeds_give_different_answers_and_size_0_has_one() {
    for size in [8, 16, 17, 100] {
        let case = Case::open(size, 1);
        let answers = HashSet::<_>::from_iter((0..40).map(|seed| solve(&case.solver(seed))));
        assert!(answers.len() > 20, "{size}: {}", answers.len());
    }
    assert_eq!(solve(&Case::open(0, 2).solver(0)), Some(vec![]));
}

#[test]
fn room_of_the_wrong_length_is_refused() {
    let case = Case::open(30, 2);
    let (solver, mut buffer) = (case.solver(0), vec![0; case.solver(0).words()]);
    let short = solver.solve(&mut [0; 30], &mut buffer, || true);
    assert!(matches!(
        short,
        Err(Error::SizeMismatch {
            expected: 60,
            found: 30,
            ..
        })
    ));
    let small = solver.solve(&mut [0; 60], &mut buffer[1..], || true);
    assert!(matches!(small, Err(Error::BufferTooSmall { needed, .. }) if needed == solver.words()));
}

#[test]
fn check_agrees_with_a_plain_one_on_answers_with_a_small_change() {
    let (mut rng, mut right) = (Rng::with_seed(8), 0);
    for size in (5..80).cycle().take(600) {
        let mut case = Case::completion(&mut rng, size, size as usize - 2, 1);
        let mut columns = solve(&case.solver(1)).unwrap();
        let (row, other) = (rng.u32(..size), rng.u32(..size));
        match rng.u8(..6) {
            0 => columns.swap(row as usize, other as usize),
            1 => columns[row as usize] = rng.u32(..=size),
            2 => case.blocked.push((row, columns[other as usize])),
            3 => case.blocked.push((row, columns[row as usize])),
            4 => case.queens[0].push((row, other)),
            _ => {}
        }
        let verdict = case.board(0).check(&columns, &mut [u64::MAX; 7]);
        assert_eq!(
            verdict.is_ok(),
            case.is_answer(&columns),
            "{case:?} {columns:?}"
        );
        if let Err(Error::Attack { row, other_row, .. }) = verdict {
            let apart = columns[row].abs_diff(columns[other_row]) as usize;
            assert!(other_row < row && [0, row - other_row].contains(&apart));
        }
        right += usize::from(verdict.is_ok());
    }
    assert!((120..480).contains(&right), "{right}");
}
