//! Writes seeded cases with the oracle's answers, and the benchmark's boards.

#[allow(dead_code, reason = "the benchmark needs more of it")]
#[path = "../../benches/speed/boards.rs"]
mod boards;
#[path = "../../tests/common/oracle.rs"]
mod oracle;

use fastrand::Rng;
use queentab::Board;
use std::{env, error::Error, fs, path::PathBuf};

/// Two whole blocks of any batch, and part of a third.
const SMALL_CASES: usize = 1100;
/// Sizes, and the percentage of blocked cells.
const LARGE_CASES: [(usize, usize); 11] = [
    (9, 0),
    (9, 5),
    (10, 3),
    (10, 10),
    (11, 5),
    (11, 15),
    (12, 15),
    (13, 30),
    (14, 40),
    (15, 45),
    (16, 50),
];
/// Sizes for sweeps, and the least percentage of blocked cells. Each takes another path.
const SWEPT_CASES: [(usize, usize); 5] = [(9, 1), (10, 3), (11, 10), (14, 30), (15, 35)];
const MIX: usize = 4096;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let mut rng = Rng::with_seed(1);
    let small: Vec<String> = (0..=8).map(|n| small_cases(&mut rng, n)).collect();
    let large = LARGE_CASES.map(|(n, percent)| large_case(&mut rng, n, percent));
    let mixes = [5, 7, 8].map(|n| {
        let boards = boards::mix_of_size(n, MIX);
        format!("pub static MIX_{n}: [u64; {MIX}] = {boards:?};")
    });
    let blocked = [12, 13].map(|n| {
        let rows = boards::free_rows(&boards::random_board(&mut rng, n, 10));
        format!("pub static BLOCKED_{n}: &[u32] = &{rows:?};")
    });
    let tabled = [9, 10, 11, 12].map(|n| {
        let mix = boards::mixed_boards(n, if n < 12 { 100 } else { 10 });
        let rows = Vec::from_iter(mix.iter().map(boards::free_rows));
        format!("{rows:?},").replace('[', "&[")
    });
    let swept = SWEPT_CASES.map(|(n, percent)| swept_cases(&mut rng, n, percent));
    let text = [
        format!("pub const SMALL_CASES: usize = {SMALL_CASES};"),
        format!("pub static SMALL: &[Small] = &[{}];", small.concat()),
        format!("pub static LARGE: &[Large] = &[{}];", large.concat()),
        format!("pub static SWEPT: &[[Swept; 5]] = &[{}];", swept.concat()),
        mixes.concat(),
        blocked.concat(),
        format!("pub static TABLED: [&[&[u32]]; 4] = [{}];", tabled.concat()),
    ];
    let out = PathBuf::from(env::var("OUT_DIR")?);
    Ok(fs::write(out.join("cases.rs"), text.join("\n"))?)
}

/// Cells outside the board are blocked too, and must be ignored.
fn small_cases(rng: &mut Rng, n: usize) -> String {
    let mut mask = |percent: usize| -> u64 {
        let cell = |cell: u32| u64::from(rng.usize(..100) < percent) << cell;
        (0..64).map(cell).sum()
    };
    let blocked: Vec<u64> = (0..SMALL_CASES).map(|case| mask(case % 31)).collect();
    let grid = |case: usize| oracle::grid_of_mask(n, blocked[case % SMALL_CASES]);
    let answers = |answer: &dyn Fn(usize) -> u64| Vec::from_iter((0..SMALL_CASES).map(answer));
    let solutions = answers(&|case| oracle::solutions(&grid(case)).len() as u64);
    let pairs = answers(&|case| oracle::count_pairs(&grid(case), &grid(case)));
    let with_next = answers(&|case| oracle::count_pairs(&grid(case), &grid(case + 1)));
    format!(
        "Small {{ blocked: {blocked:?}, solutions: {solutions:?}, pairs: {pairs:?}, \
         pairs_with_next: {with_next:?} }},"
    )
}

fn swept_cases(rng: &mut Rng, n: usize, least: usize) -> String {
    let case = |percent: usize| {
        let board = boards::random_board(rng, n, percent);
        let grid = oracle::grid(n, |row, column| board.is_free(row, column));
        let solutions = oracle::solutions(&grid).len();
        assert!(solutions > 0, "size {n}: the case is too easy");
        let pairs = (n <= 10).then(|| oracle::count_pairs(&grid, &grid));
        let free = boards::free_rows(&board);
        format!("Swept {{ free: &{free:?}, solutions: {solutions}, pairs: {pairs:?} }},")
    };
    format!("[{}],", String::from_iter((least..least + 5).map(case)))
}

fn large_case(rng: &mut Rng, n: usize, percent: usize) -> String {
    let boards = [(); 2].map(|()| boards::random_board(rng, n, percent));
    let grid = |board: &Board| oracle::grid(n, |row, column| board.is_free(row, column));
    let [black, white] = boards.each_ref().map(grid);
    let solutions = oracle::solutions(&black).len();
    let [pairs, of_two] = [&black, &white].map(|white| oracle::count_pairs(&black, white));
    assert!(pairs > 0 && of_two > 0, "size {n}: the case is too easy");
    let [black, white] = boards.each_ref().map(boards::free_rows);
    format!(
        "Large {{ black: &{black:?}, white: &{white:?}, solutions: {solutions}, pairs: {pairs}, \
         pairs_of_two: {of_two} }},"
    )
}
