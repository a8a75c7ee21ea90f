//! Boards up to 8×8.

use crate::baselines;
use crate::boards::mix_of_size;
use crate::contest::{Contest, Contests};
use queentab::internal::Kernel;
use queentab::{Board, BoardPair, Error};
use std::hint::black_box;
use std::iter::zip;

const BOARDS: usize = 1 << 16;

type Job<'a> = Contest<'a, Vec<u32>>;
type Batch = fn(Kernel, usize, &[u64], &mut [u32]) -> Result<(), Error>;

pub fn run(contests: &mut Contests) {
    for n in [8, 7, 5] {
        pairs(contests, n);
    }
    two_boards(contests);
    solutions(contests);
}

fn pairs(contests: &mut Contests, n: usize) {
    let (name, mix) = (format!("pairs, the {n}×{n} mix"), mix_of_size(n, BOARDS));
    // The nested search takes a third of a millisecond for each 8×8 board.
    let few = &mix[..BOARDS / 64];
    if n == 8 {
        let name = format!("{name}, its first {} boards", few.len());
        let mut job = contests.job(&name, few.len());
        let nested = |n, blocked| Some(baselines::nested_search(n, blocked));
        job.baseline("nested search", || each(n, few, nested));
        job.rival("count_pairs", || each(n, few, queentab::count_pairs));
    }

    let mut job = contests.job(&name, mix.len());
    let pair_loop = |n, blocked| Some(baselines::pair_loop(queentab::masks(n)?, blocked));
    job.baseline("pair loop", || each(n, &mix, pair_loop));
    if n == 8 {
        job.rival("count_pairs_compact", || {
            each(n, &mix, queentab::count_pairs_compact)
        });
    }
    for kernel in Kernel::available() {
        job.rival(&format!("single, {}", kernel.name()), || {
            each(n, &mix, |n, blocked| kernel.count_pairs(n, blocked))
        });
    }
    batches(&mut job, n, &mix, Kernel::count_pairs_batch);
}

/// Black has each board of the mix, and white the same ones backwards.
fn two_boards(contests: &mut Contests) {
    let mix = mix_of_size(8, BOARDS / 4);
    let board =
        |blocked: u64| Board::from_fn(8, |row, column| blocked >> (8 * row + column) & 1 == 0);
    let masks: Vec<(u64, u64)> = zip(&mix, mix.iter().rev()).map(|(&a, &b)| (a, b)).collect();
    let pair = |&(black, white): &(u64, u64)| BoardPair::new(board(black)?, board(white)?);
    let boards: Vec<BoardPair> = masks.iter().map(pair).collect::<Result<_, _>>().unwrap();

    let mut job = contests.job("pairs, two boards of the 8×8 mix", mix.len());
    job.baseline("mask loop for each black", || {
        each(8, &masks, |n, (black, white)| {
            let blacks = queentab::masks(n)?.iter().filter(|&mask| mask & black == 0);
            blacks.map(|mask| mask_loop(n, white | mask)).sum()
        })
    });
    job.rival("BoardPair::count_pairs", || {
        each(8, &boards, |_, boards| {
            Some(boards.count_pairs().ok()? as u32)
        })
    });
    for kernel in Kernel::available() {
        job.rival(&format!("masks, {}", kernel.name()), || {
            each(8, &masks, |n, (black, white)| {
                kernel.count_pairs_of_two(n, black, white)
            })
        });
    }
}

fn solutions(contests: &mut Contests) {
    let mix = mix_of_size(8, BOARDS);
    let mut job = contests.job("solutions, the 8×8 mix", mix.len());
    job.baseline("mask loop", || each(8, &mix, mask_loop));
    job.rival("count_solutions", || {
        each(8, &mix, queentab::count_solutions)
    });
    batches(&mut job, 8, &mix, Kernel::count_solutions_batch);
}

fn mask_loop(n: usize, blocked: u64) -> Option<u32> {
    Some(baselines::mask_loop(queentab::masks(n)?, blocked))
}

fn each<B: Copy>(n: usize, boards: &[B], count: impl Fn(usize, B) -> Option<u32>) -> Vec<u32> {
    let (n, boards) = black_box((n, boards));
    boards
        .iter()
        .map(|&board| count(n, board).unwrap())
        .collect()
}

fn batches(job: &mut Job, n: usize, boards: &[u64], batch: Batch) {
    for kernel in Kernel::available() {
        job.rival(&format!("batch, {}", kernel.name()), || {
            let mut counts = vec![0; boards.len()];
            batch(kernel, black_box(n), boards, &mut counts).unwrap();
            counts
        });
    }
}
