//! A request for one answer, and the order in which the methods try it.

use super::board::WideBoard;
use super::exact::{self, Lines, MAX_MISSING, Tree};
use super::local_search;
use super::outcome::{KeepGoing, Outcome};
use super::remainder::{NO_COLUMN, Remainder};
use crate::kernels::Kernel;
use crate::model::{Error, MAX_MASKED, MAX_SIZE, Symmetry, mix};
use crate::query::Board;
use core::iter::zip;
use core::ops::ControlFlow::{self, Break, Continue};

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

impl Problem<'_> {
    pub const fn answer_len(&self) -> usize {
        self.colours * self.boards[0].size as usize
    }

    /// The words that the exact search keeps for its jobs: for its lines, and for its tree.
    pub fn kept_words(&self) -> [usize; 2] {
        let size = self.boards[0].size as usize;
        let always_settled = if self.colours == 1 {
            MAX_SIZE
        } else {
            MAX_MASKED
        };
        let lacks_many = |board: &WideBoard| size > board.queens.len() + MAX_MISSING;
        if self.methods.narrow && size <= always_settled || self.boards.iter().any(lacks_many) {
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
        let mut lines = None;
        self.with_remainders(
            columns,
            scratch,
            keep_going,
            |colours, [blacks, whites], keep_going| {
                if self.is_exact(colours) {
                    lines = Some(Lines::new(
                        colours,
                        [whites, blacks],
                        mix(self.seed),
                        for_lines,
                    ));
                }
                self.search_locally(0, colours, [blacks, whites], keep_going)
            },
        )?;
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

    fn is_exact(&self, colours: &[Remainder]) -> bool {
        self.kept_words()[0] > 0
            && colours
                .iter()
                .all(|rest| rest.vacancies.len() <= MAX_MISSING)
    }

    /// A later attempt of the local search.
    pub fn try_again(
        &self,
        attempt: u32,
        columns: &mut [u32],
        scratch: &mut [u64],
        keep_going: KeepGoing,
    ) -> ControlFlow<Outcome> {
        self.with_remainders(
            columns,
            scratch,
            keep_going,
            |colours, columns, keep_going| {
                self.search_locally(attempt, colours, columns, keep_going)
            },
        )
    }

    /// The local search, on black and then on white.
    fn search_locally(
        &self,
        attempt: u32,
        colours: &mut [Remainder],
        mut columns: [&mut [u32]; 2],
        keep_going: KeepGoing,
    ) -> ControlFlow<Outcome> {
        // Each attempt is longer than the last, unless it only holds up the exact search.
        let patience = if self.is_exact(colours) {
            1
        } else {
            u64::from(attempt) + 4
        };
        let mut seed = mix(self.seed) ^ u64::from(attempt);
        let mut complete = |rest: &mut Remainder| {
            seed = mix(seed);
            let [own, other] = &mut columns;
            let is_complete =
                local_search::complete(rest, own, other, (seed, patience), keep_going);
            columns.reverse();
            is_complete
        };
        if self.methods.local && colours.iter_mut().all(&mut complete) {
            Break(Outcome::Found)
        } else if keep_going() {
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

    /// Puts the given queens into `columns`, and those that they force. If some are still missing,
    /// it gives `work` what is left, and each colour's columns. With one colour, the second are empty.
    fn with_remainders(
        &self,
        columns: &mut [u32],
        scratch: &mut [u64],
        keep_going: KeepGoing,
        work: impl FnOnce(&mut [Remainder], [&mut [u32]; 2], KeepGoing) -> ControlFlow<Outcome>,
    ) -> ControlFlow<Outcome> {
        let [black, white] = &self.boards;
        let (blacks, whites) = columns.split_at_mut(black.size as usize);
        let (for_black, for_white) = scratch.split_at_mut(Remainder::words(black));
        let black = Remainder::new(black, blacks, for_black)?;
        let colours: &mut [Remainder] = match self.colours {
            1 => &mut [black],
            _ => &mut [black, Remainder::new(white, whites, for_white)?],
        };
        if shared_cell(blacks, whites).is_some() {
            return Break(Outcome::Impossible);
        }
        colours[0].force(blacks, whites, keep_going)?;
        if let [_, white] = colours {
            white.force(whites, blacks, keep_going)?;
        }
        if colours.iter().all(|rest| rest.vacancies.is_empty()) {
            return Break(Outcome::Found);
        }
        work(colours, [blacks, whites], keep_going)
    }

    /// Refuses `columns` unless it has an entry for each queen.
    pub fn fits(&self, columns: &[u32]) -> Result<(), Error> {
        match (self.answer_len(), columns.len()) {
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
