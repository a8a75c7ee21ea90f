//! The options that say what the input is.

use super::limit::Limit;
use super::marking::Marking;
use super::symbols::{MEANINGS, Symbols};
use super::text::plain;
use super::tokens::{is_number, is_punctuation};
use crate::shared::arguments::Arguments;
use crate::shared::drawing::{Canvas, Question};
use crate::shared::failure::{Failure, Result};
use crate::shared::listed_board::ListedBoard;
use queentab::Cell;

/// The options that add something to every board.
const MARKS: [(&str, Cell); 4] = [
    ("--block", Cell::Blocked),
    ("--queen", Cell::Queen),
    ("--black", Cell::Black),
    ("--white", Cell::White),
];

/// The form that `--input` names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Record {
    Columns,
    Mask,
    /// The coordinates of the cells that hold this.
    Coordinates(Cell),
}

#[derive(Clone, Default)]
pub struct Options {
    /// The number of the first row and column.
    pub base: usize,
    /// Decides which given queens are allowed. Without one, all are.
    pub question: Option<Question>,
    pub command: &'static str,
    pub symbols: Symbols,
    pub has_cases: bool,
    /// If the input is answers.
    pub marking: Option<Marking>,
    pub record: Option<Record>,
    pub marks: Vec<Mark>,
    pub limit: Limit,
}

#[derive(Clone)]
pub struct Mark {
    cell: Cell,
    /// A row and a column. A negative row counts from the bottom, as in chess.
    at: (isize, usize),
    as_typed: String,
}

impl Options {
    pub fn parse(arguments: &Arguments, question: Option<Question>) -> Result<Options> {
        let base = arguments.choice("--base", &[("0", 0), ("1", 1)])?;
        let expected = "pairs such as free=0,queen=1, for free, blocked, queen, black or white";
        let declared = arguments.all_parsed("--symbols", expected, declarations)?;
        let records = [
            ("columns", Record::Columns),
            ("masks", Record::Mask),
            ("holes", Record::Coordinates(Cell::Blocked)),
            ("queens", Record::Coordinates(Cell::Queen)),
        ];
        let mut options = Options {
            base: base.unwrap_or(1),
            question,
            command: arguments.command,
            symbols: Symbols {
                invert: arguments.has("--invert"),
                declared: declared.concat(),
            },
            has_cases: arguments.has("--cases"),
            record: arguments.choice("--input", &records)?,
            ..Options::default()
        };
        let (symbols, base) = (&options.symbols, options.base);
        let is_overruled = |&&(symbol, cell): &&(char, Cell)| symbols.cell(symbol) != Some(cell);
        if let Some((symbol, _)) = symbols.declared.iter().find(is_overruled) {
            let cause = format!("--symbols gives {symbol:?} two meanings");
            return Err(Failure::Refused(cause));
        }
        let expected =
            format!("ROW,COLUMN counted from {base} (see --base), or a square such as a1");
        for (name, cell) in MARKS {
            if let Some(cause) = options.rules_out(cell).filter(|_| arguments.has(name)) {
                return Err(Failure::Refused(format!("{name}: {cause}")));
            }
            let mark = |text: &str| {
                let (at, as_typed) = (coordinates(text, base)?, format!("{name} {text}"));
                Some(Mark { cell, at, as_typed })
            };
            let marks = arguments.all_parsed(name, &expected, mark)?;
            options.marks.extend(marks);
        }
        Ok(options)
    }

    /// Takes boards up to `size`, and grids up to 64×64 at most. `advice` ends the refusal of more.
    pub fn up_to(self, size: usize, advice: &'static str) -> Options {
        let limit = Limit(size, advice);
        Options { limit, ..self }
    }

    /// Why the question allows no such cell.
    pub fn rules_out(&self, cell: Cell) -> Option<&'static str> {
        match (cell, self.question?) {
            (Cell::Queen, Question::Pairs) => {
                Some("for pairs, a given queen is B (--black) or W (--white)")
            }
            (Cell::Black | Cell::White, Question::Solutions) => {
                Some("B and W are for pairs; here a given queen is Q (--queen)")
            }
            _ => None,
        }
    }

    /// Adds the marks to a board.
    #[inline]
    pub fn mark<C: Canvas>(&self, mut board: C) -> Result<C, String> {
        let size = board.size();
        for mark in &self.marks {
            let ((row, column), name) = (mark.at, &mark.as_typed);
            let row = (row + if row < 0 { size as isize } else { 0 }) as usize;
            if row >= size || column >= size {
                return Err(format!("{name} is off the {size}×{size} board"));
            }
            match board.cell(row, column) {
                cell if cell == mark.cell => {}
                Cell::Free => board.add(row, column, mark.cell),
                Cell::Blocked => return Err(format!("{name} is a blocked cell")),
                _ => return Err(format!("{name} is the cell of a given queen")),
            }
        }
        Ok(board)
    }

    /// The open board, with the marks.
    pub fn open_listed(&self, size: usize) -> Result<ListedBoard> {
        self.mark(ListedBoard::open(size)).map_err(Failure::Refused)
    }

    /// The error for a size that stands alone.
    pub fn no_cells(&self, size: usize) -> String {
        let hint = format!("give it as an operand: queentab {} {size}", self.command);
        format!("the size {size} has no cells after it; for the open board, {hint}")
    }
}

/// `free=0,queen=1`. A meaning may take several characters.
fn declarations(text: &str) -> Option<Vec<(char, Cell)>> {
    let mut declared = Vec::new();
    for pair in text.split(',') {
        let (name, symbols) = pair.trim().split_once('=')?;
        let &(_, cell) = MEANINGS.iter().find(|(meaning, _)| *meaning == name)?;
        if symbols.is_empty() || symbols.contains(is_punctuation) {
            return None;
        }
        let symbols = plain(symbols.as_bytes());
        declared.extend(symbols.chars().map(|symbol| (symbol, cell)));
    }
    Some(declared)
}

fn coordinates(text: &str, base: usize) -> Option<(isize, usize)> {
    let number = |word: &str| is_number(word.trim()).then(|| word.trim().parse::<u32>().ok())?;
    if let Some((row, column)) = text.split_once(',') {
        let from_zero = |word| (number(word)? as usize).checked_sub(base);
        return Some((from_zero(row)?.try_into().ok()?, from_zero(column)?));
    }
    let file = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let rank = number(&text[1..]).filter(|&rank| rank > 0)?;
    let column = file.to_ascii_lowercase() - b'a';
    Some((-isize::try_from(rank).ok()?, column.into()))
}
