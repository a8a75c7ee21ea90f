//! Counts a block of boards past 8×8 at once, by bit slicing.
//!
//! The boards are transposed, so that each cell is one vector with a bit for each board:
//!
//! ```text
//! for each placement:
//!     fits = the AND of the vectors of its cells    // the boards of which it is a solution
//!     add fits to the tally                         // a counter for each board, in full adders
//! ```

mod block;
mod solutions;
mod tally;

pub use block::{Block, Blocks, Cells, Counting, MOST_BOARDS, PENDING, Room};
pub use solutions::Solutions;
pub use tally::Tally;
