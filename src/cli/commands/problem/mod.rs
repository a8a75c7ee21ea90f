//! The two judge problems and their tests, for `judge` and `package`.

mod boards;

use crate::arguments::{Arguments, choose};
use crate::failure::{Result, refuse};
use crate::output::notation;
use queentab::Board;
use queentab::emit::Program;

/// The largest size that HDU 2553 asks for.
const LARGEST_SIZE: usize = 10;

/// The length of its longest list of sizes. A search for each takes several seconds even with
/// bitmasks in C, while a table is fast enough with any language's usual way to read and print.
pub const LONGEST_LIST: usize = 50_000;

/// The time limit of a package, and the default of `judge`.
pub const SECONDS_FOR_A_TEST: u64 = 2;

/// Hydro refuses to judge a problem whose time limits add up to more than a minute.
const MOST_TESTS: usize = 60 / SECONDS_FOR_A_TEST as usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Problem {
    TwoN,
    Hdu2553,
}

/// The input of one run of a program.
#[derive(Clone, PartialEq, Eq)]
pub enum Test {
    /// Of at most 8×8.
    Board(Board),
    /// Without the closing 0.
    Sizes(Vec<usize>),
}

impl Problem {
    /// The one that the first operand names.
    pub fn parse(arguments: &Arguments) -> Result<Problem> {
        let command = arguments.command;
        let Some(name) = arguments.operands.first() else {
            refuse!("{command} needs a problem: 2n or hdu2553");
        };
        let names = [Problem::TwoN, Problem::Hdu2553].map(|it| (it.program().name(), it));
        choose(command, name, &names)
    }

    /// Our own solution.
    pub fn program(self) -> Program {
        match self {
            Problem::TwoN => Program::TwoN,
            Problem::Hdu2553 => Program::Hdu2553,
        }
    }

    /// The tests that a statement shows. They are the same for every seed.
    pub fn samples(self) -> Result<Vec<Test>> {
        Ok(match self {
            Problem::TwoN => vec![
                Test::Board(Board::open(4)?.block(0, 0)?),
                Test::Board(Board::open(5)?.block(1, 3)?.block(4, 0)?),
            ],
            Problem::Hdu2553 => vec![Test::Sizes(vec![4, 7, 2])],
        })
    }

    /// Every test once, smallest first. The samples are among them.
    pub fn tests(self, seed: u64) -> Result<Vec<Test>> {
        let mut tests = self.samples()?;
        let secret: Vec<Test> = match self {
            Problem::TwoN => boards::all(seed)?.into_iter().map(Test::Board).collect(),
            Problem::Hdu2553 => lists(seed)?.map(Test::Sizes).collect(),
        };
        for test in secret {
            if tests.len() < MOST_TESTS && !tests.contains(&test) {
                tests.push(test);
            }
        }
        tests.sort_by_key(|test| match test {
            Test::Board(board) => (board.size(), board.mask().map(u64::count_ones)),
            Test::Sizes(sizes) => (sizes.len(), None),
        });
        Ok(tests)
    }
}

/// Each size alone, and then lists that catch what a program carries from one size to the next.
fn lists(seed: u64) -> Result<impl Iterator<Item = Vec<usize>>> {
    let sizes = 1..=LARGEST_SIZE;
    // Solutions serve as shuffles: their columns are the numbers 0 to 9, each once.
    let solutions = Board::open(LARGEST_SIZE)?.solutions().cycle();
    let solutions = solutions.skip((seed % count_solutions(LARGEST_SIZE)) as usize);
    let mixed = solutions.flat_map(|queens| queens.columns().map(|column| column + 1));
    // Seven in eight are the largest size, which is the slowest to search.
    let slow = mixed
        .clone()
        .flat_map(|size| [size].into_iter().chain([LARGEST_SIZE; 7]));
    Ok(sizes.clone().map(|size| vec![size]).chain([
        sizes.clone().collect(),
        sizes.clone().rev().collect(),
        sizes.flat_map(|size| [size; 2]).collect(),
        mixed.take(40).collect(),
        slow.take(LONGEST_LIST).collect(),
    ]))
}

impl Test {
    /// As a judge gives it.
    pub fn input(&self) -> String {
        match self {
            Test::Board(board) => {
                let mut text = Vec::new();
                notation::judge(&mut text, board);
                String::from_utf8_lossy(&text).into()
            }
            Test::Sizes(sizes) => lines(sizes.iter().chain(&[0])),
        }
    }

    /// The right output.
    pub fn answer(&self) -> String {
        match self {
            Test::Board(board) => lines([count_pairs(board)]),
            Test::Sizes(sizes) => lines(sizes.iter().map(|&size| count_solutions(size))),
        }
    }
}

pub fn count_pairs(board: &Board) -> u64 {
    board.count_pairs().expect("a test is within the tables")
}

pub fn count_solutions(size: usize) -> u64 {
    queentab::count(size).expect("a test is within the tables")
}

fn lines(numbers: impl IntoIterator<Item: ToString>) -> String {
    let lines = numbers.into_iter().map(|number| number.to_string() + "\n");
    lines.collect()
}
