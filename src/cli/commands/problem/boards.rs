//! The boards that test a program for the 2N problem.
//!
//! Random boards would miss the edge cases, such as an open board, so each kind is made on purpose.

use super::count_pairs;
use queentab::{Board, Error, Generator, Goal, Symmetry};

const LARGEST: usize = 8;

/// The most telling come first, since a problem may not have room for all.
pub fn all(seed: u64) -> Result<Vec<Board>, Error> {
    let mut boards = Vec::new();
    for size in 1..=LARGEST {
        boards.push(Board::open(size)?);
    }
    for size in [1, LARGEST] {
        boards.push(Board::from_fn(size, |_, _| false)?);
    }
    // The last row is blocked, wholly or but for one cell, which both colours would need. A search
    // learns only at its very end that there is no pair.
    for last_row in [0xFF, 0xF7] {
        boards.push(Board::from_mask(LARGEST, last_row << 56)?);
    }
    boards.extend(for_every_cell(seed)?);
    let lopsided =
        |size, goal| Generator::new(size, goal, seed).map(|mut it| it.find(has_no_symmetry));
    // Size 4 has only two pairs, and the boards above have many for the largest size.
    for size in 5..LARGEST {
        let most = count_pairs(&Board::open(size)?);
        boards.extend(lopsided(size, Goal::PairsBetween(most / 4 + 1, most))?);
    }
    // One solution makes no pair, and two pairs are the fewest that there can be.
    for size in (4..=LARGEST).rev() {
        boards.extend(lopsided(size, Goal::Solutions(1))?);
        boards.extend(lopsided(size, Goal::Pairs(2))?);
    }
    Ok(boards)
}

fn has_no_symmetry(board: &Board) -> bool {
    let keeps = |&symmetry: &Symmetry| board.transformed(symmetry) == *board;
    Symmetry::ALL.into_iter().filter(keeps).count() == 1
}

/// A few boards of the largest size, such that overlooking any one blocked cell changes the count
/// of one of them. The open board does the same for the free cells.
fn for_every_cell(seed: u64) -> Result<Vec<Board>, Error> {
    let mut untested: Vec<u64> = (0..64).map(|cell| 1 << cell).collect();
    // Multiplying by a large odd number scatters the bits, so each seed gives its own order.
    let scatter = |bits: u64| bits.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(32);
    untested.sort_by_key(|&cell| scatter(scatter(scatter(seed) ^ cell)));
    let mut boards = Vec::new();
    while !untested.is_empty() {
        // Each board takes as many of the cells as it can. Any one cell alone matters.
        let mut blocked = 0;
        untested.retain(|&cell| {
            let fits = each_cell_matters(blocked | cell);
            blocked |= if fits { cell } else { 0 };
            !fits
        });
        boards.push(Board::from_mask(LARGEST, blocked)?);
    }
    Ok(boards)
}

/// Whether the board has a pair, and would have more with any one of its `blocked` cells free.
fn each_cell_matters(blocked: u64) -> bool {
    let pairs = |mask| Board::from_mask(LARGEST, mask).map_or(0, |board| count_pairs(&board));
    let mut cells = (0..64)
        .map(|at| blocked & 1 << at)
        .filter(|&cell| cell != 0);
    let count = pairs(blocked);
    count > 0 && cells.all(|cell| pairs(blocked ^ cell) > count)
}
