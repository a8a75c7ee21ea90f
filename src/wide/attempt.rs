//! One attempt at a board: the order in which the methods try to settle it.

use super::exact::{self, MAX_MISSING, Tree};
use super::local_search::complete;
use super::outcome::{KeepGoing, Outcome};
use super::remainder::Remainder;
use super::solver::Solver;
use crate::model::{Error, Placement, Symmetry, mix};
use crate::query::{Board, iter::Solutions};
use core::iter::zip;
use core::ops::ControlFlow::{self, Break, Continue};

impl Solver<'_> {
    /// Tries each method once. If none settles the board, it gives `Continue` with the unfinished
    /// tree of the exact search, if that ran. Only attempt 0 can prove that there is no answer,
    /// since the others guess.
    pub(super) fn attempt<'b>(
        &self,
        attempt: u32,
        columns: &mut [u32],
        (scratch, room): (&mut [u64], &'b mut [u64]),
        keep_going: KeepGoing,
    ) -> ControlFlow<Outcome, Option<Tree<'b>>> {
        if attempt == 0
            && self.methods.narrow
            && let [Some(black), Some(white)] = self.boards.map(|board| board.narrow())
        {
            self.ask_boards([black, white], columns, keep_going)?;
        }
        let seed: u64 = mix(mix(self.seed) ^ u64::from(attempt));
        let [black, white] = &mut Remainder::of(&self.boards, columns, scratch, keep_going)?;
        let missing: usize = black.vacancies.len().max(white.vacancies.len());
        let is_exact: bool = missing <= MAX_MISSING && !room.is_empty();
        // Each attempt gives the local search more steps. It gives up after the `last`, by when it
        // has taken some 40 million in all, or 120 for each row if that is more.
        let patience: u64 = 4 + u64::from(attempt);
        let last: u32 = (10_000_000 / (missing as u32 + 2000)).isqrt().max(2);
        // With under ten free cells in a row, the local search would only hold up the exact one.
        let (size, blocked) = (u64::from(self.size()), self.boards[0].blocked.len() as u64);
        let is_tight: bool = is_exact && size * size < blocked + 10 * size;
        if self.methods.local
            && !is_tight
            && complete(black, white.columns, (seed, patience), keep_going)
            && complete(white, black.columns, (!seed, patience), keep_going)
        {
            return Break(Outcome::Found);
        } else if !keep_going() || self.gives_up && !is_exact && attempt >= last {
            return Break(Outcome::Unknown);
        }
        let Some(most) = self.methods.exact.filter(|_| is_exact) else {
            return Continue(None);
        };

        // The local search has moved queens about, so this begins again from the given ones.
        let mut colours = Remainder::of(&self.boards, columns, scratch, keep_going)?;
        let mut tree: Tree = exact::prepare(&mut colours, (seed, attempt), room, keep_going)?;
        // Two batches for each row are enough to get to the bottom of the tree. The first attempt
        // gets as many more as take about a tenth of a second.
        let first: u64 = (1 << 21) / tree.cells();
        let more: u64 = if attempt == 0 { first } else { 256 };
        let batches: u64 = most.min(2 * missing as u64 + more);
        tree.search(self.methods.kernel, batches, columns, keep_going)?;
        Continue(Some(tree))
    }

    /// Settles a board up to 16×16 through [`Board`]. For a pair it tries about 100 black
    /// solutions, which is all of them up to 8×8. After that, the exact search is far quicker.
    fn ask_boards(
        &self,
        [black, white]: [Board; 2],
        columns: &mut [u32],
        keep_going: KeepGoing,
    ) -> ControlFlow<Outcome> {
        // The seed chooses an image of the board, and where to begin among its solutions.
        let symmetry: Symmetry = Symmetry::ALL[self.seed as usize % 8];
        let images = black.transformed(symmetry).solutions();
        let skipped: usize = self.seed as usize / 8 % 64;
        let images = images.clone().skip(skipped).chain(images.take(skipped));
        let blacks = images.map(|image| image.transformed(symmetry.reversed()));
        for (tried, black) in blacks.enumerate() {
            let white: Option<Placement> = match white.size() {
                0 => Some(black),
                _ => Solutions::new(&white.free.minus(&black.cells())).next(),
            };
            if let Some(white) = white {
                let found = black.columns().chain(white.columns());
                zip(columns, found).for_each(|(column, found)| *column = found as u32);
                return Break(Outcome::Found);
            } else if tried == 100 || !keep_going() {
                return Continue(());
            }
        }
        Break(Outcome::Impossible)
    }

    /// Passes `flow` on. If it says that an answer was found, that answer is checked first.
    pub(super) fn checked<T>(
        &self,
        flow: ControlFlow<Outcome, T>,
        columns: &[u32],
        scratch: &mut [u64],
    ) -> Result<ControlFlow<Outcome, T>, Error> {
        if let Break(Outcome::Found) = flow {
            let (blacks, whites) = columns.split_at(self.size() as usize);
            self.boards[0].check(blacks, scratch)?;
            self.boards[1].check(whites, scratch)?;
            if let Some(row) = zip(blacks, whites).position(|(black, white)| black == white) {
                let column = blacks[row] as usize;
                return Err(Error::Occupied { row, column });
            }
        }
        Ok(flow)
    }
}
