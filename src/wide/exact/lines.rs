//! A board as numbered lines, each of which can hold one queen.
//!
//! The rows that lack a queen come first, then as many columns. These *main* lines must get one.
//! After them come the diagonals that have two open cells or more and, with two colours, the squares
//! that are open to both. A partial board is then just the set of the lines that are taken.

use crate::model::mix;
use crate::wide::remainder::{Remainder, cell_of};
use core::iter;

/// The most queens that a colour may lack: the cells of a line fit a word.
pub const MAX_MISSING: usize = 64;
/// The most rows and columns of both colours.
pub const MAX_MAIN: usize = 4 * MAX_MISSING;
/// The most lines of all kinds.
pub const MAX_LINES: usize = MAX_MAIN + 3 * MAX_MISSING * MAX_MISSING;

/// A cell of a main line, as the numbers of all its lines. Its row stands in for any of the last
/// three that it has to itself.
///
/// ```text
/// bits  0..8       8..16       16..32             32..48            48..64
///       crossing   main line   falling diagonal   rising diagonal   square
/// ```
#[derive(Clone, Copy)]
pub struct Crossing(pub u64);

impl Crossing {
    fn new(row: usize, column: usize) -> Crossing {
        Crossing(row as u64 * 0x0001_0001_0001_0100 + column as u64)
    }

    /// The same cell, of the line that crosses.
    fn turned(self) -> Crossing {
        Crossing((self.0 & !0xFFFF) | u64::from((self.0 as u16).swap_bytes()))
    }

    #[inline(always)]
    pub fn main(self) -> usize {
        usize::from((self.0 >> 8) as u8)
    }

    /// All lines but the main one.
    #[inline(always)]
    pub fn others(self) -> [usize; 4] {
        let field = |shift: u32| usize::from((self.0 >> shift) as u16);
        [field(0) & 255, field(16), field(32), field(48)]
    }

    #[inline(always)]
    pub fn lines(self) -> impl Iterator<Item = usize> {
        self.others().into_iter().chain([self.main()])
    }

    #[inline(always)]
    pub fn row_and_column(self) -> (usize, usize) {
        let (main, crossing) = (self.main(), self.others()[0]);
        (main.min(crossing), main.max(crossing))
    }
}

#[derive(Clone, Debug)]
pub struct Lines<'a> {
    /// How many rows there are of both colours.
    pub rows: usize,
    /// How many lines there are of all kinds.
    pub len: usize,
    pub has_two_colours: bool,
    black_rows: usize,
    /// The row or column of the board that each main line is.
    places: [u32; MAX_MAIN],
    /// Each main line's [`Crossing`]s, divided by `starts`.
    cells: &'a [u64],
    starts: [u16; MAX_MAIN + 1],
}

impl<'a> Lines<'a> {
    /// The most lines of a board of `size`, where each colour lacks at most that many queens.
    pub fn most(size: usize, missing: usize, colours: usize) -> usize {
        let cells = missing * missing;
        colours * (2 * missing + cells.min(4 * size)) + (colours - 1) * cells
    }

    /// The words that they take: each cell stands in its row and in its column.
    pub fn words(missing: usize, colours: usize) -> usize {
        2 * colours * missing * missing
    }

    /// `rivals` has, for each colour, the other one's given queens as columns.
    pub fn new(colours: &[Remainder], rivals: [&[u32]; 2], seed: u64, room: &'a mut [u64]) -> Self {
        let vacancies = colours
            .iter()
            .flat_map(|rest| rest.vacancies.iter().copied());
        let rows = vacancies.clone().count();
        let mut lines = Lines {
            rows,
            len: 2 * rows,
            has_two_colours: colours.len() == 2,
            black_rows: colours[0].vacancies.len(),
            places: [0; MAX_MAIN],
            cells: &[],
            starts: [0; MAX_MAIN + 1],
        };
        for (row, word) in vacancies.enumerate() {
            (lines.places[row], lines.places[rows + row]) = cell_of(word);
        }
        let mut count = 0;
        for (row, column) in (0..rows * rows).map(|at| (at / rows, rows + at % rows)) {
            let colour = lines.colour(row);
            if colour == lines.colour(column - rows)
                && colours[colour].is_open(lines.places[row], lines.places[column], rivals[colour])
            {
                room[count] = Crossing::new(row, column).0;
                count += 1;
            }
        }
        let cells = &mut room[..2 * count];
        let (of_rows, of_columns) = cells.split_at_mut(count);
        for kind in 1..=1 + colours.len() {
            lines.number(kind, of_rows);
        }
        for (turned, &cell) in of_columns.iter_mut().zip(&*of_rows) {
            *turned = Crossing(cell).turned().0;
        }
        // From left to right, the queens of a loose board would crowd into a corner, and get stuck.
        cells.sort_unstable_by_key(|&cell| (Crossing(cell).main(), mix(seed ^ (cell & 0xFFFF))));
        for (line, start) in lines.starts.iter_mut().enumerate() {
            *start = cells.partition_point(|&cell| Crossing(cell).main() < line) as u16;
        }
        Lines { cells, ..lines }
    }

    /// Numbers the lines that several cells share, of the kind at that place in [`Crossing::others`].
    fn number(&mut self, kind: usize, cells: &mut [u64]) {
        let line_of = |&cell: &u64| {
            let (colour, row, column) = self.place(Crossing(cell));
            match kind {
                1 => (colour as u32, row.wrapping_sub(column)),
                2 => (colour as u32, row + column),
                _ => (row, column),
            }
        };
        cells.sort_unstable_by_key(line_of);
        let lines = cells.chunk_by_mut(|one, other| line_of(one) == line_of(other));
        let mut len = self.len;
        for line in lines.filter(|line| line.len() > 1) {
            for cell in line {
                *cell = *cell & !(0xFFFF << (16 * kind)) | (len as u64) << (16 * kind);
            }
            len += 1;
        }
        self.len = len;
    }

    fn colour(&self, row: usize) -> usize {
        usize::from(row >= self.black_rows)
    }

    /// A cell's colour, and its row and column on the board.
    pub fn place(&self, cell: Crossing) -> (usize, u32, u32) {
        let (row, column) = cell.row_and_column();
        (self.colour(row), self.places[row], self.places[column])
    }

    /// The [`Crossing`]s of a main line.
    #[inline(always)]
    pub fn cells(&self, line: usize) -> &'a [u64] {
        &self.cells[self.starts[line].into()..self.starts[line + 1].into()]
    }

    /// The same as a set, with a bit for each.
    #[inline(always)]
    pub fn all_cells(&self, line: usize) -> u64 {
        !u64::MAX.unbounded_shl(self.cells(line).len() as u32)
    }

    /// The only candidate of some main line, where these lines are `taken`.
    pub fn forced(&self, taken: &[u64]) -> Option<Crossing> {
        let is_open = |line: usize| taken[line / 64] >> (line % 64) & 1 == 0;
        (0..2 * self.rows)
            .filter(|&line| is_open(line))
            .find_map(|line| {
                let cells = self.cells(line).iter().copied().map(Crossing);
                let mut candidates = cells.filter(|cell| cell.lines().all(is_open));
                candidates.next().filter(|_| candidates.next().is_none())
            })
    }
}

/// The bits of a word that are set.
#[inline(always)]
pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let first = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}
