//! Tables made at run time, by the library and by the command.

mod common;

use common::tally::Tally;
use common::{board, columns, judge_text, lines, oracle, output, pair_columns, random_grid};
use fastrand::Rng;

#[test]
fn a_table_answers_for_the_cells_that_both_boards_leave_free() {
    let (mut rng, mut totals) = (Rng::with_seed(1), Vec::new());
    for n in (0..=12).chain(7..=11).chain([16]) {
        let own = random_grid(&mut rng, n, if n < 16 { 2 } else { 48 });
        let needed = board(&own).table_words();
        // Whatever the buffer held, and wherever it begins.
        let (mut buffer, start) = (vec![u64::MAX; needed + 8], rng.usize(..8));
        let table = board(&own)
            .table_in(&mut buffer[start..][..needed])
            .unwrap();
        for percent in [0, 2, 5, 15] {
            let more = random_grid(&mut rng, n, percent);
            let both = oracle::grid(n, |row, column| own[row][column] && more[row][column]);
            let (tally, more) = (Tally::new(&both, &both), board(&more));
            assert_eq!(table.count_solutions(&more), Ok(tally.blacks.len() as u64));
            assert_eq!(table.count_pairs(&more), Ok(tally.pairs()), "{n}");
            let solutions = tally.blacks.iter().map(|(own, _)| own.clone());
            assert!(table.solutions(&more).unwrap().map(columns).eq(solutions));
            let skip = tally.pairs() / 2;
            let pair = table.pairs(&more).unwrap().nth(skip as usize);
            assert_eq!(pair.map(pair_columns), tally.pairs_from(skip).next());
            totals.extend((n > 4).then_some(tally.pairs()));
        }
    }
    common::assert_mostly_not_zero(&totals);
}

#[test]
fn a_long_stream_has_the_same_answers_once_it_has_tables() {
    let mut rng = Rng::with_seed(2);
    let sizes = [9, 10, 7, 11, 9, 12, 10, 13]
        .repeat(20)
        .into_iter()
        .chain([9; 600]);
    let grids: Vec<_> = sizes
        .map(|n| random_grid(&mut rng, n, if n < 12 { 8 } else { 22 }))
        .collect();
    let tallies: Vec<Tally> = grids.iter().map(|grid| Tally::new(grid, grid)).collect();
    let pairs: Vec<u64> = tallies.iter().map(Tally::pairs).collect();
    common::assert_mostly_not_zero(&pairs);

    // A given queen goes last, when there is a table that it must not be lost in.
    let open = oracle::grid(9, |_, _| true);
    let given = common::with_given(&open, 2, 3);
    let input = |queen| {
        grids.iter().map(judge_text).collect::<String>()
            + &common::grid_text(&open, &[(2, 3, queen)])
    };
    let solutions = tallies.iter().map(|tally| tally.blacks.len());
    assert_eq!(
        output("count --boards", &input('Q')),
        lines(solutions.chain([oracle::solutions(&given).len()]))
    );
    assert_eq!(
        output("pairs", &input('W')),
        lines(
            pairs
                .into_iter()
                .chain([oracle::count_pairs(&open, &given)])
        )
    );
}
