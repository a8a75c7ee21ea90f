//! Ways of asking that could be far slower than their neighbours, against one count of 16×16.

use crate::command::{QUEENTAB, output};
use crate::contest::Contests;
use queentab::{Board, Generator, Goal};
use std::hint::black_box;
use tempfile::NamedTempFile;

const FIRST: &str = "1 3 5 2 13 9 14 12 15 6 16 7 4 11 8 10";

pub fn run(contests: &mut Contests) {
    let mut job = contests.job("cliffs", 1);
    job.baseline("count 16", || expect("count 16", None, "14772512"));

    let adjacent = Board::from_fn(16, |row, column| row < 14 || column < 2).unwrap();
    job.rival("first solution, last two rows free in two columns", || {
        assert_eq!(black_box(adjacent).solutions().next(), None);
    });
    let open = Board::open(16).unwrap();
    job.rival("first solution, open", || {
        assert_eq!(
            black_box(open).solutions().next().unwrap().to_string(),
            FIRST
        );
    });
    job.rival("last solution, by nth_solution", || {
        assert_eq!(open.nth_solution(14_772_511).unwrap().column(0), Some(15));
    });
    job.rival("ten random solutions", || {
        assert_eq!(open.random_solutions(1, &mut [0; 10]).count(), 10)
    });
    let mut buffer = Vec::new();
    job.rival("first pair from pairs_in, open", || {
        buffer = vec![0; 14_772_512];
        let (black, _) = open.pairs_in(&mut buffer).unwrap().next().unwrap();
        assert_eq!(black.to_string(), FIRST);
    });

    let corner = file(|row, column| if (row, column) == (0, 0) { 'W' } else { '.' });
    let one_way_out = file(|row, column| if row == 15 && column != 7 { '*' } else { '.' });
    let attacking = file(|row, column| if row > 13 && row == column { 'B' } else { '.' });
    for (name, arguments, board, start) in [
        (
            "list 14 --pairs --skip 40000000000",
            "list 14 --pairs --skip 40000000000 --limit 1",
            None,
            "11 ",
        ),
        (
            "first pair, W at the top left",
            "list --pairs --limit 1",
            Some(&corner),
            "2 ",
        ),
        (
            "first pair, one free cell in the last row",
            "list --pairs --limit 1",
            Some(&one_way_out),
            "",
        ),
        (
            "pairs, two B that attack each other",
            "pairs",
            Some(&attacking),
            "0\n",
        ),
        ("show 16", "show 16", None, " 436228 "),
    ] {
        job.rival(name, || expect(arguments, board, start));
    }

    let mut seed: u64 = 0;
    for (name, n, goal, is_minimal) in [
        (
            "generate 16×16, one solution",
            16,
            Goal::Solutions(1),
            false,
        ),
        (
            "generate 16×16, one solution, minimal",
            16,
            Goal::Solutions(1),
            true,
        ),
        ("generate 10×10, one pair", 10, Goal::Pairs(2), false),
    ] {
        job.rival(name, || {
            seed += 1;
            let generator = Generator::new(n, goal, seed).unwrap();
            let board = if is_minimal {
                generator.minimal()
            } else {
                generator
            }
            .next()
            .unwrap();
            match goal {
                Goal::Pairs(pairs) => assert_eq!(board.pairs().count() as u64, pairs),
                _ => assert_eq!(board.count_solutions(), 1),
            }
        });
    }
}

fn file(cell: fn(usize, usize) -> char) -> NamedTempFile {
    let rows = (0..16).map(|row| {
        (0..16)
            .map(|column| cell(row, column))
            .chain(['\n'])
            .collect::<String>()
    });
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, rows.collect::<String>()).unwrap();
    file
}

/// Runs the command on one thread. What it prints must have that `start`, or be empty if that is.
fn expect(arguments: &str, board: Option<&NamedTempFile>, start: &str) {
    let path = board.and_then(|file| file.path().to_str());
    let arguments: Vec<&str> = arguments
        .split(' ')
        .chain(path)
        .chain(["--threads", "1"])
        .collect();
    let printed = output(QUEENTAB, &arguments);
    assert!(
        printed.starts_with(start.as_bytes()) && printed.is_empty() == start.is_empty(),
        "{arguments:?}"
    );
}
