//! What the tests share: the oracle, seeded boards, and ways to run the command.

#![allow(dead_code, reason = "each test program uses some of this")]

pub mod oracle;
pub mod tally;

use assert_cmd::Command;
use fastrand::Rng;
use oracle::{Columns, Grid};
use queentab::{Board, Placement};
use std::io::Write;

/// Each cell is blocked with a chance of `percent` in 100.
pub fn random_grid(rng: &mut Rng, n: usize, percent: u32) -> Grid {
    oracle::grid(n, |_, _| rng.u32(..100) >= percent)
}

/// From open to a third blocked. Bits outside a small board are set as well.
pub fn random_mask(rng: &mut Rng) -> u64 {
    let percent = rng.u32(..34);
    (0..64)
        .map(|cell| u64::from(rng.u32(..100) < percent) << cell)
        .sum()
}

pub fn board(grid: &Grid) -> Board {
    let mut board = Board::open(grid.len()).unwrap();
    for (row, cells) in grid.iter().enumerate() {
        for column in (0..grid.len()).filter(|&column| !cells[column]) {
            board = board.block(row, column).unwrap();
        }
    }
    board
}

pub fn columns(placement: Placement) -> Columns {
    placement.columns().collect()
}

pub fn pair_columns((black, white): (Placement, Placement)) -> (Columns, Columns) {
    (columns(black), columns(white))
}

pub fn pairs_of_mask(n: usize, blocked: u64) -> u32 {
    let grid = oracle::grid_of_mask(n, blocked);
    oracle::count_pairs(&grid, &grid) as u32
}

pub fn all_pairs(black: &Grid, white: &Grid) -> Vec<(Columns, Columns)> {
    let mut pairs = Vec::new();
    oracle::for_each_pair(black, white, |black, white| {
        pairs.push((black.clone(), white.clone()))
    });
    pairs
}

/// Where each symmetry sends a cell, in the order of `Symmetry::ALL`.
pub fn images(n: usize, row: usize, column: usize) -> [(usize, usize); 8] {
    let (r, c, far_r, far_c) = (row, column, n - 1 - row, n - 1 - column);
    [
        (r, c),
        (c, far_r),
        (far_r, far_c),
        (far_c, r),
        (r, far_c),
        (far_r, c),
        (c, r),
        (far_c, far_r),
    ]
}

/// A placement under one of those symmetries.
pub fn image(columns: &Columns, symmetry: usize) -> Columns {
    let mut image = columns.clone();
    for (row, &column) in columns.iter().enumerate() {
        let (row, column) = images(columns.len(), row, column)[symmetry];
        image[row] = column;
    }
    image
}

/// Those that keep each of some grids as it is.
pub fn symmetries(grids: &[&Grid]) -> Vec<usize> {
    let keeps = |symmetry: usize, grid: &Grid| {
        *grid
            == oracle::grid(grid.len(), |row, column| {
                let (row, column) = images(grid.len(), row, column)[symmetry];
                grid[row][column]
            })
    };
    (0..8)
        .filter(|&symmetry| grids.iter().all(|grid| keeps(symmetry, grid)))
        .collect()
}

/// Every group of symmetries that a board can have, as places in `Symmetry::ALL`.
pub const GROUPS: [&[usize]; 10] = [
    &[0],
    &[0, 2],
    &[0, 4],
    &[0, 5],
    &[0, 6],
    &[0, 7],
    &[0, 1, 2, 3],
    &[0, 2, 4, 5],
    &[0, 2, 6, 7],
    &[0, 1, 2, 3, 4, 5, 6, 7],
];

/// A board that has the symmetries of `group`, with about `percent` of its cells blocked.
pub fn symmetric_grid(rng: &mut Rng, n: usize, percent: u32, group: &[usize]) -> Grid {
    let seed = random_grid(rng, n, percent);
    oracle::grid(n, |row, column| {
        let (row, column) = group
            .iter()
            .map(|&symmetry| images(n, row, column)[symmetry])
            .min()
            .unwrap();
        seed[row][column]
    })
}

