//! A board as numbered lines, each of which can hold one queen.
//!
//! The rows that lack a queen come first, then as many columns. These *main* lines must get one.
//! After them come the diagonals that have two open cells or more and, with two colours, the
//! squares that are open to both. A partial board is then just the set of the lines that are taken.

use crate::wide::remainder::{Remainder, cell_of};
use core::iter::zip;

/// The most queens that a colour may lack.
pub const MAX_MISSING: usize = 128;
/// The most rows and columns of both colours.
pub const MAX_MAIN: usize = 4 * MAX_MISSING;
/// The most lines of all kinds.
pub const MAX_LINES: usize = MAX_MAIN + 3 * MAX_MISSING * MAX_MISSING;

/// A cell of a main line, as the numbers of the other lines through it. A diagonal or a square that
/// no other cell shares has no number, and its field repeats the main line's.
///
/// ```text
/// bits  0..9            9..16                    16..32             32..48            48..64
///       crossing line   index in the main line   falling diagonal   rising diagonal   square
/// ```
#[derive(Clone, Copy)]
pub struct Crossing(pub u64);

impl Crossing {
    #[inline(always)]
    pub fn others(self) -> [usize; 4] {
        let field = |shift: u32| usize::from((self.0 >> shift) as u16);
        [field(0) % MAX_MAIN, field(16), field(32), field(48)]
    }

    #[inline(always)]
    pub fn lines(self, main: usize) -> [usize; 5] {
        let [crossing, falling, rising, square] = self.others();
        [main, crossing, falling, rising, square]
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0 as u16) / MAX_MAIN
    }

    #[inline(always)]
    pub fn row_and_column(self, main: usize) -> (usize, usize) {
        (main.min(self.others()[0]), main.max(self.others()[0]))
    }
}

#[derive(Clone, Debug)]
pub struct Lines<'a> {
    /// How many rows there are of both colours.
    pub rows: usize,
    /// How many lines there are of all kinds.
    pub len: usize,
    pub is_pair: bool,
    black_rows: usize,
    /// The row or column of the board that each main line is.
    places: [u32; MAX_MAIN],
    /// The [`Crossing`]s of all main lines, end to end. `starts` says where each line's begin.
    pub all_cells: &'a [u64],
    starts: [u32; MAX_MAIN + 1],
}

impl<'a> Lines<'a> {
    /// `room` needs four words for each cell. The index in each [`Crossing`] stays 0 until
    /// [`sorted`](Lines::sorted) fills it in.
    pub fn new(colours: &[Remainder; 2], room: &'a mut [u64]) -> Lines<'a> {
        let vacancies = colours.iter().flat_map(|rest| &*rest.vacancies);
        let rows: usize = vacancies.clone().count();
        let mut lines = Lines {
            rows,
            len: 2 * rows,
            is_pair: !colours[1].columns.is_empty(),
            black_rows: colours[0].vacancies.len(),
            places: [0; MAX_MAIN],
            all_cells: &[],
            starts: [0; MAX_MAIN + 1],
        };
        for (row, &word) in vacancies.enumerate() {
            (lines.places[row], lines.places[rows + row]) = cell_of(word);
        }
        // The open cells of a main line, each with a name for its diagonals and for its square.
        let (places, black_rows) = (lines.places, lines.black_rows);
        let open_cells = |main: usize| {
            let colour = usize::from(main % rows >= black_rows);
            let first: usize = usize::from(main < rows) * rows + colour * black_rows;
            (first..first + colours[colour].vacancies.len()).filter_map(move |crossing| {
                let [row, column] = [main.min(crossing), main.max(crossing)].map(|at| places[at]);
                let name = |kind: usize, place: u64| (kind as u64) << 56 | place;
                let names: [u64; 3] = [
                    name(colour, row.wrapping_sub(column).into()),
                    name(2 + colour, (row + column).into()),
                    name(4, u64::from(row) << 28 | u64::from(column)),
                ];
                let is_open: bool =
                    colours[colour].is_open(row, column, colours[1 - colour].columns);
                is_open.then_some((crossing, names))
            })
        };
        let names = (0..rows)
            .flat_map(open_cells)
            .flat_map(|(_, names)| names.into_iter().take(2 + usize::from(lines.is_pair)));
        let shared: usize = keep_repeated(names, room);
        let (names, cells) = room.split_at_mut(shared);
        let mut count: usize = 0;
        for main in 0..2 * rows {
            for (crossing, own) in open_cells(main) {
                let number =
                    |name: u64| names.binary_search(&name).map_or(main, |at| 2 * rows + at);
                let [falling, rising, square] = own.map(|name| number(name) as u64);
                cells[count] = crossing as u64 | falling << 16 | rising << 32 | square << 48;
                count += 1;
            }
            lines.starts[main + 1] = count as u32;
        }
        (lines.len, lines.all_cells) = (2 * rows + shared, &cells[..count]);
        lines
    }

    /// A copy in `room`, with the cells of each main line in the order of a `key`.
    pub fn sorted<'b>(&self, key: impl Fn(usize, u64) -> i64, room: &'b mut [u64]) -> Lines<'b> {
        for main in 0..2 * self.rows {
            let (cells, mut keys) = (self.cells(main), [(0, 0); MAX_MISSING]);
            zip(&mut keys, cells).for_each(|(pair, &cell)| *pair = (key(main, cell), cell));
            keys[..cells.len()].sort_unstable();
            for (index, (_, cell)) in keys[..cells.len()].iter().enumerate() {
                room[self.start(main) + index] = cell | (index * MAX_MAIN) as u64;
            }
        }
        let all_cells: &[u64] = &room[..self.all_cells.len()];
        Lines { all_cells, ..*self }
    }

    /// The colour of a cell of a main line, and its row and column on the board.
    pub fn place(&self, main: usize, cell: Crossing) -> (usize, u32, u32) {
        let (row, column) = cell.row_and_column(main);
        let colour = usize::from(row >= self.black_rows);
        (colour, self.places[row], self.places[column])
    }

    /// The [`Crossing`]s of a main line.
    #[inline(always)]
    pub fn cells(&self, main: usize) -> &'a [u64] {
        &self.all_cells[self.start(main)..self.start(main + 1)]
    }

    #[inline(always)]
    pub fn start(&self, main: usize) -> usize {
        self.starts[main] as usize
    }
}

/// Writes the names that come more than once to the start of `room`, in order, and counts them.
fn keep_repeated(names: impl Iterator<Item = u64>, room: &mut [u64]) -> usize {
    let len: usize = zip(&mut *room, names)
        .map(|(word, name)| *word = name)
        .count();
    room[..len].sort_unstable();
    let mut kept: usize = 0;
    for at in 1..len {
        if room[at] == room[at - 1] && room[..kept].last() != Some(&room[at]) {
            room[kept] = room[at];
            kept += 1;
        }
    }
    kept
}
