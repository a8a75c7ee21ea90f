//! Boards past the tables, on every kernel.

mod common;

use common::oracle;
use common::{GROUPS, board, symmetric_grid};
use fastrand::Rng;
use queentab::internal::{self, Kernel};
use queentab::{Board, BoardPair, Error};

fn pairs(kernel: Kernel, boards: impl Into<BoardPair>) -> u64 {
    internal::count_pairs(kernel, &boards.into(), &mut vec![0; 1 << 17]).unwrap()
}

#[test]
fn kernels_agree_with_the_oracle_under_every_symmetry() {
    let mut rng = Rng::with_seed(1);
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
        }
    }
}

#[test]
fn each_colour_may_have_a_board_of_its_own() {
    let mut rng = Rng::with_seed(2);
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
    }
}

#[test]
fn kernels_agree_with_the_portable_one_and_the_plain_search_up_to_16() {
    let mut rng = Rng::with_seed(3);
    for (n, percent) in [(13, 20), (14, 27), (15, 35), (16, 42)] {
        for group in GROUPS {
            let board = board(&symmetric_grid(&mut rng, n, percent, group));
            let solutions = board.solutions().count() as u64;
            let expected = (solutions < 50_000).then(|| pairs(Kernel::PORTABLE, board));
            for kernel in Kernel::available() {
                assert_eq!(
                    internal::count_solutions(kernel, &board),
                    solutions,
                    "{kernel:?} {board:?}"
                );
                assert!(
                    expected.is_none_or(|expected| pairs(kernel, board) == expected),
                    "{kernel:?} {board:?}"
                );
            }
        }
    }
}

#[test]
fn pairs_of_size_16_are_the_disjoint_solutions() {
    let board = board(&common::random_grid(&mut Rng::with_seed(4), 16, 45));
    let solutions: Vec<Vec<usize>> = board.solutions().map(common::columns).collect();
    let partners = |black: &Vec<usize>| {
        solutions
            .iter()
            .filter(|white| black.iter().zip(*white).all(|(b, w)| b != w))
            .count()
    };
    let expected = solutions.iter().map(partners).sum::<usize>() as u64;
    assert!(expected > 0);
    Kernel::available().for_each(|kernel| assert_eq!(pairs(kernel, board), expected));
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

fn needed(boards: &BoardPair) -> usize {
    match boards.count_pairs_in(&mut []) {
        Err(Error::BufferTooSmall { needed, .. }) => needed,
        other => panic!("{other:?}"),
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
                let direct = internal::count_pairs_by(false, Kernel::best(), &boards, buffer);
                let kernel = kernels.nth(rng.usize(..2)).unwrap();
                assert_eq!(
                    internal::count_pairs_by(true, kernel, &boards, buffer),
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
    assert!(needed(&boards) > solutions);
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
        let pairs = internal::count_pairs_by(
            is_sieve,
            Kernel::best(),
            &open.into(),
            &mut vec![0; 1 << 20],
        );
        assert_eq!(pairs, Ok(1_942_306_881_440));
    }
    let blocked = open.block(0, 1).unwrap().to_string();
    assert_eq!(common::output("pairs", &blocked), "1771606390864\n");
}
