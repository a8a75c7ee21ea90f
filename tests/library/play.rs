//! `Puzzle` and `PairPuzzle`.

use crate::common::oracle::{self, Columns};
use crate::common::{self, board, grid_text, random_grid, with_given};
use fastrand::Rng;
use queentab::{Board, Cell, Colour, Error, PairPuzzle, Puzzle, Symmetry};

#[test]
fn moves_are_refused_with_their_cause() {
    let puzzle: Puzzle = ".Q...\n.....\n.*...\n.....\n.....".parse().unwrap();
    for (result, cause) in [
        (puzzle.place(2, 1), "row 2, column 1 (from 0) is blocked"),
        (
            puzzle.place(0, 1),
            "row 0, column 1 (from 0) has a queen already",
        ),
        // Across the blocked cell.
        (
            puzzle.place(4, 1),
            "row 4, column 1 (from 0) is attacked by the queen in row 0, column 1",
        ),
        (puzzle.remove(3, 3), "row 3, column 3 (from 0) has no queen"),
        (
            "Q.\n.Q".parse(),
            "row 1, column 1 (from 0) is attacked by the queen in row 0, column 0",
        ),
        (
            "B.\n..".parse(),
            "line 1: found 'B', expected one of . * # x Q",
        ),
    ] {
        assert_eq!(result.unwrap_err().to_string(), cause);
    }
    let two: PairPuzzle = "Bw.\n...\n..*".parse().unwrap();
    assert!(matches!(
        two.place(0, 1, Colour::Black),
        Err(Error::Occupied { .. })
    ));
    assert!(matches!(
        two.place(1, 0, Colour::White),
        Err(Error::Attacked { by_column: 1, .. })
    ));
    assert!(matches!(
        "Q".parse::<PairPuzzle>(),
        Err(Error::Unexpected { .. })
    ));
    assert_eq!(
        format!("{:?}", two.remove(0, 1).unwrap()),
        "PairPuzzle(B.. ... ..*)"
    );
    for far in [5, 16, usize::MAX] {
        for result in [
            puzzle.place(far, 0).err(),
            puzzle.remove(0, far).err(),
            two.remove(far, far).err(),
        ] {
            assert!(matches!(result, Some(Error::OffBoard { .. })));
        }
        assert_eq!([puzzle.cell(far, 0), two.cell(0, far)], [Cell::Blocked; 2]);
    }
}

#[test]
fn text_and_equality_tell_given_queens_from_a_players() {
    let played = Puzzle::new(Board::open(4).unwrap()).place(0, 1).unwrap();
    let mixed = played.fix_queens().place(1, 3).unwrap();
    assert_ne!(played, played.fix_queens());
    assert_eq!(mixed.to_string(), ".Q..\n...q\n....\n....");
    let parsed: Puzzle = mixed.to_string().parse().unwrap();
    assert!(parsed == mixed && parsed.is_given(0, 1) && !parsed.is_given(1, 3));

    let two: PairPuzzle = ".WB.\nb..w\n....\n....".parse().unwrap();
    let given = [(0, 1), (0, 2), (1, 0), (1, 3)].map(|(row, column)| two.is_given(row, column));
    assert_eq!(given, [true, true, false, false]);
    assert_eq!(two.to_string(), ".WB.\nb..w\n....\n....");
}

#[test]
fn a_puzzle_keeps_the_queens_that_were_pinned_on_its_board() {
    let text = ".Q...\n.*...\n....*\n..Q..\n.....";
    let board: Board = text.parse().unwrap();
    assert_eq!(Ok(Puzzle::new(board)), text.parse());
    assert_eq!(Ok(PairPuzzle::new(board)), text.replace('Q', "B").parse());
    for (changed, text) in [
        (board.block(0, 0), "*Q...\n.*...\n....*\n..Q..\n....."),
        (board.free(2, 4), ".Q...\n.*...\n.....\n..Q..\n....."),
        (
            Ok(board.transformed(Symmetry::Transpose)),
            ".....\nQ*...\n...Q.\n.....\n..*..",
        ),
    ] {
        assert_eq!(changed.map(Puzzle::new), text.parse());
    }
}

#[test]
fn a_puzzle_has_the_free_cells_of_its_board_after_any_changes() {
    let (mut rng, mut with_queens) = (Rng::with_seed(7), 0);
    for n in (1..=16).cycle().take(2000) {
        let mut board = Board::open(n).unwrap();
        for _ in 0..6 {
            let change = [Board::pin, Board::block, Board::free][rng.usize(..3)];
            board = change(board, rng.usize(..n), rng.usize(..n)).unwrap();
            board = board.transformed(Symmetry::ALL[rng.usize(..8)]);
            assert_eq!(Puzzle::new(board).board(), board);
            with_queens += usize::from(Puzzle::new(board).queens().count() > 1);
        }
    }
    assert!(with_queens > 500, "{with_queens}");
}

