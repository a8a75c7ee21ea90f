//! Passes over most of a long skip by counting, and leaves the last stretch to an iterator.
//!
//! Take the first row in which a board's solutions differ, and cut it between two columns. The
//! solutions to the left come before those to the right, and each part is a board again, which can
//! be counted whole, or cut in turn.

use super::iter::{self, Pairing, Solutions, Stored};
use super::{Board, BoardPair};
use crate::model::{CellCounts, CellSet, Error, Placement, lent};
use crate::search::skip::Skip;
use core::fmt::Debug;
use core::iter::FusedIterator;
use core::ops::Range;

/// An iterator skips this many solutions in a moment.
const FEW_SOLUTIONS: u64 = 1_000_000;
/// It tests this many black placements against white ones in a moment.
const FEW_TESTS: u64 = 1 << 33;
/// It takes one pass over the white placements for this many black ones, and no less for fewer.
const FEW_BLACKS: u64 = 1024;

/// Does the long counts of [`Board::skip_solutions`] and [`BoardPair::skip_pairs`]. Implement it
/// with [plans](crate::Plan) to spread them over threads, or to show progress.
///
/// A buffer is a counter that works on the calling thread. Only its count of pairs needs room.
pub trait Counter {
    /// Why a count may fail.
    type Error;

    /// What [`Board::count_solutions`] gives.
    fn count_solutions(&mut self, board: &Board) -> Result<u64, Self::Error>;

    /// What [`Board::cell_counts`] gives.
    fn cell_counts(&mut self, board: &Board) -> Result<CellCounts, Self::Error>;

    /// What [`BoardPair::count_pairs_in`] gives.
    fn count_pairs(&mut self, boards: &BoardPair) -> Result<u64, Self::Error>;
}

impl Counter for [u64] {
    type Error = Error;

    fn count_solutions(&mut self, board: &Board) -> Result<u64, Error> {
        Ok(board.count_solutions())
    }

    fn cell_counts(&mut self, board: &Board) -> Result<CellCounts, Error> {
        Ok(board.cell_counts())
    }

    fn count_pairs(&mut self, boards: &BoardPair) -> Result<u64, Error> {
        boards.count_pairs_in(self)
    }
}

impl Board {
    /// The [solutions](Board::solutions) after the first `skip`. `counter` counts most of those.
    ///
    /// # Errors
    ///
    /// If `counter` fails.
    pub fn skip_solutions<C: Counter + ?Sized>(
        &self,
        mut skip: u64,
        counter: &mut C,
    ) -> Result<Solutions, C::Error> {
        let mut free = self.free;
        if skip > FEW_SOLUTIONS {
            let heat = counter.cell_counts(self)?;
            let row = first_open_row(&heat, self.size());
            for column in 0..self.size() {
                let Some(fewer) = skip.checked_sub(heat.get(row, column)) else {
                    break;
                };
                (free, skip) = (free.without(row, column), fewer);
            }
        }
        let mut rest = Solutions::new(&free);
        rest.skip_up_to(skip);
        Ok(rest)
    }
}

impl BoardPair {
    /// The [pairs](BoardPair::pairs) after the first `skip`. `counter` counts most of those, which
    /// from 14×14 on is far faster than an iterator's `skip`.
    ///
    /// # Errors
    ///
    /// If `counter` fails.
    ///
    /// ```
    /// let boards = queentab::BoardPair::from(queentab::Board::open(10)?);
    /// let mut buffer = vec![0; 2000];
    /// let later = boards.skip_pairs(205_000, &mut buffer[..])?;
    /// assert_eq!(later.pairs_in(&mut buffer)?.count(), 188);
    /// # Ok::<(), queentab::Error>(())
    /// ```
    pub fn skip_pairs<C: Counter + ?Sized>(
        &self,
        skip: u64,
        counter: &mut C,
    ) -> Result<LaterPairs, C::Error> {
        let few = |whites: u64| FEW_BLACKS.max(FEW_TESTS / whites.max(1));
        self.skip_pairs_down_to(few, skip, counter)
    }

    /// Goes on until the skip ends within a `few` black placements, given the number of white ones.
    pub(crate) fn skip_pairs_down_to<C: Counter + ?Sized>(
        &self,
        few: impl Fn(u64) -> u64,
        skip: u64,
        counter: &mut C,
    ) -> Result<LaterPairs, C::Error> {
        let [black, white] = iter::without_hopeless_blacks(self.colours()).map(Board::of);
        let whites = counter.count_solutions(&white)?;
        let blacks = if black == white {
            whites
        } else {
            counter.count_solutions(&black)?
        };
        // About one in e pairs of permutations share no cell.
        let partners = whites as f64 / core::f64::consts::E;
        let mut cursor = Cursor {
            white,
            few: few(whites),
            partners,
            skip,
            passed: 0,
        };
        if skip >= blacks * whites {
            cursor.passed = blacks;
        } else if skip as f64 > cursor.few as f64 * partners {
            cursor.pass(Part(black, blacks), None, counter)?;
        }
        let blacks_left = blacks - cursor.passed;
        let (black, whites) = match blacks_left {
            0 => (Board::of(CellSet::none(self.size())), 0),
            _ => (black, whites),
        };
        Ok(LaterPairs {
            blacks: black.skip_solutions(cursor.passed, counter)?,
            blacks_left,
            white: white.free,
            words: whites.try_into().unwrap_or(usize::MAX),
            skip: cursor.skip,
        })
    }
}

