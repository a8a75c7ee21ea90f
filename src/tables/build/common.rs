//! Part of `build.rs`: the tables that every target has. `src/tables/mod.rs` describes them.

use super::check;
use super::classes::{self, Class};
use super::statics::{starts, table};
use proc_macro2::TokenStream;
use quote::quote;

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
        user_table(masks),
        class_tables(masks),
    ])
}

fn user_table(masks: &[Vec<u64>]) -> TokenStream {
    let (largest, smaller) = masks.split_last().expect("there are sizes");
    let (smaller, (low, high)) = (smaller.concat(), largest.split_at(64));
    let users = (0..64).map(|cell| {
        let words = [&smaller, low, high].map(|masks| {
            let users = masks.iter().enumerate();
            users
                .map(|(at, mask)| (mask >> cell & 1) << at)
                .sum::<u64>()
        });
        quote! { [#(#words),*] }
    });
    quote! { pub static USERS: [[u64; 3]; 64] = [#(#users),*]; }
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
