//! The one search that every table comes from.
//!
//! `build.rs` compiles this file too, and `table!` runs it in the compiler, so it stands alone
//! and is all `const`.

/// The largest board: a row fits a `u16`, and a column number a nibble.
pub const MAX_SIZE: usize = 16;

/// A set of cells, with bit `c` of entry `r` for row `r`, column `c`.
pub type Rows = [u16; MAX_SIZE];

/// A placement in one word: a nibble for each row's column, and zeros past the last row.
///
/// Row 0 is the top nibble, so numeric order is lexicographic order. The queens in columns
/// 1, 3, 0, 2 are `0x1302_0000_0000_0000`.
pub type Packed = u64;

/// The part of a [`Packed`] that puts the queen of `row` in `column`.
#[inline]
pub const fn pack(row: usize, column: usize) -> Packed {
    (column as u64) << (60 - 4 * row)
}

/// The column of the queen in `row`.
#[inline]
pub const fn column_of(placement: Packed, row: usize) -> usize {
    (placement >> (60 - 4 * row)) as usize & 15
}

/// Every cell of a board.
pub const fn all_cells(size: usize) -> Rows {
    let mut cells = [0; MAX_SIZE];
    let mut row = 0;
    while row < size && row < MAX_SIZE {
        cells[row] = ((1_u32 << size) - 1) as u16;
        row += 1;
    }
    cells
}

/// A depth-first search that yields the placements on the free cells in lexicographic order.
#[derive(Clone, Debug)]
pub struct Search {
    size: usize,
    free: Rows,
    row: usize,
    frames: [Frame; MAX_SIZE],
}

/// One row of the search: its queen, the cells still to try, and the attacks from above.
#[derive(Clone, Copy, Debug)]
struct Frame {
    queen: u16,
    untried: u16,
    columns: u16,
    rightward: u16,
    leftward: u16,
}

impl Search {
    pub const fn new(size: usize, free: Rows) -> Search {
        // The empty board takes one step too, which yields its empty placement.
        let untried = if size == 0 { 1 } else { free[0] };
        let top = Frame {
            queen: 0,
            untried,
            columns: 0,
            rightward: 0,
            leftward: 0,
        };
        Search {
            size,
            free,
            row: 0,
            frames: [top; MAX_SIZE],
        }
    }

    /// The loop calls nothing, since calls are what makes const evaluation slow. `MAX_SIZE`
    /// appears only to show the compiler that no index can panic.
    pub const fn next_placement(&mut self) -> Option<Packed> {
        loop {
            let frame = &mut self.frames[self.row % MAX_SIZE];
            if frame.untried == 0 {
                if self.row == 0 {
                    return None;
                }
                self.row -= 1;
                continue;
            }
            let queen = frame.untried & !(frame.untried - 1);
            frame.untried ^= queen;
            frame.queen = queen;
            let below = self.row + 1;
            if below >= self.size || below >= MAX_SIZE {
                return Some(self.placement());
            }
            let columns = frame.columns | queen;
            let rightward = (frame.rightward | queen) << 1;
            let leftward = (frame.leftward | queen) >> 1;
            let untried = self.free[below] & !(columns | rightward | leftward);
            if untried != 0 {
                self.frames[below] = Frame {
                    queen: 0,
                    untried,
                    columns,
                    rightward,
                    leftward,
                };
                self.row = below;
            }
        }
    }

    const fn placement(&self) -> Packed {
        let mut placement = 0;
        let mut row = 0;
        while row < self.size && row < MAX_SIZE {
            placement |= pack(row, self.frames[row].queen.trailing_zeros() as usize);
            row += 1;
        }
        placement
    }
}
