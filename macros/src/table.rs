//! `table!`: the library's search runs in a constant, and a `static` keeps what it found.

use crate::{Expansion, Mistake};
use proc_macro2::{Span, TokenTree};
use quote::quote;

/// The library has the same limit, for arguments that only the compiler can evaluate.
const MAX_SIZE: usize = 11;

pub fn expand(library: &TokenTree, argument: &[TokenTree]) -> Expansion {
    let expected =
        format!("expected a size up to {MAX_SIZE}, or a constant `Board` up to that size");
    let argument = match argument {
        [] => return Err(Mistake(Span::call_site(), expected)),
        [TokenTree::Literal(literal)] => match literal
            .to_string()
            .trim_end_matches("usize")
            .trim_end_matches('_')
            .parse::<usize>()
        {
            Ok(size @ 0..=MAX_SIZE) => quote! { #size },
            _ => {
                return Err(Mistake(
                    literal.span(),
                    format!("{expected}, found `{literal}`"),
                ));
            }
        },
        [TokenTree::Punct(minus), ..] if minus.as_char() == '-' => {
            return Err(Mistake(minus.span(), expected));
        }
        expression => quote! { #(#expression)* },
    };
    // Items are not hygienic, so these names keep clear of any in the argument.
    Ok(quote! {{
        const __QUEENTAB_FOUND: &#library::internal::Found =
            &#library::internal::Argument(#argument).search();
        static __QUEENTAB_PLACEMENTS: [u64; __QUEENTAB_FOUND.len] = __QUEENTAB_FOUND.placements();
        const { __QUEENTAB_FOUND.table(&__QUEENTAB_PLACEMENTS) }
    }})
}
