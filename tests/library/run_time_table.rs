//! Tables made at run time, by the library and by the command.

use crate::common::tally::Tally;
use crate::common::{
    self, board, columns, judge_text, lines, oracle, output, pair_columns, random_grid,
};
use fastrand::Rng;
use queentab::internal::{self, Kernel};
use queentab::{Board, BorrowedTable, Error};

/// Asks a table every question about a board.
fn check(table: &BorrowedTable, grid: &oracle::Grid, rng: &mut Rng) -> u64 {
    let (tally, board) = (Tally::new(grid, grid), board(grid));
    let (solutions, pairs) = (tally.blacks.len(), tally.pairs());
    assert_eq!(table.count_solutions(&board), Ok(solutions as u64));
    for kernel in Kernel::available() {
        let found = internal::count_table_pairs(kernel, table, &board);
        assert_eq!(found, Ok(pairs), "{kernel:?} {board:?}");
    }

    let expected = tally.blacks.iter().map(|(own, _)| own.clone());
    let mut listed = table.solutions(&board).unwrap();
    assert!(listed.clone().map(columns).eq(expected.clone()));
    assert_eq!(listed.clone().count(), solutions);
    let skip = rng.usize(..=solutions);
    assert_eq!(listed.nth(skip).map(columns), expected.clone().nth(skip));
    assert_eq!(listed.count(), solutions.saturating_sub(skip + 1));

    let (mut listed, skip) = (table.pairs(&board).unwrap(), rng.u64(..=pairs));
    assert_eq!(listed.clone().count() as u64, pairs);
    let pair = listed.nth(skip as usize).map(pair_columns);
    assert_eq!(pair, tally.pairs_from(skip).next());
    assert_eq!(listed.count() as u64, pairs.saturating_sub(skip + 1));
    pairs
}

#[test]
fn a_table_answers_for_its_board_with_more_cells_blocked() {
    let (mut rng, mut totals) = (Rng::with_seed(1), Vec::new());
    let open = (0..=12).map(|n| (n, 0));
    for (n, percent) in open
        .chain((7..=12).map(|n| (n, 3)))
        .chain([(12, 15), (16, 48)])
    {
        let own = random_grid(&mut rng, n, percent);
        let (made_from, start) = (board(&own), rng.usize(..8));
        // Whatever the buffers held, and wherever they begin.
        let mut full = vec![u64::MAX; start + made_from.table_words()];
        let mut lean = vec![u64::MAX; start + made_from.solution_table_words()];
        let full = made_from.table_in(&mut full[start..]).unwrap();
        let lean = made_from.solution_table_in(&mut lean[start..]).unwrap();
        for (table, percent) in [(full, 0), (full, 2), (full, 6), (full, 15), (lean, 4)] {
            let more = random_grid(&mut rng, n, percent);
            let both = oracle::grid(n, |row, column| own[row][column] && more[row][column]);
            let pairs = check(&table, &both, &mut rng);
            totals.extend((n > 4).then_some(pairs));
        }
    }
    common::assert_mostly_not_zero(&totals);
}

#[test]
fn a_table_is_right_on_the_boards_that_it_leaves_to_the_search() {
    let (mut rng, open) = (Rng::with_seed(3), Board::open(12).unwrap());
    let mut buffer = vec![0; open.table_words()];
    let table = open.table_in(&mut buffer).unwrap();
    for images in [2, 4, 8] {
        let blocked = [(0, 3), (2, 5)].map(|(row, column)| common::images(12, row, column));
        let is_free = |row, column| {
            blocked
                .iter()
                .all(|cells| !cells[..images].contains(&(row, column)))
        };
        assert!(check(&table, &oracle::grid(12, is_free), &mut rng) > 0);
    }
    let (black, white) = open.pairs().nth(1_000_000).unwrap();
    let is_free = |row, column| {
        [black, white]
            .iter()
            .any(|own| own.column(row) == Some(column))
    };
    assert!(check(&table, &oracle::grid(12, is_free), &mut rng) > 0);
}

#[test]
fn a_table_refuses_a_board_that_it_does_not_cover() {
    let open = Board::open(10).unwrap();
    let own = open.block(0, 0).unwrap().block(7, 9).unwrap();
    let mut buffer = vec![0; own.table_words()];
    let table = own.table_in(&mut buffer).unwrap();
    for (board, cell) in [(open, (0, 0)), (open.block(0, 0).unwrap(), (7, 9))] {
        for error in [
            table.count_solutions(&board).err(),
            table.count_pairs(&board).err(),
            table.solutions(&board).err(),
            table.pairs(&board).err(),
        ] {
            assert!(
                matches!(error, Some(Error::NotCovered { row, column, .. }) if (row, column) == cell)
            );
        }
    }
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

#[test]
fn a_board_comes_from_a_word_for_each_row() {
    let mut rng = Rng::with_seed(4);
    for n in 0..=17 {
        let rows: Vec<u16> = (0..n).map(|_| rng.u16(..)).collect();
        let expected = Board::from_fn(n, |row, column| rows[row] >> column & 1 == 0);
        assert_eq!(Board::from_rows(&rows), expected);
    }
}
