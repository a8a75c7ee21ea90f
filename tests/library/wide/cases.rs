//! Seeded boards as lists of cells, and plain ways to judge them that use nothing of the library.

use crate::common::oracle::{self, Grid};
use fastrand::Rng;
use queentab::wide::{Outcome, Solver, WideBoard};
use std::collections::HashSet;

pub type Cell = (u32, u32);

/// A board, with each colour's given queens.
#[derive(Clone, Debug)]
pub struct Case {
    pub size: u32,
    pub blocked: Vec<Cell>,
    pub queens: Vec<Vec<Cell>>,
}

impl Case {
    pub fn open(size: u32, colours: usize) -> Case {
        Case {
            size,
            blocked: Vec::new(),
            queens: vec![Vec::new(); colours],
        }
    }

    pub fn of_grid(grid: &Grid, colours: usize) -> Case {
        let size = grid.len() as u32;
        let cells = (0..size * size).map(|cell| (cell / size, cell % size));
        let blocked = cells
            .filter(|&(row, column)| !grid[row as usize][column as usize])
            .collect();
        Case {
            blocked,
            ..Case::open(size, colours)
        }
    }

    /// About `tenths` tenths of a free cell in each row.
    pub fn sparse(rng: &mut Rng, size: u32, tenths: u32, colours: usize) -> Case {
        Case::of_grid(
            &oracle::grid(size as usize, |_, _| rng.u32(..10 * size) < tenths),
            colours,
        )
    }

    /// The same with an answer of the open board left free.
    pub fn planted(rng: &mut Rng, size: u32, tenths: u32, colours: usize) -> Case {
        let answer = solve(&Case::open(size, colours).solver(rng.u64(..))).unwrap();
        let kept = HashSet::<Cell>::from_iter((0..size).cycle().zip(answer));
        let mut case = Case::sparse(rng, size, tenths, colours);
        case.blocked.retain(|cell| !kept.contains(cell));
        case
    }

    pub fn blocking(
        size: usize,
        colours: usize,
        is_blocked: impl Fn(usize, usize) -> bool,
    ) -> Case {
        Case::of_grid(
            &oracle::grid(size, |row, column| !is_blocked(row, column)),
            colours,
        )
    }

    /// An answer of the open board, less that many queens of each colour.
    pub fn completion(rng: &mut Rng, size: u32, missing: usize, colours: usize) -> Case {
        let mut case = Case::open(size, colours);
        let answer = solve(&case.solver(rng.u64(..))).unwrap();
        assert!(case.is_answer(&answer));
        for (queens, columns) in case.queens.iter_mut().zip(answer.chunks(size as usize)) {
            queens.extend((0..).zip(columns.iter().copied()));
            rng.shuffle(queens);
            queens.drain(..missing);
            queens.sort();
        }
        case
    }

    pub fn board(&self, colour: usize) -> WideBoard<'_> {
        WideBoard::new(self.size, &self.blocked, &self.queens[colour]).unwrap()
    }

    pub fn solver(&self, seed: u64) -> Solver<'_> {
        match self.queens.len() {
            1 => Solver::new(self.board(0), seed),
            _ => Solver::pair(self.board(0), self.board(1), seed).unwrap(),
        }
    }

    pub fn is_answer(&self, answer: &[u32]) -> bool {
        let (size, mut used) = (
            self.size as usize,
            HashSet::<Cell>::from_iter(self.blocked.clone()),
        );
        answer.len() == size * self.queens.len()
            && self
                .queens
                .iter()
                .zip(answer.chunks(size.max(1)))
                .all(|(given, columns)| {
                    let lines = |slope: i64| {
                        HashSet::<i64>::from_iter(
                            (0..)
                                .zip(columns)
                                .map(|(row, &column)| i64::from(column) + slope * row),
                        )
                    };
                    [-1, 0, 1].iter().all(|&slope| lines(slope).len() == size)
                        && given
                            .iter()
                            .all(|&(row, column)| columns[row as usize] == column)
                        && (0..)
                            .zip(columns)
                            .all(|(row, &column)| column < self.size && used.insert((row, column)))
                })
    }

    /// The number of answers, or `most` if there are more: a search of each row's list of cells.
    pub fn count_up_to(&self, most: u64) -> u64 {
        type Queen = (usize, Cell);
        fn clash((colour, (row, column)): Queen, (other, (r, c)): Queen) -> bool {
            let (down, across) = (row.abs_diff(r), column.abs_diff(c));
            down + across == 0 || colour == other && (down == 0 || across == 0 || down == across)
        }
        fn count(mut rows: Vec<Vec<Queen>>, most: u64) -> u64 {
            rows.sort_by_key(|cells| usize::MAX - cells.len());
            let Some(shortest) = rows.pop() else { return 1 };
            let mut total = 0;
            for &queen in &shortest {
                let safe = |cells: &Vec<Queen>| {
                    cells
                        .iter()
                        .copied()
                        .filter(|&cell| !clash(cell, queen))
                        .collect()
                };
                if total < most {
                    total += count(rows.iter().map(safe).collect(), most - total);
                }
            }
            total
        }
        let colours = self.queens.iter().enumerate();
        let given: HashSet<Queen> = colours
            .flat_map(|(colour, cells)| cells.iter().map(move |&cell| (colour, cell)))
            .collect();
        let (given, blocked) = (
            Vec::from_iter(given),
            HashSet::<&Cell>::from_iter(&self.blocked),
        );
        let fits = |queen: &Queen, others: &[Queen]| {
            !blocked.contains(&queen.1) && !others.iter().any(|&other| clash(*queen, other))
        };
        if !(0..given.len()).all(|at| fits(&given[at], &given[..at])) {
            return 0;
        }
        let rows =
            (0..self.queens.len()).flat_map(|colour| (0..self.size).map(move |row| (colour, row)));
        let open = rows.filter(|&row| given.iter().all(|&(colour, cell)| (colour, cell.0) != row));
        let cells = |(colour, row)| {
            (0..self.size)
                .map(|column| (colour, (row, column)))
                .filter(|cell| fits(cell, &given))
                .collect()
        };
        count(open.map(cells).collect(), most)
    }

    /// For `--input holes`.
    pub fn holes(&self) -> String {
        let cells = self
            .blocked
            .iter()
            .map(|(row, column)| format!("{} {}\n", row + 1, column + 1));
        format!("{}\n{}", self.size, String::from_iter(cells))
    }
}

/// The outcome within that many questions whether to go on, and the columns.
pub fn attempt(solver: &Solver, mut questions: u64) -> (Outcome, Vec<u32>) {
    let mut columns = vec![7; solver.answer_len()];
    // What a buffer held before must not matter.
    let mut buffer = vec![0; solver.words()];
    buffer
        .iter_mut()
        .take(200_000)
        .for_each(|word| *word = 0x5555_5555_5555_5555);
    let keep_going = || {
        questions = questions.saturating_sub(1);
        questions > 0
    };
    (
        solver.solve(&mut columns, &mut buffer, keep_going).unwrap(),
        columns,
    )
}

/// The answer, or `None` where it is proved that there is none.
pub fn solve(solver: &Solver) -> Option<Vec<u32>> {
    let (outcome, columns) = attempt(solver, 1_000_000);
    assert_ne!(outcome, Outcome::Unknown);
    (outcome == Outcome::Found).then_some(columns)
}
