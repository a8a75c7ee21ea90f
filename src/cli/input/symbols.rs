//! What each character stands for as a cell.

use queentab::Cell;

pub const MEANINGS: [(&str, Cell); 5] = [
    ("free", Cell::Free),
    ("blocked", Cell::Blocked),
    ("queen", Cell::Queen),
    ("black", Cell::Black),
    ("white", Cell::White),
];

#[derive(Clone, Default)]
pub struct Symbols {
    /// Swaps free and blocked for the usual grid symbols.
    pub invert: bool,
    /// From `--symbols`. These go with digits and with grid symbols.
    pub declared: Vec<(char, Cell)>,
}

impl Symbols {
    #[inline]
    pub fn cell(&self, symbol: char) -> Option<Cell> {
        let usual = match (self.declared_as(symbol), symbol) {
            (Some(cell), _) => return Some(cell),
            // With one digit declared, the other one's usual meaning could make all cells alike.
            (_, '0') if self.declared_as('1').is_some_and(|one| one != Cell::Free) => Cell::Free,
            (_, '1') if self.declared_as('0') == Some(Cell::Free) => return None,
            (_, '_' | '·') => Cell::Free,
            (_, '♛' | '♕') => Cell::Queen,
            _ => Cell::from_symbol(symbol)?,
        };
        Some(match (usual, self.invert && !symbol.is_ascii_digit()) {
            (Cell::Free, true) => Cell::Blocked,
            (Cell::Blocked, true) => Cell::Free,
            _ => usual,
        })
    }

    #[inline]
    fn declared_as(&self, symbol: char) -> Option<Cell> {
        let declared = || self.declared.iter();
        let exact = declared().find(|(own, _)| *own == symbol);
        let found = exact.or_else(|| declared().find(|(own, _)| own.eq_ignore_ascii_case(&symbol)));
        found.map(|&(_, cell)| cell)
    }

    pub fn is_cell(&self, symbol: char) -> bool {
        self.cell(symbol).is_some()
    }

    pub fn are_cells(&self, word: &str) -> bool {
        word.chars().all(|symbol| self.is_cell(symbol))
    }

    /// Whether `symbol` may join a board, whose first symbol settles whether it is `in_digits`.
    pub fn joins(&self, symbol: char, in_digits: &mut Option<bool>) -> bool {
        let is_digit = symbol.is_ascii_digit();
        self.declared_as(symbol).is_some() || *in_digits.get_or_insert(is_digit) == is_digit
    }

    /// The number of cells, if the words hold nothing else and could be of one board.
    pub fn count<'a>(&self, words: impl Iterator<Item = &'a str>) -> Option<usize> {
        let mut in_digits = None;
        words.flat_map(str::chars).try_fold(0, |cells, symbol| {
            (self.is_cell(symbol) && self.joins(symbol, &mut in_digits)).then_some(cells + 1)
        })
    }
}
