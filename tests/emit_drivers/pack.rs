//! Reads lines of "i black white", and prints what the pack's functions say.

include!("q.rs");
include!("tables.rs");

const _: () = assert!(q_attacked(9, 1) == 0 && q_puzzle_hint(usize::MAX, 1, 1) == -1);

fn main() {
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let words: Vec<&str> = line.split(' ').collect();
        let i = words[0].parse().unwrap();
        let [black, white] = [1, 2].map(|at| u64::from_str_radix(words[at], 16).unwrap());
        let (size, hint) = (q_puzzle_size(i), q_puzzle_hint(i, black, white));
        print!("{} {size} {} {hint}", q_puzzles(), q_puzzle_level(i));
        let queens = [0, 1].map(|colour| [q_puzzle_given(i, colour), q_puzzle_answer(i, colour)]);
        for mask in [[q_puzzle_blocked(i), q_attacked(size, black)], queens[0], queens[1]].concat() {
            print!(" {mask:016x}");
        }
        println!();
    }
}
