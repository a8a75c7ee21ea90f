//! Part of `build.rs`: the tables that every target has. `src/tables/mod.rs` describes them.

use super::check;
use super::classes::{self, Class};
use super::statics::{starts, table};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

/// Three groups of 32 have room for the placements of any size in the tables.
pub const SLOTS: usize = 96;

pub fn tables(counts: &[usize], masks: &[Vec<u64>]) -> TokenStream {
    let partners: Vec<Vec<u64>> = masks.iter().map(|masks| partners(masks)).collect();
    for (n, masks) in masks.iter().enumerate() {
        check::pairs(masks, &partners[n]);
    }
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
        class_tables(masks),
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
        #[cfg(desktop)]
        pub static SURVIVORS_OF_SIZE: [u64; 8] = [#(#of_size),*];
        #[cfg(desktop)]
        pub static SURVIVORS_UP_TO_7: [[u64; 128]; 7] = #up_to_7;
        #[cfg(desktop)]
        pub static SURVIVORS_8: [[Survivors; 256]; 8] = #of_8;
    }
}

/// For each row of a board and each set of cells in it, the `entry` of the `masks` that avoid them.
fn by_rows(n: usize, masks: &[u64], entry: impl Fn(u128) -> TokenStream) -> TokenStream {
    let all = (1 << masks.len()) - 1;
    let rows = (0..n).map(|row| {
        let entries = (0..1 << n).map(|cells| entry(all ^ meeting(masks, cells << (8 * row))));
        quote! { [#(#entries),*] }
    });
    quote! { [#(#rows),*] }
}

/// A bit for each of `masks` that has a queen on one of the `cells`.
fn meeting(masks: &[u64], cells: u64) -> u128 {
    let with_earlier = |later: u128, mask: &u64| later << 1 | u128::from(mask & cells != 0);
    masks.iter().rfold(0, with_earlier)
}

fn class_tables(masks: &[Vec<u64>]) -> TokenStream {
    let of_size = |(n, masks): (usize, &Vec<u64>)| {
        let (classes, counted) = classes::classes(n, masks);
        check::counted(masks, &counted);
        classes
    };
    let classes: Vec<Vec<Class>> = masks.iter().enumerate().map(of_size).collect();
    let starts = table("CLASS_STARTS", "u8", starts(&classes));
    let most = classes.iter().map(Vec::len).max();
    let entry = |&Class {
                     mask,
                     straight,
                     crossed,
                 }: &Class| {
        quote! { Class { mask: #mask, straight: #straight, crossed: #crossed } }
    };
    let entries: Vec<TokenStream> = classes.iter().flatten().map(entry).collect();
    let len = entries.len();
    quote! {
        #starts
        pub const MAX_CLASSES: usize = #most;
        pub static CLASSES: [Class; #len] = [#(#entries),*];
    }
}

fn degrees(masks: &[u64]) -> Vec<u8> {
    let degree = |mask: &u64| masks.iter().filter(|&other| mask & other == 0).count() as u8;
    masks.iter().map(degree).collect()
}

pub fn partners(masks: &[u64]) -> Vec<u64> {
    assert!(masks.len() < SLOTS, "the last slot is for padding");
    let row = |(own, mask): (usize, &u64)| -> u64 {
        let group = own - own % 32;
        let disjoint = |bit| {
            masks
                .get((group + bit) % SLOTS)
                .is_some_and(|other| mask & other == 0)
        };
        (own % 32 + 1..64)
            .filter(|&bit| disjoint(bit))
            .map(|bit| 1 << bit)
            .sum()
    };
    masks.iter().enumerate().map(row).collect()
}
