//! Boards in brackets: nested lists, and objects with one list of rows.

use super::grid;
use super::keywords::{SIDE, SIZE, names_cells};
use super::lex::{self, CLOSE, OPEN};
use super::lines::Lines;
use super::symbols::{Cells, DIGITS, Symbols};
use super::tree::{Item, Tree};
use crate::failure::{Result, counted, quoted};

const COORDINATES: &str = "; for rows and columns of cells, add --input holes or --input queens";
const NO_ROWS: &str = "expected a list of rows; if this is a title, begin it with //";
const ONES: &str =
    " could mean the 1s; say what 1 is, with --symbols blocked=1 or --symbols free=1";

pub type Visit<'a> = &'a mut dyn FnMut(&mut Lines, Cells) -> Result;

/// Where the part of a line begins that holds a list of rows, with its name if that is plain.
pub fn start(text: &str, symbols: &Symbols) -> Option<usize> {
    let is_list = |text: &str| {
        let (call, rest) = lex::split_word(text);
        let is_code = call.is_empty() || call == "vec!" || rest.starts_with("([") || rest == "(";
        // What is inside tells a list from the titles `[Easy]`, `(1) Hall` and `Board 2: (4 x 4)`.
        let inside = rest.strip_prefix(OPEN)?.trim_start();
        let (first, after) = lex::split_word(inside);
        let has_fields = rest.starts_with('{') && after.starts_with(':') || first == "vec!";
        let cells = symbols.cells(inside.split(CLOSE).next()?);
        let has_cells = cells.is_ok_and(|row| row.len() > 1 || !inside.contains(CLOSE));
        let has_parts = inside.starts_with(OPEN) || inside.starts_with(['"', '\'']);
        (is_code && (has_parts || has_fields || has_cells)).then_some(())
    };
    let after_names = text.match_indices([':', '=']).map(|(at, _)| at + 1);
    let mut starts = [0].into_iter().chain(after_names).take(20);
    let start = starts.find(|&start| is_list(&text[start..]).is_some())?;
    let is_plain = !text[..start].contains(OPEN);
    Some(if is_plain { 0 } else { start })
}

/// Gives `visit` each board as soon as it is whole. They must have the `size`, if there is one.
pub fn read(tree: Tree, size: Option<usize>, visit: Visit) -> Result {
    let last = (0, 0);
    let mut reader = Reader { tree, visit, last };
    match reader.list(size)? {
        Found::Row(_) => reader.tree.place.refuse(NO_ROWS),
        Found::Board(board) => reader.give(board),
        Found::Given => Ok(()),
    }
}

/// What a pair of brackets holds.
enum Found {
    Row(Cells),
    Board(Cells),
    /// Boards, which have been given to `visit`.
    Given,
}

struct Reader<'l, 'a, 'v> {
    tree: Tree<'l, 'a>,
    visit: Visit<'v>,
    /// The height and the width of the last list of rows.
    last: (usize, usize),
}

impl Reader<'_, '_, '_> {
    /// Reads up to a closing bracket. A field that could change the board is refused, not left out.
    fn list(&mut self, mut size: Option<usize>) -> Result<Found> {
        let symbols = &self.tree.lines.options.symbols;
        let (mut rows, mut has_lists, mut has_boards) = (Vec::new(), false, false);
        // The list that has a name. Its board waits, since a later field may refuse it.
        let mut named = None;
        while let Some((name, item)) = self.tree.next()? {
            let place = self.tree.place.clone();
            let left_out = || {
                let cause = format!("the field {} would be left out", quoted(&name));
                place.refuse(cause + "; draw it in the rows, or delete it")
            };
            match item {
                Item::Bar => {}
                Item::Words(text) | Item::Quoted(text) if !name.is_empty() => {
                    let value = lex::stated_size(&text).and_then(lex::integer);
                    let value = value.map(|value| value as usize);
                    let own = value.filter(|_| SIZE.has(&name) || SIDE.has(&name));
                    let differs = own.is_some_and(|own| *size.get_or_insert(own) != own);
                    if differs || names_cells(&name) {
                        return left_out();
                    }
                }
                Item::Words(text) | Item::Quoted(text) => {
                    let cells = place.locate(symbols.cells(&text))?;
                    // Java prints a list of strings without their quotes.
                    let parts = match cells.is_uniform() {
                        true => vec![Ok(cells)],
                        false => lex::words(&text).map(|row| symbols.cells(row)).collect(),
                    };
                    rows.extend(parts.into_iter().flatten());
                }
                Item::List(_) if named.is_some() || !name.is_empty() && has_lists => {
                    return left_out();
                }
                Item::List(_) => {
                    has_lists = true;
                    match self.list(size)? {
                        Found::Row(_) if !name.is_empty() => return left_out(),
                        Found::Board(own) if own.families == DIGITS && names_cells(&name) => {
                            return place.refuse(quoted(&name) + ONES);
                        }
                        found if !name.is_empty() => named = Some(found),
                        Found::Row(row) => rows.push(row),
                        Found::Board(board) => has_boards = self.give(board).map(|()| true)?,
                        Found::Given => has_boards = true,
                    }
                }
            }
            let most = rows.len().max(rows.last().map_or(1, Cells::len));
            place.locate(self.tree.lines.options.grid_size(most.max(1)))?;
        }
        // Strings of one cell each are a row. Longer ones are the rows of a board.
        let is_one_each = rows.iter().all(|row| row.len() == 1);
        match named {
            None if !has_boards && !has_lists && (rows.len() <= 1 || is_one_each) => {
                let mut row = Cells::default();
                let joined = rows.iter().try_for_each(|part| row.append(part));
                self.tree.place.locate(joined).map(|()| Found::Row(row))
            }
            None if !has_boards => self.board(&rows, size).map(Found::Board),
            _ if !rows.is_empty() => self.tree.place.refuse(NO_ROWS),
            Some(Found::Board(board)) => self.expect(size).map(|()| Found::Board(board)),
            _ => self.expect(size).map(|()| Found::Given),
        }
    }

    fn board(&mut self, rows: &[Cells], size: Option<usize>) -> Result<Cells> {
        let (mut board, width) = (Cells::default(), rows[0].len());
        let mut add = |row| grid::add_row(&mut board, row, width);
        self.tree.place.locate(rows.iter().try_for_each(&mut add))?;
        self.last = (rows.len(), width);
        self.expect(size).map(|()| board)
    }

    /// Refuses the last list of rows if it is no square, or not of the `size`.
    fn expect(&self, size: Option<usize>) -> Result {
        let (height, width) = self.last;
        let size = size.unwrap_or(width).max(1);
        if (height, width) == (size, size) {
            return Ok(());
        }
        let (rows, cells) = (counted(height, "row"), counted(width, "cell"));
        let hint = if width == 2 { COORDINATES } else { "" };
        let cause = format!("the list has {rows} of {cells}, expected {size}×{size}{hint}");
        self.tree.place.refuse(cause)
    }

    fn give(&mut self, board: Cells) -> Result {
        (self.visit)(self.tree.lines, board)
    }
}
