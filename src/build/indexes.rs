//! Part of `build.rs`: the kernels' indexes, made from the masks of one size.
//!
//! `src/tables.rs` describes each layout.

use std::iter;

/// Three groups of 32 have room for the placements of any size in the tables.
const SLOTS: usize = 96;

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

pub fn cells(mask: u64) -> impl Iterator<Item = u8> {
    let queens = (0..64).filter(move |cell| mask >> cell & 1 == 1);
    queens.cycle().chain(iter::repeat(0)).take(8)
}

/// Each placement in turn is the hub of its pairs that are still open. It leaves up to three of
/// them to later placements, so that few stars need padding.
pub fn stars(masks: &[u64]) -> Vec<u8> {
    const EMPTY: usize = SLOTS - 1;
    let mut left_to: Vec<Vec<usize>> = vec![Vec::new(); masks.len()];
    let mut stars: Vec<usize> = Vec::new();
    for (hub, mask) in masks.iter().enumerate() {
        let mut tips = left_to[hub].clone();
        tips.extend((hub + 1..masks.len()).filter(|&later| masks[later] & mask == 0));
        while !tips.len().is_multiple_of(4)
            && let Some(later) = tips.pop_if(|tip| *tip > hub)
        {
            left_to[later].push(hub);
        }
        tips.resize(tips.len().next_multiple_of(4), EMPTY);
        stars.extend(tips.chunks(4).flat_map(|tips| iter::once(&hub).chain(tips)));
    }
    stars.resize(stars.len().next_multiple_of(5 * 4), EMPTY);
    stars.into_iter().map(|slot| slot as u8).collect()
}

pub fn padded(words: &[u64]) -> Vec<u64> {
    words
        .iter()
        .copied()
        .chain(iter::repeat(0))
        .take(SLOTS)
        .collect()
}

pub fn row_bytes(masks: &[u64]) -> Vec<u8> {
    let row = |row| {
        padded(masks)
            .into_iter()
            .map(move |mask| (mask >> (8 * row)) as u8)
    };
    (0..8).flat_map(row).collect()
}

pub fn degrees(partners: &[u64]) -> Vec<u8> {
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

pub fn packing() -> Vec<u8> {
    let shuffle = |dropped: u8| {
        let kept = (0..8).filter(move |lane| dropped >> lane & 1 == 0);
        kept.flat_map(|lane| [2 * lane, 2 * lane + 1])
            .chain(iter::repeat(0))
            .take(16)
    };
    (0..=u8::MAX).flat_map(shuffle).collect()
}
