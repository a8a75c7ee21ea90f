//! `Board`, `BoardPair` and `Placement`.

use crate::common::{
    self, all_pairs, board, columns, oracle, pair_columns, random_grid, with_given,
};
use fastrand::Rng;
use queentab::{Board, BoardPair, Error, Placement, Symmetry};

#[test]
fn solutions_and_pairs_are_the_oracles_in_order() {
    let mut rng = Rng::with_seed(1);
    let mut counts = Vec::new();
    for (n, percent) in (0..=10).flat_map(|n| [1, 3, 6, 9, 20].map(|percent| (n, percent))) {
        let grid = random_grid(&mut rng, n, percent);
        let (board, solutions, pairs) = (
            board(&grid),
            oracle::solutions(&grid),
            all_pairs(&grid, &grid),
        );
        assert_eq!(
            board.solutions().map(columns).collect::<Vec<_>>(),
            solutions
        );
        assert_eq!(board.count_solutions(), solutions.len() as u64);
        assert!(board.pairs().map(pair_columns).eq(pairs.iter().cloned()));
        assert_eq!(
            board.count_pairs().ok(),
            (n <= 8).then_some(pairs.len() as u64)
        );
        assert_eq!(board.count_pairs_in(&mut [0; 724]), Ok(pairs.len() as u64));
        assert!(board.pairs_in(&mut [0; 724]).unwrap().eq(board.pairs()));
        counts.extend((n >= 5).then_some(pairs.len() as u64));
    }
    common::assert_mostly_not_zero(&counts);
}

#[test]
fn given_queens_leave_the_placements_that_hold_them() {
    let mut rng = Rng::with_seed(2);
    let mut counts = Vec::new();
    for n in (1..=6).chain([7, 8, 9, 10].repeat(25)) {
        let grid = random_grid(&mut rng, n, 2);
        let [(black_grid, black), (white_grid, white)] = [(); 2].map(|()| {
            (0..[0, 1, 1, 1, 1, 1, 2][rng.usize(..7)]).fold(
                (grid.clone(), board(&grid)),
                |(grid, board), _| {
                    let (row, column) = (rng.usize(..n), rng.usize(..n));
                    (
                        with_given(&grid, row, column),
                        board.pin(row, column).unwrap(),
                    )
                },
            )
        });
        assert_eq!(
            black.solutions().map(columns).collect::<Vec<_>>(),
            oracle::solutions(&black_grid)
        );
        let (boards, pairs) = (
            BoardPair::new(black, white).unwrap(),
            all_pairs(&black_grid, &white_grid),
        );
        assert_eq!(
            boards.count_pairs_in(&mut vec![0; if n > 8 { 1448 } else { 0 }]),
            Ok(pairs.len() as u64)
        );
        counts.push(pairs.len() as u64);
        assert!(boards.pairs().map(pair_columns).eq(pairs));
        assert!(boards.pairs_in(&mut [0; 724]).unwrap().eq(boards.pairs()));
    }
    common::assert_mostly_not_zero(&counts);
}

#[test]
fn what_is_printed_parses_back() {
    let mut rng = Rng::with_seed(3);
    for n in (0..=16).cycle().take(170) {
        let grid = random_grid(&mut rng, n, 15);
        let board = board(&grid);
        assert_eq!(board.to_string().parse(), Ok(board));
        assert_eq!(
            common::judge_text(&grid).replace('\n', "\r\n").parse(),
            Ok(board)
        );
        if let Some(placement) = board.solutions().next() {
            assert_eq!(placement.to_string().parse(), Ok(placement));
        }
    }
    assert_eq!(
        "q...\n....\n.X..\n...#".parse(),
        Board::open(4).unwrap().pin(0, 0).unwrap().block(2, 1)
    );
}

