//! What the given queens leave of one colour's board.

use super::attacks::Attacks;
use super::board::WideBoard;
use super::outcome::{KeepGoing, Outcome};
use crate::model::mix;
use core::iter::zip;
use core::mem;
use core::ops::ControlFlow::{self, Break, Continue};

/// Stands for the column of a row that has no queen yet.
const NO_COLUMN: u32 = u32::MAX;

/// A cell as one word.
const fn word_of(row: u32, column: u32) -> u64 {
    (row as u64) << 32 | column as u64
}

pub const fn cell_of(word: u64) -> (u32, u32) {
    ((word >> 32) as u32, word as u32)
}

pub struct Remainder<'a> {
    /// The column of each row's queen, where that is certain.
    pub columns: &'a mut [u32],
    pub attacks: Attacks<'a>,
    /// The rows and the columns that lack a queen, paired off in any way. Each pair is one word.
    pub vacancies: &'a mut [u64],
    /// The blocked cells in a hash table that is at most half full, each as its word plus 1.
    blocked: &'a mut [u64],
    /// Whether so few cells are closed that every row and column must be at least half open. Then
    /// no queen is forced, and the search for such queens is skipped.
    pub is_roomy: bool,
}

impl<'a> Remainder<'a> {
    pub fn words(board: &WideBoard) -> usize {
        Attacks::words(board.size) + board.size as usize + Remainder::table_words(board)
    }

    fn table_words(board: &WideBoard) -> usize {
        2 * board.blocked.len() + 1
    }

    /// Black's and white's remainders. It writes the given queens into `columns`, and those that
    /// they force, and gives `Break` if that settles the board.
    pub fn of(
        [black, white]: &[WideBoard; 2],
        columns: &'a mut [u32],
        room: &'a mut [u64],
        keep_going: KeepGoing,
    ) -> ControlFlow<Outcome, [Self; 2]> {
        let (blacks, whites) = columns.split_at_mut(black.size as usize);
        let (for_black, for_white) = room.split_at_mut(Remainder::words(black));
        let mut black: Self = Remainder::new(black, blacks, for_black)?;
        let mut white: Self = Remainder::new(white, whites, for_white)?;
        if zip(&*black.columns, &*white.columns).any(|(a, b)| a == b && *a != NO_COLUMN) {
            return Break(Outcome::Impossible);
        }
        black.force(white.columns, keep_going)?;
        white.force(black.columns, keep_going)?;
        match black.vacancies.len() + white.vacancies.len() {
            0 => Break(Outcome::Found),
            _ => Continue([black, white]),
        }
    }

    /// There is no answer if a given queen is attacked, or on a blocked cell.
    fn new(
        board: &WideBoard,
        columns: &'a mut [u32],
        room: &'a mut [u64],
    ) -> ControlFlow<Outcome, Self> {
        let (bits, room) = room.split_at_mut(Attacks::words(board.size));
        let (blocked, vacancies) = room.split_at_mut(Remainder::table_words(board));
        blocked.fill(0);
        columns.fill(NO_COLUMN);
        let mut rest = Remainder {
            columns,
            attacks: Attacks::new(board.size, bits),
            vacancies: &mut [],
            blocked,
            is_roomy: false,
        };
        for &(row, column) in board.blocked {
            rest.blocked[rest.slot(row, column)] = word_of(row, column) + 1;
        }
        for &(row, column) in board.queens {
            match mem::replace(&mut rest.columns[row as usize], column) {
                same if same == column => {}
                NO_COLUMN if !rest.is_blocked(row, column) && rest.attacks.add(row, column) => {}
                _ => return Break(Outcome::Impossible),
            }
        }
        let rows = (0..board.size).filter(|&row| rest.columns[row as usize] == NO_COLUMN);
        let vacant = (0..board.size).filter(|&column| rest.attacks.is_vacant(column));
        let cells = vacancies.iter_mut().zip(rows.zip(vacant));
        let len = cells
            .map(|(word, (row, column))| *word = word_of(row, column))
            .count();
        rest.vacancies = &mut vacancies[..len];
        // A queen's diagonals cross a line twice at most, and the other colour stands on it once.
        rest.is_roomy = len / 2 > 2 * board.queens.len() + board.blocked.len() + 1;
        Continue(rest)
    }

