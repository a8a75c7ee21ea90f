//! Part of `build.rs`: the tables of the vector kernels. `src/tables/vector.rs` describes them.

use super::sets::{avoiding, set_of};
use super::statics::{aligned_bytes, table};
use proc_macro2::TokenStream;
use quote::quote;
use std::{array, iter};

/// The tables for vectors of 16 bytes. `masks` has the placements of each size.
pub fn shared_tables(masks: &[Vec<u64>]) -> TokenStream {
    let up_to_6 = &masks[..=6];
    let sizes = (0..).zip(up_to_6).skip(2);
    let size_of_lane: Vec<u8> = sizes.flat_map(|(n, masks)| vec![n; masks.len()]).collect();
    let of_size = |n: u8| size_of_lane.iter().map(move |&it| u8::from(it == n) * 0xFF);
    TokenStream::from_iter([
        aligned_bytes("LANES_OF_SIZE", (0..=6).flat_map(of_size)),
        aligned_bytes("LANES_UP_TO_6", lanes(6, &up_to_6[2..].concat())),
        aligned_bytes("LANES_7", lanes(7, &masks[7])),
        quote! { #[cfg(vector_loops)] },
        aligned_bytes("PACKING", packing()),
    ])
}

fn nibble_survivors(masks: &[u64]) -> TokenStream {
    let nibbles = (0..16).flat_map(|nibble| spared(4 * nibble, 4, masks, 12));
    aligned_bytes("NIBBLE_SURVIVORS", nibbles.chain([0; 4]))
}

/// What NEON has for 8×8, whose placements are `masks`.
pub fn neon_tables(masks: &[u64]) -> TokenStream {
    let partners = aligned_bytes("PARTNER_BYTES", partner_bytes(masks));
    TokenStream::from_iter([nibble_survivors(masks), partners])
}

/// The same for `simd128`.
pub fn simd128_tables(masks: &[u64]) -> TokenStream {
    let set = |&mask: &u64| avoiding(masks, mask).to_le_bytes().into_iter().take(12);
    let partners = aligned_bytes("PARTNER_SETS", masks.iter().flat_map(set));
    TokenStream::from_iter([nibble_survivors(masks), partners])
}

fn lanes(rows: usize, masks: &[u64]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for vector in masks.chunks(16) {
        for row in 0..rows {
            bytes.extend(padded(vector.iter().map(|mask| (mask >> (8 * row)) as u8)));
        }
    }
    [bytes, partner_bytes(masks)].concat()
}

fn partner_bytes(masks: &[u64]) -> Vec<u8> {
    let later = |own: usize| avoiding(masks, masks[own]) >> own << own;
    let sets: Vec<u128> = (0..masks.len()).map(later).collect();
    let mut bytes = Vec::new();
    for (vector, sets) in sets.chunks(16).enumerate() {
        for at in 2 * vector..masks.len().div_ceil(8) {
            bytes.extend(padded(sets.iter().map(|set| set.to_le_bytes()[at])));
        }
    }
    bytes
}

/// The first 16 bytes, with zeros for those that are missing.
fn padded(bytes: impl Iterator<Item = u8>) -> impl Iterator<Item = u8> {
    bytes.chain(iter::repeat(0)).take(16)
}

fn packing() -> Vec<u8> {
    let shuffle = |dropped: u8| {
        let kept = (0..8).filter(move |lane| dropped >> lane & 1 == 0);
        padded(kept.flat_map(|lane| [2 * lane, 2 * lane + 1]))
    };
    (0..=u8::MAX).flat_map(shuffle).collect()
}

/// The larger tables that only x86 has.
pub fn x86_tables(masks: &[Vec<u64>]) -> TokenStream {
    let small: Vec<Vec<u64>> = masks[..=6].iter().map(|masks| pairs(masks)).collect();
    let of_size = |n: usize| {
        let sizes = small.iter().enumerate();
        set_of(sizes.flat_map(|(size, pairs)| vec![size == n; pairs.len()])) as u32
    };
    let groups = groups(&masks[8]);
    let rows = partner_rows(&groups);
    let halves = rows.iter().flatten().flatten().copied();
    TokenStream::from_iter([
        table("PAIRS_OF_SIZE", "u32", (0..=6).map(of_size)),
        aligned_bytes("PAIRS_UP_TO_6", by_rows(6, &small.concat(), 4)),
        aligned_bytes("PAIRS_7", by_rows(7, &pairs(&masks[7]), 32)),
        aligned_bytes("FIRST_GROUPS", by_rows(8, groups[..2].as_flattened(), 8)),
        aligned_bytes("LAST_GROUP", by_rows(8, &groups[2], 4)),
        aligned_bytes("ROW_SUMS", row_sums(&rows)),
        aligned_bytes("PARTNER_WORDS", halves.flat_map(u32::to_le_bytes)),
    ])
}

/// The cells of each unordered pair.
fn pairs(masks: &[u64]) -> Vec<u64> {
    let with_earlier = |(at, &mask): (usize, &u64)| {
        let partners = masks[..at].iter().filter(move |&other| mask & other == 0);
        partners.map(move |partner| mask | partner)
    };
    masks.iter().enumerate().flat_map(with_earlier).collect()
}

fn by_rows(n: usize, masks: &[u64], entry_bytes: usize) -> impl Iterator<Item = u8> {
    (0..n).flat_map(move |row| spared(8 * row, n, masks, entry_bytes))
}

/// For each subset of some cells in a row, a bit for each of `masks` that avoids them.
fn spared(first_cell: usize, cells: usize, masks: &[u64], entry_bytes: usize) -> Vec<u8> {
    assert!(masks.len() <= 8 * entry_bytes, "an entry is too short");
    let entry = |blocked: u64| -> Vec<u8> {
        let avoids = |&mask: &u64| mask != 0 && mask & blocked == 0;
        let byte = |eight: &[u64]| set_of(eight.iter().map(avoids)) as u8;
        let bytes = masks.chunks(8).map(byte).chain(iter::repeat(0));
        bytes.take(entry_bytes).collect()
    };
    // Each cell doubles the entries: those so far, and the same with that cell blocked.
    let mut entries = entry(0);
    for cell in first_cell..first_cell + cells {
        let spared = entry(1 << cell);
        let blocked = iter::zip(&entries, spared.iter().cycle()).map(|(a, b)| a & b);
        entries.extend(Vec::from_iter(blocked));
    }
    entries
}

/// The masks of 8×8, with 0 in an empty slot.
type Groups = [[u64; 32]; 3];
/// For each group, its members' partners in that group, and those in the next.
type PartnerRows = [[[u32; 32]; 2]; 3];

const GROUP_SIZES: [usize; 3] = [30, 30, 32];
const LOOKUP_BITS: usize = 5;

/// Divides the placements into the groups. `ROW_SUMS` adds up a group's partner rows in four bits
/// for each placement, so placements are swapped until none is in more than 15 of a group's rows.
fn groups(masks: &[u64]) -> Groups {
    let count = masks.len();
    assert_eq!(count, GROUP_SIZES.iter().sum());
    let partners = Vec::from_iter(masks.iter().map(|&mask| avoiding(masks, mask)));
    let overflow = |order: &[usize]| -> u32 {
        let (mut excess, groups) = (0, split(order));
        for group in 0..3 {
            let mut earlier: u128 = 0;
            for &member in groups[group] {
                excess += (partners[member] & earlier).count_ones().saturating_sub(15);
                earlier |= 1 << member;
            }
            for &member in groups[(group + 1) % 3] {
                excess += (partners[member] & earlier).count_ones().saturating_sub(15);
            }
        }
        excess
    };
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by_key(|placement| placement % 3);
    let mut swaps = (0..count).flat_map(|a| (0..a).map(move |b| (a, b)));
    let mut least = overflow(&order);
    while least > 0 {
        let (a, b) = swaps.next().expect("no swap makes the degrees fit");
        order.swap(a, b);
        match overflow(&order) {
            excess if excess < least => least = excess,
            _ => order.swap(a, b),
        }
    }
    split(&order).map(|group| array::from_fn(|slot| group.get(slot).map_or(0, |&at| masks[at])))
}

fn split(mut order: &[usize]) -> [&[usize]; 3] {
    GROUP_SIZES.map(|size| order.split_off(..size).unwrap_or_default())
}

fn partner_rows(groups: &Groups) -> PartnerRows {
    array::from_fn(|group| {
        let row = |slot: usize, others: [u64; 32]| {
            set_of(others.map(|other| are_partners(groups[group][slot], other))) as u32
        };
        [
            array::from_fn(|slot| row(slot, groups[group]) >> slot << slot),
            array::from_fn(|slot| row(slot, groups[(group + 1) % 3])),
        ]
    })
}

fn row_sums(rows: &PartnerRows) -> Vec<u8> {
    let mut table = Vec::new();
    for ([own, next], size) in iter::zip(rows, GROUP_SIZES) {
        for first in (0..size).step_by(LOOKUP_BITS) {
            // Each member doubles the entries: those so far, and the same with its row added.
            let mut entries: Vec<u8> = vec![0; 32];
            for slot in first..size.min(first + LOOKUP_BITS) {
                let row = (0..32).map(|bit| own[slot] >> bit & 1 | (next[slot] >> bit & 1) << 4);
                let added = iter::zip(&entries, row.cycle()).map(|(sum, row)| sum + row as u8);
                entries.extend(Vec::from_iter(added));
            }
            entries.resize(32 << LOOKUP_BITS, 0);
            table.extend(entries);
        }
    }
    table
}

/// An empty slot, whose mask is 0, has no partners.
fn are_partners(a: u64, b: u64) -> bool {
    a != 0 && b != 0 && a & b == 0
}