#[test]
fn spaces_mean_nothing_and_the_size_may_be_left_out() {
    let mut rng = Rng::with_seed(6);
    for n in (1..=16).chain([1, 2, 10, 11].repeat(20)) {
        let grid = random_grid(&mut rng, n, 40);
        let with_size = common::judge_text(&grid).replace(' ', "");
        let (_, rows) = with_size.split_once('\n').unwrap();
        // A lone 0 is the empty board.
        for text in [&with_size, rows].into_iter().filter(|&text| text != "0\n") {
            let spaced: String = text.chars().flat_map(|symbol| [' ', symbol]).collect();
            assert_eq!(
                [text, &spaced].map(str::parse),
                [Ok(board(&grid)); 2],
                "{text}"
            );
        }
    }
}

#[test]
fn text_is_read_as_editors_save_it() {
    let board = Board::open(2).unwrap().block(0, 1);
    for text in [
        "\u{FEFF}.*\r\n..\r\n",
        ".*\r..\r",
        "\u{FEFF}2\r1 0\r1 1\r\n\u{1A}",
    ] {
        assert_eq!(text.parse(), board, "{text:?}");
        assert_eq!(text.parse(), board.map(queentab::Puzzle::new));
    }
    let placement = Placement::from_columns(&[1, 3, 0, 2]);
    assert_eq!("\u{FEFF}2 4\r1 3\r\n".parse(), placement);
    for text in ["..\r\r.", "..\r\n\r\n."] {
        let error = text.parse::<Board>().unwrap_err();
        assert!(matches!(error, Error::RowLength { line: 3, .. }));
    }
}

#[test]
fn bad_text_is_refused_with_its_line_and_cause() {
    for (text, cause) in [
        (" \n", "the text holds no board"),
        ("17\n", "size 17 is over the limit of 16"),
        ("..\n\n.", "line 3: the row has length 1, expected 2"),
        ("3\n...\n...", "the number of rows is 2, expected 3"),
        ("..\n..\n..", "the number of rows is 3, expected 2"),
        ("1 1\n1 .", "line 2: found '.', expected 0 or 1"),
        ("1 2\n1 1", "line 1: found '2', expected 0 or 1"),
        ("10\n111111111", "line 2: the row has length 9, expected 10"),
        ("01\n1", "line 2: the row has length 1, expected 2"),
        (".B\n..", "line 1: found 'B', expected one of . * # x Q"),
    ] {
        assert_eq!(text.parse::<Board>().unwrap_err().to_string(), cause);
    }
    for (text, cause) in [
        (
            "2 4 0 3",
            "line 1: found '0', expected a column from 1 to 16",
        ),
        (
            "2 4 1 5",
            "row 3, column 4 (from 0) is off a board of size 4",
        ),
        (
            "1 3 4 2",
            "the queens in rows 1 and 2 (from 0) attack each other",
        ),
        (&"1 ".repeat(17), "size 17 is over the limit of 16"),
    ] {
        assert_eq!(text.parse::<Placement>().unwrap_err().to_string(), cause);
    }
}

#[test]
fn damaged_text_gives_an_error_or_something_that_prints() {
    let mut rng = Rng::with_seed(4);
    let symbols: Vec<char> = "0011..*xQ29 \n\n\n\ré棋\0".chars().collect();
    let (mut boards, mut placements, mut errors) = ([0; 17], 0, 0);
    for n in (0..=16).cycle().take(20_000) {
        let grid = random_grid(&mut rng, n, 10);
        let mut text: Vec<char> = match rng.u32(..3) {
            0 => common::judge_text(&grid),
            1 if n <= 10 => common::lines(board(&grid).solutions().next()),
            _ => common::grid_text(&grid, &[]),
        }
        .chars()
        .collect();
        for _ in 0..rng.usize(..4) {
            let at = rng.usize(..=text.len());
            let cut = at..text.len().min(at + rng.usize(..2));
            text.splice(cut, rng.choice(&symbols).copied().filter(|_| rng.bool()));
        }
        let text = String::from_iter(text);
        match text.parse::<Board>() {
            Ok(board) => {
                assert_eq!(board.to_string().parse(), Ok(board));
                boards[board.size()] += 1;
            }
            Err(_) => errors += 1,
        }
        if let Ok(found) = text.parse::<Placement>() {
            assert_eq!(found.to_string().parse(), Ok(found));
            placements += usize::from(found.size() > 4);
        }
    }
    assert!(boards.iter().all(|&parsed| parsed > 100), "{boards:?}");
    assert!(placements > 100 && errors > 1000);
}

