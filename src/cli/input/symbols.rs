//! What each character stands for as a cell.

use super::keywords::{FALSE, TRUE};
use super::lex;
use crate::drawing::Question;
use crate::failure::quoted;
use queentab::Cell;
use std::fmt::{self, Display};

// The families of symbols, as bits. The first two may not meet in one board.
/// `0` and `1`, unless they are declared.
pub const DIGITS: u8 = 1;
/// The usual symbols of a grid.
pub const USUAL: u8 = 2;
/// Those of `--symbols`.
pub const DECLARED: u8 = 4;

/// The cells of a row or of a board.
#[derive(Default)]
pub struct Cells {
    pub cells: Vec<Cell>,
    /// How many words they were written in.
    pub words: usize,
    pub families: u8,
}

impl Cells {
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Whether they are all apart or all run together, as those of one row are.
    pub fn is_uniform(&self) -> bool {
        self.words == 1 || self.words == self.len()
    }

    pub fn has_free(&self) -> bool {
        self.cells.contains(&Cell::Free)
    }

    pub fn is_mostly_blocked(&self) -> bool {
        let blocked = self.cells.iter().filter(|&&cell| cell == Cell::Blocked);
        2 * blocked.count() > self.len()
    }

    pub fn append(&mut self, more: &Cells) -> Result<(), &'static str> {
        self.cells.extend(&more.cells);
        self.words += more.words;
        self.families |= more.families;
        unmixed(self.families)
    }
}

pub fn unmixed(families: u8) -> Result<(), &'static str> {
    match families & (DIGITS | USUAL) == DIGITS | USUAL {
        true => Err("digits and grid symbols don't mix, unless --symbols declares them"),
        false => Ok(()),
    }
}

/// Why a text is not cells. It is put into words only if needed, since most lines that are no row
/// are something else.
pub enum NoRow {
    /// A symbol that is no cell, and its word.
    Symbol(char, String),
    Other(&'static str),
}

#[derive(Clone)]
pub struct Symbols {
    /// Swaps free and blocked for the usual symbols.
    pub invert: bool,
    pub declared: Vec<(char, Cell)>,
    /// Decides which queens are allowed. Without one, all are.
    question: Option<Question>,
    /// The meaning of each ASCII character.
    table: [Option<(Cell, u8)>; 128],
}

impl Symbols {
    pub fn new(invert: bool, declared: Vec<(char, Cell)>, question: Option<Question>) -> Symbols {
        let table = std::array::from_fn(|byte| meaning(char::from(byte as u8), invert, &declared));
        Symbols {
            invert,
            declared,
            question,
            table,
        }
    }

    /// The cell that `symbol` stands for, and its family.
    #[inline]
    pub fn cell(&self, symbol: char) -> Option<(Cell, u8)> {
        let other = || meaning(symbol, self.invert, &self.declared);
        self.table
            .get(symbol as usize)
            .map_or_else(other, |&own| own)
    }

    /// Whether a word is nothing but symbols of a grid. The digits count only if they are declared.
    pub fn draws(&self, word: &str) -> bool {
        let is_drawn = |symbol| self.cell(symbol).is_some_and(|own| own.1 != DIGITS);
        word.chars().all(is_drawn)
    }

    /// Refuses a queen of a kind that the question does not have.
    pub fn allow(&self, cell: Cell) -> Result<(), &'static str> {
        match (cell, self.question) {
            (Cell::Queen, Some(Question::Pairs)) => {
                Err("for pairs, a queen is B (--black) or W (--white)")
            }
            (Cell::Black | Cell::White, Some(Question::Solutions)) => {
                Err("B and W are for --pairs; here a queen is Q (--queen)")
            }
            _ => Ok(()),
        }
    }

    /// The cells that a text is made of, or else why it is not cells.
    pub fn cells(&self, text: &str) -> Result<Cells, NoRow> {
        let mut row = Cells::default();
        row.cells.reserve(text.len().min(128));
        for word in text.split(lex::is_padding).filter(|word| !word.is_empty()) {
            for symbol in as_digit(word).unwrap_or(word).chars() {
                let no_cell = || NoRow::Symbol(symbol, word.into());
                let (cell, family) = self.cell(symbol).ok_or_else(no_cell)?;
                self.allow(cell).map_err(NoRow::Other)?;
                row.cells.push(cell);
                row.families |= family;
            }
            row.words += 1;
        }
        unmixed(row.families).map_err(NoRow::Other)?;
        match lex::has_blank(text) {
            true => Err(NoRow::Other("a cell is blank; write . for a free one")),
            false => Ok(row),
        }
    }
}

fn meaning(symbol: char, invert: bool, declared: &[(char, Cell)]) -> Option<(Cell, u8)> {
    let exactly = |symbol: char| Some(declared.iter().find(|own| own.0 == symbol)?.1);
    let spellings = [
        symbol,
        symbol.to_ascii_lowercase(),
        symbol.to_ascii_uppercase(),
    ];
    let usual = match (spellings.into_iter().find_map(exactly), symbol) {
        (Some(cell), _) => return Some((cell, DECLARED)),
        // With one digit declared, the other one's usual meaning could make all cells alike.
        (_, '0') if exactly('1').is_some_and(|one| one != Cell::Free) => {
            return Some((Cell::Free, DECLARED));
        }
        (_, '1') if exactly('0') == Some(Cell::Free) => return None,
        (_, '0' | '1') => return Some((Cell::from_symbol(symbol)?, DIGITS)),
        (_, '_' | '·') => Cell::Free,
        (_, '♛' | '♕') => Cell::Queen,
        _ => Cell::from_symbol(symbol)?,
    };
    match usual {
        Cell::Free if invert => Some((Cell::Blocked, USUAL)),
        Cell::Blocked if invert => Some((Cell::Free, USUAL)),
        _ => Some((usual, USUAL)),
    }
}

/// The digit that a word such as `1.0` or `TRUE` stands for.
fn as_digit(word: &str) -> Option<&'static str> {
    let digit = match word.as_bytes() {
        [b'0'..=b'9', b'.', ..] | [b'0'..=b'9', b'e' | b'E', b'+', ..] => {
            usize::try_from(lex::integer(word)?).ok()?
        }
        _ if TRUE.has(word) => 1,
        _ if FALSE.has(word) => 0,
        _ => return None,
    };
    "0123456789".get(digit..=digit)
}

impl Display for NoRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (symbol, word) = match self {
            NoRow::Symbol(symbol, word) => (*symbol, word),
            NoRow::Other(cause) => return f.write_str(cause),
        };
        f.write_str(&lex::expected("a cell", &symbol.to_string()))?;
        if word.len() > symbol.len_utf8() {
            write!(f, " in {}", quoted(word))?;
        }
        f.write_str(match symbol {
            '2'..='9' => "; for rows and columns of cells, add --input holes or --input queens",
            _ => "; --symbols declares other symbols",
        })
    }
}
