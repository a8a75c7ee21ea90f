//! The eight symmetries of a square, and sets of them.

use crate::search::{Packed, column_of, pack};

/// A rotation or reflection of the board.
///
/// ```
/// use queentab::{Placement, Symmetry};
///
/// // . Q . .      . . Q .
/// // . . . Q      Q . . .
/// // Q . . .      . . . Q
/// // . . Q .      . Q . .
/// let left = Placement::from_columns(&[1, 3, 0, 2])?;
/// let right = Placement::from_columns(&[2, 0, 3, 1])?;
/// assert_eq!(left.transformed(Symmetry::FlipLeftRight), right);
/// assert_eq!(left.transformed(Symmetry::Rotate90), left);
/// # Ok::<(), queentab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Leaves every cell where it is.
    Identity,
    /// A quarter turn clockwise.
    Rotate90,
    /// A half turn.
    Rotate180,
    /// A quarter turn anticlockwise.
    Rotate270,
    /// Swaps left and right.
    FlipLeftRight,
    /// Swaps top and bottom.
    FlipTopBottom,
    /// Reflects in the diagonal through the top left corner.
    Transpose,
    /// Reflects in the diagonal through the top right corner.
    AntiTranspose,
}

/// A symmetry as steps, taken in this order.
struct Steps {
    transpose: bool,
    flip_rows: bool,
    flip_columns: bool,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Symmetry; 8] = [
        Symmetry::Identity,
        Symmetry::Rotate90,
        Symmetry::Rotate180,
        Symmetry::Rotate270,
        Symmetry::FlipLeftRight,
        Symmetry::FlipTopBottom,
        Symmetry::Transpose,
        Symmetry::AntiTranspose,
    ];

    #[inline]
    const fn steps(self) -> Steps {
        use Symmetry::*;
        Steps {
            transpose: matches!(self, Rotate90 | Rotate270 | Transpose | AntiTranspose),
            flip_rows: matches!(self, Rotate180 | Rotate270 | FlipTopBottom | AntiTranspose),
            flip_columns: matches!(self, Rotate90 | Rotate180 | FlipLeftRight | AntiTranspose),
        }
    }

    /// Where a cell of a board of `size` goes.
    #[inline]
    pub(crate) const fn of_cell(self, size: usize, row: usize, column: usize) -> (usize, usize) {
        let steps = self.steps();
        let (row, column) = if steps.transpose {
            (column, row)
        } else {
            (row, column)
        };
        (
            if steps.flip_rows { size - 1 - row } else { row },
            if steps.flip_columns {
                size - 1 - column
            } else {
                column
            },
        )
    }

    /// Where a placement goes.
    #[inline]
    pub(crate) const fn of_placement(self, size: usize, placement: Packed) -> Packed {
        let upright = if self.steps().transpose {
            transposed(size, placement)
        } else {
            placement
        };
        self.flip(size, upright)
    }

    /// The steps after the transposition.
    #[inline]
    const fn flip(self, size: usize, mut placement: Packed) -> Packed {
        const LOW_NIBBLES: u64 = 0x0F0F_0F0F_0F0F_0F0F;
        const EACH_ROW: u64 = 0x1111_1111_1111_1111;
        if size == 0 {
            return placement;
        }
        let unused = 64 - 4 * size;
        if self.steps().flip_rows {
            let bytes = placement.swap_bytes();
            placement = ((bytes & LOW_NIBBLES) << 4 | (bytes >> 4) & LOW_NIBBLES) << unused;
        }
        if self.steps().flip_columns {
            placement = ((EACH_ROW * (size as u64 - 1)) << unused) - placement;
        }
        placement
    }
}

#[inline]
const fn transposed(size: usize, placement: Packed) -> Packed {
    let mut image = 0;
    let mut row = 0;
    while row < size {
        image |= pack(column_of(placement, row), row);
        row += 1;
    }
    image
}

/// The symmetries that keep something as it is. The identity is always one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group(u8);

impl Group {
    /// The identity alone.
    pub const TRIVIAL: Group = Group(1);

    /// The symmetries that pass `keeps`.
    pub fn of(keeps: impl Fn(Symmetry) -> bool) -> Group {
        let others = Symmetry::ALL[1..]
            .iter()
            .filter(|&&symmetry| keeps(symmetry));
        Group(others.fold(Group::TRIVIAL.0, |group, &symmetry| {
            group | 1 << symmetry as u8
        }))
    }

    pub(crate) fn order(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn contains(self, symmetry: Symmetry) -> bool {
        self.0 >> symmetry as u8 & 1 == 1
    }

    pub(crate) fn members(self) -> impl Iterator<Item = Symmetry> + Clone {
        Symmetry::ALL
            .into_iter()
            .filter(move |&symmetry| self.contains(symmetry))
    }

    /// The image of a placement under each member, the placement itself first.
    #[inline]
    pub(crate) fn images(
        self,
        size: usize,
        placement: Packed,
    ) -> impl Iterator<Item = Packed> + Clone {
        let turned = if self == Group::TRIVIAL {
            0
        } else {
            transposed(size, placement)
        };
        self.members().map(move |symmetry| {
            symmetry.flip(
                size,
                if symmetry.steps().transpose {
                    turned
                } else {
                    placement
                },
            )
        })
    }

    /// Whether a placement comes first in its class.
    pub fn leads(self, size: usize, placement: Packed) -> bool {
        self.images(size, placement).all(|image| placement <= image)
    }

    /// The number of placements in a placement's class.
    pub(crate) fn class_size(self, size: usize, placement: Packed) -> usize {
        self.order()
            / self
                .images(size, placement)
                .filter(|&image| image == placement)
                .count()
    }
}
