//! `table!`: the library's search runs in a constant, and a `static` keeps what it found.

use crate::{Expansion, Mistake};
use proc_macro2::Span;
use proc_macro2::TokenTree::{self, Ident, Literal, Punct};
use quote::quote;

/// The library has the same limit, for arguments that only the compiler can evaluate.
const MAX_SIZE: usize = 11;

pub fn expand(library: &TokenTree, arguments: &[TokenTree]) -> Expansion {
    let (argument, form) = match arguments {
        [first @ .., Punct(comma), Ident(name)] if comma.as_char() == ',' => (first, form(name)?),
        _ => (arguments, quote! { DEFAULT }),
    };
    let argument = size_or_board(argument)?;
    // Items are not hygienic, so these names keep clear of any in the argument.
    Ok(quote! {{
        const __QUEENTAB_DRAFT: &#library::internal::TableDraft =
            &#library::internal::Tabulate(#argument).draft(#library::internal::Form::#form);
        static __QUEENTAB_PLACEMENTS: [u64; __QUEENTAB_DRAFT.layout.placements] =
            __QUEENTAB_DRAFT.placements();
        static __QUEENTAB_WORDS: #library::internal::Aligned<{ __QUEENTAB_DRAFT.layout.words() }> =
            __QUEENTAB_DRAFT.words();
        const { __QUEENTAB_DRAFT.table(&__QUEENTAB_PLACEMENTS, &__QUEENTAB_WORDS.0) }
    }})
}

fn form(name: &proc_macro2::Ident) -> Expansion {
    match name.to_string().as_str() {
        "compact" => Ok(quote! { Compact }),
        "solutions" => Ok(quote! { WithIndex }),
        "indexed" => Ok(quote! { WithPartners }),
        _ => {
            let message = format!("expected `compact`, `solutions` or `indexed`, found `{name}`");
            Err(Mistake(name.span(), message))
        }
    }
}

/// Refuses a number that is out of range. Any other expression is left to the compiler.
fn size_or_board(argument: &[TokenTree]) -> Expansion {
    let expected =
        format!("expected a size up to {MAX_SIZE}, or a constant `Board` up to that size");
    match argument {
        [] => Err(Mistake(Span::call_site(), expected)),
        [Punct(minus), ..] if minus.as_char() == '-' => Err(Mistake(minus.span(), expected)),
        [Literal(literal)] => {
            let text = literal.to_string();
            let digits = text.trim_end_matches("usize").trim_end_matches('_');
            match digits.parse::<usize>() {
                Ok(size @ 0..=MAX_SIZE) => Ok(quote! { #size }),
                _ => Err(Mistake(
                    literal.span(),
                    format!("{expected}, found `{text}`"),
                )),
            }
        }
        expression => Ok(quote! { #(#expression)* }),
    }
}
