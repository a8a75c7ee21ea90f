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

/// The cells of each solution or pair of an open board.
#[derive(Clone, Debug)]
pub enum Answers {
    Singles(Singles),
    Doubles(Doubles),
}

impl Answers {
    #[inline]
    pub fn new(size: usize, is_pairs: bool, seed: u64) -> Answers {
        let all = Singles::new(size, seed);
        if is_pairs {
            Answers::Doubles(Doubles::new(all))
        } else {
            Answers::Singles(all)
        }
    }
}

impl Iterator for Answers {
    type Item = CellSet;

    fn next(&mut self) -> Option<CellSet> {
        match self {
            Answers::Singles(all) => Some(all.next()?.cells(all.size)),
            Answers::Doubles(pairs) => {
                let [black, white] = pairs.next()?.map(|one| one.cells(pairs.all.size));
                Some(black.union(&white))
            }
        }
    }
}

/// The solutions of an open board.
#[derive(Clone, Debug)]
pub struct Singles {
    size: usize,
    codes: Shuffle,
}

impl Singles {
    fn new(size: usize, seed: u64) -> Singles {
        let codes = match COUNTS.get(size) {
            Some(&count) => count.into(),
            None => 1 << (4 * (size - NUMBERED) as u32 + NUMBER_BITS),
        };
        Singles {
            size,
            codes: Shuffle::new(codes, seed),
        }
    }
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
                board = board
                    .pin(row, column)
                    .ok()
                    .filter(|_| board.is_free(row, column))?;
            }
            Some(board.nth_solution(code % (1 << NUMBER_BITS))?.packed())
        })
    }
}

/// The pairs of an open board, up to swapping the colours: each solution with the one that comes
/// a certain gap after it, for one gap after another.
#[derive(Clone, Debug)]
pub struct Doubles {
    all: Singles,
    gap: usize,
    /// The black and the white solutions still to come for this gap.
    rest: Option<[Singles; 2]>,
    /// Whether the gaps have reached the number of solutions, and begun again at 1.
    has_wrapped: bool,
}

/// So far apart, two puzzles that share a placement are seldom on one page.
const FIRST_GAP: usize = 37;

impl Doubles {
    fn new(all: Singles) -> Doubles {
        Doubles {
            all,
            gap: FIRST_GAP - 1,
            rest: None,
            has_wrapped: false,
        }
    }

    fn next_gap(&mut self) -> Option<()> {
        self.gap += 1;
        let mut whites = self.all.clone();
        if self.has_wrapped && self.gap >= FIRST_GAP {
            return None;
        } else if whites.nth(self.gap - 1).is_some() {
            self.rest = Some([self.all.clone(), whites]);
        } else if !core::mem::replace(&mut self.has_wrapped, true) {
            self.gap = 0;
        }
        Some(())
    }
}

impl Iterator for Doubles {
    type Item = [Packed; 2];

    fn next(&mut self) -> Option<[Packed; 2]> {
        let size = self.all.size;
        loop {
            if let Some([blacks, whites]) = &mut self.rest
                && let Some(pair) = whites
                    .zip(blacks)
                    .find(|(white, black)| black.is_disjoint(*white, size))
            {
                return Some(pair.into());
            }
            self.next_gap()?;
        }
    }
}
