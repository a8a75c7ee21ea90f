//! For each line of input, counts the pairs of the boards in boards.txt and prints their digest.

include!("q.rs");

fn main() {
    let text = std::fs::read_to_string("boards.txt").unwrap();
    let boards: Vec<u64> = text.lines().map(|line| line.parse().unwrap()).collect();
    for _ in std::io::stdin().lines() {
        let (n, boards) = std::hint::black_box((8, &boards));
        let counts = boards.iter().map(|&blocked| q_count_pairs(n, blocked).unwrap());
        let digest = counts.fold(0_u32, |digest, count| digest.wrapping_mul(31).wrapping_add(count));
        println!("{digest}");
    }
}
