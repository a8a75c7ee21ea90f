//! The seeded boards that the jobs share.

use fastrand::Rng;
use queentab::Board;

/// A board with `percent` of its cells blocked at random.
pub fn random_board(rng: &mut Rng, n: usize, percent: usize) -> Board {
    let cells = rng.choose_multiple(0..n * n, (n * n * percent + 50) / 100);
    let block = |board: Board, cell: usize| board.block(cell / n, cell % n).unwrap();
    cells.into_iter().fold(Board::open(n).unwrap(), block)
}

/// The mix of 8×8 boards.
pub fn mix(boards: usize) -> Vec<u64> {
    mix_of_size(8, boards)
}

/// The mix of a size up to 8, as masks.
pub fn mix_of_size(n: usize, boards: usize) -> Vec<u64> {
    let mix = mixed_boards(n, boards);
    mix.iter().map(|board| board.mask().unwrap()).collect()
}

/// The mix of a size: a fifth each with 0, 5, 10, 20 and 30% of the cells blocked, shuffled.
pub fn mixed_boards(n: usize, boards: usize) -> Vec<Board> {
    let mut rng = Rng::with_seed(1);
    let percents = [0, 5, 10, 20, 30].into_iter().cycle().take(boards);
    let mut mix: Vec<Board> = percents
        .map(|percent| random_board(&mut rng, n, percent))
        .collect();
    rng.shuffle(&mut mix);
    mix
}

pub fn free_rows(board: &Board) -> Vec<u32> {
    let n = board.size();
    (0..n)
        .map(|row| {
            (0..n)
                .map(|column| u32::from(board.is_free(row, column)) << column)
                .sum()
        })
        .collect()
}
