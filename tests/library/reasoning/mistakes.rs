//! Given queens, and the queen to take back.

use super::grader::Spot;
use crate::common::{all_pairs, board, oracle, random_grid};
use fastrand::Rng;
use queentab::{Board, Colour, Error, Level, PairPuzzle, Puzzle};

#[test]
fn fixed_and_generated_queens_are_given() {
    let parsed: Puzzle = ".q..\n....\n...*\n....".parse().unwrap();
    assert_eq!(parsed.remove(0, 1), Ok(Puzzle::new(parsed.bare_board())));
    let fixed = parsed.fix_queens().place(1, 3).unwrap();
    assert!(fixed.is_given(0, 1) && !fixed.is_given(1, 3) && !fixed.is_given(99, 1));
    assert!(fixed.queens().eq([(0, 1), (1, 3)]));
    assert_eq!(fixed.remove(1, 3), Ok(parsed.fix_queens()));
    let error = fixed.remove(0, 1).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the queen in row 0, column 1 (from 0) is given"
    );

    let made = PairPuzzle::generate(6, Level::Easy, 1).unwrap();
    let (row, column) = made.queens(Colour::Black).next().unwrap();
    assert!(matches!(made.remove(row, column), Err(Error::Given { .. })));
    assert_eq!(made.queens(Colour::Black.opposite()).count(), 0);
    assert_eq!((made.size(), made.to_string().parse()), (6, Ok(made)));
}

#[test]
fn a_mistake_is_a_players_queen_that_stands_in_the_way_of_an_answer() {
    let (mut rng, mut alone, mut together) = (Rng::with_seed(3), 0, 0);
    for (round, n) in (5..=9).cycle().take(300).enumerate() {
        let (grid, colours) = (random_grid(&mut rng, n, 2 * n as u32), 1 + round % 2);
        let answers: Vec<Vec<Vec<usize>>> = match colours {
            1 => oracle::solutions(&grid)
                .into_iter()
                .map(|one| vec![one])
                .collect(),
            _ => all_pairs(&grid, &grid)
                .into_iter()
                .map(|(b, w)| vec![b, w])
                .collect(),
        };
        let has_answer = |queens: &[Spot]| {
            answers.iter().any(|answer| {
                queens
                    .iter()
                    .all(|&(row, column, side)| answer[side][row] == column)
            })
        };
        let (mut one, mut two) = (Puzzle::new(board(&grid)), PairPuzzle::new(board(&grid)));
        let mut queens: Vec<Spot> = Vec::new();
        for _ in 0..2 * n {
            let (row, column, side) = (rng.usize(..n), rng.usize(..n), rng.usize(..colours));
            let Ok(next) = two.place(row, column, Colour::ALL[side]) else {
                continue;
            };
            (one, two) = (one.place(row, column).unwrap_or(one), next);
            if queens.is_empty() {
                (one, two) = (one.fix_queens(), two.fix_queens());
            }
            queens.push((row, column, side));

            let mistake = if colours == 1 {
                one.mistake()
            } else {
                two.mistake()
            };
            assert_eq!(
                mistake.is_some(),
                has_answer(&queens[..1]) && !has_answer(&queens)
            );
            let Some(cell) = mistake else { continue };
            let at = queens
                .iter()
                .position(|queen| (queen.0, queen.1) == cell)
                .unwrap();
            let is_enough = |at: usize| has_answer(&[&queens[..at], &queens[at + 1..]].concat());
            assert!(at > 0 && is_enough(at) == (1..queens.len()).any(is_enough));
            *if is_enough(at) {
                &mut alone
            } else {
                &mut together
            } += 1;
        }
    }
    assert!(alone > 100 && together > 100, "{alone} {together}");
}

#[test]
fn with_one_answer_a_right_queen_is_never_the_mistake() {
    let (mut rng, mut mistakes) = (Rng::with_seed(4), 0);
    for (seed, n) in (6..=12).cycle().take(21).enumerate() {
        let mut puzzle = PairPuzzle::generate(n, Level::Medium, seed as u64).unwrap();
        let answer: [_; 2] = puzzle.boards().pairs().next().unwrap().into();
        let mut wrong = Vec::new();
        for _ in 0..3 * n {
            let (row, side) = (rng.usize(..n), rng.usize(..2));
            let right = answer[side].column(row).unwrap();
            let column = if rng.bool() { right } else { rng.usize(..n) };
            if let Ok(next) = puzzle.place(row, column, Colour::ALL[side]) {
                puzzle = next;
                wrong.extend((column != right).then_some((row, column)));
            }
        }
        mistakes += wrong.len();
        while let Some((row, column)) = puzzle.mistake() {
            wrong.remove(
                wrong
                    .iter()
                    .position(|&cell| cell == (row, column))
                    .unwrap(),
            );
            puzzle = puzzle.remove(row, column).unwrap();
        }
        assert_eq!(wrong, []);
    }
    assert!(mistakes > 21);
}

#[test]
fn a_mistake_in_the_last_rows_of_a_large_board_is_found() {
    let board = Board::from_fn(16, |row, column| row < 15 || column < 2).unwrap();
    assert_eq!(
        Puzzle::new(board).place(14, 0).unwrap().mistake(),
        Some((14, 0))
    );
    let puzzle = PairPuzzle::new(board).place(14, 1, Colour::White).unwrap();
    assert_eq!(puzzle.mistake(), Some((14, 1)));
}
