//! Reads lines of "n blocked", and prints what the emitted functions say.

include!("q.rs");

fn main() {
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let (n, blocked) = line.split_once(' ').unwrap();
        let (n, blocked) = (n.parse().unwrap_or(usize::MAX), blocked.parse().unwrap());
        let [solutions, pairs] = [q_count_solutions, q_count_pairs].map(|count| count(n, blocked).map_or(-1, i64::from));
        println!("{} {solutions} {pairs}", q_count(n).map_or(-1, |count| count as i64));
    }
}
