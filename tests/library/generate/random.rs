//! Solutions and pairs at random.

use crate::common::{self, GROUPS, board, columns, oracle, pair_columns};
use fastrand::Rng;
use queentab::{Board, BoardPair};
use std::collections::BTreeMap;

#[test]
fn a_sample_as_large_as_the_whole_is_the_whole() {
    let mut rng = Rng::with_seed(1);
    for (n, group) in [0, 1, 6, 8, 9, 13]
        .into_iter()
        .flat_map(|n| GROUPS.map(|group| (n, group)))
    {
        let grid = common::symmetric_grid(&mut rng, n, if n < 13 { 3 } else { 25 }, group);
        let (board, all) = (board(&grid), oracle::solutions(&grid));
        let buffer = &mut vec![0; all.len() + 1];
        assert!(
            board
                .random_solutions(7, buffer)
                .map(columns)
                .eq(all.iter().cloned())
        );
        let some: Vec<_> = board
            .random_solutions(7, &mut buffer[..all.len() / 9])
            .collect();
        assert!(some.len() == all.len() / 9 && some.is_sorted_by(|a, b| a < b));
        assert!(
            some.iter()
                .all(|&found| all.binary_search(&columns(found)).is_ok())
        );
        if n <= 9 {
            let pairs = BoardPair::from(board).random_pairs_in(7, buffer).unwrap();
            let mut pairs: Vec<_> = pairs.map(pair_columns).collect();
            pairs.sort();
            assert!(pairs == common::all_pairs(&grid, &grid));
        }
    }
}

#[test]
fn each_is_as_likely_as_any_other() {
    /// Pearson's statistic is within five standard deviations of its mean.
    fn assert_even<T: Ord>(kinds: usize, draw: impl Fn(u64) -> T) {
        let mut seen = BTreeMap::new();
        (0..40 * kinds as u64).for_each(|seed| *seen.entry(draw(seed)).or_insert(0.0) += 1.0);
        let statistic: f64 = seen
            .values()
            .map(|seen| (seen - 40.0) * (seen - 40.0) / 40.0)
            .sum();
        assert_eq!(seen.len(), kinds);
        assert!(
            statistic < kinds as f64 + 5.0 * (2.0 * kinds as f64).sqrt(),
            "{statistic}"
        );
    }
    let open = |n| Board::open(n).unwrap();
    assert_even(352, |seed| open(9).random_solutions(seed, &mut [0]).next());
    // Sets of two of the ten solutions, two of which are their own images.
    assert_even(45, |seed| {
        open(5)
            .random_solutions(seed, &mut [0; 2])
            .collect::<Vec<_>>()
    });
    let pair = |n, seed| {
        BoardPair::from(open(n))
            .random_pairs_in(seed, &mut [0; 9])
            .unwrap()
            .next()
    };
    assert_even(40, |seed| pair(5, seed));
    assert_even(496, |seed| pair(7, seed));
}
