//! Every speed figure, as a ratio to a baseline in the same run.
//!
//! `cargo bench -- mix` runs the jobs whose name has that word.

mod baselines;
mod contest;

use contest::Contests;
use fastrand::Rng;
use queentab::Board;
use queentab::internal::{self, Kernel};
use std::fs;
use std::hint::black_box;
use std::process::Command;

const QUEENTAB: &str = env!("CARGO_BIN_EXE_queentab");

fn main() {
    let mut contests = Contests::from_arguments();
    small_boards(&mut contests);
    for (n, percent) in [(14, 0), (15, 0), (16, 0), (16, 10)] {
        large_solutions(&mut contests, n, percent);
    }
    large_pairs(&mut contests);
    files(&mut contests);
    threads(&mut contests);
    contests.print_ratios();
}

/// A board with `percent` of its cells blocked at random.
fn random_board(rng: &mut Rng, n: usize, percent: usize) -> Board {
    let cells = rng.choose_multiple(0..n * n, (n * n * percent + 50) / 100);
    let block = |board: Board, cell: usize| board.block(cell / n, cell % n).unwrap();
    cells.into_iter().fold(Board::open(n).unwrap(), block)
}

/// 8×8 boards, in equal parts with 0, 5, 10, 20 and 30% of the cells blocked, shuffled.
fn mix(boards: usize) -> Vec<u64> {
    let mut rng = Rng::with_seed(1);
    let percents = [0, 5, 10, 20, 30].into_iter().cycle().take(boards);
    let mut mix: Vec<u64> = percents
        .map(|percent| random_board(&mut rng, 8, percent).mask().unwrap())
        .collect();
    rng.shuffle(&mut mix);
    mix
}

fn free_rows(board: &Board) -> Vec<u32> {
    let n = board.size();
    (0..n)
        .map(|row| {
            (0..n)
                .map(|column| u32::from(board.is_free(row, column)) << column)
                .sum()
        })
        .collect()
}

fn small_boards(contests: &mut Contests) {
    fn each(boards: &[u64], count: impl Fn(usize, u64) -> Option<u32>) -> Vec<u32> {
        let n = black_box(8);
        black_box(boards)
            .iter()
            .map(|&blocked| count(n, blocked).unwrap())
            .collect()
    }
    let mix = mix(1 << 16);
    let mut job = contests.job("pairs, the mix", mix.len());
    job.baseline("nested search", || {
        each(&mix, |n, blocked| {
            Some(baselines::nested_search(n, blocked))
        })
    });
    job.baseline("pair loop", || {
        each(&mix, |n, blocked| {
            Some(baselines::pair_loop(queentab::masks(n)?, blocked))
        })
    });
    job.rival("count_pairs_compact", || {
        each(&mix, queentab::count_pairs_compact)
    });
    job.rival("count_pairs", || each(&mix, queentab::count_pairs));
    for kernel in Kernel::available() {
        job.rival(&format!("single, {}", kernel.name()), || {
            each(&mix, |n, blocked| kernel.count_pairs(n, blocked))
        });
        job.rival(&format!("batch, {}", kernel.name()), || {
            let mut counts = vec![0; mix.len()];
            kernel
                .count_pairs_batch(black_box(8), &mix, &mut counts)
                .unwrap();
            counts
        });
    }
}

fn large_solutions(contests: &mut Contests, n: usize, percent: usize) {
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

fn large_pairs(contests: &mut Contests) {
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

fn output(program: &str, arguments: &[&str]) -> Vec<u8> {
    let output = Command::new(program)
        .args(arguments)
        .env("LC_ALL", "C")
        .output()
        .unwrap();
    assert!(output.status.success(), "{program} failed");
    output.stdout
}

/// The command on a file, against `wc -w` on the same file. Both write to a pipe.
fn files(contests: &mut Contests) {
    let mut race = |name: &str, command: &str, items: Vec<(String, u64)>| {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(
            &file,
            items
                .iter()
                .map(|(text, _)| text.as_str())
                .collect::<String>(),
        )
        .unwrap();
        let answers: String = items
            .iter()
            .map(|(_, answer)| format!("{answer}\n"))
            .collect();
        let path = file.path().to_str().unwrap();
        let mut job = contests.job(name, items.len());
        job.baseline("wc -w", || assert!(!output("wc", &["-w", path]).is_empty()));
        job.rival(&format!("queentab {command}"), || {
            assert!(output(QUEENTAB, &[command, path]) == answers.as_bytes())
        });
    };
    let boards = |cell: fn(bool, bool) -> &'static str| -> Vec<(String, u64)> {
        let board = |blocked: u64| {
            let cells = (0..64).map(|at| cell(blocked >> at & 1 == 0, at % 8 == 7));
            let answer = baselines::pair_loop(queentab::masks(8).unwrap(), blocked);
            (format!("8\n{}", cells.collect::<String>()), answer.into())
        };
        mix(1_000_000).into_iter().map(board).collect()
    };
    race(
        "file of judge boards",
        "pairs",
        boards(|free, last| [["0 ", "0\n"], ["1 ", "1\n"]][free as usize][last as usize]),
    );
    race(
        "file of grids",
        "pairs",
        boards(|free, last| [["*", "*\n"], [".", ".\n"]][free as usize][last as usize]),
    );

    let counts: Vec<u64> = (0..=10)
        .map(|n| baselines::plain_search(&vec![(1 << n) - 1; n]))
        .collect();
    let mut rng = Rng::with_seed(4);
    let sizes = (0..10_000_000)
        .map(|_| rng.usize(1..=10))
        .map(|n| (format!("{n}\n"), counts[n]));
    race("file of sizes", "count", sizes.collect());
}

fn threads(contests: &mut Contests) {
    let mut job = contests.job("threads, pairs, 14×14, 0% blocked", 1);
    job.baseline("one thread", || {
        output(QUEENTAB, &["pairs", "14", "--threads", "1"])
    });
    job.rival("two threads", || {
        output(QUEENTAB, &["pairs", "14", "--threads", "2"])
    });
}
