//! The macros, and `Table`.

#![cfg(feature = "macros")]

use crate::common::{self, all_pairs, columns, oracle, pair_columns};
use fastrand::Rng;
use queentab::{Board, Error, PairPuzzle, Puzzle, Table, board, pair_puzzle, puzzle, table};

const YARD: Board = board! {
    . x . . . . . . . ;
    . . . . . . * . . ;
    1 1 1 0 1 1 1 1 1 ;
    . . . . . . . . . ;
    . . . . . . . . . ;
    . . . . . . . . . ;
    . . . . . . . . . ;
    . . . . . . . . . ;
    . . . . . . . . x
};

#[test]
fn a_picture_is_the_board_that_it_shows() {
    let blocked = [(0, 1), (1, 6), (2, 3), (8, 8)];
    assert_eq!(
        YARD,
        common::board(&oracle::grid(9, |row, column| !blocked.contains(&(row, column))))
    );
    assert_eq!(
        Ok(board! { . Q . .; . . . .; . . # .; . . . X }),
        ".Q..\n....\n..#.\n...X".parse()
    );
    assert_eq!(Ok(board! { x; }), Board::from_mask(1, 1));
}

#[test]
fn a_pictures_queens_are_given_and_block_nothing() {
    const ONE: Puzzle = puzzle! { . Q . .; . . . .; x . . .; . . Q . };
    assert_eq!(ONE.to_string(), ".Q..\n....\n*...\n..Q.");
    const FROM_A_BOARD: Puzzle = Puzzle::new(board! { . Q . .; . . . .; x . . .; . . Q . });
    assert_eq!(FROM_A_BOARD, ONE);
    const TWO: PairPuzzle = pair_puzzle! { . B W .; . . . .; x . . .; . . . . };
    assert_eq!(TWO.to_string(), ".BW.\n....\n*...\n....");
    assert!(ONE.is_given(0, 1) && ONE.is_given(3, 2) && TWO.is_given(0, 1) && TWO.is_given(0, 2));
}

#[test]
fn tables_agree_with_the_oracle_under_further_blocked_cells() {
    const SEVEN: usize = 7;
    const IN_A_CONST: Table = table!(8);
    static TABLES: [Table; 11] = [
        table!(0, compact),
        table!(SEVEN, compact),
        table!(9, indexed),
        table!(10, compact),
        table!(0),
        table!(1),
        table!(3),
        table!(SEVEN),
        IN_A_CONST,
        table!(5 + 5),
        table!(11),
    ];
    let mut rng = Rng::with_seed(1);
    for (table, percent) in TABLES
        .iter()
        .flat_map(|table| [0, 4, 12, 25].map(|percent| (table, percent)))
    {
        let grid = common::random_grid(&mut rng, table.size(), percent);
        let (board, solutions, pairs) = (
            common::board(&grid),
            oracle::solutions(&grid),
            all_pairs(&grid, &grid),
        );
        assert_eq!(
            table.len() as u64,
            Board::open(table.size()).unwrap().count_solutions()
        );
        assert_eq!(table.count_solutions(&board), Ok(solutions.len() as u64));
        assert_eq!(table.count_pairs(&board), Ok(pairs.len() as u64));
        assert!(table.solutions(&board).unwrap().map(columns).eq(solutions));
        assert!(table.pairs(&board).unwrap().map(pair_columns).eq(pairs));
    }
}

#[test]
fn a_boards_table_holds_only_what_survives_there() {
    let (table, tighter) = (table!(YARD), YARD.block(4, 4).unwrap());
    assert!(table.solutions(&YARD).unwrap().eq(YARD.solutions()));
    assert_eq!(
        table.count_pairs(&tighter),
        tighter.count_pairs_in(&mut [0; 352])
    );
    let refused = table.count_pairs(&Board::open(9).unwrap());
    assert!(matches!(refused, Err(Error::NotCovered { .. })));
    const SMALL: Board = board! { . x . . .; . . . . .; . . . . .; . . . . .; . . . . . };
    assert_eq!(table!(SMALL).count_pairs(&SMALL), SMALL.count_pairs());
    assert!(table!(board! { . x; x .; }).is_empty());
}

#[test]
fn a_board_of_another_size_is_refused() {
    let table = table!(4);
    assert!(matches!(
        table.count_pairs(&YARD),
        Err(Error::SizeMismatch {
            expected: 4,
            found: 9,
            ..
        })
    ));
    assert!(
        table.count_solutions(&YARD).is_err()
            && table.solutions(&YARD).is_err()
            && table.pairs(&YARD).is_err()
    );
}

#[test]
fn mistakes_are_compile_errors_at_the_very_token() {
    trybuild::TestCases::new().compile_fail("tests/ui/*.rs");
}
