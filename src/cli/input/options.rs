//! The options that say what the input is.

use super::lex::{self, expected};
use super::symbols::Symbols;
use crate::arguments::Arguments;
use crate::drawing::{Canvas, Question};
use crate::failure::{Failure, Result, refuse};
use crate::listed_board::ListedBoard;
use queentab::{Board, Cell};

/// The largest size, and what to tell someone who wants more.
type Limit = (usize, &'static str);

const GRID_LIMIT: Limit = (
    128,
    "write a larger board for --input holes or queens, and an answer as columns",
);

/// The options that add something to every board.
const MARKS: [(&str, Cell); 4] = [
    ("--block", Cell::Blocked),
    ("--queen", Cell::Queen),
    ("--black", Cell::Black),
    ("--white", Cell::White),
];

const MEANINGS: [(&str, Cell); 5] = [
    ("free", Cell::Free),
    ("blocked", Cell::Blocked),
    ("queen", Cell::Queen),
    ("black", Cell::Black),
    ("white", Cell::White),
];

/// The form that `--input` names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Columns,
    Masks,
    Sizes,
    /// The coordinates of the cells that hold this.
    Coordinates(Cell),
}

const FORMS: [(&str, Form); 5] = [
    ("columns", Form::Columns),
    ("masks", Form::Masks),
    ("sizes", Form::Sizes),
    ("holes", Form::Coordinates(Cell::Blocked)),
    ("queens", Form::Coordinates(Cell::Queen)),
];

#[derive(Clone)]
pub struct Options {
    /// The number of the first row and column.
    pub base: usize,
    pub question: Option<Question>,
    pub command: &'static str,
    pub symbols: Symbols,
    pub has_cases: bool,
    pub form: Option<Form>,
    pub marks: Vec<Mark>,
    limit: Limit,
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
        let declared = declared.concat();
        for (symbol, cell) in &declared {
            let differs = |own: &(char, Cell)| own.0 == *symbol && own.1 != *cell;
            if declared.iter().any(differs) {
                refuse!("--symbols gives {symbol:?} two meanings");
            }
        }
        arguments.keep_apart("--invert", &["--input"])?;
        // The answers of `check` may be grids, whatever its boards are.
        if arguments.command != "check" {
            arguments.keep_apart("--symbols", &["--input"])?;
        }
        let base = base.unwrap_or(1);
        let mut options = Options {
            base,
            question,
            command: arguments.command,
            symbols: Symbols::new(arguments.has("--invert"), declared, question),
            has_cases: arguments.has("--cases"),
            form: arguments.choice("--input", &FORMS)?,
            marks: Vec::new(),
            limit: (Board::MAX_SIZE, "queentab solve takes larger boards"),
        };
        let expected =
            format!("ROW,COLUMN counted from {base} (see --base), or a square such as a1");
        for (name, cell) in MARKS {
            if let (Err(cause), true) = (options.symbols.allow(cell), arguments.has(name)) {
                refuse!("{name}: {cause}");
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

    /// Takes boards up to `size`, and grids up to 128×128 at most. `advice` ends the refusal of more.
    pub fn up_to(self, size: usize, advice: &'static str) -> Options {
        let limit = (size, advice);
        Options { limit, ..self }
    }

    pub fn largest(&self) -> usize {
        self.limit.0
    }

    /// The size, if the command takes it, or else why it is refused.
    pub fn size(&self, size: usize) -> Result<usize, String> {
        within(size, self.limit, size)
    }

    /// The same for a board whose cells are all written out.
    pub fn grid_size(&self, size: usize) -> Result<usize, String> {
        within(size, self.limit.min(GRID_LIMIT), size)
    }

    /// The size that a word gives, or else why it is refused.
    pub fn parse_size(&self, word: &str) -> Result<usize, String> {
        // `0011` is a row of cells, and `1.000` is a thousand in much of the world.
        let is_row = word.len() > 2 && word.starts_with('0');
        let is_doubtful = is_row || word.ends_with(".000") && self.largest() >= 1000;
        let size = lex::integer(word).filter(|_| !is_doubtful).unwrap_or(0);
        within(size.try_into().unwrap_or(0), self.limit, word)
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
}

/// Refuses a size that is past a limit, and quotes it as it was `written`.
fn within(size: usize, limit: Limit, written: impl ToString) -> Result<usize, String> {
    let (largest, advice) = limit;
    if (1..=largest).contains(&size) {
        return Ok(size);
    }
    let range = match largest {
        _ if size == 0 && largest > Board::MAX_SIZE => "a size, such as 8 or 16".into(),
        10_000_000 => "a size from 1 to 10,000,000".into(),
        _ => format!("a size from 1 to {largest}"),
    };
    let cause = expected(&range, &written.to_string());
    match size == 0 || advice.is_empty() {
        true => Err(cause),
        false => Err(cause + "; " + advice),
    }
}

/// `free=0,queen=1`. A meaning may take several characters.
fn declarations(text: &str) -> Option<Vec<(char, Cell)>> {
    let mut declared = Vec::new();
    for pair in text.split(',') {
        let (name, symbols) = pair.trim().split_once('=')?;
        let &(_, cell) = MEANINGS.iter().find(|(meaning, _)| *meaning == name)?;
        let plain = lex::decode(symbols.as_bytes());
        lex::words(&plain).next().filter(|&word| word == plain)?;
        declared.extend(plain.chars().map(|symbol| (symbol, cell)));
    }
    Some(declared)
}

fn coordinates(text: &str, base: usize) -> Option<(isize, usize)> {
    let number =
        |word: &str| lex::is_digits(word.trim()).then(|| word.trim().parse::<u32>().ok())?;
    if let Some((row, column)) = text.split_once(',') {
        let from_zero = |word| (number(word)? as usize).checked_sub(base);
        return Some((from_zero(row)?.try_into().ok()?, from_zero(column)?));
    }
    let file = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let rank = number(&text[1..]).filter(|&rank| rank > 0)?;
    let column = file.to_ascii_lowercase() - b'a';
    Some((-isize::try_from(rank).ok()?, column.into()))
}
