//! Boards from 9×9 to 16×16.

use crate::baselines;
use crate::boards::{free_rows, mixed_boards, random_board};
use crate::contest::Contests;
use fastrand::Rng;
use queentab::internal::{self, Kernel};
use queentab::{Board, BoardPair, Error};
use std::hint::black_box;

pub fn run(contests: &mut Contests) {
    for (n, percent) in [(14, 0), (16, 0), (16, 10)] {
        solutions(contests, n, percent);
    }
    pairs(contests);
    sieve(contests);
    for n in 9..=12 {
        tables(contests, n);
    }
    for percent in [40, 60] {
        tight_boards(contests, percent);
    }
    #[cfg(feature = "macros")]
    compiled_tables(contests);
}

fn solutions(contests: &mut Contests, n: usize, percent: usize) {
    let board = random_board(&mut Rng::with_seed(2), n, percent);
    let name = format!("solutions, {n}×{n}, {percent}% blocked");
    let mut job = contests.job(&name, 1);
    job.slow_baseline("plain search", || {
        baselines::plain_search(black_box(&free_rows(&board)))
    });
    for kernel in Kernel::available() {
        job.rival(kernel.name(), || {
            internal::count_solutions(kernel, black_box(&board))
        });
    }
}

fn pairs(contests: &mut Contests) {
    let board = random_board(&mut Rng::with_seed(3), 14, 10);
    let mut table = vec![0; board.count_solutions() as usize];
    let mut job = contests.job("pairs, 14×14, 10% blocked", 1);
    job.slow_baseline("search and pair loop", || {
        baselines::search_and_pair_loop(black_box(&free_rows(&board)), &mut table)
    });
    for kernel in Kernel::available() {
        job.rival(kernel.name(), || {
            let plan = BoardPair::from(black_box(board)).plan();
            internal::count_pairs(kernel, &plan, &mut table).unwrap()
        });
    }
}

fn sieve(contests: &mut Contests) {
    let boards = BoardPair::from(Board::open(15).unwrap().block(0, 1).unwrap());
    let buffer = &mut vec![0; 1 << 22];
    let mut job = contests.job("pairs, 15×15, one cell blocked", 1);
    job.slow_baseline("direct count", || {
        internal::count_pairs(Kernel::best(), &internal::plan_by(false, &boards), buffer)
    });
    job.slow_rival("count_pairs_in", || boards.count_pairs_in(buffer));
}

fn each(boards: &[Board], count: impl FnMut(&Board) -> Result<u64, Error>) -> Vec<u64> {
    black_box(boards)
        .iter()
        .map(count)
        .collect::<Result<_, _>>()
        .unwrap()
}

fn tables(contests: &mut Contests, n: usize) {
    // A CPU would learn the branches of a short mix by heart.
    let mix = mixed_boards(n, [8000, 4000, 1000, 200][n - 9]);
    let (open, buffer) = (Board::open(n).unwrap(), &mut vec![0; 1 << 14]);
    let (full, lean) = (
        &mut vec![0; open.table_words()],
        &mut vec![0; open.solution_table_words()],
    );
    let name = format!("table, making, {n}×{n}");
    let mut job = contests.job(&name, 1);
    job.baseline("solution_table_in", || {
        open.solution_table_in(lean).unwrap().len()
    });
    job.rival("table_in", || open.table_in(full).unwrap().len());
    let (table, lean) = (
        open.table_in(full).unwrap(),
        open.solution_table_in(lean).unwrap(),
    );

    let name = format!("table, solutions, the {n}×{n} mix");
    let mut job = contests.job(&name, mix.len());
    job.baseline("search", || each(&mix, |board| Ok(board.count_solutions())));
    job.rival("count_solutions", || {
        each(&mix, |board| lean.count_solutions(board))
    });
    job.rival("solutions().count()", || {
        each(&mix, |board| Ok(lean.solutions(board)?.count() as u64))
    });

    let name = format!("table, pairs, the {n}×{n} mix");
    let mut job = contests.job(&name, mix.len());
    job.baseline("search", || {
        each(&mix, |board| board.count_pairs_in(buffer))
    });
    job.baseline("no partners", || {
        each(&mix, |board| lean.count_pairs(board))
    });
    for kernel in Kernel::available() {
        job.rival(kernel.name(), || {
            each(&mix, |board| {
                internal::count_table_pairs(kernel, &table, board)
            })
        });
    }
    job.rival("pairs().count()", || {
        each(&mix, |board| Ok(table.pairs(board)?.count() as u64))
    });
    job.rival("pairs().skip(1).count()", || {
        each(&mix, |board| {
            let mut pairs = table.pairs(board)?;
            Ok(u64::from(pairs.next().is_some()) + pairs.count() as u64)
        })
    });
}

/// Boards on which the search is at its best.
fn tight_boards(contests: &mut Contests, percent: usize) {
    let (mut rng, open) = (Rng::with_seed(4), Board::open(12).unwrap());
    let boards = Vec::from_iter((0..1000).map(|_| random_board(&mut rng, 12, percent)));
    let (room, buffer) = (&mut vec![0; open.table_words()], &mut vec![0; 1 << 14]);
    let table = open.table_in(room).unwrap();
    let name = format!("table, pairs, 12×12, {percent}% blocked");
    let mut job = contests.job(&name, boards.len());
    job.baseline("search", || {
        each(&boards, |board| board.count_pairs_in(buffer))
    });
    job.rival("table_in", || {
        each(&boards, |board| table.count_pairs(board))
    });
}

#[cfg(feature = "macros")]
fn compiled_tables(contests: &mut Contests) {
    use queentab::{Table, table};
    type Question = fn(&Table, &Board) -> Result<u64, Error>;
    let eight: [Table; 2] = [table!(8, compact), table!(8)];
    let ten: [Table; 2] = [table!(10, compact), table!(10)];
    for (name, [compact, indexed], ask) in [
        ("table!(8), pairs", eight, Table::count_pairs as Question),
        ("table!(10), pairs", ten, Table::count_pairs),
        ("table!(10), solutions", ten, Table::count_solutions),
    ] {
        let mix = mixed_boards(compact.size(), 2000);
        let mut job = contests.job(name, mix.len());
        job.baseline("compact", || each(&mix, |board| ask(&compact, board)));
        job.rival("indexed", || each(&mix, |board| ask(&indexed, board)));
    }
}
