//! A picture becomes a list of symbols. What they mean is for the library to say.

use crate::{Expansion, Mistake};
use proc_macro2::{Span, TokenTree};
use quote::{quote, quote_spanned};

const MAX_SIZE: usize = 16;

/// Each cell is a call with the span of its symbol, so that the library's error points there.
pub fn expand(library: &TokenTree, arguments: &[TokenTree]) -> Expansion {
    let (kind, picture) = (arguments.first(), arguments.get(1..).unwrap_or_default());
    let (rows, draft) = (square(picture)?, quote!(__queentab_draft));
    let size = rows.len();
    let cells = rows.iter().flat_map(|row| &row.cells).enumerate();
    let calls = cells.map(|(at, &(symbol, span))| {
        let (row, column) = (at / size, at % size);
        quote_spanned!(span=> __QueentabPicture::draw(&mut #draft, #row, #column, #symbol);)
    });
    // In a constant, a wrong symbol fails `cargo check` too.
    Ok(quote! {{
        const __QUEENTAB_PICTURE: #library::#kind = {
            type __QueentabPicture = #library::internal::Picture<#library::#kind>;
            let mut #draft = __QueentabPicture::open(#size);
            #(#calls)*
            #draft.0
        };
        __QUEENTAB_PICTURE
    }})
}

/// The rows, if they are as many as the cells of each.
fn square(picture: &[TokenTree]) -> Result<Vec<Row>, Mistake> {
    let rows: Vec<Row> = picture
        .split_inclusive(ends_row)
        .map(Row::parse)
        .collect::<Result<_, _>>()?;
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
        let message = format!("expected 1 to {MAX_SIZE} rows of cells");
        return Err(Mistake(Span::call_site(), message));
    };
    let size = first.cells.len();
    if !(1..=MAX_SIZE).contains(&size) {
        let message = format!("expected 1 to {MAX_SIZE} cells and then `;`, found {size} cells");
        return Err(Mistake(first.span_of(MAX_SIZE), message));
    }
    if let Some(row) = rows.iter().find(|row| row.cells.len() != size) {
        let found = row.cells.len();
        let message = format!("expected as many cells as in the first row, {size}, found {found}");
        return Err(Mistake(row.span_of(size), message));
    }
    if rows.len() != size {
        let span = rows.get(size).map_or(last.end, |extra| extra.span_of(0));
        let found = rows.len();
        let message = format!("expected as many rows as columns, {size}, found {found}");
        return Err(Mistake(span, message));
    }
    Ok(rows)
}

struct Row {
    cells: Vec<(char, Span)>,
    /// The `;`, or the last cell if there is none.
    end: Span,
}

impl Row {
    fn parse(tokens: &[TokenTree]) -> Result<Row, Mistake> {
        let end = tokens.last().map_or_else(Span::call_site, TokenTree::span);
        let cells = tokens.iter().filter(|token| !ends_row(token)).map(symbol);
        Ok(Row {
            cells: cells.collect::<Result<_, _>>()?,
            end,
        })
    }

    /// A cell, or the end of the row if that comes first.
    fn span_of(&self, column: usize) -> Span {
        self.cells.get(column).map_or(self.end, |&(_, span)| span)
    }
}

fn ends_row(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == ';')
}

fn symbol(cell: &TokenTree) -> Result<(char, Span), Mistake> {
    let text = cell.to_string();
    let Ok(symbol) = text.parse() else {
        let message = format!("expected spaces between the cells of `{text}`");
        return Err(Mistake(cell.span(), message));
    };
    Ok((symbol, cell.span()))
}
