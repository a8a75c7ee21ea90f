//! Boards past 16×16: hard ones against a line search, tight ones against their neighbours, and
//! the command against `count 16`.

use crate::command::{QUEENTAB, output};
use crate::contest::Contests;
use crate::line_search;
use fastrand::Rng;
use queentab::internal::{Kernel, Methods, solver_with};
use queentab::wide::{Outcome, Solver, WideBoard};
use std::fmt::Write;
use tempfile::NamedTempFile;

const MILLION: usize = 1_000_000;

/// Each row's free cells.
type Rows = Vec<u64>;

pub fn run(contests: &mut Contests) {
    let rng = &mut Rng::with_seed(1);
    for (name, boards) in [
        (
            "wide: hard 48×48",
            Vec::from_iter((0..20).map(|_| sparse(rng, 48))),
        ),
        (
            "wide: hard 56×56",
            Vec::from_iter((0..12).map(|_| sparse(rng, 56))),
        ),
        (
            "wide: hard diagonals",
            Vec::from_iter((0..20).map(|_| without_diagonals(rng, 21, 19))),
        ),
    ] {
        let mut job = contests.job(name, 1);
        let verdicts = |is_solvable: &dyn Fn(&[u64]) -> bool| {
            Vec::from_iter(boards.iter().map(|rows| is_solvable(rows)))
        };
        job.slow_baseline("line search", || verdicts(&line_search::is_solvable));
        for kernel in Kernel::available() {
            job.rival(kernel.name(), || {
                verdicts(&|rows| {
                    let n = rows.len() as u32;
                    let blocked = cells(n, |row, column| rows[row as usize] >> column & 1 == 0);
                    is_solvable(kernel, n, &blocked, &[])
                })
            });
        }
    }
    commands(contests, rng);
    neighbours(contests);
}

/// Whether a cell is blocked, by the size, the row and the column.
type Shape = fn(u32, u32, u32) -> bool;

/// Boards of one kind on either side of 64 rows and at the limit, where none may be far slower.
fn neighbours(contests: &mut Contests) {
    let shapes: [(&str, Shape); 4] = [
        ("wide: blocked band", |n, r, c| r.abs_diff(c) <= n / 8),
        ("wide: too wide a band", |n, r, c| r.abs_diff(c) <= n / 4),
        ("wide: blocked quarter", |n, r, c| 2 * r.max(c) < n),
        ("wide: two rows side by side", |_, r, c| r < 2 && c >= 2),
    ];
    for (name, is_blocked) in shapes {
        let mut job = contests.job(name, 1);
        let on = |n: u32| {
            let blocked = cells(n, |row, column| is_blocked(n, row, column));
            move || is_solvable(Kernel::best(), n, &blocked, &[])
        };
        job.baseline("64 rows", on(64));
        for n in [32, 65, 128] {
            job.rival(&format!("{n} rows"), on(n));
        }
    }
    let mut job = contests.job("wide: half given, a knight's move apart", 1);
    let on = |n: u32| {
        let queens = Vec::from_iter((0..n).map(|row| (row, 2 * row + 1)));
        move || is_solvable(Kernel::best(), 2 * n, &[], &queens)
    };
    job.baseline("64 open rows", on(64));
    for n in [65, 128] {
        job.rival(&format!("{n} open rows"), on(n));
    }
}

fn cells(n: u32, is_wanted: impl Fn(u32, u32) -> bool) -> Vec<(u32, u32)> {
    let all = (0..n * n).map(|cell| (cell / n, cell % n));
    all.filter(|&(row, column)| is_wanted(row, column))
        .collect()
}

/// Seven free cells in a row on average, where about half of the boards have a solution.
fn sparse(rng: &mut Rng, n: u32) -> Rows {
    let mut row = || {
        (0..n)
            .map(|column| u64::from(rng.u32(..n) < 7) << column)
            .sum()
    };
    (0..n).map(|_| row()).collect()
}

/// That many whole diagonals are blocked, and each row has a free cell.
fn without_diagonals(rng: &mut Rng, n: i32, count: usize) -> Rows {
    loop {
        let mut diagonals =
            Vec::from_iter((0..2 * n - 1).flat_map(|at| [(1, at), (-1, at + 1 - n)]));
        rng.shuffle(&mut diagonals);
        let is_free = |row: i32, column: i32| {
            diagonals[..count]
                .iter()
                .all(|&(slope, at)| column + slope * row != at)
        };
        let row = |row: i32| {
            (0..n)
                .map(|column| u64::from(is_free(row, column)) << column)
                .sum()
        };
        let rows: Rows = (0..n).map(row).collect();
        if !rows.contains(&0) {
            return rows;
        }
    }
}

fn is_solvable(kernel: Kernel, n: u32, blocked: &[(u32, u32)], queens: &[(u32, u32)]) -> bool {
    let methods = Methods {
        kernel,
        ..Methods::default()
    };
    let solver = solver_with(
        methods,
        Solver::new(WideBoard::new(n, blocked, queens).unwrap(), 0),
    );
    let outcome = solver.solve(
        &mut vec![0; n as usize],
        &mut vec![0; solver.words()],
        || true,
    );
    outcome.unwrap() == Outcome::Found
}

fn commands(contests: &mut Contests, rng: &mut Rng) {
    let run = |arguments: &str| {
        let arguments = Vec::from_iter(arguments.split(' ').chain(["--threads", "1"]));
        String::from_utf8(output(QUEENTAB, &arguments)).unwrap()
    };
    let mut job = contests.job("wide: commands", 1);
    job.baseline("count 16", || assert_eq!(run("count 16"), "14772512\n"));
    job.rival("count 17", || assert_eq!(run("count 17"), "95815104\n"));
    job.slow_rival("count 18", || assert_eq!(run("count 18"), "666090624\n"));

    // The solver checks each answer itself, so its length is enough to tell it from `none`.
    let solves = |arguments: &str| assert!(run(arguments).len() > 6 * MILLION);
    job.rival("solve a million", || solves("solve 1000000"));
    job.rival("solve a million, a pair", || {
        solves("solve 1000000 --pairs")
    });
    let mut half = format!("{MILLION}\n");
    for (row, column) in (1..).zip(run("solve 1000000 --seed 1").split_whitespace()) {
        if rng.bool() {
            writeln!(half, "{row} {column}").unwrap();
        }
    }
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, half).unwrap();
    let arguments = format!("solve --input queens {}", file.path().display());
    job.rival("solve a million, half given", || solves(&arguments));
}
