//! What `build.rs` writes.

use queentab::Board;

/// The boards of one size up to 8, and what the oracle says about each.
pub struct Small {
    pub blocked: [u64; SMALL_CASES],
    pub solutions: [u32; SMALL_CASES],
    pub pairs: [u32; SMALL_CASES],
    /// With the next board, going round, for white.
    pub pairs_with_next: [u32; SMALL_CASES],
}

/// Two boards past the tables. The first two answers are for the black one.
pub struct Large {
    pub black: &'static [u32],
    pub white: &'static [u32],
    pub solutions: u64,
    pub pairs: u64,
    pub pairs_of_two: u64,
}

/// A board for a sweep. Its pairs are known where they are counted in blocks.
pub struct Swept {
    pub free: &'static [u32],
    pub solutions: u64,
    pub pairs: Option<u64>,
}

include!(concat!(env!("OUT_DIR"), "/cases.rs"));

/// Enough for the pairs of any of these boards.
pub const BUFFER_WORDS: usize = 1 << 16;

/// The board with these free cells in each row.
pub fn board(free: &[u32]) -> Board {
    let n = free.len();
    (0..n * n)
        .map(|cell| (cell / n, cell % n))
        .filter(|&(row, column)| free[row] >> column & 1 == 0)
        .try_fold(Board::open(n).unwrap(), |board, (row, column)| {
            board.block(row, column)
        })
        .unwrap()
}

/// Writes a board's blocked cells to the start of `room`, and gives that part.
pub fn blocked_cells<'a>(board: &Board, room: &'a mut [(u32, u32)]) -> &'a [(u32, u32)] {
    let n = board.size();
    let blocked = (0..n * n).filter(|cell| !board.is_free(cell / n, cell % n));
    let slots = room.iter_mut().zip(blocked);
    let len = slots
        .map(|(slot, cell)| *slot = ((cell / n) as u32, (cell % n) as u32))
        .count();
    &room[..len]
}
