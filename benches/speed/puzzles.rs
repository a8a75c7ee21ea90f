//! Making puzzles by level, and hints.

use crate::contest::Contests;
use queentab::{Board, BoardPair, Generator, Goal, Level, PairPuzzle, Puzzle};
use std::hint::black_box;

pub fn run(contests: &mut Contests) {
    for (name, n) in [("puzzles, 8×8", 8), ("puzzles, 16×16", 16)] {
        generate(contests, name, n);
    }
    hint(contests);
}

fn generate(contests: &mut Contests, name: &str, n: usize) {
    let (mut job, mut seed) = (contests.job(name, 1), 0_u64);
    let mut next_seed = || {
        seed += 1;
        seed
    };
    job.baseline("one solution, no level", || {
        let mut boards = Generator::new(n, Goal::Solutions(1), next_seed()).unwrap();
        boards.next().unwrap().size()
    });
    for &level in Level::ALL {
        job.rival(&format!("{level}, one colour"), || {
            black_box(Puzzle::generate(n, level, next_seed()).unwrap()).size()
        });
        job.rival(&format!("{level}, two colours"), || {
            black_box(PairPuzzle::generate(n, level, next_seed()).unwrap()).size()
        });
    }
}

/// On a board whose few solutions take long to find. Each rival says whether some cell is in
/// every pair.
fn hint(contests: &mut Contests) {
    let board = Board::from_fn(16, |row, column| column % 4 != (row + 1) % 4).unwrap();
    let (mut job, mut buffer) = (contests.job("puzzles, hint", 1), vec![0; 1 << 22]);
    job.baseline("heat map", || {
        let heat = BoardPair::from(black_box(board))
            .cell_counts_in(&mut buffer)
            .unwrap();
        (0..256).any(|cell| heat.get(cell / 16, cell % 16) == heat.total())
    });
    job.rival("PairPuzzle::hint", || {
        PairPuzzle::new(black_box(board)).hint().is_some()
    });
}
