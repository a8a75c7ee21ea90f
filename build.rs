//! Runs the search, checks what it found, and writes the tables into `OUT_DIR`.
//!
//! `src/tables.rs` includes the result and says what each table holds.

#[path = "src/build/check.rs"]
mod check;
#[path = "src/build/indexes.rs"]
mod indexes;
#[path = "src/search.rs"]
mod search;

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};
use search::{Packed, Search};
use std::{env, error::Error, fs, iter, path::PathBuf};

const MAX_COUNTED: usize = 10;
const MAX_MASKED: usize = 8;

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo rebuilds and reruns this script when one of its modules changes.
    println!("cargo::rerun-if-changed=build.rs");

    let found: Vec<Vec<Packed>> = (0..=MAX_COUNTED).map(placements).collect();
    let counts: Vec<usize> = found.iter().map(Vec::len).collect();
    let masks: Vec<Vec<u64>> = (0..=MAX_MASKED).map(|n| masks(n, &found[n])).collect();
    for (n, placements) in found.iter().enumerate() {
        check::placements(n, placements);
    }
    for (n, masks) in masks.iter().enumerate() {
        check::masks(n, masks, counts[n]);
    }

    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    fs::write(
        out.join("common.rs"),
        common_tables(&counts, &masks).to_string(),
    )?;
    println!("cargo::rustc-check-cfg=cfg(x86_kernels)");
    if has_x86_kernels() {
        println!("cargo::rustc-cfg=x86_kernels");
        fs::write(
            out.join("x86.rs"),
            x86_tables(&masks[MAX_MASKED]).to_string(),
        )?;
    }
    Ok(())
}

fn placements(n: usize) -> Vec<Packed> {
    let mut search = Search::new(n, search::all_cells(n));
    iter::from_fn(|| search.next_placement()).collect()
}

fn masks(n: usize, placements: &[Packed]) -> Vec<u64> {
    let mask = |&placement| {
        (0..n)
            .map(|r| 1 << (8 * r + search::column_of(placement, r)))
            .sum()
    };
    placements.iter().map(mask).collect()
}

/// Without an operating system, or in an enclave, CPUID and the vector registers are off limits.
fn has_x86_kernels() -> bool {
    let target = |key: &str| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    target("ARCH") == "x86_64"
        && target("POINTER_WIDTH") == "64"
        && !["none", "uefi"].contains(&target("OS").as_str())
        && target("ENV") != "sgx"
        && target("FEATURE")
            .split(',')
            .any(|feature| feature == "sse2")
}

fn common_tables(counts: &[usize], masks: &[Vec<u64>]) -> TokenStream {
    let partners: Vec<Vec<u64>> = masks.iter().map(|masks| indexes::partners(masks)).collect();
    let stars: Vec<Vec<u8>> = masks.iter().map(|masks| indexes::stars(masks)).collect();
    for (n, masks) in masks.iter().enumerate() {
        check::pairs(masks, &partners[n], &stars[n]);
    }
    TokenStream::from_iter([
        table("COUNTS", "u16", counts.iter().map(|&count| count as u64)),
        table("STARTS", "u8", starts(masks)),
        table("MASKS", "u64", masks.concat()),
        table("PARTNERS", "u64", partners.concat()),
        table(
            "CELLS",
            "u8",
            masks.concat().into_iter().flat_map(indexes::cells),
        ),
        table("STAR_STARTS", "u16", starts(&stars)),
        table("STARS", "u8", stars.concat()),
    ])
}

fn x86_tables(masks: &[u64]) -> TokenStream {
    let partners = indexes::partners(masks);
    TokenStream::from_iter([
        aligned_table("ROW_BYTES", "u8", indexes::row_bytes(masks)),
        aligned_table("DEGREES", "u8", indexes::degrees(&partners)),
        aligned_table("PACKING", "u8", indexes::packing()),
        aligned_table("PADDED_MASKS", "u64", indexes::padded(masks)),
        aligned_table("PADDED_PARTNERS", "u64", indexes::padded(&partners)),
    ])
}

/// Where each part starts once the parts are joined, and where the last one ends.
fn starts<T>(parts: &[Vec<T>]) -> impl Iterator<Item = u64> {
    (0..=parts.len()).map(|part| parts[..part].iter().map(|part| part.len() as u64).sum())
}

fn table(name: &str, item: &str, values: impl IntoIterator<Item: Into<u64>>) -> TokenStream {
    let (name, (kind, values)) = (format_ident!("{name}"), array(item, values));
    quote! { pub static #name: #kind = #values; }
}

fn aligned_table(name: &str, item: &str, values: Vec<impl Into<u64>>) -> TokenStream {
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
