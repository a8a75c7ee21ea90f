//! The whole command.

use crate::baselines;
use crate::boards::{mix, mixed_boards};
use crate::contest::Contests;
use fastrand::Rng;
use queentab::Board;
use std::fs;
use std::process::Command;

pub const QUEENTAB: &str = env!("CARGO_BIN_EXE_queentab");

pub fn run(contests: &mut Contests) {
    files(contests);
    threads(contests);
}

pub fn output(program: &str, arguments: &[&str]) -> Vec<u8> {
    let output = Command::new(program)
        .args(arguments)
        .env("LC_ALL", "C")
        .output()
        .unwrap();
    assert!(output.status.success(), "{program} failed");
    output.stdout
}

/// The command on a file, against `wc -w` on the same file. Both write to a pipe.
fn files(contests: &mut Contests) {
    let mut race = |name: &str, command: &str, items: Vec<(String, u64)>| {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(
            &file,
            items
                .iter()
                .map(|(text, _)| text.as_str())
                .collect::<String>(),
        )
        .unwrap();
        let answers: String = items
            .iter()
            .map(|(_, answer)| format!("{answer}\n"))
            .collect();
        let path = file.path().to_str().unwrap();
        let mut job = contests.job(name, items.len());
        job.baseline("wc -w", || assert!(!output("wc", &["-w", path]).is_empty()));
        job.rival(&format!("queentab {command}"), || {
            let arguments: Vec<&str> = command.split(' ').chain([path, "--threads", "1"]).collect();
            assert!(output(QUEENTAB, &arguments) == answers.as_bytes())
        });
    };
    let boards = |cell: fn(bool, bool) -> &'static str| -> Vec<(String, u64)> {
        let board = |blocked: u64| {
            let cells = (0..64).map(|at| cell(blocked >> at & 1 == 0, at % 8 == 7));
            let answer = baselines::pair_loop(queentab::masks(8).unwrap(), blocked);
            (format!("8\n{}", cells.collect::<String>()), answer.into())
        };
        mix(1_000_000).into_iter().map(board).collect()
    };
    race(
        "file of judge boards",
        "pairs",
        boards(|free, last| [["0 ", "0\n"], ["1 ", "1\n"]][free as usize][last as usize]),
    );
    race(
        "file of grids",
        "pairs",
        boards(|free, last| [["*", "*\n"], [".", ".\n"]][free as usize][last as usize]),
    );

    let written = |write: fn(usize, u64) -> String| -> Vec<(String, u64)> {
        let board = |(number, blocked)| {
            let answer = baselines::pair_loop(queentab::masks(8).unwrap(), blocked);
            (write(number, blocked), answer.into())
        };
        mix(1_000_000).into_iter().enumerate().map(board).collect()
    };
    let masks = "pairs --input masks";
    race(
        "file of decimal masks",
        masks,
        written(|_, blocked| format!("8 {blocked}\n")),
    );
    race(
        "file of hexadecimal masks",
        masks,
        written(|_, blocked| format!("8 {blocked:#x}\n")),
    );
    let titled = |number, blocked| format!("Board {number}\n{}\n", rows(blocked).join("\n"));
    race("file of titled grids", "pairs", written(titled));
    let object = |number, blocked| format!("{{\"id\": {number}, \"rows\": {:?}}}\n", rows(blocked));
    race("file of JSON Lines", "pairs", written(object));
    let commas = |_, blocked| format!("8\n{}\n", digits(blocked, ", ").join("\n"));
    race(
        "file of rows with commas and spaces",
        "pairs",
        written(commas),
    );
    let one_line = |_, blocked| format!("8 {}\n", digits(blocked, " ").join(" "));
    race("file of boards on one line", "pairs", written(one_line));
    let declared = |_, blocked| rows(blocked).join("\n").replace('.', "o") + "\n\n";
    race(
        "file of declared symbols",
        "pairs --symbols free=o",
        written(declared),
    );

    for (n, command) in [(9, "pairs"), (10, "pairs"), (12, "count --boards")] {
        let buffer = &mut [0; 724];
        let board = |board: &Board| {
            let answer = if n < 12 {
                board.count_pairs_in(buffer).unwrap()
            } else {
                board.count_solutions()
            };
            (format!("{n}\n{board}\n"), answer)
        };
        let boards: Vec<(String, u64)> = mixed_boards(n, 2000).iter().map(board).collect();
        race(
            &format!("file of {n}×{n} grids"),
            command,
            [&boards[..]; 25].concat(),
        );
    }

    let counts: Vec<u64> = (0..=10)
        .map(|n| baselines::plain_search(&vec![(1 << n) - 1; n]))
        .collect();
    let mut rng = Rng::with_seed(4);
    let sizes = (0..10_000_000)
        .map(|_| rng.usize(1..=10))
        .map(|n| (format!("{n}\n"), counts[n]));
    race("file of sizes", "count", sizes.collect());
}

/// The rows of an 8×8 grid.
fn rows(blocked: u64) -> [String; 8] {
    let row = |bits: u8| {
        (0..8)
            .map(|at| ['.', '*'][usize::from(bits >> at & 1)])
            .collect()
    };
    blocked.to_le_bytes().map(row)
}

/// The same with 1 for free, and `gap` between the cells.
fn digits(blocked: u64, gap: &str) -> [String; 8] {
    let digit = |cell: char| if cell == '.' { "1" } else { "0" };
    rows(blocked).map(|row| Vec::from_iter(row.chars().map(digit)).join(gap))
}

fn threads(contests: &mut Contests) {
    let mut job = contests.job("threads, pairs, 14×14, 0% blocked", 1);
    job.baseline("one thread", || {
        output(QUEENTAB, &["pairs", "14", "--threads", "1"])
    });
    job.rival("two threads", || {
        output(QUEENTAB, &["pairs", "14", "--threads", "2"])
    });
}
