//! The calls that `scripts/measure.py` weighs. The variable `WAY` picks one at build time.

#[allow(dead_code, reason = "the rest is for large boards")]
#[path = "../../../benches/speed/baselines.rs"]
mod baselines;

use crate::emitted::{emitted_count_pairs, emitted_pack};
use crate::game::{self, Game};
use core::fmt::Write;
use core::hint::black_box;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};
use queentab::{Board, BoardPair, Level, Puzzle, PuzzleOf, Table};

pub const WAY: &str = match option_env!("WAY") {
    Some(way) => way,
    None => "nothing",
};

static EIGHT: Table = queentab::table!(8);
static INDEXED: Table = queentab::table!(8, indexed);
static SIX: Table = queentab::table!(6);

/// Never inlined, so that the size and the board are known only at run time.
#[inline(never)]
pub fn call(n: usize, blocked: u64) -> Option<u32> {
    let with_table = |table: &Table| {
        Some(
            table
                .count_pairs(&Board::from_mask(table.size(), blocked).ok()?)
                .ok()? as u32,
        )
    };
    match WAY {
        "count" => queentab::count(n).map(|count| count as u32),
        "count_solutions" => queentab::count_solutions(n, blocked),
        "count_pairs" => queentab::count_pairs(n, blocked),
        "count_pairs_compact" => queentab::count_pairs_compact(n, blocked),
        "emitted C" => emitted_count_pairs(n as _, blocked).try_into().ok(),
        "C pack" => Some(emitted_pack(n as _, blocked) as u32),
        "table!(8)" => with_table(&EIGHT),
        "table!(8, indexed)" => with_table(&INDEXED),
        "table!(6)" => with_table(&SIX),
        "list solutions" => Some(list(Board::from_mask(n, blocked).ok()?)),
        "one colour" => play::<1>(n, blocked),
        "two colours" => play::<2>(n, blocked),
        "both games" => play::<1>(n, blocked).and(play::<2>(n, blocked)),
        "generate, easy" => generate(n, Level::Easy, blocked),
        "generate, medium" => generate(n, Level::Medium, blocked),
        "generate, hard" => generate(n, Level::Hard, blocked),
        "pair loop" => Some(baselines::pair_loop(queentab::masks(n)?, blocked)),
        "nested search" => (n <= 8).then(|| baselines::nested_search(n, blocked)),
        "every query" => every_query(n, blocked),
        "careless" => careless(n, blocked),
        _ => Some(n as u32 ^ blocked as u32),
    }
}

fn list(board: Board) -> u32 {
    board.solutions().fold(0, |count, found| {
        black_box(found);
        count + 1
    })
}

/// The lowest two bits of the seed pick the level, so that it is known only at run time.
#[inline(never)]
fn play<const COLOURS: usize>(n: usize, seed: u64) -> Option<u32>
where
    PuzzleOf<COLOURS>: Game,
{
    let level = *Level::ALL.get(seed as usize % 4)?;
    game::play::<COLOURS>(n, level, seed, |event| _ = black_box(event)).map(|()| 0)
}

fn generate(n: usize, level: Level, seed: u64) -> Option<u32> {
    black_box(&Puzzle::generate(n, black_box(level), seed).ok()?);
    Some(0)
}

/// Generic, so that each crate that calls it compiles a copy of its own.
#[inline(always)]
pub fn every_query(n: usize, blocked: impl Into<u64>) -> Option<u32> {
    let blocked = blocked.into();
    black_box((
        queentab::count(n),
        queentab::masks(n),
        queentab::count_solutions(n, blocked),
    ));
    black_box(queentab::count_pairs_batch(
        n,
        black_box(&[]),
        black_box(&mut []),
    ))
    .ok()?;
    let board = black_box(
        Board::from_mask(n, blocked)
            .ok()?
            .block(black_box(0), n / 2)
            .ok()?,
    );
    let boards = black_box(BoardPair::new(board, board.pin(black_box(0), n / 2).ok()?).ok()?);
    let table = black_box(&SIX);
    black_box((
        board.count_solutions(),
        board.solutions().last(),
        board.pairs().last(),
    ));
    black_box((board.count_pairs().ok(), boards.count_pairs().ok()));
    black_box((
        table.count_solutions(&board).ok(),
        table.count_pairs(&board).ok(),
    ));
    queentab::count_pairs(n, blocked).and(queentab::count_pairs_compact(n, blocked))
}

/// Breaks every rule, to show that each check can fail.
fn careless(n: usize, blocked: u64) -> Option<u32> {
    static CALLS: AtomicU8 = AtomicU8::new(0);
    static SECOND_COPY: [u64; 92] = *queentab::masks(8).unwrap().first_chunk().unwrap();
    struct Sink;
    impl Write for Sink {
        fn write_str(&mut self, text: &str) -> core::fmt::Result {
            black_box(text);
            Ok(())
        }
    }
    CALLS.store(CALLS.load(Relaxed).wrapping_add(1), Relaxed);
    write!(Sink, "{}", black_box(&SECOND_COPY)[n]).ok()?;
    let mut counts = [0; 64];
    queentab::count_pairs_batch(n, black_box(&[blocked; 64]), &mut counts).ok()?;
    queentab::count_solutions(n, black_box(counts)[0].into())
}
