//! Boards past the tables, on every kernel.

use crate::common::oracle;
use crate::common::tally::Tally;
use crate::common::{self, GROUPS, board, symmetric_grid};
use fastrand::Rng;
use queentab::internal::{self, Kernel};
use queentab::{Board, BoardPair, Colour, Error, Placement};

fn pairs(kernel: Kernel, boards: impl Into<BoardPair>) -> u64 {
    internal::count_pairs(kernel, &boards.into().plan(), &mut vec![0; 1 << 17]).unwrap()
}

#[test]
fn kernels_agree_with_the_oracle_under_every_symmetry() {
    let (mut rng, mut counts) = (Rng::with_seed(1), Vec::new());
    for (n, percent) in [(9, 3), (9, 12), (10, 3), (10, 12), (11, 8), (12, 15)] {
        for group in GROUPS {
            let grid = symmetric_grid(&mut rng, n, percent, group);
            let expected = (
                oracle::solutions(&grid).len() as u64,
                oracle::count_pairs(&grid, &grid),
            );
            for kernel in Kernel::available() {
                let board = board(&grid);
                assert_eq!(
                    (
                        internal::count_solutions(kernel, &board),
                        pairs(kernel, board)
                    ),
                    expected,
                    "{kernel:?} {board:?}"
                );
            }
            counts.push(expected.1);
        }
    }
    common::assert_mostly_not_zero(&counts);
}

#[test]
fn each_colour_may_have_a_board_of_its_own() {
    let (mut rng, mut counts) = (Rng::with_seed(2), Vec::new());
    for (black, white) in GROUPS
        .into_iter()
        .flat_map(|black| GROUPS.map(|white| (black, white)))
    {
        let n = rng.usize(9..=10);
        let [black, white] = [black, white].map(|group| symmetric_grid(&mut rng, n, 6, group));
        let (boards, expected) = (
            BoardPair::new(board(&black), board(&white)).unwrap(),
            oracle::count_pairs(&black, &white),
        );
        Kernel::available().for_each(|kernel| {
            assert_eq!(pairs(kernel, boards), expected, "{kernel:?} {boards:?}")
        });
        counts.push(expected);
    }
    common::assert_mostly_not_zero(&counts);
}

#[test]
fn kernels_agree_with_the_oracle_up_to_16() {
    let mut rng = Rng::with_seed(3);
    for (n, percent) in [(13, 20), (14, 30), (15, 39), (16, 46)] {
        let mut with_pairs = 0;
        for group in GROUPS {
            let grid = symmetric_grid(&mut rng, n, percent, group);
            let (board, solutions) = (board(&grid), oracle::solutions(&grid).len() as u64);
            let expected = (solutions < 20_000).then(|| Tally::new(&grid, &grid).pairs());
            for kernel in Kernel::available() {
                let found = (
                    internal::count_solutions(kernel, &board),
                    expected.map(|_| pairs(kernel, board)),
                );
                assert_eq!(found, (solutions, expected), "{kernel:?} {board:?}");
            }
            with_pairs += usize::from(expected > Some(0));
        }
        assert!(with_pairs >= 3, "size {n}: {with_pairs}");
    }
}

#[test]
fn open_boards_have_the_known_counts() {
    // OEIS A000170.
    for (n, solutions) in (11..).zip([2680, 14200, 73712, 365596, 2279184, 14772512]) {
        assert_eq!(Board::open(n).unwrap().count_solutions(), solutions);
    }
    for (n, expected) in (9..).zip([48328, 205188, 2732488, 76261328, 2054853832, 50127841724]) {
        assert_eq!(pairs(Kernel::best(), Board::open(n).unwrap()), expected);
    }
}

#[test]
fn boards_with_no_solution_give_zero() {
    let open = Board::open(16).unwrap();
    let last_row = (0..16).fold(open, |board, at| board.block(15, at).unwrap());
    let column = (0..16).fold(open, |board, at| board.block(at, 7).unwrap());
    let attacking = open.pin(14, 0).unwrap().pin(15, 1).unwrap();
    for board in [last_row, column, attacking] {
        assert_eq!(
            (board.count_solutions(), board.count_pairs_in(&mut [])),
            (0, Ok(0))
        );
        assert_eq!(board.solutions().next(), None);
        let boards = BoardPair::new(open, board).unwrap();
        assert_eq!(boards.pairs().next(), None);
        assert_eq!(boards.pairs_in(&mut []).unwrap().next(), None);
    }
}

#[test]
fn a_small_buffer_is_told_exactly_what_is_needed() {
    let board = Board::open(10).unwrap();
    let Err(Error::BufferTooSmall {
        needed, given: 5, ..
    }) = board.count_pairs_in(&mut [0; 5])
    else {
        panic!("five words were enough");
    };
    assert_eq!(needed, 92, "a word for each class");
    assert!(board.count_pairs_in(&mut vec![0; needed - 1]).is_err());
    assert_eq!(
        board.count_pairs_in(&mut vec![u64::MAX; needed]),
        Ok(205188)
    );
    assert!(matches!(
        board.pairs_in(&mut [0; 723]).unwrap_err(),
        Error::BufferTooSmall { needed: 724, .. }
    ));
}

