//! Part of `build.rs`: the table of classes. `Class` in `src/tables/mod.rs` has the layout.

use super::check;
use super::sets::members;
use super::statics::{starts, table};
use proc_macro2::TokenStream;
use quote::quote;
use std::array;
use std::collections::BTreeSet;

/// The eight images of a placement, in the order of the nibbles of a class's word.
type Images = [u64; 8];

pub fn tables(masks: &[Vec<u64>]) -> TokenStream {
    let classes = Vec::from_iter((0..masks.len()).map(|n| classes(n, &masks[n])));
    let starts = table("CLASS_STARTS", "u8", starts(&classes));
    let most = classes.iter().map(Vec::len).max();
    let entries = classes.concat();
    let len = entries.len();
    quote! {
        #starts
        pub const MAX_CLASSES: usize = #most;
        pub static CLASSES: [Class; #len] = [#(#entries),*];
    }
}

/// The classes of one size.
///
/// Each bit of `straight` and `crossed` makes the kernel count up to eight couples of images. It is
/// set only if all of them are pairs, and no earlier bit counts any of them.
fn classes(n: usize, masks: &[u64]) -> Vec<TokenStream> {
    let mut all: Vec<Images> = Vec::new();
    // Below size 2 there is no pair of two placements.
    for &mask in masks.iter().filter(|_| n >= 2) {
        if !all.as_flattened().contains(&mask) {
            all.push(images(n, mask));
        }
    }

    let mut counted = BTreeSet::new();
    let class = |at: usize| {
        let own = &all[at];
        let period = BTreeSet::from_iter(own.iter().step_by(2)).len();
        let [straight, crossed] = [false, true].map(|crossed| {
            let mut factor = 0_u32;
            for (step, turns) in (0..=all.len() / 2).flat_map(|step| (0..4).map(move |t| (step, t)))
            {
                let nibbles: Vec<usize> = match (step, crossed) {
                    (0, false) => (0..8 - 2 * turns).collect(),
                    (0, true) => (0..2 * period).step_by(2).collect(),
                    _ => (0..8).collect(),
                };
                let pair = |&from: &usize| {
                    let to = (from + 2 * turns) % 8;
                    let a = all[(at + step) % all.len()][from];
                    let b = own[if crossed { 7 - to } else { to }];
                    (a & b == 0).then_some([a.min(b), a.max(b)])
                };
                let pairs: BTreeSet<[u64; 2]> = nibbles.iter().filter_map(pair).collect();
                if pairs.len() == nibbles.len() && pairs.is_disjoint(&counted) {
                    counted.extend(pairs);
                    factor |= 1 << (8 * turns + step);
                }
            }
            assert!(factor.count_ones() < 16, "size {n}: a nibble can overflow");
            factor
        });
        let (mask, crossed) = (own[0], crossed | 0x8080_8080 >> (8 * (4 - period)));
        quote! { Class { mask: #mask, straight: #straight, crossed: #crossed } }
    };
    let classes = (0..all.len()).map(class).collect();
    check::pairs("the classes", masks, 0, counted.len());
    classes
}

fn images(n: usize, mask: u64) -> Images {
    let turned = |mask, quarters| {
        (0..quarters).fold(mask, |mask, _| {
            moved(mask, |row, column| (column, n - 1 - row))
        })
    };
    let mirrored = moved(mask, |row, column| (column, row));
    array::from_fn(|nibble| match nibble % 2 {
        0 => turned(mask, nibble / 2),
        _ => turned(mirrored, 3 - nibble / 2),
    })
}

fn moved(mask: u64, to: impl Fn(usize, usize) -> (usize, usize)) -> u64 {
    let cells = members(mask).map(|cell| to(cell / 8, cell % 8));
    cells.map(|(row, column)| 1 << (8 * row + column)).sum()
}
