//! Reads lines of "n blocked", and prints what the emitted functions say.

include!("q.rs");

const fn answers(n: usize, blocked: u64) -> (Option<u64>, Option<&'static [u64]>, [Option<u32>; 3]) {
    let counts = [q_count_solutions(n, blocked), q_count_pairs(n, blocked), q_count_pairs_compact(n, blocked)];
    (q_count(n), q_masks(n), counts)
}

fn main() {
    assert_eq!(const { answers(7, 1) }, answers(7, 1));
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let (n, blocked) = line.split_once(' ').unwrap();
        let (n, blocked) = (n.parse().unwrap_or(usize::MAX), blocked.parse().unwrap());
        let [solutions, pairs] = [q_count_solutions, q_count_pairs].map(|count| count(n, blocked).map_or(-1, i64::from));
        assert_eq!(q_count_pairs_compact(n, blocked), q_count_pairs(n, blocked));
        println!("{} {solutions} {pairs}", q_count(n).map_or(-1, i128::from));
    }
}
