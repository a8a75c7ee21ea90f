//! `board!`: a picture becomes the free cells of each row.

use crate::{Expansion, Mistake};
use proc_macro2::{Span, TokenTree};
use quote::quote;

const MAX_SIZE: usize = 16;

pub fn expand(library: &TokenTree, picture: &[TokenTree]) -> Expansion {
    let rows: Vec<Row> = picture
        .split_inclusive(ends_row)
        .map(Row::parse)
        .collect::<Result<_, _>>()?;
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
        return Err(Mistake(
            Span::call_site(),
            format!("expected 1 to {MAX_SIZE} rows of cells"),
        ));
    };
    let size = first.cells.len();
    if !(1..=MAX_SIZE).contains(&size) {
        let message = format!("expected 1 to {MAX_SIZE} cells and then `;`, found {size} cells");
        return Err(Mistake(first.span_of(MAX_SIZE), message));
    }
    if let Some(row) = rows.iter().find(|row| row.cells.len() != size) {
        let message = format!(
            "expected as many cells as in the first row, {size}, found {}",
            row.cells.len()
        );
        return Err(Mistake(row.span_of(size), message));
    }
    if rows.len() != size {
        let span = rows.get(size).map_or(last.end, |extra| extra.span_of(0));
        return Err(Mistake(
            span,
            format!(
                "expected as many rows as columns, {size}, found {}",
                rows.len()
            ),
        ));
    }
    let free = (0..MAX_SIZE).map(|row| rows.get(row).map_or(0, |row| row.free));
    Ok(quote! { const { #library::internal::board(#size, [#(#free),*]) } })
}

struct Row {
    cells: Vec<Span>,
    free: u16,
    /// The `;`, or the last cell if there is none.
    end: Span,
}

impl Row {
    fn parse(tokens: &[TokenTree]) -> Result<Row, Mistake> {
        let end = tokens.last().map_or_else(Span::call_site, TokenTree::span);
        let mut row = Row {
            cells: Vec::new(),
            free: 0,
            end,
        };
        for cell in tokens.iter().filter(|token| !ends_row(token)) {
            row.free |= u16::from(is_free(cell)?).unbounded_shl(row.cells.len() as u32);
            row.cells.push(cell.span());
        }
        Ok(row)
    }

    /// A cell, or the end of the row if that comes first.
    fn span_of(&self, column: usize) -> Span {
        self.cells.get(column).copied().unwrap_or(self.end)
    }
}

fn ends_row(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == ';')
}

fn is_free(cell: &TokenTree) -> Result<bool, Mistake> {
    let text = cell.to_string();
    match text.as_str() {
        "." | "1" => Ok(true),
        "x" | "*" | "0" => Ok(false),
        _ if text.chars().all(|symbol| ".1x*0".contains(symbol)) => Err(Mistake(
            cell.span(),
            format!("expected spaces between the cells of `{text}`"),
        )),
        _ => {
            let cells = "`.` or `1` (free), or `x`, `*` or `0` (blocked)";
            Err(Mistake(
                cell.span(),
                format!("expected {cells}, found `{text}`"),
            ))
        }
    }
}
