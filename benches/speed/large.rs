//! Boards from 9×9 to 16×16.

use crate::baselines;
use crate::boards::{free_rows, random_board};
use crate::contest::Contests;
use fastrand::Rng;
use queentab::internal::{self, Kernel};
use std::hint::black_box;

pub fn run(contests: &mut Contests) {
    for (n, percent) in [(14, 0), (15, 0), (16, 0), (16, 10)] {
        solutions(contests, n, percent);
    }
    pairs(contests);
}

fn solutions(contests: &mut Contests, n: usize, percent: usize) {
    let board = random_board(&mut Rng::with_seed(2), n, percent);
    let name = format!("solutions, {n}×{n}, {percent}% blocked");
    let mut job = contests.job(&name, 1);
    job.baseline("plain search", || {
        baselines::plain_search(black_box(&free_rows(&board)))
    });
    for kernel in Kernel::available() {
        job.rival(kernel.name(), || {
            internal::count_solutions(kernel, black_box(&board))
        });
    }
}

fn pairs(contests: &mut Contests) {
    let board = random_board(&mut Rng::with_seed(3), 14, 10);
    let mut table = vec![0; board.count_solutions() as usize];
    let mut job = contests.job("pairs, 14×14, 10% blocked", 1);
    job.baseline("search and pair loop", || {
        baselines::search_and_pair_loop(black_box(&free_rows(&board)), &mut table)
    });
    for kernel in Kernel::available() {
        job.rival(kernel.name(), || {
            internal::count_pairs(kernel, &black_box(board).into(), &mut table).unwrap()
        });
    }
}
