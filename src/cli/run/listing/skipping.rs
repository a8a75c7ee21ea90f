//! Passes over most of a long skip on the threads, and leaves the last stretch to an iterator.
//!
//! Take the first row in which a board's solutions differ, and cut it between two columns. The
//! solutions to the left come before those to the right, and each part is a board again, which can
//! be counted whole, or cut in turn.

use crate::output::progress::Progress;
use crate::run::plans;
use crate::run::threads::Threads;
use crate::shared::failure::Result;
use queentab::{Board, BoardPair, CellCounts};

/// One thread skips this many solutions in a moment.
const FEW_SOLUTIONS: u64 = 1_000_000;
/// It tests this many black placements against white ones in a moment.
const FEW_TESTS: u64 = 1 << 33;
/// It takes one pass over the white placements for this many black ones, and no less for fewer.
const FEW_BLACKS: u64 = 1024;

/// A board without some of the first `skip` solutions, and how many of them it still has.
pub fn solutions(
    board: &Board,
    skip: u64,
    threads: Threads,
    progress: Progress,
) -> Result<(Board, u64)> {
    let (mut board, mut left) = (*board, skip);
    if skip > FEW_SOLUTIONS {
        let heat = plans::solution_heat(&board, threads, progress)?;
        let row = first_open_row(&heat, board.size());
        for column in 0..board.size() {
            let Some(fewer) = left.checked_sub(heat.get(row, column)) else {
                break;
            };
            (board, left) = (board.block(row, column)?, fewer);
        }
    }
    Ok((board, left))
}

/// The pairs that are left: those of some parts of the black board, less the first `skip`.
pub struct Rest {
    /// The first part is on top. It is the only one with pairs to skip.
    stack: Vec<Part>,
    pub skip: u64,
}

#[derive(Clone, Copy)]
struct Part {
    black: Board,
    solutions: u64,
    /// `None` until they are counted.
    pairs: Option<u64>,
}

impl Rest {
    /// In order.
    pub fn parts(&self) -> impl Iterator<Item = Board> {
        self.stack.iter().rev().map(|part| part.black)
    }

    /// The solutions of all parts.
    pub fn blacks(&self) -> u64 {
        self.stack.iter().map(|part| part.solutions).sum()
    }
}

/// Passes over nearly `skip` pairs of boards that have `counts` black and white solutions.
pub fn pairs(
    boards: &BoardPair,
    counts: [u64; 2],
    skip: u64,
    threads: Threads,
    progress: Progress,
) -> Result<Rest> {
    let few = FEW_BLACKS.max(FEW_TESTS / counts[1].max(1));
    down_to(few, boards, counts, skip, threads, progress)
}

/// Goes on until the skip ends within about `few` black placements.
fn down_to(
    few: u64,
    boards: &BoardPair,
    [blacks, whites]: [u64; 2],
    skip: u64,
    threads: Threads,
    mut progress: Progress,
) -> Result<Rest> {
    let whole = Part {
        black: boards.black(),
        solutions: blacks,
        pairs: None,
    };
    // About one in e pairs of permutations share no cell. Each count improves on that guess.
    let mut partners = whites as f64 / std::f64::consts::E;
    let mut rest = Rest {
        stack: Vec::from_iter((skip < blacks * whites).then_some(whole)),
        skip,
    };
    if skip as f64 <= few as f64 * partners {
        return Ok(rest);
    }
    let count = |part: &Part, progress: &mut Progress| -> Result<u64> {
        // The parts shrink quickly. Only the whole has its symmetries, and is soon counted.
        let share = if part.solutions == blacks { 0.3 } else { 0.6 };
        let pair = BoardPair::new(part.black, boards.white())?;
        let pairs = plans::count_pairs(&pair, threads, progress.between(0.0, share))?;
        *progress = progress.between(share, 1.0);
        Ok(pairs)
    };
    while let Some(mut part) = rest.stack.pop() {
        let (is_small, guess) = (part.solutions <= few, part.solutions as f64 * partners);
        // A part that reaches well past the skip is cut with no count.
        if part.pairs.is_none() && (is_small || rest.skip as f64 >= 0.75 * guess) {
            part.pairs = Some(count(&part, &mut progress)?);
        }
        if let Some(pairs) = part.pairs {
            partners = pairs as f64 / part.solutions as f64;
            if let Some(fewer) = rest.skip.checked_sub(pairs) {
                rest.skip = fewer;
                continue;
            }
        }
        if is_small {
            rest.stack.push(part);
            break;
        }
        let heat = plans::solution_heat(&part.black, threads, progress.between(0.0, 0.0))?;
        let [mut front, mut back] = cut(&part, &heat, rest.skip as f64 / partners)?;
        if let Some(pairs) = part.pairs.filter(|_| back.solutions < front.solutions) {
            let later = count(&back, &mut progress)?;
            (front.pairs, back.pairs) = (Some(pairs - later), Some(later));
        }
        rest.stack.extend([back, front]);
    }
    Ok(rest)
}

/// Two parts that both have solutions: the first as near to `wanted` as one row's columns allow.
fn cut(part: &Part, heat: &CellCounts, wanted: f64) -> Result<[Part; 2]> {
    let size = part.black.size();
    let row = first_open_row(heat, size);
    let before = |edge: usize| (0..edge).map(|column| heat.get(row, column)).sum::<u64>();
    let edges = (1..size).filter(|&edge| (1..part.solutions).contains(&before(edge)));
    let nearest = edges.min_by_key(|&edge| before(edge).abs_diff(wanted as u64));
    let edge = nearest.expect("the solutions differ in this row");
    let side = |is_front: bool, solutions: u64| -> Result<Part> {
        let is_free = |r, c| part.black.is_free(r, c) && (r != row || (c < edge) == is_front);
        Ok(Part {
            black: Board::from_fn(size, is_free)?,
            solutions,
            pairs: None,
        })
    };
    Ok([
        side(true, before(edge))?,
        side(false, part.solutions - before(edge))?,
    ])
}

/// The first row in which the solutions differ, or 0 if there is none.
fn first_open_row(heat: &CellCounts, size: usize) -> usize {
    let is_open = |&row: &usize| (0..size).all(|column| heat.get(row, column) < heat.total());
    (0..size).find(is_open).unwrap_or(0)
}

#[test]
fn the_rest_holds_the_pairs_from_the_skip_on() -> Result {
    let bar = crate::output::progress::Bar::new();
    let open = Board::open(9)?;
    for boards in [
        open.into(),
        BoardPair::new(open.pin(0, 4)?, open.block(3, 3)?)?,
        // Most black placements meet white's queens, so the first guess is far too high.
        BoardPair::new(open, open.pin(0, 1)?.pin(1, 3)?)?,
    ] {
        let all: Vec<_> = boards.pairs().collect();
        let counts = [boards.black(), boards.white()].map(|board| board.count_solutions());
        let ends = [all.len() - 1, all.len(), all.len() + 1];
        for skip in (0..all.len()).step_by(all.len() / 23).chain(ends) {
            let threads = Threads::new(Some(1));
            let rest = down_to(2, &boards, counts, skip as u64, threads, bar.whole())?;
            let parts = rest
                .parts()
                .flat_map(|part| BoardPair::new(part, boards.white()));
            let listed = parts.flat_map(|part| part.pairs()).skip(rest.skip as usize);
            assert!(listed.eq(all.iter().copied().skip(skip)), "{skip}");
            assert!(skip >= all.len() || rest.skip <= 2 * counts[1], "{skip}");
        }
    }
    Ok(())
}
