//! Many boards at once: a table's batches, a `Sweep`, and the command on a long file.

use crate::common::tally::Tally;
use crate::common::{self, IS_SMALL_TARGET, board, judge_text, lines, oracle, output, random_grid};
use fastrand::Rng;
use queentab::internal::{self, Kernel};
use queentab::{Board, Error, SweepPlan};

/// Boards of every density from `least` percent blocked on, some with a given queen, and the
/// oracle's answer for each.
fn cases(own: &oracle::Grid, least: u32, of_pairs: bool) -> Vec<(Board, u64)> {
    let (n, mut rng) = (own.len(), Rng::with_seed(own.len() as u64));
    let case = |at: u32| {
        let more = random_grid(&mut rng, n, if at == 7 { 75 } else { least + at % 12 });
        let mut grid = oracle::grid(n, |row, column| own[row][column] && more[row][column]);
        let mut board = board(&grid);
        if at % 10 == 3 && n > 0 {
            let (row, column) = (rng.usize(..n), rng.usize(..n));
            board = board.pin(row, column).unwrap();
            grid = common::with_given(&grid, row, column);
        }
        match of_pairs {
            true => (board, Tally::new(&grid, &grid).pairs()),
            false => (board, oracle::solutions(&grid).len() as u64),
        }
    };
    let cases: Vec<_> = (0..if n < 12 { 37 } else { 13 }).map(case).collect();
    if n > 6 {
        common::assert_mostly_not_zero(&Vec::from_iter(cases.iter().map(|case| case.1)));
    }
    cases
}

/// Runs `count` on each kernel, for batches of these lengths that are drawn from the cases.
fn check(
    cases: &[(Board, u64)],
    lengths: impl Fn() -> Vec<usize>,
    count: impl Fn(Kernel, &[Board], &mut [u64]) -> Result<(), Error>,
) {
    let mut rng = Rng::with_seed(1);
    for kernel in Kernel::available() {
        for len in lengths() {
            let drawn = (0..len).map(|_| cases[rng.usize(..cases.len())]);
            let (boards, expected): (Vec<_>, Vec<_>) = drawn.unzip();
            let mut counts = vec![u64::MAX - rng.u64(..2); len];
            count(kernel, &boards, &mut counts).unwrap();
            assert!(counts == expected, "{kernel:?}, {len} of {:?}", boards[0]);
        }
    }
}

/// Every length near the end of one or two blocks, and one far from it.
fn around(blocks: &[usize]) -> Vec<usize> {
    let ends = blocks.iter().flat_map(|&end| end - 3..=end + 3);
    ends.chain([0, 1, 2, blocks.last().unwrap() * 7 / 4])
        .collect()
}

#[test]
fn a_batch_gives_what_the_search_gives_at_every_length_around_the_end_of_a_block() {
    let mut rng = Rng::with_seed(2);
    let open = (0..=13).map(|n| (n, 0, if n < 12 { 0 } else { 14 }));
    for (n, percent, least) in open.chain([(10, 4, 0), (11, 14, 0), (15, 40, 0), (16, 44, 0)]) {
        let own = random_grid(&mut rng, n, percent);
        let buffer = &mut vec![0; board(&own).table_words()];
        let table = board(&own).table_in(buffer).unwrap();
        for of_pairs in [false, true] {
            let mut cases = cases(&own, least, of_pairs);
            let is_a_loop = IS_SMALL_TARGET || of_pairs && table.len() > 760;
            let lengths = || match is_a_loop {
                true => vec![0, 1, 33],
                false => around(&[32, 128, 256, 512, 1024]),
            };
            let count = |kernel, boards: &[Board], counts: &mut [u64]| {
                internal::count_batch(kernel, (&table, of_pairs), boards, counts)
            };
            check(&cases, lengths, count);
            // Where no board is counted alone, the batch ends exactly where its blocks do.
            cases.sort_by_key(|case| case.1);
            check(&cases[cases.len() * 2 / 5..][..4], lengths, count);
        }
    }
}

#[test]
fn every_length_of_a_batch_is_right() {
    let open = Board::open(9).unwrap();
    let buffer = &mut vec![0; open.table_words()];
    let table = open.table_in(buffer).unwrap();
    for of_pairs in [false, true] {
        let cases = cases(&oracle::grid(9, |_, _| true), 2, of_pairs);
        let lengths = || Vec::from_iter((0..=600).step_by(if IS_SMALL_TARGET { 100 } else { 1 }));
        check(&cases, lengths, |kernel, boards, counts| {
            internal::count_batch(kernel, (&table, of_pairs), boards, counts)
        });
    }
}

#[test]
#[cfg(feature = "macros")]
fn a_compiled_table_of_any_form_counts_batches() {
    use queentab::table;
    let tables = [
        table!(5, compact),
        table!(8, compact),
        table!(9, solutions),
        table!(9),
    ];
    for table in tables {
        for of_pairs in [false, true] {
            let cases = cases(&oracle::grid(table.size(), |_, _| true), 0, of_pairs);
            check(
                &cases,
                || vec![1, 300],
                |_, boards, counts| match of_pairs {
                    true => table.count_pairs_batch(boards, counts),
                    false => table.count_solutions_batch(boards, counts),
                },
            );
        }
    }
}

