//! The plain search, which fills the built-in tables and those of `table!`.
//!
//! `build.rs` compiles this file too, and `table!` runs it in the compiler, so it is all `const`.

use crate::model::{CellSet, Columns, MAX_SIZE, Packed};

/// A depth-first search that yields the placements on the free cells in lexicographic order.
#[derive(Clone, Debug)]
pub struct Search {
    size: usize,
    free: [Columns; MAX_SIZE],
    row: usize,
    frames: [Frame; MAX_SIZE],
}

/// One row of the search: its queen, the cells still to try, and the attacks from above.
#[derive(Clone, Copy, Debug)]
struct Frame {
    queen: Columns,
    untried: Columns,
    columns: Columns,
    rightward: Columns,
    leftward: Columns,
}

impl Search {
    pub const fn new(free: &CellSet) -> Search {
        let (size, free) = (free.size(), *free.rows());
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

    pub const fn next_placement(&mut self) -> Option<Packed> {
        self.next_within::<false>(0)
    }

    /// If `IS_BOUNDED`, this also gives `None` after that many `steps`.
    ///
    /// The loop calls nothing, since calls are what makes const evaluation slow. `MAX_SIZE`
    /// appears only to show the compiler that no index can panic.
    pub const fn next_within<const IS_BOUNDED: bool>(&mut self, mut steps: u32) -> Option<Packed> {
        loop {
            if IS_BOUNDED {
                if steps == 0 {
                    return None;
                }
                steps -= 1;
            }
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
        let mut placement = Packed::EMPTY;
        let mut row = 0;
        while row < self.size && row < MAX_SIZE {
            placement = placement.with(row, self.frames[row].queen.trailing_zeros() as usize);
            row += 1;
        }
        placement
    }
}