#[test]
fn a_game_follows_the_oracle_at_every_move() {
    let (mut rng, mut hints) = (Rng::with_seed(1), [0; 13]);
    for n in (1..=12).cycle().take(120) {
        let bare = random_grid(&mut rng, n, 12);
        let (mut puzzle, mut given) = (Puzzle::new(board(&bare)), Vec::new());
        let mut left = oracle::solutions(&bare);
        while let Some(answer) = rng.choice(&left).cloned() {
            assert_eq!(puzzle.to_string() + "\n", grid_text(&bare, &given));
            assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
            assert!(
                puzzle
                    .board()
                    .solutions()
                    .map(common::columns)
                    .eq(left.iter().cloned())
            );
            assert_eq!(puzzle.is_solved(), given.len() == n);
            let empty: Vec<usize> = (0..n)
                .filter(|&row| given.iter().all(|queen| queen.0 != row))
                .collect();
            let forced = empty
                .iter()
                .find(|&&row| left.iter().all(|own| own[row] == answer[row]));
            assert_eq!(puzzle.hint(), forced.map(|&row| (row, answer[row])));
            hints[n] += usize::from(forced.is_some());

            let (row, column) = (rng.usize(..n), rng.usize(..n));
            let attacks = |&(r, c, _): &(usize, usize, char)| {
                r == row || c == column || r.abs_diff(row) == c.abs_diff(column)
            };
            assert_eq!(
                puzzle.place(row, column).is_ok(),
                bare[row][column] && !given.iter().any(attacks)
            );

            let Some(&row) = rng.choice(&empty) else {
                break;
            };
            let next = puzzle.place(row, answer[row]).unwrap();
            assert_eq!(next.remove(row, answer[row]), Ok(puzzle));
            puzzle = next;
            given.push((row, answer[row], 'q'));
            left.retain(|own| own[row] == answer[row]);
        }
    }
    assert!(hints[7..].iter().all(|&hints| hints > 10), "{hints:?}");
}

#[test]
fn a_hint_is_found_among_many_completions() {
    // Rows 12 and 13 take columns 0 and 5 between them, which leaves the last row one cell.
    let crowded = Board::from_fn(14, |row, column| match row {
        11 | 12 => column == 0 || column == 5,
        13 => column == 0 || column == 5 || column == 9,
        _ => true,
    });
    let puzzle = Puzzle::new(crowded.unwrap());
    assert!(puzzle.board().count_solutions() > 100);
    assert_eq!(puzzle.hint(), Some((13, 9)));
    // The first completions that a search meets often have more in common than all do.
    for n in 12..=16 {
        let open = Puzzle::new(Board::open(n).unwrap());
        for cell in 0..n * n {
            assert_eq!(open.place(cell / n, cell % n).unwrap().hint(), None);
        }
    }
    // Both colours need that cell, so there are no pairs, and no table is asked for.
    assert_eq!(puzzle.board().pairs_in(&mut []).unwrap().next(), None);
    assert_eq!(Puzzle::new(Board::open(16).unwrap()).hint(), None);
    assert_eq!(
        Puzzle::new(Board::open(4).unwrap())
            .place(0, 0)
            .unwrap()
            .hint(),
        None
    );
}

#[test]
fn a_game_of_two_colours_follows_the_oracle_at_every_move() {
    let (mut rng, mut first_hints, mut solved) = (Rng::with_seed(2), 0, 0);
    for n in (4..=10).cycle().take(56) {
        let bare = random_grid(&mut rng, n, 3 * n as u32 - 10);
        let (mut puzzle, mut given) = (PairPuzzle::new(board(&bare)), Vec::new());
        let mut left: Vec<[Columns; 2]> = common::all_pairs(&bare, &bare)
            .into_iter()
            .map(Into::into)
            .collect();
        while let Some(answer) = rng.choice(&left).cloned() {
            assert_eq!(puzzle.to_string() + "\n", grid_text(&bare, &given));
            assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
            assert_eq!(puzzle.boards().pairs().count(), left.len());
            assert_eq!(puzzle.is_solved(), given.len() == 2 * n);
            let queens = (0..2 * n).map(|at| (at % n, answer[at / n][at % n], at / n));
            let empty: Vec<_> = queens
                .filter(|&(row, column, _)| puzzle.cell(row, column) == Cell::Free)
                .collect();
            let is_forced = |&(row, column, side): &(usize, usize, usize)| {
                left.iter().all(|pair| {
                    pair[side][row] == column || given.is_empty() && pair[1 - side][row] == column
                })
            };
            match puzzle.hint() {
                Some((row, column, colour)) => {
                    assert!(
                        puzzle.cell(row, column) == Cell::Free
                            && is_forced(&(row, column, colour as usize))
                    );
                    first_hints += usize::from(given.is_empty());
                }
                None => assert!(!empty.iter().any(is_forced)),
            }

            let Some(&(row, column, side)) = rng.choice(&empty) else {
                break;
            };
            let next = puzzle
                .place(row, column, [Colour::Black, Colour::White][side])
                .unwrap();
            assert_eq!(next.remove(row, column), Ok(puzzle));
            puzzle = next;
            given.push((row, column, ['b', 'w'][side]));
            left.retain(|pair| pair[side][row] == column);
        }
        solved += usize::from(puzzle.is_solved());
    }
    assert!(first_hints > 5 && solved > 42, "{first_hints} {solved}");
}

#[test]
fn classes_keep_the_queens_and_the_blocked_cells_apart() {
    // The queen hides the blocked cell from the board that is left, but not from the puzzle.
    let grid = oracle::grid(9, |row, column| (row, column) != (4, 0));
    let puzzle = Puzzle::new(board(&grid)).place(4, 4).unwrap();
    let all = oracle::solutions(&with_given(&grid, 4, 4));
    let firsts = all.iter().filter(|own| **own <= common::image(own, 5));
    assert!(
        puzzle
            .unique_solutions()
            .map(common::columns)
            .eq(firsts.cloned())
    );
    assert!(puzzle.board().unique_solutions().count() < puzzle.unique_solutions().count());
}
