//! The answers that puzzles are built around: each of a size once, in a random order.

use crate::masks;
use crate::model::{CellSet, Packed, Shuffle};
use crate::query::Board;
use crate::tables::COUNTS;

/// Up to this size, a solution's code is its number. Past it, the code also gives the columns of
/// the rows above the last ten, so that no long count is needed to find a solution.
const NUMBERED: usize = COUNTS.len() - 1;
/// The bits of that number. Ten rows never have more completions.
const NUMBER_BITS: u32 = 10;

/// So far apart, two puzzles that share a placement are seldom on one page.
const FIRST_GAP: usize = 37;

/// The cells of each solution of an open board, or of each pair up to swapping the colours.
///
/// A pair is a solution and the one that comes a certain gap after it, for one gap after another.
#[derive(Clone, Debug)]
pub struct Answers {
    all: Singles,
    is_pairs: bool,
    gap: usize,
    /// The black and the white solutions still to come for this gap.
    rest: Option<[Singles; 2]>,
    /// Whether the gaps have reached the number of solutions, and begun again at 1.
    has_wrapped: bool,
}

impl Answers {
    #[inline]
    pub fn new(size: usize, is_pairs: bool, seed: u64) -> Answers {
        let codes = match COUNTS.get(size) {
            Some(&count) => count.into(),
            None => 1 << (4 * (size - NUMBERED) as u32 + NUMBER_BITS),
        };
        let codes = Shuffle::new(codes, seed);
        Answers {
            all: Singles { size, codes },
            is_pairs,
            gap: FIRST_GAP - 1,
            rest: None,
            has_wrapped: false,
        }
    }

    pub fn next(&mut self) -> Option<CellSet> {
        let size = self.all.size;
        if !self.is_pairs {
            return Some(self.all.next()?.cells(size));
        }
        loop {
            if let Some([blacks, whites]) = &mut self.rest
                && let Some((a, b)) = whites.zip(blacks).find(|(a, b)| a.is_disjoint(*b, size))
            {
                return Some(a.cells(size).union(&b.cells(size)));
            }
            self.gap += 1;
            let mut whites = self.all.clone();
            if self.has_wrapped && self.gap >= FIRST_GAP {
                return None;
            } else if whites.nth(self.gap - 1).is_some() {
                self.rest = Some([self.all.clone(), whites]);
            } else if !core::mem::replace(&mut self.has_wrapped, true) {
                self.gap = 0;
            }
        }
    }
}

/// The solutions of an open board.
#[derive(Clone, Debug)]
struct Singles {
    size: usize,
    codes: Shuffle,
}

impl Iterator for Singles {
    type Item = Packed;

    fn next(&mut self) -> Option<Packed> {
        let size = self.size;
        self.codes.find_map(|code| {
            if let Some(masks) = masks::masks(size) {
                return Some(Packed::from_mask(size, *masks.get(code as usize)?));
            }
            let mut board = Board::of(CellSet::all(size));
            for row in 0..size.saturating_sub(NUMBERED) {
                let column = (code >> NUMBER_BITS >> (4 * row)) as usize % 16;
                if !board.is_free(row, column) {
                    return None;
                }
                board.free.remove_attacked(row, column);
            }
            Some(board.nth_solution(code % (1 << NUMBER_BITS))?.packed())
        })
    }
}