#[test]
fn numbers_out_of_range_are_errors() {
    let four = Board::open(4).unwrap();
    for far in [4, 16, usize::MAX] {
        for change in [Board::block, Board::free, Board::pin] {
            assert!(matches!(change(four, far, 0), Err(Error::OffBoard { .. })));
            assert!(matches!(change(four, 0, far), Err(Error::OffBoard { .. })));
        }
        assert!(!four.is_free(far, 0) && !four.is_free(0, far));
        assert_eq!(four.solutions().next().unwrap().column(far), None);
    }
    assert!(matches!(
        Board::open(usize::MAX),
        Err(Error::TooLarge { max: 16, .. })
    ));
    assert!(matches!(
        Board::from_mask(9, 0),
        Err(Error::TooLarge { max: 8, .. })
    ));
    assert!(matches!(
        BoardPair::new(four, Board::open(5).unwrap()),
        Err(Error::SizeMismatch { .. })
    ));
    assert!(matches!(
        Board::open(9).unwrap().count_pairs(),
        Err(Error::NeedsBuffer { .. })
    ));
}

#[test]
fn boards_and_masks_convert_both_ways() {
    const CORNER: Result<Board, Error> = Board::from_mask(5, 1 | 1 << 5 | 1 << 40);
    assert_eq!(CORNER.unwrap().mask(), Some(1));
    assert_eq!(CORNER.unwrap().free(0, 0), Board::open(5));
    for n in 0..=9 {
        let masks: Option<Vec<u64>> = Board::open(n)
            .unwrap()
            .solutions()
            .map(|found| found.mask())
            .collect();
        assert_eq!(masks.as_deref(), queentab::masks(n));
    }
}

#[test]
fn symmetries_move_cells_as_their_names_say() {
    let mut rng = Rng::with_seed(5);
    for n in 1..=16 {
        let grid = random_grid(&mut rng, n, 10);
        for (at, symmetry) in Symmetry::ALL.into_iter().enumerate() {
            let image = board(&grid).transformed(symmetry);
            for (row, column) in (0..n * n).map(|cell| (cell / n, cell % n)) {
                let (to_row, to_column) = common::images(n, row, column)[at];
                assert_eq!(image.is_free(to_row, to_column), grid[row][column]);
            }
            for placement in board(&grid).solutions().take(3) {
                for (row, column) in placement.columns().enumerate() {
                    let (to_row, to_column) = common::images(n, row, column)[at];
                    assert_eq!(
                        placement.transformed(symmetry).column(to_row),
                        Some(to_column)
                    );
                }
            }
        }
    }
}

#[test]
fn open_boards_have_the_known_classes() {
    // OEIS A002562, after the empty board.
    for (n, classes) in [1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341]
        .into_iter()
        .enumerate()
    {
        let solutions = Board::open(n).unwrap().solutions();
        assert_eq!(
            solutions
                .filter(|&placement| placement == placement.canonical())
                .count(),
            classes
        );
    }
}

#[test]
fn placements_are_disjoint_when_no_row_agrees() {
    let some = |n| Board::open(n).unwrap().solutions().step_by(7).take(40);
    let placements: Vec<Placement> = [0, 1, 7, 8, 12].into_iter().flat_map(some).collect();
    let turned =
        some(16).flat_map(|found| Symmetry::ALL.map(|symmetry| found.transformed(symmetry)));
    let placements: Vec<Placement> = placements.into_iter().chain(turned).collect();
    for (a, b) in placements
        .iter()
        .flat_map(|a| placements.iter().map(move |b| (a, b)))
    {
        assert_eq!(
            a.is_disjoint(b),
            a.columns().zip(b.columns()).all(|(a, b)| a != b)
        );
    }
}