#[test]
fn each_call_that_takes_a_buffer_tells_its_size() {
    fn check<T>(words: usize, call: impl Fn(&mut [u64]) -> Result<T, Error>) {
        assert!(call(&mut vec![u64::MAX; words]).is_ok());
        if words > 0 {
            let refusal = call(&mut []).err();
            assert!(
                matches!(refusal, Some(Error::BufferTooSmall { needed, .. }) if needed == words)
            );
        }
    }
    let (mut rng, mut counts) = (Rng::with_seed(6), Vec::new());
    for (n, group) in [0, 7, 9, 10]
        .into_iter()
        .flat_map(|n| GROUPS.map(|group| (n, group)))
    {
        let [black, white] = [(); 2].map(|()| board(&symmetric_grid(&mut rng, n, 4, group)));
        check(black.table_words(), |buffer| {
            black.table_in(buffer).map(drop)
        });
        check(black.pairs_words(), |buffer| {
            black.pairs_in(buffer).map(drop)
        });
        check(black.count_pairs_words(), |buffer| {
            black.count_pairs_in(buffer)
        });
        for boards in [black.into(), BoardPair::new(black, white).unwrap()] {
            let (plan, pairs) = (boards.plan(), boards.pairs_words());
            let words = plan.search_words();
            check(boards.count_pairs_words(), |buffer| {
                boards.count_pairs_in(buffer)
            });
            check(pairs, |buffer| boards.nth_pair_in(3, buffer));
            check(words, |buffer| boards.random_pairs_in(1, buffer).map(drop));
            check(words * usize::from(n > 8), |buffer| {
                boards.cell_counts_in(buffer)
            });
            let size = plan.search_in(&mut vec![0; words]).unwrap().size();
            assert_eq!(
                [boards.size(), black.plan().size(), plan.size(), size],
                [n; 4]
            );
            counts.push(words as u64);
        }
    }
    common::assert_mostly_not_zero(&counts);
    // Here the sieve's scratch space is part of the answer.
    let large = Board::open(14).unwrap().block(0, 1).unwrap();
    let refusal = large.count_pairs_in(&mut []).unwrap_err();
    assert!(
        matches!(refusal, Error::BufferTooSmall { needed, .. } if needed == large.count_pairs_words())
    );
}

#[test]
fn words_that_no_job_found_are_left_out() {
    let mut rng = Rng::with_seed(7);
    let words_of = |boards: BoardPair, colour: Colour| {
        let (plan, mut words) = (boards.plan(), Vec::new());
        for job in 0..plan.jobs(colour) {
            plan.for_each_word(colour, job, |word| words.push(word));
        }
        words
    };
    let mut counts = Vec::new();
    for (n, group) in [0, 1, 5, 9, 10]
        .into_iter()
        .flat_map(|n| GROUPS.map(|group| (n, group)))
    {
        let grids = [(); 2].map(|()| symmetric_grid(&mut rng, n, 4, group));
        let white = &grids[rng.usize(..2)];
        let boards = BoardPair::new(board(&grids[0]), board(white)).unwrap();
        let [mut blacks, mut whites] = [Colour::Black, Colour::White].map(|colour| {
            let mut words = words_of(boards, colour);
            // No solution is one bit away from another.
            words.extend(words.clone().iter().map(|word| word ^ 1 << rng.u32(..64)));
            words.extend((0..100).map(|_| rng.u64(..)).chain([u64::MAX]));
            words.extend(words_of(Board::open(11).unwrap().into(), Colour::Black));
            rng.shuffle(&mut words);
            words
        });
        let table = boards.plan().table(&mut blacks, &mut whites);
        let shares = (0..table.jobs()).map(|job| table.count_pairs(job, &mut []).unwrap());
        let expected = oracle::count_pairs(&grids[0], white);
        assert_eq!(shares.sum::<i64>() as u64, expected, "{boards:?}");
        counts.extend((n > 1).then_some(expected));
    }
    common::assert_mostly_not_zero(&counts);
}

#[test]
fn repeated_words_and_those_of_another_board_give_only_valid_pairs() {
    let open = Board::open(9).unwrap();
    let boards = BoardPair::from(open.block(4, 4).unwrap());
    let (lopsided, mut words) = (
        BoardPair::from(open.block(0, 1).unwrap()).plan(),
        Vec::new(),
    );
    for job in (0..lopsided.jobs(Colour::Black)).flat_map(|job| [job; 2]) {
        lopsided.for_each_word(Colour::Black, job, |word| words.push(word));
    }
    for is_sieve in [false, true] {
        let (blacks, whites) = (&mut words.clone(), &mut words.clone());
        let table = internal::plan_by(is_sieve, &boards).table(blacks, whites);
        let scratch = &mut vec![0; table.scratch_words()];
        assert!((0..table.jobs()).all(|job| table.count_pairs(job, scratch).is_ok()));
        assert!((0..table.cell_count_jobs()).all(|job| table.cell_counts(job).get(4, 4) == 0));
        let pairs: Vec<_> = table.random_pairs(1).take(500).collect();
        assert_eq!(pairs.len(), 500);
        for (black, white) in pairs {
            assert!(boards.allows(&black, &white));
            assert_eq!(Placement::from_columns(&common::columns(black)), Ok(black));
        }
    }
}

