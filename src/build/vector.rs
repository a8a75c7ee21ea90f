//! Part of `build.rs`: the tables of the vector kernels. `src/prebuilt/vector.rs` describes them.

use crate::common::{SLOTS, partners};
use crate::statics::aligned_table;
use proc_macro2::TokenStream;
use std::iter;

pub fn x86_tables(masks: &[u64]) -> TokenStream {
    let partners = partners(masks);
    TokenStream::from_iter([
        aligned_table("ROW_BYTES", "u8", row_bytes(masks)),
        aligned_table("DEGREES", "u8", degrees(&partners)),
        aligned_table("PACKING", "u8", packing()),
        aligned_table("PADDED_MASKS", "u64", padded(masks)),
        aligned_table("PADDED_PARTNERS", "u64", padded(&partners)),
    ])
}

fn padded(words: &[u64]) -> Vec<u64> {
    words
        .iter()
        .copied()
        .chain(iter::repeat(0))
        .take(SLOTS)
        .collect()
}

fn row_bytes(masks: &[u64]) -> Vec<u8> {
    let row = |row| {
        padded(masks)
            .into_iter()
            .map(move |mask| (mask >> (8 * row)) as u8)
    };
    (0..8).flat_map(row).collect()
}

fn degrees(partners: &[u64]) -> Vec<u8> {
    let mut degrees = Vec::new();
    for four in partners.chunks(4) {
        for subset in 0..16 {
            let rows = four
                .iter()
                .enumerate()
                .filter(|(member, _)| subset >> member & 1 == 1);
            let degree =
                |bit: u32| rows.clone().filter(|&(_, row)| row >> bit & 1 == 1).count() as u8;
            degrees.extend((0..64).map(degree));
        }
    }
    degrees
}

fn packing() -> Vec<u8> {
    let shuffle = |dropped: u8| {
        let kept = (0..8).filter(move |lane| dropped >> lane & 1 == 0);
        kept.flat_map(|lane| [2 * lane, 2 * lane + 1])
            .chain(iter::repeat(0))
            .take(16)
    };
    (0..=u8::MAX).flat_map(shuffle).collect()
}