#[test]
fn a_refused_batch_leaves_the_counts_as_they_were() {
    let (open, other) = (Board::open(9).unwrap(), Board::open(10).unwrap());
    let own = open.block(2, 5).unwrap();
    let buffer = &mut vec![0; own.table_words()];
    let table = own.table_in(buffer).unwrap();
    let counts = &mut [7; 700];
    for last in [open, other] {
        let mut boards = [own.block(0, 0).unwrap(); 700];
        boards[699] = last;
        let error = table.count_solutions(&last).map(drop);
        assert!(error.is_err());
        assert_eq!(table.count_solutions_batch(&boards, counts), error);
        assert_eq!(table.count_pairs_batch(&boards, counts), error);
    }
    let too_few = table.count_pairs_batch(&[own; 699], counts);
    assert!(matches!(
        too_few,
        Err(Error::LengthMismatch {
            boards: 699,
            counts: 700,
            ..
        })
    ));

    let plan = SweepPlan::solutions(14).unwrap();
    let buffer = &mut vec![0; plan.words()];
    assert!(matches!(
        plan.sweep_in(&mut buffer[1..]),
        Err(Error::BufferTooSmall { .. })
    ));
    let mut boards = [Board::open(14).unwrap(); 700];
    boards[699] = open;
    let mixed = plan.sweep_in(buffer).unwrap().count(&boards, counts);
    assert!(matches!(
        mixed,
        Err(Error::SizeMismatch {
            expected: 14,
            found: 9,
            ..
        })
    ));
    assert_eq!(*counts, [7; 700]);
    assert!(SweepPlan::solutions(17).is_err() && SweepPlan::pairs(13).is_err());
}

#[test]
fn a_sweep_counts_any_board_of_its_size() {
    let published = [
        (13, 73_712),
        (14, 365_596),
        (15, 2_279_184),
        (16, 14_772_512),
    ];
    let sizes = [
        (0, 0),
        (1, 0),
        (8, 0),
        (10, 0),
        (13, 20),
        (14, 26),
        (15, 32),
        (16, 36),
    ];
    for (n, least) in sizes
        .into_iter()
        .filter(|size| size.0 < 15 || !IS_SMALL_TARGET)
    {
        let plans = [
            (false, SweepPlan::solutions(n)),
            (true, SweepPlan::pairs(n)),
        ];
        for (of_pairs, plan) in plans {
            let Ok(plan) = plan else { continue };
            assert!(plan.words() <= 1 << 21);
            let buffer = &mut vec![u64::MAX; plan.words()];
            let sweep = plan.sweep_in(buffer).unwrap();
            let mut cases = cases(&oracle::grid(n, |_, _| true), least, of_pairs);
            let open = published.iter().find(|known| known.0 == n);
            cases.extend(open.map(|known| (Board::open(n).unwrap(), known.1)));
            // A block holds an eighth as many boards, since each comes with its images.
            let lengths = || {
                if n < 15 {
                    around(&[16, 32, 64, 128])
                } else {
                    vec![1, 16, 33, 65]
                }
            };
            check(&cases, lengths, |kernel, boards, counts| {
                internal::sweep(kernel, &sweep, boards, counts)
            });
        }
    }
}

#[test]
fn a_sweep_pays_only_for_boards_that_are_long_to_search() {
    let pays = |boards: &[Board], threads| {
        let mut plan = SweepPlan::solutions(16).unwrap();
        plan.pays_for(boards.iter().copied(), threads)
    };
    let (mut rng, open) = (Rng::with_seed(3), Board::open(16).unwrap());
    let mut random =
        |percent| Vec::from_iter((0..40).map(|_| board(&random_grid(&mut rng, 16, percent))));
    let (loose, tight) = (random(10), random(50));
    assert!(pays(&loose, 2) && !pays(&loose, 256) && !pays(&tight, 1) && !pays(&[open], 1));
    let given = open.pin(3, 4).unwrap().pin(9, 1).unwrap();
    assert!(pays(&[given; 400], 1) && !pays(&[given; 5], 1));
    let hopeless = Board::from_fn(16, |row, column| row > 1 || column < 2).unwrap();
    assert!(!pays(&[hopeless; 400], 1));

    // Boards that come one at a time add up.
    let mut plan = SweepPlan::solutions(16).unwrap();
    let first = loose.iter().position(|&board| plan.pays_for([board], 2));
    assert!(matches!(first, Some(1..)) && plan.pays_for([], 2));

    let whether = |n| {
        let mut plan = SweepPlan::solutions(n).unwrap().against_is_solvable();
        plan.pays_for([Board::open(n).unwrap(); 2000], 1)
    };
    assert!(whether(10) && !whether(16));
}

#[test]
fn the_command_keeps_the_order_of_mixed_sizes_in_a_file_and_in_a_pipe() {
    let mut rng = Rng::with_seed(4);
    let kinds = [
        (14, 28),
        (6, 3),
        (9, 6),
        (15, 40),
        (14, 60),
        (12, 15),
        (14, 30),
        (17, 62),
    ];
    let grids = kinds.map(|(n, percent)| random_grid(&mut rng, n, percent));
    let counts = grids
        .each_ref()
        .map(|grid| oracle::solutions(grid).len() as u64);
    common::assert_mostly_not_zero(&counts[..4]);
    // More boards than wait at once, and one past 16×16 among them.
    let order: Vec<usize> = (0..20_000)
        .map(|at| if at == 500 { 7 } else { rng.usize(..7) })
        .collect();
    let texts = grids.each_ref().map(judge_text);
    let input: String = order.iter().map(|&kind| &*texts[kind]).collect();
    let expected = lines(order.iter().map(|&kind| counts[kind]));
    assert!(output("count --boards", &input) == expected);

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input + "3\n1 1 1\n").unwrap();
    let mut command = common::queentab("count --boards", "");
    let run = command.arg(file.path()).assert().code(2);
    assert!(run.get_output().stdout == expected.as_bytes());
}
