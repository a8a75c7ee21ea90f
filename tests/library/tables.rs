//! The table layer, and every kernel behind it, against the reference function and the oracle.

use crate::common::{self, oracle, pairs_of_mask, random_mask};
use fastrand::Rng;
use queentab::internal::{Kernel, reference_count};
use queentab::{
    Error, count, count_pairs, count_pairs_batch, count_pairs_compact, count_solutions,
    count_solutions_batch, masks,
};

fn solutions_of_mask(n: usize, blocked: u64) -> u32 {
    oracle::solutions(&oracle::grid_of_mask(n, blocked)).len() as u32
}

/// The oracle's search vouches for the reference function, and that for every kernel.
fn check_every_kernel(n: usize, boards: &[u64]) {
    let (mut all_pairs, mut all_solutions) = (Vec::new(), Vec::new());
    for &blocked in boards {
        let pairs = reference_count(masks(n).unwrap(), blocked);
        let solutions = solutions_of_mask(n, blocked);
        let board = format!("size {n}, {blocked:#x}");
        assert_eq!(pairs, pairs_of_mask(n, blocked), "{board}");
        assert_eq!(count_solutions(n, blocked), Some(solutions), "{board}");
        assert_eq!(count_pairs_compact(n, blocked), Some(pairs), "{board}");
        for kernel in Kernel::available() {
            let found = kernel.count_pairs(n, blocked);
            assert_eq!(found, Some(pairs), "{kernel:?}, {board}");
        }
        all_pairs.push(pairs);
        all_solutions.push(solutions);
    }
    for kernel in Kernel::available() {
        let counts = &mut vec![u32::MAX; boards.len()];
        kernel.count_pairs_batch(n, boards, counts).unwrap();
        assert!(*counts == all_pairs, "{kernel:?} {n}");
        kernel.count_solutions_batch(n, boards, counts).unwrap();
        assert!(*counts == all_solutions, "{kernel:?} {n}");
    }
}

#[test]
fn open_boards_have_the_known_counts() {
    // OEIS A000170.
    let solutions = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724];
    assert_eq!((0..).map_while(count).collect::<Vec<_>>(), solutions);
    let pairs = [1, 0, 0, 0, 2, 40, 12, 496, 3252];
    assert_eq!(
        (0..).map_while(|n| count_pairs(n, 0)).collect::<Vec<_>>(),
        pairs
    );
}

#[test]
fn masks_are_the_placements_in_order() {
    for n in 0..=8 {
        let mask = |columns: &Vec<usize>| {
            columns
                .iter()
                .enumerate()
                .map(|(r, c)| 1 << (8 * r + c))
                .sum()
        };
        let expected: Vec<u64> = oracle::solutions(&oracle::grid_of_mask(n, 0))
            .iter()
            .map(mask)
            .collect();
        assert_eq!(masks(n).unwrap(), expected);
    }
}

#[test]
fn sizes_past_the_tables_give_no_answer() {
    for n in [9, 10, 11, 255, 256, 264, usize::MAX] {
        assert_eq!(
            (masks(n), count_solutions(n, 0), count_pairs_compact(n, 0)),
            (None, None, None)
        );
        assert_eq!(count(n).is_some(), n <= 10);
        for kernel in Kernel::available() {
            assert_eq!(kernel.count_pairs(n, 0), None);
            assert_eq!(kernel.count_pairs_of_two(n, 0, 0), None);
            for batch in [Kernel::count_pairs_batch, Kernel::count_solutions_batch] {
                let refused = batch(kernel, n, &[], &mut []);
                assert!(matches!(refused, Err(Error::TooLarge { max: 8, .. })));
            }
        }
    }
}

#[test]
fn kernels_are_right_on_every_board_of_size_4() {
    let spread = |cells: u64| {
        (0..4)
            .map(|row| (cells >> (4 * row) & 15) << (8 * row))
            .sum()
    };
    check_every_kernel(4, &(0..1 << 16).map(spread).collect::<Vec<_>>());
}

#[test]
fn kernels_are_right_with_one_or_two_cells_blocked() {
    let boards = (0..64).flat_map(|first| (first..64).map(move |second| 1 << first | 1 << second));
    let boards: Vec<u64> = boards.collect();
    (5..=8).for_each(|n| check_every_kernel(n, &boards));
}

#[test]
fn kernels_are_right_with_any_cells_of_one_row_blocked() {
    let boards = (0..8).flat_map(|row| (0..256).map(move |cells| cells << (8 * row)));
    let boards: Vec<u64> = boards.collect();
    (5..=8).for_each(|n| check_every_kernel(n, &boards));
}

#[test]
fn kernels_are_right_on_random_boards_of_every_size() {
    let mut rng = Rng::with_seed(1);
    for n in 0..=8 {
        let random = (0..1000).map(|_| random_mask(&mut rng));
        check_every_kernel(n, &random.chain([0, u64::MAX]).collect::<Vec<_>>());
    }
    let names: Vec<_> = Kernel::available().map(Kernel::name).collect();
    common::announce(&format!("kernels tested on this CPU: {}", names.join(", ")));
}

