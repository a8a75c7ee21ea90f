//! Boards in brackets: nested lists, and objects with one list of rows.

use super::grid;
use super::lex::{self, OPEN, is_among};
use super::lines::Line;
use super::options::Options;
use super::symbols::{Cells, DIGITS, Symbols};
use super::tree::{self, Node};
use crate::failure::{Result, counted, quoted};
use std::fmt::Display;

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
    let (reader, text) = (Reader { line, options }, &line.text[start..]);
    // A list of many boards is taken one at a time, so that it needs no tree of them all.
    let mut rest = text.trim().strip_prefix('[').unwrap_or_default();
    let first = tree::next_list(&mut { rest }).and_then(Result::ok);
    if first.is_some_and(|first| matches!(reader.row(&first), Ok(None))) {
        while let Some(list) = tree::next_list(&mut rest) {
            reader.boards(&reader.locate(rest, list)?, size, visit)?;
        }
        let is_closed = rest.trim_matches(lex::is_padding) == "]";
        return reader.locate(
            rest,
            is_closed
                .then_some(())
                .ok_or("expected the list to end here"),
        );
    }
    let nodes = line.place.locate(tree::parse(text))?;
    if let Some(more) = nodes
        .iter()
        .find(|node| node.items.is_none() && node.name.is_empty())
    {
        let cause = lex::expected("only a list", more.text);
        return line
            .place
            .refuse(cause + "; if it is a title, begin it with //");
    }
    reader.object(&nodes, size, visit)
}

struct Reader<'a> {
    line: &'a Line,
    options: &'a Options,
}

impl Reader<'_> {
    /// The boards of a list, which must have the `size` if there is one.
    fn boards(&self, list: &Node, size: Option<usize>, visit: Visit) -> Result {
        let no_list = || lex::expected("a list of rows", list.text);
        let items = self.locate(list.text, list.items.as_ref().ok_or_else(no_list))?;
        // Java prints a list of strings without their quotes.
        let is_bare = items.len() == 1 && items[0].items.is_none() && items[0].name.is_empty();
        let words = lex::words(if is_bare { items[0].text } else { "" });
        let words = Vec::from_iter(words.map(|word| Node::new("", word, None)));
        let items = if words.len() > 1 { &words } else { items };
        let rows = items.iter().map(|item| self.row(item));
        let Some(rows) = rows.collect::<Result<Option<Vec<Cells>>>>()? else {
            return self.object(items, size, visit);
        };
        let (mut board, width) = (Cells::default(), rows.first().map_or(0, Cells::len));
        for (row, item) in rows.iter().zip(items) {
            self.locate(item.text, grid::add_row(&mut board, row, width))?;
        }
        let size = size.unwrap_or(width).max(1);
        if (rows.len(), width) != (size, size) {
            let (rows, cells) = (counted(rows.len(), "row"), counted(width, "cell"));
            let hint = if width == 2 { COORDINATES } else { "" };
            let cause = format!("the list has {rows} of {cells}, expected {size}×{size}{hint}");
            return self.locate(list.text, Err(cause));
        }
        self.locate(list.text, self.options.grid_size(&size.to_string()))?;
        visit(board)
    }

    /// The cells of a node that is one row: a string, or a list of cells.
    fn row(&self, node: &Node) -> Result<Option<Cells>> {
        let parts = node.items.as_deref().unwrap_or(std::slice::from_ref(node));
        let is_plain = |part: &Node| part.items.is_none() && part.name.is_empty();
        if !node.name.is_empty() || !parts.iter().all(is_plain) {
            return Ok(None);
        }
        let mut row = Cells::default();
        for part in parts {
            let cells = self.locate(part.text, self.options.symbols.cells(part.text))?;
            self.locate(part.text, row.append(&cells))?;
        }
        let is_one = node.items.is_none() || parts.len() <= 1 && row.is_uniform();
        Ok((is_one || row.len() == parts.len()).then_some(row))
    }

    /// The boards among some nodes. A field that could change them is refused, not left out.
    fn object(&self, nodes: &[Node], mut size: Option<usize>, visit: Visit) -> Result {
        let is_list = |node: &&Node| node.items.is_some() || node.name.is_empty();
        let (lists, fields): (Vec<&Node>, Vec<&Node>) = nodes.iter().partition(is_list);
        let left_out = |field: &Node| {
            let cause = format!("the field {} would be left out", quoted(field.name));
            self.locate(
                field.text,
                Err(cause + "; draw it in the rows, or delete it"),
            )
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
            [] => return self.locate(nodes[0].text, Err("expected a list of rows")),
            [first, _, ..] if names_cells(first.name) => return left_out(first),
            [first, second, ..] if first.name.len() + second.name.len() > 0 => {
                return left_out(second);
            }
            _ => {}
        }
        lists.iter().try_for_each(|list| {
            let swaps_digits = names_cells(list.name) && !list.name.contains(char::is_numeric);
            self.boards(list, size, &mut |board| match board.families {
                DIGITS if swaps_digits => self.locate(list.text, Err(other_digits(list.name))),
                _ => visit(board),
            })
        })
    }

    /// Turns an error into a refusal of the line on which `part` of the list begins.
    fn locate<T>(&self, part: &str, result: Result<T, impl Display>) -> Result<T> {
        result.or_else(|cause| {
            let (mut place, text) = (self.line.place.clone(), &self.line.text);
            place.line += text[..lex::offset(text, part)].matches('\n').count() as u64;
            place.refuse(cause)
        })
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
