use queentab::{PairPuzzle, Puzzle, pair_puzzle, puzzle};

const NO_SPACES: Puzzle = puzzle! { Q0 ; . . ; };
const SHORT_ROW: PairPuzzle = pair_puzzle! { B W ; . ; };

fn main() {}