/// The pairs that are left after a skip. Made by [`BoardPair::skip_pairs`].
#[derive(Clone, Debug)]
pub struct LaterPairs {
    blacks: Solutions,
    blacks_left: u64,
    white: CellSet,
    words: usize,
    /// How many pairs of those black placements are still to be skipped.
    skip: u64,
}

impl LaterPairs {
    /// At most this many black solutions have pairs among these. Each takes about as long to list.
    #[must_use]
    pub const fn blacks(&self) -> u64 {
        self.blacks_left
    }

    /// How many words to lend to [`pairs_in`](LaterPairs::pairs_in): at most one for each white
    /// solution.
    #[must_use]
    pub const fn words(&self) -> usize {
        self.words
    }

    /// The pairs, in lexicographic order.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`], if `buffer` is shorter than [`words`](LaterPairs::words).
    pub fn pairs_in<'a>(
        self,
        buffer: &'a mut [u64],
    ) -> Result<impl FusedIterator<Item = (Placement, Placement)> + Clone + Debug + use<'a>, Error>
    {
        let whites = lent(buffer, self.words)?;
        if !whites.is_empty() {
            iter::store(&self.white, whites);
        }
        let mut pairs = Pairing::new(self.blacks, Stored::all(self.white.size(), whites));
        pairs.skip_up_to(self.skip);
        Ok(pairs)
    }
}

/// How far a skip into the pairs has come.
struct Cursor {
    white: Board,
    few: u64,
    /// A guess at the partners of a black solution, which each count improves.
    partners: f64,
    /// The pairs that are still to be skipped.
    skip: u64,
    /// The black solutions whose pairs have all been skipped.
    passed: u64,
}

/// A board whose solutions are a run of the black ones, and how many they are.
#[derive(Clone, Copy)]
struct Part(Board, u64);

impl Cursor {
    /// Passes over as much of a part as the skip covers, and says whether that was all of it.
    /// `pairs` is the part's number of pairs, if that is known.
    fn pass<C: Counter + ?Sized>(
        &mut self,
        part: Part,
        mut pairs: Option<u64>,
        counter: &mut C,
    ) -> Result<bool, C::Error> {
        let (Part(black, blacks), white) = (part, self.white);
        let (is_small, guess) = (blacks <= self.few, blacks as f64 * self.partners);
        // A part that reaches well past the skip is cut with no count.
        if pairs.is_none() && (is_small || self.skip as f64 >= 0.75 * guess) {
            pairs = Some(counter.count_pairs(&BoardPair { black, white })?);
        }
        if let Some(pairs) = pairs {
            self.partners = pairs as f64 / blacks as f64;
            if let Some(fewer) = self.skip.checked_sub(pairs) {
                (self.skip, self.passed) = (fewer, self.passed + blacks);
                return Ok(true);
            }
        }
        if is_small {
            return Ok(false);
        }
        let wanted = (self.skip as f64 / self.partners) as u64;
        let Some([front, back @ Part(black, _)]) = cut(&part, wanted, counter)? else {
            return Ok(false);
        };
        // Once the whole is counted, a count of the smaller side gives both.
        let (mut earlier, mut later) = (None, None);
        if let Some(pairs) = pairs.filter(|_| back.1 < front.1) {
            let in_back = counter.count_pairs(&BoardPair { black, white })?;
            (earlier, later) = (pairs.checked_sub(in_back), Some(in_back));
        }
        Ok(self.pass(front, earlier, counter)? && self.pass(back, later, counter)?)
    }
}

/// Two parts that both have solutions: the first as near to `wanted` as one row's columns allow.
/// It is not inlined, so that the heat map is off the stack when the parts are passed.
#[inline(never)]
fn cut<C: Counter + ?Sized>(
    Part(black, blacks): &Part,
    wanted: u64,
    counter: &mut C,
) -> Result<Option<[Part; 2]>, C::Error> {
    let (size, heat) = (black.size(), counter.cell_counts(black)?);
    let row = first_open_row(&heat, size);
    let before = |edge: usize| (0..edge).map(|column| heat.get(row, column)).sum::<u64>();
    let without = |columns: Range<usize>| {
        Board::of(columns.fold(black.free, |free, column| free.without(row, column)))
    };
    let edges = (1..size).filter(|&edge| (1..*blacks).contains(&before(edge)));
    let best = edges.min_by_key(|&edge| before(edge).abs_diff(wanted));
    Ok(best.map(|edge| {
        let front = Part(without(edge..size), before(edge));
        [front, Part(without(0..edge), blacks - before(edge))]
    }))
}

/// The first row in which the solutions differ, or 0 if there is none.
fn first_open_row(heat: &CellCounts, size: usize) -> usize {
    let is_open = |&row: &usize| (0..size).all(|column| heat.get(row, column) < heat.total());
    (0..size).find(is_open).unwrap_or(0)
}
