//! A whole file as one board: a size, and the row and column of each of some cells.
//!
//! A word before a number says what that number is. After a word that we do not know, the number
//! could be anything, and is refused.

use super::lex::{self, CLOSE, OPEN, expected, is_among};
use super::lines::Lines;
use super::titles;
use crate::drawing::Canvas;
use crate::failure::{Place, Result, counted, quoted};
use crate::listed_board::ListedBoard;
use queentab::Cell;

/// Endless input must not take all memory.
const MOST_CELLS: usize = 20_000_000;
const TITLE: &str = "delete what is neither the size nor a cell, or begin its line with //";
const OTHER_KIND: &str = " is another kind of cell; --input holes and queens read one kind each";
const HALF: &str = "expected a row and a column together, on one line or in their own brackets; \
    a count of the cells stands beside the size";

/// The board with `cell` at each of the coordinates, and the place of its size.
pub fn read(lines: &mut Lines, cell: Cell) -> Result<Option<(ListedBoard, Place)>> {
    let (options, mut place) = (lines.options, lines.source.place.clone());
    let mut reader = Reader::default();
    while let Some(line) = lines.next()? {
        for (comment, place) in lines.comments.drain(..) {
            place.locate(reader.line(&header_words(&comment), place.line, cell))?;
        }
        let (had_size, numbers) = (reader.size.is_some(), reader.numbers.len());
        let read = reader.line(&line.text, line.place.line, cell);
        line.place.locate(read)?;
        if reader.numbers.len() > numbers {
            lines.idle = 0;
        }
        place = if had_size { place } else { line.place };
    }
    let size = match reader.size {
        Some(size) => size,
        None if reader.numbers.is_empty() => return Ok(None),
        None => return place.refuse("expected a size beside the cells"),
    };
    let size = place.locate(options.size(&size.to_string()))?;
    let (found, half) = reader.numbers.as_chunks_mut::<2>();
    if !half.is_empty() {
        return place.refuse(HALF);
    } else if let Some(count) = reader.count.filter(|&count| count as usize != found.len()) {
        let (count, found) = (counted(count, "cell"), found.len());
        return place.refuse(format!(
            "the number after the size counts {count}, but there are {found}"
        ));
    } else if reader.is_column_first == Some(true) {
        found.iter_mut().for_each(|cell| cell.reverse());
    }
    // A board takes cells quickly only in order.
    found.sort_unstable_by_key(|[row, column]| (row.0, column.0));
    let (mut board, base) = (ListedBoard::open(size), options.base as u32);
    for &mut [(row, line), (column, _)] in found {
        let at = [row, column].map(|number| number.wrapping_sub(base) as usize);
        if at[0].max(at[1]) >= size {
            place.line = line.into();
            let board = format!("the {size}×{size} board, counted from {base} (see --base)");
            return place.refuse(format!("row {row}, column {column} is off {board}"));
        }
        place.locate(options.symbols.allow(cell))?;
        board.add(at[0], at[1], cell);
    }
    Ok(Some((board, place)))
}

/// The words of a comment that may be a header, as `# holes` and `# format: col row` are.
fn header_words(comment: &str) -> String {
    let mut terms = lex::terms(if comment.starts_with("//") {
        ""
    } else {
        comment
    });
    if terms.len() > 2 || comment.contains(char::is_numeric) {
        terms.retain(|term| is_among(term.trim_end_matches('s'), "row col column"));
        terms.truncate(terms.len() / 2 * 2);
    }
    terms.join(" ")
}

/// What the next number is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role<'a> {
    /// Half of a cell, or outside brackets the size, if there is none yet.
    Unnamed,
    Size,
    Count,
    Cell,
    /// It follows this word.
    Unknown(&'a str),
}

#[derive(Default)]
struct Reader {
    size: Option<u32>,
    count: Option<u32>,
    /// The rows and columns as they are written, each with its line.
    numbers: Vec<(u32, u32)>,
    /// Which of the words `row` and `column` came first, and how many of them there have been.
    is_column_first: Option<bool>,
    axes: usize,
    /// The open brackets, and how many `numbers` there were at the last bracket.
    depth: usize,
    at_bracket: usize,
    /// Whether a list in square brackets has had a name.
    has_named_list: bool,
}

