//! The eight symmetries of a square, and sets of them.

use super::{CellSet, Packed};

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

/// Every symmetry is some of these three reflections, made in this order.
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

    /// The one that undoes this one.
    pub(crate) const fn reversed(self) -> Symmetry {
        match self {
            Symmetry::Rotate90 => Symmetry::Rotate270,
            Symmetry::Rotate270 => Symmetry::Rotate90,
            other => other,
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

    /// Where a set of cells goes.
    pub(crate) fn of_cells(self, cells: CellSet) -> CellSet {
        let (steps, mut image) = (self.steps(), cells);
        if steps.transpose {
            image = image.transposed();
        }
        if steps.flip_rows {
            image = image.upside_down();
        }
        if steps.flip_columns {
            image = image.mirrored();
        }
        image
    }

    /// Where a placement goes.
    #[inline]
    pub(crate) const fn of_placement(self, size: usize, placement: Packed) -> Packed {
        let upright = if self.steps().transpose {
            placement.transposed(size)
        } else {
            placement
        };
        self.flip(size, upright)
    }

    /// The steps after the transposition.
    #[inline]
    const fn flip(self, size: usize, mut placement: Packed) -> Packed {
        if self.steps().flip_rows {
            placement = placement.upside_down(size);
        }
        if self.steps().flip_columns {
            placement = placement.mirrored(size);
        }
        placement
    }
}

/// A set of symmetries that holds the identity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetries(u8);

impl Symmetries {
    /// The identity alone.
    pub const IDENTITY: Symmetries = Symmetries(1);
    /// All eight.
    pub const ALL: Symmetries = Symmetries(u8::MAX);

    /// The identity, and the other members that pass `test`.
    pub fn filter(self, mut test: impl FnMut(Symmetry) -> bool) -> Symmetries {
        let others = self.iter().skip(1).filter(|&symmetry| test(symmetry));
        Symmetries(others.fold(1, |set, symmetry| set | 1 << symmetry as u8))
    }

    /// Of the members for which `image` gives the same value, keeps only the first.
    pub fn without_repeats<T: PartialEq>(self, image: impl Fn(Symmetry) -> T) -> Symmetries {
        let images: [T; 8] = Symmetry::ALL.map(image);
        self.filter(|symmetry| {
            let mut earlier = self.iter().take_while(|&other| other != symmetry);
            earlier.all(|other| images[other as usize] != images[symmetry as usize])
        })
    }

    /// The members that send `cells` to themselves.
    pub fn keeping(self, cells: &CellSet) -> Symmetries {
        let turned = cells.transposed();
        // Compare the top rows first, which is quick and rules out most symmetries.
        self.filter(|symmetry| {
            let (steps, last) = (symmetry.steps(), cells.size().saturating_sub(1));
            let upright = if steps.transpose { &turned } else { cells };
            let top = upright.row(if steps.flip_rows { last } else { 0 });
            let mirrored = top.reverse_bits() >> (15 - last);
            cells.row(0) == if steps.flip_columns { mirrored } else { top }
                && symmetry.of_cells(*cells) == *cells
        })
    }

    /// `cells` without any image of one cell.
    pub fn without_images(self, cells: CellSet, row: usize, column: usize) -> CellSet {
        let images = self
            .iter()
            .map(|symmetry| symmetry.of_cell(cells.size(), row, column));
        images.fold(cells, |cells, (row, column)| cells.without(row, column))
    }

    /// How many there are.
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether `symmetry` is one of them.
    pub fn contains(self, symmetry: Symmetry) -> bool {
        self.0 >> symmetry as u8 & 1 == 1
    }

    /// The identity first.
    pub fn iter(self) -> impl Iterator<Item = Symmetry> + Clone {
        Symmetry::ALL
            .into_iter()
            .filter(move |&symmetry| self.contains(symmetry))
    }

    /// Visits the image of a placement under each member, the placement itself first.
    #[inline]
    pub fn for_each_image(self, size: usize, placement: Packed, mut visit: impl FnMut(Packed)) {
        if self == Symmetries::IDENTITY {
            return visit(placement);
        }
        let turned = placement.transposed(size);
        for symmetry in Symmetry::ALL {
            if self.contains(symmetry) {
                let transpose = symmetry.steps().transpose;
                visit(symmetry.flip(size, if transpose { turned } else { placement }));
            }
        }
    }

    /// Whether a placement is the least of its images, and so the one that stands for its class.
    #[inline]
    pub fn is_first_in_class(self, size: usize, placement: Packed) -> bool {
        let mut is_least = true;
        self.for_each_image(size, placement, |image| is_least &= placement <= image);
        is_least
    }

    /// The number of placements in a placement's class.
    #[inline]
    pub fn class_size(self, size: usize, placement: Packed) -> usize {
        let mut keeping: usize = 0;
        self.for_each_image(size, placement, |image| {
            keeping += usize::from(image == placement)
        });
        self.count() >> keeping.trailing_zeros()
    }
}
