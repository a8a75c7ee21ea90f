//! Part of `build.rs`: plain checks that share no reasoning with the search, and fail the build.

use super::sets::members;
use crate::model::Packed;

/// Each placement is legal, they are in order, and no mirror image is missing.
pub fn placements(n: usize, placements: &[Packed]) {
    let columns = |placement: &Packed| placement.columns().take(n).collect();
    solutions(n, &Vec::from_iter(placements.iter().map(columns)));
}

/// The same holds for the masks, read bit by bit.
pub fn masks(n: usize, masks: &[u64]) {
    let columns = |&mask: &u64| -> Vec<usize> {
        let rows = members(mask).map(|cell| cell / 8);
        assert!(rows.eq(0..n), "size {n}: {mask:#x} misses a row");
        members(mask).map(|cell| cell % 8).collect()
    };
    solutions(n, &Vec::from_iter(masks.iter().map(columns)));
}

/// A table that is meant to count each unordered pair of a board once has `found` the right number.
pub fn pairs(table: &str, masks: &[u64], blocked: u64, found: usize) {
    let expected = crate::reference::count_pairs(masks, blocked) as usize / 2;
    assert_eq!(found, expected, "a pair is missed or repeated in {table}");
}

fn solutions(n: usize, all: &[Vec<usize>]) {
    assert!(all.is_sorted_by(|a, b| a < b), "size {n} is out of order");
    for columns in all {
        for (row, &column) in columns.iter().enumerate() {
            let safe = |above| ![0, row - above].contains(&column.abs_diff(columns[above]));
            let is_legal = column < n && (0..row).all(safe);
            assert!(is_legal, "size {n}: {columns:?} is not legal");
        }
        let mirrored: Vec<usize> = columns.iter().map(|column| n - 1 - column).collect();
        assert!(all.contains(&mirrored), "size {n}: {mirrored:?} is missing");
    }
}