#[test]
fn both_methods_for_pairs_agree_under_every_symmetry() {
    let (mut rng, mut counts, buffer) =
        (Rng::with_seed(5), Vec::new(), &mut vec![u64::MAX; 1 << 20]);
    let mut kernels = Kernel::available().collect::<Vec<_>>().into_iter().cycle();
    for (n, percent) in [(5, 0), (9, 4), (12, 3), (13, 7), (14, 12)] {
        for group in GROUPS {
            let [black, white] = [(); 2].map(|()| symmetric_grid(&mut rng, n, percent, group));
            let given = common::with_given(&black, rng.usize(..n), n / 2);
            for white in [&black, &white, &given] {
                let boards = BoardPair::new(board(&black), board(white)).unwrap();
                let [plain, sieve] = [false, true].map(|it| internal::plan_by(it, &boards));
                let direct = internal::count_pairs(Kernel::best(), &plain, buffer);
                let kernel = kernels.nth(rng.usize(..2)).unwrap();
                assert_eq!(
                    internal::count_pairs(kernel, &sieve, buffer),
                    direct,
                    "{kernel:?} {boards:?}"
                );
                counts.push(direct.unwrap());
            }
        }
    }
    common::assert_mostly_not_zero(&counts);
}

#[test]
fn a_buffer_of_the_released_size_is_enough() {
    let board = Board::open(14).unwrap().block(0, 1).unwrap();
    let (boards, solutions) = (BoardPair::from(board), board.count_solutions() as usize);
    assert!(boards.count_pairs_words() > solutions);
    let direct = board.count_pairs_in(&mut vec![0; solutions]).unwrap();
    let text = board.to_string();
    assert_eq!(common::output("pairs", &text), format!("{direct}\n"));

    let buffer = &mut vec![0; solutions];
    let table = boards.plan().search_in(buffer).unwrap();
    assert!(matches!(
        table.count_pairs(0, &mut [0; 9]),
        Err(Error::BufferTooSmall { given: 9, .. })
    ));
    assert_eq!(
        table.count_pairs(table.jobs(), &mut vec![0; table.scratch_words()]),
        Ok(0)
    );
}

/// The counts come from a program that shares no code with this one.
#[test]
#[ignore = "takes most of a minute"]
fn boards_of_size_15_have_the_known_pairs() {
    let open = Board::open(15).unwrap();
    for is_sieve in [false, true] {
        let plan = internal::plan_by(is_sieve, &open.into());
        let pairs = internal::count_pairs(Kernel::best(), &plan, &mut vec![0; 1 << 20]);
        assert_eq!(pairs, Ok(1_942_306_881_440));
    }
    let blocked = open.block(0, 1).unwrap().to_string();
    assert_eq!(common::output("pairs", &blocked), "1771606390864\n");
}

#[test]
fn a_skip_by_counting_leaves_the_pairs_from_there_on() -> Result<(), Error> {
    let (open, buffer) = (Board::open(9)?, &mut [0; 1000]);
    for boards in [
        open.into(),
        BoardPair::new(open.pin(0, 4)?, open.block(3, 3)?)?,
        // Most black placements meet white's queens, so the first guess is far too high.
        BoardPair::new(open, open.pin(0, 1)?.pin(1, 3)?)?,
    ] {
        let all: Vec<_> = boards.pairs().collect();
        let ends = [all.len() - 1, all.len(), all.len() + 1, usize::MAX];
        for skip in (0..all.len()).step_by(all.len() / 23).chain(ends) {
            let later = internal::skip_pairs_down_to(2, &boards, skip as u64, buffer)?;
            let expected = all.get(skip..).unwrap_or_default();
            assert!(
                later.pairs_in(buffer)?.eq(expected.iter().copied()),
                "{skip}"
            );
        }
    }
    Ok(())
}

#[test]
fn a_late_pair_is_the_same_with_and_without_room_to_count() -> Result<(), Error> {
    // A microcontroller's methods would take many minutes on the larger board.
    let (n, solutions, pairs) = match common::IS_SMALL_TARGET {
        true => (11, 2680, 2_732_488),
        false => (14, 365_596, 50_127_841_724),
    };
    let boards = BoardPair::from(Board::open(n)?);
    let last = Board::open(n)?.nth_solution(solutions - 1);
    let buffer = &mut vec![0; 3 * boards.pairs_words()];
    let pair = boards.nth_pair_in(pairs - 1, buffer)?;
    assert_eq!(pair.map(|(black, _)| black), last);
    assert_eq!(boards.nth_pair_in(pairs, buffer)?, None);
    let k = pairs / 12;
    let expected = boards.pairs_in(buffer)?.nth(k as usize);
    assert_eq!(boards.nth_pair_in(k, buffer)?, expected);
    let least = &mut buffer[..solutions as usize];
    assert_eq!(boards.nth_pair_in(k, least)?, expected);
    Ok(())
}
