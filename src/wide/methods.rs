//! The ways to find an answer, and the order in which they are tried.

use super::board::WideBoard;
use super::exact::{self, Lines, MAX_MISSING, Tree};
use super::local_search;
use super::remainder::{NO_COLUMN, Remainder};
use crate::kernels::Kernel;
use crate::model::{Error, Symmetry, mix};
use crate::query::Board;
use core::iter::zip;
use core::ops::ControlFlow::{self, Break, Continue};

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Outcome {
    /// The columns hold an answer, which has been checked.
    Found,
    /// It is proved that there is none.
    Impossible,
    /// The caller stopped the search.
    Unknown,
}

/// What a search may use. Only tests and benchmarks change it.
#[derive(Clone, Copy, Debug)]
pub struct Methods {
    /// The tables, and the search for boards up to 16×16.
    pub narrow: bool,
    /// The local search.
    pub local: bool,
    /// The batches that the exact search gets before it is cut into jobs, if it runs at all.
    pub exact: Option<u64>,
    /// The kernel of the exact search.
    pub kernel: Kernel,
}

impl Default for Methods {
    /// All of them. The jobs begin after about a tenth of a second.
    fn default() -> Methods {
        Methods {
            narrow: true,
            local: true,
            exact: Some(4096),
            kernel: Kernel::best(),
        }
    }
}

/// What is asked, and how it may be answered.
#[derive(Clone, Debug)]
pub struct Problem<'a> {
    /// With one colour, both are its board.
    pub boards: [WideBoard<'a>; 2],
    pub colours: usize,
    pub seed: u64,
    pub methods: Methods,
}

/// Whether a search may go on.
pub type KeepGoing<'a> = &'a mut dyn FnMut() -> bool;

