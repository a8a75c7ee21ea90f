//! Part of `build.rs`: plain checks that share no reasoning with the search, and fail the build.

use crate::model::Packed;
use std::collections::BTreeSet;

/// Each placement is legal, they are in order, and no mirror image is missing.
pub fn placements(n: usize, placements: &[Packed]) {
    let columns = |placement: &Packed| placement.columns().take(n).collect();
    solutions(n, &placements.iter().map(columns).collect::<Vec<_>>());
}

/// The same holds for the masks, read bit by bit, and there are as many as were counted.
pub fn masks(n: usize, masks: &[u64], count: usize) {
    assert_eq!(
        masks.len(),
        count,
        "size {n}: the masks disagree with the count"
    );
    let columns = |mask: &u64| -> Vec<usize> {
        let cells: Vec<usize> = (0..64).filter(|cell| mask >> cell & 1 == 1).collect();
        assert!(
            cells.iter().map(|cell| cell / 8).eq(0..n),
            "size {n}: {mask:#x} misses a row"
        );
        cells.iter().map(|cell| cell % 8).collect()
    };
    solutions(n, &masks.iter().map(columns).collect::<Vec<_>>());
}

/// The partner rows hold as many pairs as there are.
pub fn pairs(masks: &[u64], partners: &[u64]) {
    let disjoint = |(i, a): (usize, &u64)| masks[..i].iter().filter(|&b| a & b == 0).count();
    let expected: usize = masks.iter().enumerate().map(disjoint).sum();
    let in_rows: usize = partners.iter().map(|row| row.count_ones() as usize).sum();
    assert_eq!(in_rows, expected, "the partner rows miss or repeat a pair");
}

/// The classes count each pair of placements that share no cell, and nothing else.
pub fn counted(masks: &[u64], counted: &BTreeSet<[u64; 2]>) {
    let all = masks
        .iter()
        .flat_map(|&a| masks.iter().map(move |&b| [a, b]));
    let pairs: BTreeSet<[u64; 2]> = all.filter(|[a, b]| a < b && a & b == 0).collect();
    assert!(*counted == pairs, "the classes miss a pair, or invent one");
}

fn solutions(n: usize, all: &[Vec<usize>]) {
    assert!(
        all.is_sorted_by(|a, b| a < b),
        "size {n}: the placements are out of order"
    );
    for columns in all {
        for (row, &column) in columns.iter().enumerate() {
            let safe = |above| ![0, row - above].contains(&column.abs_diff(columns[above]));
            assert!(
                column < n && (0..row).all(safe),
                "size {n}: {columns:?} is not legal"
            );
        }
        let mirrored: Vec<usize> = columns.iter().map(|column| n - 1 - column).collect();
        assert!(
            all.binary_search(&mirrored).is_ok(),
            "size {n}: {mirrored:?} is missing"
        );
    }
}
