//! `table!`: the library's search runs in a constant, and a `static` keeps what it found.

use crate::{Expansion, Mistake};
use proc_macro2::{Span, TokenTree};
use quote::quote;

/// The library has the same limit, for arguments that only the compiler can evaluate.
const MAX_SIZE: usize = 11;

pub fn expand(library: &TokenTree, argument: &[TokenTree]) -> Expansion {
    let expected =
        format!("expected a size up to {MAX_SIZE}, or a constant `Board` up to that size");
    let (argument, form) = match argument {
        [
            argument @ ..,
            TokenTree::Punct(comma),
            TokenTree::Ident(form),
        ] if comma.as_char() == ',' => match form.to_string().as_str() {
            "compact" => (argument, quote! { Compact }),
            "solutions" => (argument, quote! { Solutions }),
            "indexed" => (argument, quote! { Indexed }),
            _ => {
                return Err(Mistake(
                    form.span(),
                    format!("expected `compact`, `solutions` or `indexed`, found `{form}`"),
                ));
            }
        },
        _ => (argument, quote! { DEFAULT }),
    };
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
        const __QUEENTAB_DRAFT: &#library::internal::TableDraft =
            &#library::internal::Tabulate(#argument).draft(#library::internal::Form::#form);
        static __QUEENTAB_PLACEMENTS: [u64; __QUEENTAB_DRAFT.layout.placements] =
            __QUEENTAB_DRAFT.placements();
        static __QUEENTAB_WORDS: #library::internal::Aligned<{ __QUEENTAB_DRAFT.layout.words() }> =
            __QUEENTAB_DRAFT.words();
        const { __QUEENTAB_DRAFT.table(&__QUEENTAB_PLACEMENTS, &__QUEENTAB_WORDS.0) }
    }})
}
