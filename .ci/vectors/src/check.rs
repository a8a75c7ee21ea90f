//! Compares the kernels with the oracle and the reference function.

use crate::cases::{BUFFER_WORDS, LARGE, SMALL, SMALL_CASES, SWEPT, blocked_cells, board};
use crate::jobs;
use core::fmt::{self, Write};
use queentab::internal::{self, Kernel, Methods};
use queentab::wide::{Outcome, Solver, WideBoard};
use queentab::{Board, BoardPair, SweepPlan};

/// Every target runs each of these on each of its kernels. `build.rs` writes their seeded cases.
const CHECKS: &[fn(Kernel)] = &[
    single_masks,
    batches,
    solutions,
    pairs,
    tables,
    sweeps,
    wide,
];

/// Prints the names of the kernels, and then the jobs. Panics at a wrong answer.
///
/// An emulator may just stop at a fault, so the first and the last line are marks.
pub fn check(out: &mut dyn Write) -> fmt::Result {
    writeln!(out, "begin")?;
    for kernel in Kernel::available() {
        CHECKS.iter().for_each(|check| check(kernel));
        write!(out, "{} ", kernel.name())?;
    }
    writeln!(out)?;
    jobs::print(out)?;
    writeln!(out, "end")
}

fn single_masks(kernel: Kernel) {
    for (n, cases) in SMALL.iter().enumerate() {
        for (case, &blocked) in cases.blocked.iter().enumerate() {
            let next = cases.blocked[(case + 1) % SMALL_CASES];
            let found = [
                queentab::count_solutions(n, blocked),
                kernel.count_pairs(n, blocked),
                kernel.count_pairs_of_two(n, blocked, next),
            ];
            let reference = internal::reference_count(queentab::masks(n).unwrap(), blocked);
            assert_eq!(found[1], Some(reference), "{kernel:?}, {blocked:#x}");
            let expected = [&cases.solutions, &cases.pairs, &cases.pairs_with_next];
            let expected = expected.map(|answers| Some(answers[case]));
            assert_eq!(found, expected, "{kernel:?}, size {n}, {blocked:#x}");
        }
    }
    for n in [9, 16, 256, usize::MAX] {
        assert_eq!(kernel.count_pairs(n, 0), None);
        assert_eq!(kernel.count_pairs_of_two(n, 0, 0), None);
    }
}

fn batches(kernel: Kernel) {
    for (n, cases) in SMALL.iter().enumerate() {
        for start in (0..=SMALL_CASES).step_by(11) {
            let (blocked, counts) = (&cases.blocked[start..], &mut [!0; SMALL_CASES][start..]);
            kernel.count_pairs_batch(n, blocked, counts).unwrap();
            assert!(*counts == cases.pairs[start..], "{kernel:?}, size {n}");
            kernel.count_solutions_batch(n, blocked, counts).unwrap();
            assert!(*counts == cases.solutions[start..], "{kernel:?}, size {n}");
        }
    }
}

fn solutions(kernel: Kernel) {
    for case in LARGE {
        let board = board(case.black);
        let found = internal::count_solutions(kernel, &board);
        assert_eq!(found, case.solutions, "{kernel:?} {board:?}");
    }
}

/// Directly, and by the sieve.
fn pairs(kernel: Kernel) {
    let buffer = &mut [0; BUFFER_WORDS];
    for case in LARGE {
        let black = board(case.black);
        let both = BoardPair::new(black, board(case.white)).unwrap();
        for (boards, expected) in [(black.into(), case.pairs), (both, case.pairs_of_two)] {
            for is_sieve in [false, true] {
                let plan = internal::plan_by(is_sieve, &boards);
                let found = internal::count_pairs(kernel, &plan, buffer);
                assert_eq!(found, Ok(expected), "{kernel:?} {boards:?}");
            }
        }
    }
}

/// The solutions always come from the best kernel.
fn tables(kernel: Kernel) {
    let buffer = &mut [0; 2 * BUFFER_WORDS];
    for case in LARGE.iter().filter(|case| case.black.len() <= 12) {
        let board = board(case.black);
        let table = Board::open(board.size()).unwrap().table_in(buffer).unwrap();
        let found = [
            table.count_solutions(&board),
            internal::count_table_pairs(kernel, &table, &board),
        ];
        let expected = [case.solutions, case.pairs].map(Ok);
        assert_eq!(found, expected, "{kernel:?} {board:?}");
    }
}

/// At each length around the end of a block of any kernel.
#[inline(never)]
fn sweeps(kernel: Kernel) {
    let buffer = &mut [0; 8 * BUFFER_WORDS];
    for cases in SWEPT {
        let (n, kinds) = (
            cases[0].free.len(),
            cases.each_ref().map(|it| board(it.free)),
        );
        let kind = |at: usize| (at + at / 7 + at / 64) % cases.len();
        let boards: [Board; 513] = core::array::from_fn(|at| kinds[kind(at)]);
        // From 14×14 on, a board takes eight places in a block.
        let ends: &[usize] = match n {
            ..14 => &[128, 256, 512],
            14 => &[16, 32, 64],
            _ => &[64],
        };
        let pairs = cases[0].pairs.map(|_| (true, SweepPlan::pairs(n)));
        for (of_pairs, plan) in pairs.into_iter().chain([(false, SweepPlan::solutions(n))]) {
            let sweep = plan.unwrap().sweep_in(buffer).unwrap();
            for len in ends.iter().flat_map(|&end| end - 1..=end + 1) {
                let counts = &mut [7; 513][..len];
                internal::sweep(kernel, &sweep, &boards[..len], counts).unwrap();
                for (at, &count) in counts.iter().enumerate() {
                    let case = &cases[kind(at)];
                    let expected = case.pairs.filter(|_| of_pairs).unwrap_or(case.solutions);
                    assert_eq!(count, expected, "{kernel:?}, size {n}, {at} of {len}");
                }
            }
        }
    }
}

/// The count with gaps between its rows, and the exact search for one solution and for a pair.
fn wide(kernel: Kernel) {
    let (buffer, cells) = (&mut [0; 4 * BUFFER_WORDS], &mut [(0, 0); 256]);
    let mut is_found = |solver: Solver| {
        let methods = Methods {
            narrow: false,
            local: false,
            kernel,
            ..Methods::default()
        };
        let (solver, columns) = (internal::solver_with(methods, solver), &mut [0; 16]);
        solver.solve(&mut columns[..solver.answer_len()], buffer, || true) == Ok(Outcome::Found)
    };
    for case in LARGE {
        let blocked = blocked_cells(&board(case.black), cells);
        let wide = WideBoard::new(case.black.len() as u32, blocked, &[]).unwrap();
        assert_eq!(
            internal::count_wide(kernel, &wide.plan().unwrap()),
            case.solutions
        );
        assert!(is_found(Solver::new(wide, 0)), "{kernel:?} {wide:?}");
    }
    for (case, &mask) in SMALL[8].blocked.iter().enumerate().take(62) {
        let blocked = blocked_cells(&Board::from_mask(8, mask).unwrap(), cells);
        let wide = WideBoard::new(8, blocked, &[]).unwrap();
        let found = is_found(Solver::pair(wide, wide, 0).unwrap());
        assert_eq!(found, SMALL[8].pairs[case] > 0, "{kernel:?} {mask:#x}");
    }
}
