//! Part of `build.rs`: the classes of one size. `Class` in `src/tables/mod.rs` has the layout.

use std::array;
use std::collections::BTreeSet;

/// The eight images of a placement, in the order of the nibbles of a class's word.
type Images = [u64; 8];

pub struct Class {
    pub mask: u64,
    pub straight: u32,
    pub crossed: u32,
}

/// The classes, and the pairs that their factors count.
///
/// A bit is set if all that it would count are pairs, and none is counted twice.
pub fn classes(n: usize, masks: &[u64]) -> (Vec<Class>, BTreeSet<[u64; 2]>) {
    let mut all: Vec<Images> = Vec::new();
    // Below size 2 there is no pair of two placements.
    for &mask in masks.iter().filter(|_| n >= 2) {
        if !all.as_flattened().contains(&mask) {
            all.push(images(n, mask));
        }
    }

    let mut counted = BTreeSet::new();
    let mut class = |at: usize| {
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
        Class {
            mask: own[0],
            straight,
            crossed: crossed | 0x8080_8080 >> (8 * (4 - period)),
        }
    };
    ((0..all.len()).map(&mut class).collect(), counted)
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
    let queens = (0..64).filter(|cell| mask >> cell & 1 == 1);
    queens
        .map(|cell| to(cell / 8, cell % 8))
        .map(|(row, column)| 1 << (8 * row + column))
        .sum()
}
