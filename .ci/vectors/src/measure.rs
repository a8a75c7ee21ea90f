//! The jobs behind the figures.

use crate::cases::{BLOCKED_12, BLOCKED_13, BUFFER_WORDS, MIX_5, MIX_7, MIX_8, TABLED, board};
use core::fmt::{self, Write};
use core::hint::black_box;
use core::iter::zip;
use queentab::internal::{self, Kernel};
use queentab::{Board, BoardPair};

const MIX: usize = MIX_8.len();

/// Does each job with each kernel, between two calls of `mark`. Prints a line for each: the job,
/// the kernel and the number of boards, with tabs between them.
pub fn measure(out: &mut dyn Write, mark: fn()) -> fmt::Result {
    let mut job = |name: &str, boards: usize, work: &mut dyn FnMut(Kernel, &mut [u32])| {
        let mut agreed = None;
        Kernel::available().try_for_each(|kernel| {
            let mut counts = [0; MIX];
            mark();
            work(kernel, &mut counts);
            mark();
            assert!(*agreed.get_or_insert(counts) == counts, "{name}");
            writeln!(out, "{name}\t{}\t{boards}", kernel.name())
        })
    };
    for (name, n, mix) in [
        ("count_pairs, 5×5", 5, &MIX_5),
        ("count_pairs, 7×7", 7, &MIX_7),
        ("count_pairs, 8×8", 8, &MIX_8),
    ] {
        job(name, MIX, &mut |kernel, counts| {
            for (count, &blocked) in zip(counts, black_box(mix)) {
                *count = kernel.count_pairs(black_box(n), blocked).unwrap();
            }
        })?;
    }
    job("two boards, 8×8", MIX, &mut |kernel, counts| {
        let mix = black_box(&MIX_8);
        for (count, (&black, &white)) in zip(counts, zip(mix, mix.iter().rev())) {
            let pairs = kernel.count_pairs_of_two(black_box(8), black, white);
            *count = pairs.unwrap();
        }
    })?;
    job("count_pairs_batch, 8×8", MIX, &mut |kernel, counts| {
        let done = kernel.count_pairs_batch(black_box(8), &MIX_8, counts);
        done.unwrap();
    })?;
    job("count_solutions_batch, 8×8", MIX, &mut |kernel, counts| {
        let done = kernel.count_solutions_batch(black_box(8), &MIX_8, counts);
        done.unwrap();
    })?;

    let buffer = &mut [0; 2 * BUFFER_WORDS];
    let names = [
        "a table's pairs, 9×9",
        "a table's pairs, 10×10",
        "a table's pairs, 11×11",
        "a table's pairs, 12×12",
    ];
    for (name, mix) in zip(names, TABLED) {
        let boards: [Board; 100] = core::array::from_fn(|at| board(mix[at % mix.len()]));
        let table = Board::open(boards[0].size())
            .unwrap()
            .table_in(buffer)
            .unwrap();
        job(name, mix.len(), &mut |kernel, counts| {
            for (count, board) in zip(counts, &boards[..mix.len()]) {
                *count = internal::count_table_pairs(kernel, &table, board).unwrap() as u32;
            }
        })?;
    }

    let (twelve, thirteen) = (BoardPair::from(board(BLOCKED_12)), board(BLOCKED_13));
    job(
        "solutions, 13×13, 10% blocked",
        1,
        &mut |kernel, counts| {
            counts[0] = internal::count_solutions(kernel, &thirteen) as u32;
        },
    )?;
    job("pairs, 12×12, 10% blocked", 1, &mut |kernel, counts| {
        counts[0] = internal::count_pairs(kernel, &twelve.plan(), buffer).unwrap() as u32;
    })
}
