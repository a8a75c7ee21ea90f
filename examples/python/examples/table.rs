//! The baseline of `benchmark.py` past 8×8: the library's table, on boards that are ready.
//!
//! It takes a size, and a byte for each cell on standard input, 1 if it is blocked. It prints the
//! sum of the pairs, and the seconds that counting them took.

use queentab::Board;
use std::error::Error;
use std::io::{self, Read};
use std::time::Instant;

fn main() -> Result<(), Box<dyn Error>> {
    let n: usize = std::env::args().nth(1).ok_or("give a size")?.parse()?;
    let mut cells: Vec<u8> = Vec::new();
    io::stdin().read_to_end(&mut cells)?;
    let board = |cells: &[u8]| Board::from_fn(n, |row, column| cells[n * row + column] == 0);
    let boards: Vec<Board> = cells.chunks(n * n).map(board).collect::<Result<_, _>>()?;

    let open = Board::open(n)?;
    let mut buffer = vec![0; open.table_words()];
    let table = open.table_in(&mut buffer)?;
    let count = || boards.iter().map(|board| table.count_pairs(board)).sum();
    // The first pass fills the caches.
    let _: Result<u64, _> = std::hint::black_box(count());
    let started = Instant::now();
    let pairs: u64 = count()?;
    println!("{pairs} {}", started.elapsed().as_secs_f64());
    Ok(())
}
