//! Boards up to 8×8.

use crate::baselines;
use crate::boards::mix;
use crate::contest::Contests;
use queentab::internal::Kernel;
use std::hint::black_box;

pub fn run(contests: &mut Contests) {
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
