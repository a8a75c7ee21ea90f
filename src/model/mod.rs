//! What every layer speaks of: sets of cells, placements, symmetries, errors and seeded randomness.
//! Only these files know the bit layouts.

mod cell_set;
mod error;
mod heat_map;
mod packed;
mod placement;
mod random;
mod symbol;
mod symmetry;

pub use cell_set::{CellSet, Columns, MAX_MASKED, MAX_SIZE, each, first_column};
pub use error::Error;
pub(crate) use error::lent;
pub use heat_map::CellCounts;
pub use packed::Packed;
pub use placement::Placement;
pub use random::{Dice, Shuffle, mix};
pub use symbol::{Cell, Colour, lines};
pub(crate) use symmetry::Symmetries;
pub use symmetry::Symmetry;
