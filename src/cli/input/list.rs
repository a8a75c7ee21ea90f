//! Boards in brackets: nested lists, and objects with one list of rows.

use super::grid;
use super::lex::{self, OPEN, is_among};
use super::lines::Line;
use super::options::Options;
use super::symbols::{Cells, DIGITS, Symbols};
use super::tree::{self, Node};
use crate::shared::failure::{Place, Result, counted, quoted};

const COORDINATES: &str = "; for rows and columns of cells, add --input holes or --input queens";

type Visit<'a> = &'a mut dyn FnMut(Cells) -> Result;

/// Where the part of a line begins that holds a list of rows, with its name if that is plain.
pub fn start(text: &str, symbols: &Symbols) -> Option<usize> {
    let is_list = |text: &str| {
        let (call, rest) = lex::split_word(text);
        let inside = rest.trim_start_matches(|symbol| OPEN.contains(&symbol) || symbol == ' ');
        let (first, after) = lex::split_word(inside);
        // Unlike the titles `Board(1)`, `[Easy]` and `Level: (hard)`.
        let is_code = call.is_empty() || call == "vec!" || rest.starts_with("([") || rest == "(";
        let is_word = first.starts_with(char::is_alphabetic) && symbols.cells(first).is_err();
        rest.starts_with(OPEN)
            && is_code
            && (!is_word || first == "vec!" || after.starts_with(['"', '\'', ':']))
    };
    let mut starts = [0]
        .into_iter()
        .chain(text.match_indices([':', '=']).map(|(at, _)| at + 1));
    let start = starts.find(|&start| is_list(&text[start..]))?;
    Some(if text[..start].contains(OPEN) {
        start
    } else {
        0
    })
}

/// Gives `visit` each board of a joined line, from the byte `start` on. They must have the `size`.
pub fn read(
    line: &Line,
    start: usize,
    size: Option<usize>,
    options: &Options,
    visit: Visit,
) -> Result {
    let nodes = line.place.locate(tree::parse(&line.text[start..]))?;
    if let Some(more) = nodes
        .iter()
        .find(|node| node.items.is_none() && node.name.is_empty())
    {
        let cause = lex::expected("only a list", more.text);
        return line
            .place
            .refuse(cause + "; if the line is a title, begin it with //");
    }
    Reader { line, options }.object(&nodes, size, visit)
}

struct Reader<'a> {
    line: &'a Line,
    options: &'a Options,
}

impl Reader<'_> {
    /// The boards of a list, which must have the `size` if there is one.
    fn boards(&self, list: &Node, size: Option<usize>, visit: Visit) -> Result {
        let Some(items) = &list.items else {
            return self
                .place(list)
                .refuse(lex::expected("a list of rows", list.text));
        };
        // Java prints a list of strings without their quotes.
        let word = |text| Node {
            name: "",
            text,
            items: None,
        };
        let words: Vec<Node> = match items[..] {
            [
                Node {
                    name: "",
                    text,
                    items: None,
                },
            ] => lex::words(text).map(word).collect(),
            _ => Vec::new(),
        };
        let items = if words.len() > 1 { &words } else { items };
        let rows: Option<Vec<Cells>> = items
            .iter()
            .map(|item| self.row(item))
            .collect::<Result<_>>()?;
        let Some(rows) = rows else {
            return self.object(items, size, visit);
        };
        let (mut board, width) = (Cells::default(), rows.first().map_or(0, Cells::len));
        for (row, item) in rows.iter().zip(items) {
            grid::add_row(&mut board, row, width)
                .or_else(|cause| self.place(item).refuse(cause))?;
        }
        let expected = size.unwrap_or(width).max(1);
        if (rows.len(), width) != (expected, expected) {
            let (rows, cells) = (counted(rows.len(), "row"), counted(width, "cell"));
            let hint = if width == 2 { COORDINATES } else { "" };
            return self.place(list).refuse(format!(
                "the list has {rows} of {cells}, expected {expected}×{expected}{hint}"
            ));
        }
        self.options
            .grid_size(&width.to_string())
            .or_else(|cause| self.place(list).refuse(cause))?;
        visit(board)
    }

    /// The cells of a node that is one row: a string, or a list of cells.
    fn row(&self, node: &Node) -> Result<Option<Cells>> {
        let parts = node.items.as_deref().unwrap_or(std::slice::from_ref(node));
        let mut row = Cells::default();
        if !node.name.is_empty()
            || parts
                .iter()
                .any(|part| part.items.is_some() || !part.name.is_empty())
        {
            return Ok(None);
        }
        for part in parts {
            let added = self
                .options
                .symbols
                .cells(part.text)
                .and_then(|cells| row.append(&cells));
            added.or_else(|cause| self.place(part).refuse(cause))?;
        }
        Ok(Some(row).filter(|row| {
            node.items.is_none() || parts.len() <= 1 && row.is_uniform() || row.len() == parts.len()
        }))
    }

    /// The boards among some nodes. A field that could change them is refused, not left out.
    fn object(&self, nodes: &[Node], mut size: Option<usize>, visit: Visit) -> Result {
        let is_list = |node: &&Node| node.items.is_some() || node.name.is_empty();
        let (lists, fields): (Vec<&Node>, Vec<&Node>) = nodes.iter().partition(is_list);
        let left_out = |field: &Node| {
            let name = quoted(field.name);
            self.place(field).refuse(format!(
                "the field {name} would be left out; draw it in the rows, or delete it"
            ))
        };
        for field in fields {
            let value = field.text.trim_matches(lex::is_padding).parse().ok();
            match value.filter(|_| states_size(field.name)) {
                _ if names_cells(field.name) => return left_out(field),
                Some(own) if *size.get_or_insert(own) != own => return left_out(field),
                _ => {}
            }
        }
        match lists[..] {
            [] => return self.place(&nodes[0]).refuse("expected a list of rows"),
            [first, second, ..] if !first.name.is_empty() || !second.name.is_empty() => {
                return left_out(if names_cells(first.name) {
                    first
                } else {
                    second
                });
            }
            _ => {}
        }
        lists.iter().try_for_each(|list| {
            let swaps_digits = names_cells(list.name) && !list.name.contains(char::is_numeric);
            self.boards(list, size, &mut |board| match board.families {
                DIGITS if swaps_digits => self.place(list).refuse(other_digits(list.name)),
                _ => visit(board),
            })
        })
    }

    fn place(&self, node: &Node) -> Place {
        let (mut place, text) = (self.line.place.clone(), &self.line.text);
        place.line += text[..lex::offset(text, node.text)].matches('\n').count() as u64;
        place
    }
}

pub fn states_size(name: &str) -> bool {
    is_among(name, "n size board_size width height rows columns cols")
}

/// Whether a name speaks of blocked cells or queens.
pub fn names_cells(name: &str) -> bool {
    let mut parts = "block holes obstacle wall forbidden queen black white given".split(' ');
    let name = name.to_lowercase();
    parts.any(|part| name.contains(part))
}

pub fn other_digits(words: &str) -> String {
    let hint = "say what 1 is, with --symbols blocked=1 or --symbols free=1";
    format!(
        "1 is a free cell, but {} says otherwise; {hint}",
        quoted(words.trim())
    )
}
