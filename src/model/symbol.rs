//! The symbols that draw a board, which `FromStr`, `board!` and the command share.

/// What stands on a cell, and the symbols that draw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// `.` or `1`
    Free,
    /// `*`, `#`, `x` or `0`
    Blocked,
    /// `Q`
    Queen,
    /// `B`, a black queen
    Black,
    /// `W`, a white queen
    White,
}

impl Cell {
    /// The cell that `symbol` stands for, in either letter case.
    #[inline]
    #[must_use]
    pub const fn from_symbol(symbol: char) -> Option<Cell> {
        match symbol {
            '1' | '.' => Some(Cell::Free),
            '0' | '*' | '#' | 'x' | 'X' => Some(Cell::Blocked),
            'Q' | 'q' => Some(Cell::Queen),
            'B' | 'b' => Some(Cell::Black),
            'W' | 'w' => Some(Cell::White),
            _ => None,
        }
    }

    /// The symbol that prints the cell.
    #[inline]
    #[must_use]
    pub const fn symbol(self) -> char {
        match self {
            Cell::Free => '.',
            Cell::Blocked => '*',
            Cell::Queen => 'Q',
            Cell::Black => 'B',
            Cell::White => 'W',
        }
    }
}

/// The lines of a text, numbered from 1. It may be as an editor saved it: with a byte order mark,
/// any kind of line end, and the Ctrl-Z that ends a file of DOS.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let text = text
        .trim_start_matches('\u{FEFF}')
        .trim_end_matches('\u{1A}');
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// The side of a queen in the 2N problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// First in a pair, and `B` in text.
    Black,
    /// Second in a pair, and `W` in text.
    White,
}

impl Colour {
    /// Black, then white.
    pub const ALL: [Colour; 2] = [Colour::Black, Colour::White];

    /// Black for an even number, and white for an odd one.
    #[inline]
    pub(crate) const fn of_bit(number: usize) -> Colour {
        match number % 2 {
            0 => Colour::Black,
            _ => Colour::White,
        }
    }

    /// The other colour.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Colour {
        match self {
            Colour::Black => Colour::White,
            Colour::White => Colour::Black,
        }
    }

    /// `black` or `white`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Colour::Black => "black",
            Colour::White => "white",
        }
    }
}
