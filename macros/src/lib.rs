//! The proc macros behind `board!`, `puzzle!`, `pair_puzzle!` and `table!` of `queentab`.
//!
//! Use them through `queentab`, with its feature `macros`. They parse, point at mistakes, and
//! expand to calls of its const fns, so they hold no search of their own.

mod picture;
mod table;

use proc_macro2::{Span, TokenStream, TokenTree};
use quote::quote_spanned;

/// Takes the path of the library, the name of the type to make, and then a picture.
#[proc_macro]
pub fn expand_picture(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand(input.into(), picture::expand).into()
}

/// Takes the path of the library, and then a size or a board.
#[proc_macro]
pub fn expand_table(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand(input.into(), table::expand).into()
}

/// What is wrong, and at which token.
struct Mistake(Span, String);

type Expansion = Result<TokenStream, Mistake>;

fn expand(input: TokenStream, rule: fn(&TokenTree, &[TokenTree]) -> Expansion) -> TokenStream {
    let tokens: Vec<TokenTree> = input.into_iter().collect();
    let expansion = match tokens.split_first() {
        Some((library, arguments)) => rule(library, arguments),
        None => Err(Mistake(
            Span::call_site(),
            "use this macro through queentab".into(),
        )),
    };
    expansion.unwrap_or_else(
        |Mistake(span, message)| quote_spanned!(span=> ::core::compile_error!(#message)),
    )
}