impl Problem<'_> {
    pub const fn queens(&self) -> usize {
        self.colours * self.boards[0].size as usize
    }

    /// The words that the exact search keeps for its jobs: for its lines, and for its tree.
    pub fn kept_words(&self) -> [usize; 2] {
        let size = self.boards[0].size as usize;
        if self
            .boards
            .iter()
            .any(|board| size > board.queens.len() + MAX_MISSING)
        {
            return [0; 2];
        }
        // A list that is out of order may repeat a queen, so that more are missing than it seems.
        let lacks = |board: &WideBoard| match board.queens.is_sorted_by(|a, b| a < b) {
            true => size.saturating_sub(board.queens.len()),
            false => size.min(MAX_MISSING),
        };
        let missing = lacks(&self.boards[0]).max(lacks(&self.boards[1]));
        let lines = Lines::most(size, missing, self.colours);
        [
            Lines::words(missing, self.colours),
            Tree::words(lines, missing * self.colours),
        ]
    }

    pub fn scratch_words(&self) -> usize {
        let remainders = self.boards[..self.colours].iter().map(Remainder::words);
        remainders.sum::<usize>().max(self.kept_words()[1])
    }

    /// Tries each method once. It continues with what is left of the exact search, if there is one.
    pub fn try_each<'b>(
        &self,
        columns: &mut [u32],
        kept: &'b mut [u64],
        scratch: &mut [u64],
        keep_going: KeepGoing,
    ) -> ControlFlow<Outcome, Option<Tree<'b>>> {
        if self.methods.narrow
            && let [Some(black), Some(white)] = self.boards.map(|board| board.narrow())
        {
            self.ask_boards([black, white], columns, keep_going)?;
        }
        let (for_lines, for_tree) = kept.split_at_mut(self.kept_words()[0]);
        let lines = self.with_remainders(columns, scratch, |colours, [blacks, whites]| {
            let others: [&[u32]; 2] = [whites, blacks];
            if zip(&*colours, others).any(|(rest, other)| rest.has_a_closed_line(other, keep_going))
            {
                return Break(Outcome::Impossible);
            }
            match colours.iter().map(|rest| rest.vacancies.len()).max() {
                Some(0) => Break(Outcome::Found),
                Some(..=MAX_MISSING) => {
                    Continue(Some(Lines::new(colours, others, mix(self.seed), for_lines)))
                }
                _ => Continue(None),
            }
        })?;
        self.try_locally(0, columns, scratch, keep_going)?;
        let Some((lines, batches)) = lines.zip(self.methods.exact) else {
            return Continue(None);
        };
        if exact::is_overcrowded(&lines, for_tree) {
            return Break(Outcome::Impossible);
        }
        let mut tree = Tree::new(lines, for_tree);
        self.search(&mut tree, batches, columns, keep_going)?;
        if tree.is_exhausted() {
            Break(Outcome::Impossible)
        } else {
            Continue(Some(tree))
        }
    }

    /// Asks the tables, or the search for their larger boards. It gives up on a pair after as many
    /// black solutions as the tables can have, since the exact search is then far quicker.
    fn ask_boards(
        &self,
        boards: [Board; 2],
        columns: &mut [u32],
        keep_going: KeepGoing,
    ) -> ControlFlow<Outcome> {
        let symmetry = Symmetry::ALL[self.seed as usize % 8];
        let blacks = boards[0].transformed(symmetry).solutions();
        let skipped = self.seed as usize / 8 % 64;
        let blacks = blacks.clone().skip(skipped).chain(blacks.take(skipped));
        for (tried, black) in blacks
            .map(|image| image.transformed(symmetry.reversed()))
            .enumerate()
        {
            let left = |white: Board, (row, column): (usize, usize)| {
                white.block(row, column).unwrap_or(white)
            };
            let white = match self.colours {
                1 => Some(black),
                _ => black
                    .columns()
                    .enumerate()
                    .fold(boards[1], left)
                    .solutions()
                    .next(),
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

    /// One attempt of the local search, on black and then on white.
    pub fn try_locally(
        &self,
        attempt: u32,
        columns: &mut [u32],
        scratch: &mut [u64],
        keep_going: KeepGoing,
    ) -> ControlFlow<Outcome> {
        self.with_remainders(columns, scratch, |colours, mut givens| {
            // Alone, it grows ever more patient. Beside the exact search, only its first try is.
            let is_alone = colours
                .iter()
                .any(|rest| rest.vacancies.len() > MAX_MISSING);
            let patience = if is_alone || attempt == 0 {
                u64::from(attempt) + 4
            } else {
                1
            };
            let mut seed = mix(self.seed) ^ u64::from(attempt);
            let is_found = self.methods.local
                && colours.iter_mut().all(|rest| {
                    seed = mix(seed);
                    let [own, other] = &mut givens;
                    let is_complete =
                        local_search::complete(rest, own, other, (seed, patience), keep_going);
                    givens.reverse();
                    is_complete
                });
            if is_found {
                Break(Outcome::Found)
            } else {
                Continue(())
            }
        })?;
        if keep_going() {
            Continue(())
        } else {
            Break(Outcome::Unknown)
        }
    }

    /// Searches that many batches, or until nothing is left.
    pub fn search(
        &self,
        tree: &mut Tree,
        batches: u64,
        columns: &mut [u32],
        keep_going: KeepGoing,
    ) -> ControlFlow<Outcome> {
        for _ in 0..batches {
            if tree.is_exhausted() {
                break;
            } else if tree.advance(self.methods.kernel, columns) {
                return Break(Outcome::Found);
            } else if !keep_going() {
                return Break(Outcome::Unknown);
            }
        }
        Continue(())
    }

    /// Puts the given queens into `columns`, and gives `work` what they leave, and each colour's
    /// columns. With one colour, the second are empty.
    fn with_remainders<T>(
        &self,
        columns: &mut [u32],
        scratch: &mut [u64],
        work: impl FnOnce(&mut [Remainder], [&mut [u32]; 2]) -> ControlFlow<Outcome, T>,
    ) -> ControlFlow<Outcome, T> {
        let [black, white] = &self.boards;
        let (blacks, whites) = columns.split_at_mut(black.size as usize);
        let (for_black, for_white) = scratch.split_at_mut(Remainder::words(black));
        let Some(black) = Remainder::new(black, blacks, for_black) else {
            return Break(Outcome::Impossible);
        };
        if self.colours == 1 {
            return work(&mut [black], [blacks, whites]);
        }
        match Remainder::new(white, whites, for_white) {
            Some(white) if shared_cell(blacks, whites).is_none() => {
                work(&mut [black, white], [blacks, whites])
            }
            _ => Break(Outcome::Impossible),
        }
    }

    /// Refuses `columns` unless it has an entry for each queen.
    pub fn fits(&self, columns: &[u32]) -> Result<(), Error> {
        match (self.queens(), columns.len()) {
            (expected, found) if expected != found => Err(Error::SizeMismatch { expected, found }),
            _ => Ok(()),
        }
    }

    /// No answer leaves the solver unchecked.
    pub fn checked<T>(
        &self,
        flow: ControlFlow<Outcome, T>,
        columns: &[u32],
        scratch: &mut [u64],
    ) -> Result<ControlFlow<Outcome, T>, Error> {
        if let Break(Outcome::Found) = flow {
            let (blacks, whites) = columns.split_at(self.boards[0].size as usize);
            for (board, columns) in zip(&self.boards[..self.colours], [blacks, whites]) {
                board.check(columns, scratch)?;
            }
            if let Some(row) = shared_cell(blacks, whites) {
                let column = blacks[row] as usize;
                return Err(Error::Occupied { row, column });
            }
        }
        Ok(flow)
    }
}

/// The first row in which both colours have their queen on one cell.
fn shared_cell(blacks: &[u32], whites: &[u32]) -> Option<usize> {
    zip(blacks, whites).position(|(&black, &white)| black == white && black != NO_COLUMN)
}
