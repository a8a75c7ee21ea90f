//! Part of `build.rs`: writes a table as a `static`.

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

/// Where each section starts once the sections are joined, and where the last one ends.
pub fn starts<T>(sections: &[Vec<T>]) -> impl Iterator<Item = u64> {
    let start = |at: usize| sections[..at].iter().map(Vec::len).sum::<usize>() as u64;
    (0..=sections.len()).map(start)
}

/// A number too large for `item` fails the library's build.
pub fn table<T: Into<u64>>(
    name: &str,
    item: &str,
    values: impl IntoIterator<Item = T>,
) -> TokenStream {
    let literal = |value: T| Literal::u64_unsuffixed(value.into());
    let values: Vec<Literal> = values.into_iter().map(literal).collect();
    let (name, item) = (format_ident!("{name}"), format_ident!("{item}"));
    let length = values.len();
    quote! { pub static #name: [#item; #length] = [#(#values),*]; }
}

/// One string literal, which compiles far faster than a number for each byte.
pub fn aligned_bytes(name: &str, bytes: impl IntoIterator<Item = u8>) -> TokenStream {
    let bytes = Vec::from_iter(bytes);
    let (name, length) = (format_ident!("{name}"), bytes.len());
    let bytes = Literal::byte_string(&bytes);
    quote! { pub static #name: Aligned<[u8; #length]> = Aligned(*#bytes); }
}
