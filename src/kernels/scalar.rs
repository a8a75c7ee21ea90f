//! One board up to 8×8, without vectors.

use crate::prebuilt::{self, MASKS, PARTNERS, ordered_pairs};
use core::iter::zip;

#[inline]
pub const fn count_solutions(n: usize, blocked: u64) -> Option<u32> {
    match prebuilt::of_size(&MASKS, n) {
        Some(masks) => Some(count_avoiding(masks, blocked)),
        None => None,
    }
}

/// Finds the survivors as a set, then counts those in each survivor's partner row.
#[inline]
pub fn count_pairs(n: usize, blocked: u64) -> Option<u32> {
    let (masks, partners) = (
        prebuilt::of_size(&MASKS, n)?,
        prebuilt::of_size(&PARTNERS, n)?,
    );
    let mut alive = [0_u32; 4];
    for (alive, group) in zip(&mut alive, masks.chunks(32)) {
        *alive = group
            .iter()
            .rfold(0, |later, mask| later << 1 | u32::from(mask & blocked == 0));
    }
    alive[3] = alive[0];

    let mut unordered = 0;
    for (group, rows) in zip(0..3, partners.chunks(32)) {
        let in_reach = u64::from(alive[group]) | u64::from(alive[group + 1]) << 32;
        let mut rest = alive[group];
        while rest != 0 {
            unordered += (rows.get(rest.trailing_zeros() as usize)? & in_reach).count_ones();
            rest &= rest - 1;
        }
    }
    Some(ordered_pairs(n, unordered))
}

#[inline]
pub const fn count_pairs_compact(n: usize, blocked: u64) -> Option<u32> {
    let Some(mut rest) = prebuilt::of_size(&MASKS, n) else {
        return None;
    };
    let mut unordered = 0;
    while let [first, later @ ..] = rest {
        if *first & blocked == 0 {
            unordered += count_avoiding(later, blocked | *first);
        }
        rest = later;
    }
    Some(ordered_pairs(n, unordered))
}

#[inline]
const fn count_avoiding(mut masks: &[u64], cells: u64) -> u32 {
    let mut count = 0;
    while let [mask, rest @ ..] = masks {
        count += (*mask & cells == 0) as u32;
        masks = rest;
    }
    count
}
