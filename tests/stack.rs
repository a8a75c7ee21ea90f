//! Measures the stack that the calls for large boards take.
//!
//! ```sh
//! cargo test --release --test stack -- --ignored --nocapture
//! ```

#![cfg(target_os = "linux")]

use queentab::wide::{Outcome, Solver, WideBoard};
use queentab::{Board, BoardPair, Generator, Goal, SweepPlan};
use std::hint::black_box;
use std::process::{Command, Stdio};
use std::{env, thread};

/// What musl gives a thread is 128 KiB.
const BUDGET: usize = 100;

fn blocked(n: usize) -> Board {
    black_box(Board::open(n).unwrap().block(0, 1).unwrap())
}

fn room() -> Vec<u64> {
    vec![0; 1 << 19]
}

type Call = fn() -> u64;

const CALLS: [(&str, Call); 16] = [
    ("count_solutions", || blocked(13).count_solutions()),
    ("solutions", || {
        blocked(12).solutions().fold(0, |seen, _| seen + 1)
    }),
    ("unique_solutions", || {
        Board::open(12).unwrap().unique_solutions().count() as u64
    }),
    ("cell_counts", || blocked(12).cell_counts().total()),
    ("random_solutions", || {
        blocked(13).random_solutions(1, &mut [0; 9]).count() as u64
    }),
    ("pairs", || blocked(11).pairs().count() as u64),
    ("pairs_in", || {
        blocked(11).pairs_in(&mut room()).unwrap().count() as u64
    }),
    ("count_pairs_in", || {
        blocked(14).count_pairs_in(&mut room()).unwrap()
            + blocked(12).count_pairs_in(&mut room()).unwrap()
    }),
    ("cell_counts_in", || {
        BoardPair::from(blocked(11))
            .cell_counts_in(&mut room())
            .unwrap()
            .total()
    }),
    ("table_in", || {
        blocked(11)
            .table_in(&mut room())
            .unwrap()
            .count_pairs(&blocked(11))
            .unwrap()
    }),
    ("table_in, 12×12", || {
        let (room, open) = (&mut room(), Board::open(12).unwrap());
        let table = open.table_in(room).unwrap();
        let tight = Board::from_fn(12, |row, column| (row + column) % 2 == 0).unwrap();
        let pairs = [blocked(12), tight].map(|board| table.count_pairs(&board).unwrap());
        pairs[0] + pairs[1] + table.pairs(&open).unwrap().skip(1).count() as u64
    }),
    ("Sweep", || {
        let count = |plan: SweepPlan, n| {
            let (room, mut counts) = (&mut room(), vec![0; 600]);
            let (sweep, boards) = (plan.sweep_in(room).unwrap(), vec![blocked(n); 600]);
            sweep.count(&boards, &mut counts).unwrap();
            counts[0]
        };
        count(SweepPlan::pairs(9).unwrap(), 9)
            + count(SweepPlan::solutions(10).unwrap(), 10)
            + count(SweepPlan::solutions(14).unwrap(), 14)
    }),
    ("nth_pair_in", || {
        let pair = BoardPair::from(blocked(14)).nth_pair_in(1 << 32, &mut vec![0; 1 << 21]);
        u64::from(pair.unwrap().is_some())
    }),
    ("Generator", || {
        Generator::new(10, Goal::Pairs(1000), 1)
            .unwrap()
            .take(1)
            .count() as u64
    }),
    ("WideBoard::count_solutions", || {
        let board = WideBoard::new(17, &[], &[(0, 0), (1, 2), (2, 4)]);
        board.unwrap().count_solutions().unwrap()
    }),
    ("Solver", || {
        // Two rows have their queens side by side, which only the exact search sees.
        let blocked = Vec::from_iter((2..20).flat_map(|column| [(0, column), (1, column)]));
        let board = WideBoard::new(20, &blocked, &[]).unwrap();
        let solver = Solver::pair(board, board, 0).unwrap();
        let outcome = solver.solve(&mut [0; 40], &mut vec![0; solver.words()], || true);
        u64::from(outcome == Ok(Outcome::Impossible))
    }),
];

/// Makes the call in a process of its own, since running out of stack ends it.
fn fits(call: usize, kib: usize) -> bool {
    let mut command = Command::new(env::current_exe().unwrap());
    command
        .arg("--ignored")
        .env("STACK_TRIAL", format!("{call} {kib}"));
    command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status()
        .unwrap()
        .success()
}

#[test]
#[ignore = "is for release builds, and takes very long in others"]
fn the_calls_for_large_boards_fit_a_small_thread() {
    if let Ok(trial) = env::var("STACK_TRIAL") {
        let [call, kib] =
            [0, 1].map(|at| trial.split(' ').nth(at).unwrap().parse::<usize>().unwrap());
        let thread = thread::Builder::new()
            .stack_size(kib << 10)
            .spawn(CALLS[call].1);
        return assert!(thread.unwrap().join().unwrap() > 0);
    }
    let sizes: Vec<usize> = (16..=1024).step_by(4).collect();
    for (call, (name, _)) in CALLS.iter().enumerate() {
        let kib = sizes[sizes.partition_point(|&kib| !fits(call, kib))];
        println!("{name}: a thread of {kib} KiB");
        assert!(kib < BUDGET, "{name}");
    }
}