impl Reader {
    fn line(&mut self, text: &str, line: u64, cell: Cell) -> Result<(), String> {
        let (mut role, mut rest) = (Role::Unnamed, text);
        while let Some(first) = rest.chars().next() {
            let (part, is_half) = (first_part(rest), self.numbers.len() % 2 == 1);
            // The dash of `3-4` is no sign.
            let before_dash = text[..lex::offset(text, part)].strip_suffix('-');
            let is_signed = before_dash.is_some_and(|before| !before.ends_with(char::is_numeric));
            rest = &rest[part.len()..];
            if first.is_ascii_digit() {
                let number = lex::integer(part).filter(|_| !is_signed);
                let number = number.and_then(|number| number.try_into().ok());
                let number = number.ok_or_else(|| expected("whole numbers from 0 up", text))?;
                role = self.number(number, role, &mut rest, line)?;
            } else if first.is_alphabetic() {
                role = self.word(part, cell)?;
            } else if OPEN.contains(&first) || CLOSE.contains(&first) {
                let opens = OPEN.contains(&first);
                if is_half || !opens && self.numbers.len() > self.at_bracket + 2 {
                    return Err(HALF.into());
                }
                // The one list of a file may have any name. Of two, we could not tell which is meant.
                if first == '[' && role != Role::Unnamed {
                    if std::mem::replace(&mut self.has_named_list, true) {
                        return Err("this is a second list of cells".into());
                    }
                    role = Role::Unnamed;
                }
                self.depth = self.depth.saturating_add_signed(if opens { 1 } else { -1 });
                self.at_bracket = self.numbers.len();
            }
        }
        match self.numbers.len() {
            len if len > 2 * MOST_CELLS => Err("a board lists at most 20,000,000 cells".into()),
            len if len % 2 == 1 && self.depth == 0 => Err(HALF.into()),
            _ => Ok(()),
        }
    }

    /// Takes a number that `rest` follows, and returns the role of the next.
    fn number<'a>(
        &mut self,
        number: u32,
        role: Role<'a>,
        rest: &mut &str,
        line: u64,
    ) -> Result<Role<'a>, String> {
        let is_bare_size = role == Role::Unnamed && self.size.is_none() && self.depth == 0;
        match role {
            Role::Unknown(word) => {
                return Err(format!("{} stands before {number}; {TITLE}", quoted(word)));
            }
            Role::Size if self.size.is_some() => {
                return Err("a file holds one board, but this is a second size".into());
            }
            Role::Count => self.count = Some(number),
            _ if role == Role::Size || is_bare_size => {
                *rest = rest.strip_prefix(&format!("x{number}")).unwrap_or(rest);
                let beside =
                    Vec::from_iter(lex::words(rest.split(OPEN).next().unwrap_or_default()));
                let numbers = beside.iter().filter_map(|word| lex::integer(word)).count();
                if is_bare_size && numbers < beside.len() {
                    return Err(format!("words stand after the size {number}; {TITLE}"));
                }
                self.size = Some(number);
                // A number that the cells on this line leave over counts the cells.
                if numbers % 2 == 1 {
                    return Ok(Role::Count);
                }
            }
            _ => self.numbers.push((number, line as u32)),
        }
        Ok(Role::Unnamed)
    }

    /// The role of the number after a word, in a file whose cells hold `cell`.
    fn word<'a>(&mut self, word: &'a str, cell: Cell) -> Result<Role<'a>, String> {
        let is_column = is_among(word, "col column c cols columns");
        Ok(match titles::meaning(word) {
            Some(own) if own == cell && !is_among(word, "black white") => Role::Cell,
            Some(_) => return Err(quoted(word) + OTHER_KIND),
            None if is_among(word, "x y") => {
                return Err("x and y could each be the row; write row and col".into());
            }
            None if is_column || is_among(word, "row r rows") => {
                let comes_first = *self.is_column_first.get_or_insert(is_column) == is_column;
                self.axes += 1;
                if comes_first != (self.axes % 2 == 1) {
                    return Err(format!("expected a row and a column by turns; {TITLE}"));
                } else if word.ends_with(['s', 'S']) {
                    // `rows: 8` is no cell.
                    return Ok(Role::Unknown(word));
                }
                Role::Cell
            }
            None if is_among(word, "cell cells square squares") => Role::Cell,
            None if lex::is_size_name(word) => Role::Size,
            None if is_among(word, "count k m") => Role::Count,
            None => Role::Unknown(word),
        })
    }
}

/// The run of letters that `text` begins with, its `12`, `12.0` or `1.2e+01`, or else one character.
fn first_part(text: &str) -> &str {
    let number = ["", ".", "e+", "E+"].into_iter().fold(0, |len, mark| {
        let after = text[len..]
            .strip_prefix(mark)
            .filter(|_| len > 0 || mark.is_empty());
        match after
            .unwrap_or_default()
            .bytes()
            .take_while(u8::is_ascii_digit)
            .count()
        {
            0 => len,
            digits => len + mark.len() + digits,
        }
    });
    let letters = text.len() - text.trim_start_matches(char::is_alphabetic).len();
    &text[..number
        .max(letters)
        .max(text.chars().next().map_or(0, char::len_utf8))]
}
