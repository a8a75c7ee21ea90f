//! A board as numbered lines, each of which can hold one queen.
//!
//! The rows that lack a queen come first, then as many columns. These *main* lines must get one.
//! After them come the diagonals that have two open cells or more and, with two colours, the cells
//! that are open to both. A partial board is then just the set of the lines that are taken.

use crate::wide::remainder::{Remainder, cell_of};
use core::iter::{self, zip};

/// The most queens that a colour may lack: the cells of a line fit a word.
pub const MAX_MISSING: usize = 64;
/// The most rows and columns of both colours.
pub const MAX_MAIN: usize = 4 * MAX_MISSING;

/// The most lines of all kinds.
pub const MAX_LINES: usize = MAX_MAIN + 3 * MAX_MISSING * MAX_MISSING;

/// The bits of a word that are set.
#[inline(always)]
pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let first = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

/// A cell of a main line, as its other lines: the one that crosses it, both diagonals, and the
/// cell itself. Its row stands in for any of these that it has to itself.
#[inline(always)]
pub fn others(cell: u64) -> [usize; 4] {
    [0, 16, 32, 48].map(|shift| usize::from((cell >> shift) as u16))
}

#[derive(Clone, Debug)]
pub struct Lines<'a> {
    /// How many rows there are of both colours, and of the first.
    pub rows: usize,
    first_rows: usize,
    pub has_two_colours: bool,
    /// How many lines there are of all kinds.
    pub len: usize,
    /// The row or column of the board that each main line is.
    places: [u32; MAX_MAIN],
    starts: [u16; MAX_MAIN + 1],
    cells: &'a [u64],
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
    pub fn new(colours: &[Remainder], rivals: [&[u32]; 2], room: &'a mut [u64]) -> Lines<'a> {
        let vacancies = colours
            .iter()
            .flat_map(|rest| rest.vacancies.iter().copied());
        let (rows, first_rows) = (vacancies.clone().count(), colours[0].vacancies.len());
        let (mut places, mut starts) = ([0; MAX_MAIN], [0; MAX_MAIN + 1]);
        for (line, word) in vacancies.enumerate() {
            (places[line], places[rows + line]) = cell_of(word);
        }
        let colour_of = |row: usize| usize::from(row >= first_rows);

        let (cells, spare) = room.split_at_mut(room.len() / 2);
        let mut count = 0;
        for row in 0..rows {
            let (colour, first) = (colour_of(row), rows + colour_of(row) * first_rows);
            for column in first..first + colours[colour].vacancies.len() {
                if colours[colour].is_open(places[row], places[column], rivals[colour]) {
                    cells[count] = column as u64 | row as u64 * 0x0001_0001_0001_0000;
                    count += 1;
                }
            }
            starts[row + 1] = count as u16;
        }

        // Sorting the cells by a key brings those of one line together.
        let (cells, keys, mut len) = (&mut cells[..count], &mut spare[..count], 2 * rows);
        let row_of = |at: usize| starts[1..rows].partition_point(|&end| usize::from(end) <= at);
        for kind in 1..=1 + colours.len() {
            for (at, (key, &cell)) in zip(&mut *keys, &*cells).enumerate() {
                let row = others(cell)[kind];
                let colour = (colour_of(row) as u64) << 32;
                let [row, column] = [row, others(cell)[0]].map(|line| u64::from(places[line]));
                let line = [
                    (1 << 24) + row - column + colour,
                    row + column + colour,
                    row << 24 | column,
                ];
                *key = line[kind - 1] << 16 | at as u64;
            }
            keys.sort_unstable();
            for line in keys
                .chunk_by(|a, b| a >> 16 == b >> 16)
                .filter(|line| line.len() > 1)
            {
                for cell in line.iter().map(|&key| usize::from(key as u16)) {
                    cells[cell] ^= ((others(cells[cell])[kind] ^ len) as u64) << (16 * kind);
                }
                len += 1;
            }
        }

        for (at, (key, &cell)) in zip(&mut *keys, &*cells).enumerate() {
            *key = (others(cell)[0] as u64) << 32 | (row_of(at) as u64) << 16 | at as u64;
        }
        keys.sort_unstable();
        for column in rows..2 * rows {
            starts[column + 1] =
                (count + keys.partition_point(|key| key >> 32 <= column as u64)) as u16;
        }
        for key in keys {
            *key = cells[usize::from(*key as u16)] >> 16 << 16 | *key >> 16 & 0xFFFF;
        }
        let half = room.len() / 2;
        room.copy_within(half..half + count, count);
        let has_two_colours = colours.len() == 2;
        Lines {
            rows,
            first_rows,
            has_two_colours,
            len,
            places,
            starts,
            cells: room,
        }
    }

    /// The cells of a main line.
    #[inline(always)]
    pub fn cells(&self, line: usize) -> &'a [u64] {
        &self.cells[self.starts[line].into()..self.starts[line + 1].into()]
    }

    /// The same as a set, with a bit for each.
    #[inline(always)]
    pub fn all_cells(&self, line: usize) -> u64 {
        !u64::MAX.unbounded_shl(self.cells(line).len() as u32)
    }

    /// A main line that is not `taken` and has one candidate, and that cell.
    pub fn forced(&self, taken: &[u64]) -> Option<(usize, u64)> {
        let is_open = |line: &usize| taken[line / 64] >> (line % 64) & 1 == 0;
        (0..2 * self.rows).filter(is_open).find_map(|line| {
            let cells = self.cells(line).iter();
            let mut candidates = cells.filter(|&&cell| others(cell).iter().all(is_open));
            Some((line, *candidates.next()?)).filter(|_| candidates.next().is_none())
        })
    }

    /// Writes the queen where two main lines cross to `columns`, which has each colour's in turn.
    pub fn record(&self, [row, column]: [usize; 2], columns: &mut [u32]) {
        let start = usize::from(row >= self.first_rows) * columns.len() / 2;
        columns[start + self.places[row] as usize] = self.places[column];
    }
}
