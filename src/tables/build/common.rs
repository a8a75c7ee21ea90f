//! Part of `build.rs`: the tables that every target has. `src/tables/mod.rs` describes them.

use super::sets::{avoiding, set_of};
use super::statics::{starts, table};
use super::{check, classes};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

/// Three groups of 32 have room for the placements of any size in the tables.
const SLOTS: usize = 96;

pub fn tables(counts: &[usize], masks: &[Vec<u64>]) -> TokenStream {
    let partners: Vec<Vec<u64>> = masks.iter().map(|masks| partners(masks)).collect();
    let degrees: Vec<Vec<u8>> = masks.iter().map(|masks| degrees(masks)).collect();
    let pairs = |degrees: &Vec<u8>| degrees.iter().copied().map(u64::from).sum::<u64>();
    TokenStream::from_iter([
        table("COUNTS", "u16", counts.iter().map(|&count| count as u64)),
        table("STARTS", "u8", starts(masks)),
        table("MASKS", "u64", masks.concat()),
        table("PARTNERS", "u64", partners.concat()),
        table("DEGREES", "u8", degrees.concat()),
        table("PAIRS", "u16", degrees.iter().map(pairs)),
        set_tables(masks),
        classes::tables(masks),
    ])
}

/// The sets of placements: those on each cell, and those that each row's blocked cells spare.
fn set_tables(masks: &[Vec<u64>]) -> TokenStream {
    let (largest, smaller) = masks.split_last().expect("there are sizes");
    let starts: Vec<u64> = starts(smaller).collect();
    let smaller = smaller.concat();
    assert!(smaller.len() < 64, "the smaller sizes share a word");
    let halves = |set: u128| [set as u64, (set >> 64) as u64];

    let on_cells = (0..64).map(|cell| {
        let smaller = meeting(&smaller, 1 << cell) as u64;
        let [low, high] = halves(meeting(largest, 1 << cell));
        quote! { [#smaller, #low, #high] }
    });
    let of_size = starts
        .windows(2)
        .map(|ends| (1_u64 << ends[1]) - (1 << ends[0]));
    let up_to_7 = by_rows(7, &smaller, |set| (set as u64).into_token_stream());
    let of_8 = by_rows(8, largest, |set| {
        let [low, high] = halves(set);
        quote! { Survivors([#low, #high]) }
    });
    quote! {
        pub static ON_CELL: [[u64; 3]; 64] = [#(#on_cells),*];
        #[cfg(roomy)]
        pub static SURVIVORS_OF_SIZE: [u64; 8] = [#(#of_size),*];
        #[cfg(roomy)]
        pub static SURVIVORS_UP_TO_7: [[u64; 128]; 7] = #up_to_7;
        #[cfg(roomy)]
        pub static SURVIVORS_8: [[Survivors; 256]; 8] = #of_8;
    }
}

/// For each row of a board and each set of cells in it, the `entry` of the `masks` that avoid them.
fn by_rows(n: usize, masks: &[u64], entry: impl Fn(u128) -> TokenStream) -> TokenStream {
    let rows = (0..n).map(|row| {
        let entries = (0..1 << n).map(|cells| entry(avoiding(masks, cells << (8 * row))));
        quote! { [#(#entries),*] }
    });
    quote! { [#(#rows),*] }
}

/// A bit for each of `masks` that has a queen on one of the `cells`.
fn meeting(masks: &[u64], cells: u64) -> u128 {
    set_of(masks.iter().map(|mask| mask & cells != 0))
}

fn degrees(masks: &[u64]) -> Vec<u8> {
    let degree = |&mask: &u64| avoiding(masks, mask).count_ones() as u8;
    masks.iter().map(degree).collect()
}

fn partners(masks: &[u64]) -> Vec<u64> {
    assert!(masks.len() < SLOTS, "the last slot is for padding");
    let row = |own: usize| -> u64 {
        let (all, group) = (avoiding(masks, masks[own]), own - own % 32);
        let going_round = all >> group | all << (SLOTS - group);
        going_round as u64 & u64::MAX << (own % 32 + 1)
    };
    let rows: Vec<u64> = (0..masks.len()).map(row).collect();
    let found = rows.iter().map(|row| row.count_ones() as usize).sum();
    check::pairs("the partner rows", masks, 0, found);
    rows
}
