use crate::cases::{Case, attempt, solve};
use crate::common::oracle;
use fastrand::Rng;
use queentab::Error;
use queentab::internal::{Kernel, Methods, solver_with};
use queentab::wide::Outcome;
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
fn the_exact_search_takes_lines_of_64_cells() {
    for colours in [1, 2] {
        let case = Case::open(64, colours);
        let answer = solve(&solver_with(
            exact(u64::MAX, Kernel::best()),
            case.solver(0),
        ));
        assert!(case.is_answer(&answer.unwrap()));
    }
}

#[test]
fn too_many_queens_for_their_lines_are_seen_without_a_search() {
    let rules: [fn(usize, usize) -> bool; 3] = [
        |row, column| row >= 30 || column < 29,
        |row, column| row.abs_diff(column) < 30,
        |row, column| (row + column).abs_diff(63) < 30,
    ];
    for is_free in rules {
        let case = Case::of_grid(&oracle::grid(64, is_free), 1);
        assert_eq!(attempt(&case.solver(0), 20).0, Outcome::Impossible);
    }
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
