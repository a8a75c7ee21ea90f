//! Generating boards in bulk, and skipping far into a list.

use crate::command::{QUEENTAB, output};
use crate::contest::Contests;
use fastrand::Rng;
use queentab::{Board, BoardPair};
use std::collections::HashSet;

pub fn run(contests: &mut Contests) {
    bulk(contests);
    levels(contests);
    skipping(contests);
}

fn queentab(arguments: &str) -> String {
    let arguments: Vec<&str> = arguments.split(' ').collect();
    String::from_utf8(output(QUEENTAB, &arguments)).unwrap()
}

/// The rivals find different boards, so they agree on how many distinct ones meet the goal.
fn bulk(contests: &mut Contests) {
    const BOARDS: usize = 100_000;
    for (n, pairs) in [(6, 2), (8, 2)] {
        let name = format!("generate in bulk, {n}×{n}, {pairs} pairs");
        let mut job = contests.job(&name, BOARDS);
        let good = |masks: HashSet<u64>| {
            let meets = |&&blocked: &&u64| queentab::count_pairs(n, blocked) == Some(pairs);
            masks.iter().filter(meets).count()
        };
        job.baseline("a walk on masks", || good(walk(n, pairs, BOARDS)));
        job.rival("queentab generate", || {
            let asked = format!("generate {n} --pairs {pairs} --boards {BOARDS} --format masks");
            let mask = |line: &str| u64::from_str_radix(&line["6 0x".len()..], 16).unwrap();
            good(queentab(&asked).lines().map(mask).collect())
        });
    }
}

/// The plainest search: it blocks or frees a cell until the board is right and new. It does not
/// vary the answers, and prints nothing.
fn walk(n: usize, pairs: u32, boards: usize) -> HashSet<u64> {
    let all = Board::from_mask(n, u64::MAX).unwrap().mask().unwrap();
    let (mut rng, mut seen, mut blocked) = (Rng::with_seed(1), HashSet::new(), 0);
    while seen.len() < boards {
        let cells: u64 = match queentab::count_pairs(n, blocked).unwrap() {
            count if count > pairs => all & !blocked,
            count if count < pairs => blocked,
            _ if seen.insert(blocked) => {
                blocked = 0;
                continue;
            }
            _ => all,
        };
        let rest = (0..rng.u32(..cells.count_ones())).fold(cells, |rest, _| rest & (rest - 1));
        blocked ^= 1 << rest.trailing_zeros();
    }
    seen
}

fn levels(contests: &mut Contests) {
    let asked = "generate 12 --level hard --boards 100";
    let mut job = contests.job("generate by level, 12×12, hard", 100);
    job.baseline("one thread", || queentab(&format!("{asked} --threads 1")));
    job.rival("two threads", || queentab(&format!("{asked} --threads 2")));
}

fn skipping(contests: &mut Contests) {
    const SKIP: u64 = 40_000_000_000;
    let mut job = contests.job("skip 40,000,000,000 pairs, 14×14", 1);
    job.slow_baseline("nth_pair_in", || {
        let boards = BoardPair::from(Board::open(14).unwrap());
        let found = boards.nth_pair_in(SKIP, &mut vec![0; 1 << 19]);
        let (black, white) = found.unwrap().unwrap();
        format!("{black} | {white}\n")
    });
    for (method, threads) in [("list, one thread", 1), ("list, two threads", 2)] {
        job.slow_rival(method, || {
            queentab(&format!(
                "list 14 --pairs --skip {SKIP} --limit 1 --threads {threads}"
            ))
        });
    }
}