#[test]
fn kernels_are_right_with_a_board_for_each_colour() {
    let mut rng = Rng::with_seed(4);
    for n in 0..=8 {
        let random = (0..1000).map(|_| [(); 2].map(|()| random_mask(&mut rng)));
        let one_cell = (0..64).flat_map(|cell| [[0, 1 << cell], [1 << cell, 0]]);
        let extremes = [[0, 0], [0, u64::MAX], [u64::MAX, 0]];
        for [black, white] in random.chain(one_cell).chain(extremes) {
            let grids = [black, white].map(|blocked| oracle::grid_of_mask(n, blocked));
            let expected = oracle::count_pairs(&grids[0], &grids[1]) as u32;
            for kernel in Kernel::available() {
                assert_eq!(
                    kernel.count_pairs_of_two(n, black, white),
                    Some(expected),
                    "{kernel:?} {n} {black:#x} {white:#x}"
                );
            }
        }
    }
}

#[test]
fn a_batch_may_have_any_length() {
    let mut rng = Rng::with_seed(2);
    let boards: Vec<u64> = (0..1100).map(|_| random_mask(&mut rng)).collect();
    for n in 0..=8 {
        let answers = |answer: fn(usize, u64) -> u32| -> Vec<u32> {
            boards.iter().map(|&blocked| answer(n, blocked)).collect()
        };
        let (pairs, solutions) = (answers(pairs_of_mask), answers(solutions_of_mask));
        for (kernel, start) in
            Kernel::available().flat_map(|kernel| (0..=1100).map(move |start| (kernel, start)))
        {
            let (boards, counts) = (&boards[start..], &mut [u32::MAX; 1100][start..]);
            kernel.count_pairs_batch(n, boards, counts).unwrap();
            assert!(*counts == pairs[start..], "{kernel:?} {n} {start}");
            kernel.count_solutions_batch(n, boards, counts).unwrap();
            assert!(*counts == solutions[start..], "{kernel:?} {n} {start}");
        }
    }
}

#[test]
fn a_batch_that_is_refused_leaves_the_counts_alone() {
    for batch in [count_pairs_batch, count_solutions_batch] {
        let mut counts = [7; 2];
        assert_eq!(
            batch(8, &[0; 3], &mut counts).unwrap_err().to_string(),
            "the boards and the counts differ in length: 3 and 2"
        );
        let error = batch(9, &[0; 2], &mut counts).unwrap_err();
        assert!(matches!(
            error,
            Error::TooLarge {
                size: 9,
                max: 8,
                ..
            }
        ));
        assert_eq!(counts, [7; 2]);
    }
}

#[test]
fn the_count_is_even_symmetric_and_never_rises_with_a_blocked_cell() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..5000 {
        let (n, blocked) = (rng.usize(1..=8), random_mask(&mut rng));
        let pairs = count_pairs(n, blocked).unwrap();
        assert_eq!(pairs % 2, 0);
        assert!(count_pairs(n, blocked | 1 << rng.u32(..64)).unwrap() <= pairs);
        for symmetry in 0..8 {
            let image = (0..n * n).map(|cell| {
                let (row, column) = common::images(n, cell / n, cell % n)[symmetry];
                (blocked >> (8 * (cell / n) + cell % n) & 1) << (8 * row + column)
            });
            assert_eq!(count_pairs(n, image.sum()), Some(pairs));
        }
    }
}

#[test]
fn answers_can_be_worked_out_in_a_const() {
    const BLOCKED: u64 = 0x0402_0000_1000;
    const SOLUTIONS: [Option<u32>; 2] = [count_solutions(7, BLOCKED), count_solutions(8, BLOCKED)];
    const PAIRS: Option<u32> = count_pairs_compact(7, BLOCKED);
    assert_eq!(
        SOLUTIONS,
        [7, 8].map(|n| Some(solutions_of_mask(n, BLOCKED)))
    );
    assert_eq!(PAIRS, Some(pairs_of_mask(7, BLOCKED)));
}

#[cfg(target_arch = "x86_64")]
#[test]
fn the_kernel_is_chosen_as_std_would_choose() {
    macro_rules! has {
        ($($feature:tt)*) => { $(is_x86_feature_detected!($feature))&&* };
    }
    let expected = match (
        has!("avx2" "bmi1" "bmi2" "popcnt"),
        has!("avx512bw" "avx512vbmi2" "avx512vpopcntdq"),
    ) {
        _ if common::IS_SMALL_TARGET => "portable",
        (true, true) => "AVX-512",
        (true, false) => "AVX2",
        (false, _) => "portable",
    };
    assert_eq!(Kernel::best().name(), expected);
}