/// `grid` with the rest of a row blocked, so that its queen stands in `column`.
pub fn with_given(grid: &Grid, row: usize, column: usize) -> Grid {
    oracle::grid(grid.len(), |r, c| grid[r][c] && (r != row || c == column))
}

pub fn judge_text(grid: &Grid) -> String {
    let row = |row: &Vec<bool>| {
        row.iter()
            .map(|&free| if free { "1" } else { "0" })
            .collect::<Vec<_>>()
            .join(" ")
            + "\n"
    };
    format!(
        "{}\n{}",
        grid.len(),
        grid.iter().map(row).collect::<String>()
    )
}

/// A grid in `.` and `*`, with a letter on each of some cells.
pub fn grid_text(grid: &Grid, letters: &[(usize, usize, char)]) -> String {
    let cell = |row: usize, column: usize| {
        let letter = letters.iter().find(|&&(r, c, _)| (r, c) == (row, column));
        letter.map_or(if grid[row][column] { '.' } else { '*' }, |own| own.2)
    };
    let n = grid.len();
    lines((0..n).map(|row| (0..n).map(|column| cell(row, column)).collect::<String>()))
}

/// A placement as `list` prints it.
pub fn spaced(columns: &Columns) -> String {
    let numbers: Vec<_> = columns.iter().map(|c| (c + 1).to_string()).collect();
    numbers.join(" ")
}

/// Guards a test against cases that would pass by giving 0.
#[track_caller]
pub fn assert_mostly_not_zero(answers: &[u64]) {
    let zeros = answers.iter().filter(|&&answer| answer == 0).count();
    assert!(4 * zeros < answers.len(), "{zeros} of {}", answers.len());
}

pub fn lines(items: impl IntoIterator<Item: ToString>) -> String {
    items
        .into_iter()
        .map(|item| item.to_string() + "\n")
        .collect()
}

/// Prints past the test harness, which hides the output of a test that passes.
#[allow(clippy::explicit_write, reason = "the harness captures `eprintln!`")]
pub fn announce(message: &str) {
    writeln!(std::io::stderr(), "note: {message}").unwrap();
}

/// Whether the library was built with a microcontroller's choices, as one step of CI does.
pub const IS_SMALL_TARGET: bool = option_env!("QUEENTAB_SMALL_TARGET").is_some();

pub const QUEENTAB: &str = env!("CARGO_BIN_EXE_queentab");

pub fn queentab(arguments: &str, input: impl Into<Vec<u8>>) -> Command {
    let mut command = Command::new(QUEENTAB);
    command
        .args(arguments.split_whitespace())
        .write_stdin(input);
    command
}

/// The output of a run that must succeed in silence.
#[track_caller]
pub fn output(arguments: &str, input: &str) -> String {
    let run = queentab(arguments, input).assert().success().stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// A run must print `answers`, and then fail with `status` and one line that holds `cause`.
#[track_caller]
pub fn fails(command: &mut Command, status: i32, answers: &str, cause: &str) {
    let run = command.assert().code(status).stdout(answers.to_owned());
    let said = String::from_utf8(run.get_output().stderr.clone()).unwrap();
    assert!(
        said.starts_with("queentab: ") && said.contains(cause),
        "{said:?} lacks {cause:?}"
    );
    assert_eq!(said.lines().count(), 1, "{said:?}");
}

/// Whether a command line's program is there. One that is missing goes to `leave_out`.
pub fn is_installed(command: &str) -> bool {
    let tool = command.split(' ').next().unwrap();
    let found = Command::new(tool).arg("--version").ok().is_ok();
    if !found {
        leave_out(tool);
    }
    found
}

/// Reports a missing tool, or fails the test if `QUEENTAB_ALL_COMPILERS` is set.
pub fn leave_out(missing: &str) {
    let is_needed = std::env::var_os("QUEENTAB_ALL_COMPILERS").is_some();
    assert!(!is_needed, "{missing} is missing");
    announce(&format!("{missing} is missing, so its check was left out"));
}
