//! Many boards of one size, from 9×9 to 16×16.

use crate::boards::mixed_boards;
use crate::command::{QUEENTAB, output};
use crate::contest::Contests;
use queentab::internal::{self, Kernel};
use queentab::{Board, SweepPlan};
use std::hint::black_box;

const BOARDS: usize = 4096;

pub fn run(contests: &mut Contests) {
    for (n, of_pairs) in [
        (9, false),
        (10, false),
        (12, false),
        (14, false),
        (9, true),
        (10, true),
    ] {
        batches(contests, n, of_pairs, BOARDS);
    }
    for (n, of_pairs) in [(9, false), (9, true)] {
        batches(contests, n, of_pairs, 16);
    }
    for n in 14..=16 {
        whole_sweep(contests, n);
    }
}

/// A table's batches of `len` boards, against a loop on the same table.
fn batches(contests: &mut Contests, n: usize, of_pairs: bool, len: usize) {
    let (mix, open) = (mixed_boards(n, BOARDS), Board::open(n).unwrap());
    let buffer = &mut vec![0; open.table_words()];
    let table = open.table_in(buffer).unwrap();
    let what = if of_pairs { "pairs" } else { "solutions" };
    let name = format!("sweep, {what}, the {n}×{n} mix in batches of {len}");
    let mut job = contests.job(&name, BOARDS);
    job.baseline("a loop", || {
        let count = |board: &Board| match of_pairs {
            true => table.count_pairs(board).unwrap(),
            false => table.count_solutions(board).unwrap(),
        };
        Vec::from_iter(black_box(&mix).iter().map(count))
    });
    let in_batches = |kernel: Kernel, len: usize| {
        let mut counts = vec![0; BOARDS];
        for (boards, counts) in black_box(&mix).chunks(len).zip(counts.chunks_mut(len)) {
            internal::count_batch(kernel, (&table, of_pairs), boards, counts).unwrap();
        }
        counts
    };
    // A batch as short as this is a loop, and it can be given a kernel.
    job.baseline("a portable loop", || in_batches(Kernel::PORTABLE, 16));
    for kernel in Kernel::available() {
        job.rival(kernel.name(), || in_batches(kernel, len));
    }
}

/// A sweep with its making, and the whole command, against a search of each board.
fn whole_sweep(contests: &mut Contests, n: usize) {
    // The searches of them all would take minutes. So the boards are 40 that come 250 times each.
    const KINDS: usize = 40;
    const TIMES: usize = 250;
    let kinds = mixed_boards(n, KINDS);
    let boards = kinds.repeat(TIMES);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(
        &file,
        String::from_iter(boards.iter().map(|it| format!("{it}\n"))),
    )
    .unwrap();

    let name = format!("sweep, solutions, 10,000 boards of the {n}×{n} mix");
    let mut job = contests.job(&name, boards.len());
    job.sampled_baseline("search", TIMES as u32, || {
        Vec::from_iter(kinds.iter().map(Board::count_solutions)).repeat(TIMES)
    });
    for kernel in Kernel::available() {
        job.slow_rival(kernel.name(), || {
            let plan = SweepPlan::solutions(n).unwrap();
            let (buffer, mut counts) = (&mut vec![0; plan.words()], vec![0; boards.len()]);
            internal::sweep(
                kernel,
                &plan.sweep_in(buffer).unwrap(),
                &boards,
                &mut counts,
            )
            .unwrap();
            counts
        });
    }
    job.slow_rival("queentab count --boards", || {
        let path = file.path().to_str().unwrap();
        let printed = output(QUEENTAB, &["count", "--boards", path, "--threads", "1"]);
        let lines = str::from_utf8(&printed).unwrap().lines();
        lines.map(|line| line.parse().unwrap()).collect()
    });
}
