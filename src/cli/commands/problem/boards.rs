//! The boards that test a program for the 2N problem.
//!
//! Boards drawn at random would seldom be open, or have no pair, so each kind is asked for.

use super::count_pairs;
use queentab::{Board, Error, Generator, Goal, Symmetry};

const LARGEST: usize = 8;

pub fn all(seed: u64) -> Result<Vec<Board>, Error> {
    let mut boards = Vec::new();
    for size in 1..=LARGEST {
        boards.push(Board::open(size)?);
    }
    for size in [1, LARGEST] {
        boards.push(Board::from_fn(size, |_, _| false)?);
    }
    // A search learns only at its last row that these have no pair. The second has solutions, but
    // they all need one cell.
    for last_row in [0xFF, 0xF7] {
        boards.push(Board::from_mask(LARGEST, last_row << 56)?);
    }
    for size in 4..=LARGEST {
        let most = count_pairs(&Board::open(size)?);
        // One solution makes no pair, and two pairs are the fewest that there can be.
        for goal in [
            Goal::Solutions(1),
            Goal::Pairs(2),
            Goal::PairsBetween(most / 4 + 1, most / 2 + 1),
            Goal::PairsBetween(most / 2, most),
        ] {
            boards.extend(Generator::new(size, goal, seed)?.find(has_no_symmetry));
        }
    }
    boards.extend(for_every_cell(seed)?);
    Ok(boards)
}

fn has_no_symmetry(board: &Board) -> bool {
    let keeps = |&symmetry: &Symmetry| board.transformed(symmetry) == *board;
    Symmetry::ALL.into_iter().filter(keeps).count() == 1
}

/// A few boards of the largest size, such that overlooking any one blocked cell changes the count
/// of one of them. The open board does the same for the free cells.
fn for_every_cell(seed: u64) -> Result<Vec<Board>, Error> {
    // Every blocked cell of a minimal board matters.
    let mut generator = Generator::new(LARGEST, Goal::PairsBetween(20, 400), seed)?.minimal();
    let (mut boards, mut untested) = (Vec::new(), u64::MAX);
    while untested != 0 {
        let masks = generator.by_ref().take(32).filter_map(|board| board.mask());
        // A board with one such cell alone makes sure that each round gains something.
        let best = masks.fold(1 << untested.ilog2(), |best: u64, mask| {
            std::cmp::max_by_key(best, mask, |blocked| (blocked & untested).count_ones())
        });
        untested &= !best;
        boards.push(Board::from_mask(LARGEST, best)?);
    }
    Ok(boards)
}
