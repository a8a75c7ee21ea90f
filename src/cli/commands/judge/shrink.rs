//! Makes an input on which a program fails as small as it can.

use crate::commands::problem::Test;
use crate::failure::Result;
use queentab::Board;

/// How many runs may go to leaving sizes out. A failure that needs a long list would otherwise
/// cost a run for each size in it.
const MAX_TRIES: usize = 100;

/// Asks whether ever smaller inputs still fail. The last that does is the result.
pub fn shrink(test: Test, mut fails: impl FnMut(Test) -> Result<bool>) -> Result {
    match test {
        Test::Board(board) => free_cells(board, |board| fails(Test::Board(board))),
        Test::Sizes(sizes) => drop_sizes(sizes, |sizes| fails(Test::Sizes(sizes.to_vec()))),
    }
}

/// Freeing one cell can make another needless, so it goes round until a whole round frees none.
fn free_cells(mut board: Board, mut fails: impl FnMut(Board) -> Result<bool>) -> Result {
    let size = board.size();
    loop {
        let before = board;
        for cell in 0..size * size {
            let freer = board.free(cell / size, cell % size)?;
            if freer != board && fails(freer)? {
                board = freer;
            }
        }
        if board == before {
            return Ok(());
        }
    }
}

/// Finds the shortest start of the list that fails, by bisection, and then leaves out ever shorter
/// stretches of that. The list never becomes empty.
fn drop_sizes(mut sizes: Vec<usize>, mut fails: impl FnMut(&[usize]) -> Result<bool>) -> Result {
    let mut too_short = 0;
    while too_short + 1 < sizes.len() {
        let middle = too_short.midpoint(sizes.len());
        if fails(&sizes[..middle])? {
            sizes.truncate(middle);
        } else {
            too_short = middle;
        }
    }
    let (mut start, mut len) = (0, sizes.len() / 2);
    for _ in 0..MAX_TRIES {
        if len == 0 {
            break;
        }
        let shorter = [&sizes[..start], &sizes[sizes.len().min(start + len)..]].concat();
        if fails(&shorter)? {
            (start, len, sizes) = (0, len.min(shorter.len() / 2), shorter);
        } else if start + len < sizes.len() {
            start += len;
        } else {
            (start, len) = (0, len / 2);
        }
    }
    Ok(())
}
