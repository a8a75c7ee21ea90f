//! One solution: a queen in every row, none attacking another.

use super::{CellSet, Error, MAX_MASKED, MAX_SIZE, Packed, Symmetry, lines};
use core::fmt::{self, Debug};
use core::str::FromStr;

/// `n` queens on an `n`×`n` board, none attacking another, for `n` up to 16.
///
/// Calls count rows and columns from 0. As text, a placement is the column of each row, counted
/// from 1 as the command does. Placements of one size compare in lexicographic order of their
/// columns.
///
/// ```
/// use queentab::Placement;
///
/// // . Q . .
/// // . . . Q
/// // Q . . .
/// // . . Q .
/// let placement = Placement::from_columns(&[1, 3, 0, 2])?;
/// assert_eq!(placement.column(1), Some(3));
/// assert_eq!(placement.to_string(), "2 4 1 3");
/// assert_eq!("2 4 1 3".parse(), Ok(placement));
/// # Ok::<(), queentab::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    size: u8,
    packed: Packed,
}

impl Placement {
    /// The placement with the queen of each row in the given column, counted from 0.
    ///
    /// # Errors
    ///
    /// If there are more than 16 rows, a column is off the board, or two queens attack each other.
    pub const fn from_columns(columns: &[usize]) -> Result<Placement, Error> {
        let size = columns.len();
        if size > MAX_SIZE {
            return Err(Error::too_large(size, MAX_SIZE));
        }
        let (mut row, mut packed) = (0, Packed::EMPTY);
        while row < size {
            let column = columns[row];
            if column >= size {
                return Err(Error::OffBoard { row, column, size });
            }
            let mut other_row = 0;
            while other_row < row {
                let apart = column.abs_diff(columns[other_row]);
                if apart == 0 || apart == row - other_row {
                    return Err(Error::Attack { row, other_row });
                }
                other_row += 1;
            }
            packed = packed.with(row, column);
            row += 1;
        }
        Ok(Placement::from_packed(size, packed))
    }

    #[inline]
    pub(crate) const fn from_packed(size: usize, packed: Packed) -> Placement {
        Placement {
            size: size as u8,
            packed,
        }
    }

    #[inline]
    pub(crate) const fn packed(self) -> Packed {
        self.packed
    }

    #[inline]
    pub(crate) fn cells(self) -> CellSet {
        self.packed.cells(self.size())
    }

    /// The number of queens, rows and columns.
    #[inline]
    #[must_use]
    pub const fn size(&self) -> usize {
        self.size as usize
    }

    /// The column of the queen in `row`, both from 0, or `None` if there is no such row.
    #[inline]
    #[must_use]
    pub const fn column(&self, row: usize) -> Option<usize> {
        if row < self.size() {
            Some(self.packed.column(row))
        } else {
            None
        }
    }

    /// The column of each row's queen, counted from 0, from the top row down.
    #[inline]
    pub fn columns(
        &self,
    ) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone + Debug + use<> {
        let packed = self.packed;
        (0..self.size()).map(move |row| packed.column(row))
    }

    /// The cells of the queens, in the layout of [`masks`](crate::masks()), or `None` past 8×8.
    #[must_use]
    pub const fn mask(&self) -> Option<u64> {
        if self.size() > MAX_MASKED {
            return None;
        }
        Some(self.packed.mask(self.size()))
    }

    /// Whether no cell holds a queen of both placements, so that they make a 2N pair.
    #[inline]
    #[must_use]
    pub const fn is_disjoint(&self, other: &Placement) -> bool {
        let rows = if self.size < other.size {
            self.size
        } else {
            other.size
        };
        self.packed.is_disjoint(other.packed, rows as usize)
    }

    /// The placement after a rotation or reflection of the board.
    #[must_use]
    pub const fn transformed(self, symmetry: Symmetry) -> Placement {
        Placement {
            packed: symmetry.of_placement(self.size(), self.packed),
            ..self
        }
    }

    /// The first placement of this one's class under all eight symmetries.
    ///
    /// ```
    /// let open = queentab::Board::open(8)?;
    /// assert_eq!(open.solutions().filter(|p| *p == p.canonical()).count(), 12);
    /// # Ok::<(), queentab::Error>(())
    /// ```
    #[must_use]
    pub const fn canonical(self) -> Placement {
        let (mut first, mut at) = (self, 0);
        while at < Symmetry::ALL.len() {
            let image = self.transformed(Symmetry::ALL[at]);
            if image.packed.word() < first.packed.word() {
                first = image;
            }
            at += 1;
        }
        first
    }
}

/// The column of each row, counted from 1.
impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.columns().enumerate().try_for_each(|(row, column)| {
            write!(f, "{}{}", if row == 0 { "" } else { " " }, column + 1)
        })
    }
}

impl Debug for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Placement")?;
        f.debug_list().entries(self.columns()).finish()
    }
}

/// Reads the column of each row, counted from 1.
impl FromStr for Placement {
    type Err = Error;

    fn from_str(text: &str) -> Result<Placement, Error> {
        let words = lines(text)
            .flat_map(|(line, text)| text.split_whitespace().map(move |word| (line, word)));
        let size = words.clone().count();
        if size > MAX_SIZE {
            return Err(Error::too_large(size, MAX_SIZE));
        }
        let mut columns = [0; MAX_SIZE];
        for (column, (line, word)) in columns.iter_mut().zip(words) {
            let Ok(number @ 1..) = word.parse::<usize>() else {
                let stray = word.chars().find(|symbol| !symbol.is_ascii_digit());
                return Err(Error::Unexpected {
                    line,
                    found: stray.or(word.chars().next()).unwrap_or_default(),
                    expected: "a column from 1 to 16",
                });
            };
            *column = number - 1;
        }
        Placement::from_columns(&columns[..size])
    }
}
