//! Part of `build.rs`: writes a table as a `static`.

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

/// Where each part starts once the parts are joined, and where the last one ends.
pub fn starts<T>(parts: &[Vec<T>]) -> impl Iterator<Item = u64> {
    (0..=parts.len()).map(|part| parts[..part].iter().map(|part| part.len() as u64).sum())
}

pub fn table(name: &str, item: &str, values: impl IntoIterator<Item: Into<u64>>) -> TokenStream {
    let (name, (kind, values)) = (format_ident!("{name}"), array(item, values));
    quote! { pub static #name: #kind = #values; }
}

pub fn aligned_table(name: &str, item: &str, values: Vec<impl Into<u64>>) -> TokenStream {
    let (name, (kind, values)) = (format_ident!("{name}"), array(item, values));
    quote! { pub static #name: Aligned<#kind> = Aligned(#values); }
}

/// An array's type and value. A number too large for `item` fails the library's build.
fn array(item: &str, values: impl IntoIterator<Item: Into<u64>>) -> (TokenStream, TokenStream) {
    let values: Vec<Literal> = values
        .into_iter()
        .map(|value| Literal::u64_unsuffixed(value.into()))
        .collect();
    let (item, length) = (format_ident!("{item}"), values.len());
    (quote! { [#item; #length] }, quote! { [#(#values),*] })
}