    /// Whether a queen may go where a row and a column without one cross. The queens of the
    /// `other` colour take their cells too.
    #[inline(always)]
    pub fn is_open(&self, row: u32, column: u32, other: &[u32]) -> bool {
        !self.attacks.cross(row, column)
            && !self.is_blocked(row, column)
            && other.get(row as usize) != Some(&column)
    }

    #[inline]
    fn is_blocked(&self, row: u32, column: u32) -> bool {
        self.blocked.len() > 1 && self.blocked[self.slot(row, column)] != 0
    }

    /// Places each queen whose row or column has one open cell, until there is none left to place.
    fn force(&mut self, other: &[u32], keep_going: KeepGoing) -> ControlFlow<Outcome> {
        let (len, mut placed, mut before, mut probes) = (self.vacancies.len(), 0, None, 0);
        while !self.is_roomy && before.replace(placed) != Some(placed) {
            for line in 2 * placed..2 * len {
                if line < 2 * placed {
                    continue;
                }
                let mut cells = self.open_cells(line, placed, other);
                let [first, second] = [cells.next(), cells.next()];
                drop(cells);
                probes += second.map_or(len, |(missed, _)| missed + 1);
                match (first, second) {
                    (None, _) => return Break(Outcome::Impossible),
                    (Some((_, only)), None) => {
                        let (row, column) = self.place(only, placed);
                        (self.columns[row as usize], placed) = (column, placed + 1);
                    }
                    _ => {}
                }
                if probes > 1 << 14 {
                    if !keep_going() {
                        return Break(Outcome::Unknown);
                    }
                    probes = 0;
                }
            }
        }
        self.vacancies = &mut mem::take(&mut self.vacancies)[placed..];
        Continue(())
    }

    /// The open cells of a line, among the vacancies from `first` on. Line `2 * i` is the row of
    /// vacancy `i`, and line `2 * i + 1` is its column.
    ///
    /// Each item is how many cells were looked at before this one, and the cell as
    /// [`place`](Remainder::place) takes it.
    #[inline]
    pub fn open_cells(
        &self,
        line: usize,
        first: usize,
        other: &[u32],
    ) -> impl Iterator<Item = (usize, [usize; 2])> {
        let (own, len) = (line / 2, self.vacancies.len());
        // Each line starts at another vacancy, or all might have to cross the same attacked
        // stretch.
        let start = first + (len - 1 - own);
        let crossing = move |at: usize| if line & 1 == 0 { [own, at] } else { [at, own] };
        let cell = |at: usize| cell_of(self.vacancies[at]);
        let cells = (start..len).chain(first..start).map(crossing).enumerate();
        cells.filter(move |&(_, [row, column])| self.is_open(cell(row).0, cell(column).1, other))
    }

    /// Puts a queen where the row of one vacancy crosses the column of another, and moves that
    /// cell `to` another place in the list.
    #[inline]
    pub fn place(&mut self, [row, column]: [usize; 2], to: usize) -> (u32, u32) {
        self.trade_columns(row, column);
        self.vacancies.swap(row, to);
        let (row, column) = cell_of(self.vacancies[to]);
        self.attacks.toggle_diagonals(row, column);
        (row, column)
    }

    /// Puts a queen on an open cell for good, unless its row or column has one by now.
    pub fn give(&mut self, row: u32, column: u32) {
        let cells = || self.vacancies.iter().copied().map(cell_of);
        if let Some(of_row) = cells().position(|cell| cell.0 == row)
            && let Some(of_column) = cells().position(|cell| cell.1 == column)
        {
            self.columns[row as usize] = self.place([of_row, of_column], 0).1;
            self.vacancies = &mut mem::take(&mut self.vacancies)[1..];
        }
    }

    #[inline]
    pub fn trade_columns(&mut self, first: usize, second: usize) {
        let [one, other] = [first, second].map(|at| cell_of(self.vacancies[at]));
        self.vacancies[first] = word_of(one.0, other.1);
        self.vacancies[second] = word_of(other.0, one.1);
    }

    /// The slot that holds a cell, or else the empty one where it would go.
    #[inline]
    fn slot(&self, row: u32, column: u32) -> usize {
        let word = word_of(row, column);
        let mut slot = below(mix(word), self.blocked.len());
        while ![0, word + 1].contains(&self.blocked[slot]) {
            slot = slot.checked_sub(1).unwrap_or(self.blocked.len() - 1);
        }
        slot
    }
}

/// Turns a random word into a number below `len`.
#[inline]
pub fn below(random: u64, len: usize) -> usize {
    ((u128::from(random) * len as u128) >> 64) as usize
}
