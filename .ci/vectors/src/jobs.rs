//! Prints jobs and their shares, which must be the same on every target. `check.py` compares them.

use crate::cases::{LARGE, board};
use core::fmt::{self, Write};
use queentab::wide::WideBoard;
use queentab::{Board, BoardPair, CellCounts, Colour, PairPlan, PairTable, Plan, internal};

/// Enough for the words and the scratch space of any board here.
const BUFFER_WORDS: usize = 1 << 18;

pub fn print(out: &mut dyn Write) -> fmt::Result {
    let buffer = &mut [0; BUFFER_WORDS];
    let open = |n: usize| Board::open(n).unwrap();
    let mirrored = open(11).block(3, 5).unwrap();
    let symmetric = [
        open(12).into(),
        mirrored.into(),
        BoardPair::new(open(11).pin(0, 5).unwrap(), mirrored).unwrap(),
    ];
    let seeded = LARGE.iter().flat_map(|case| {
        let (black, white) = (board(case.black), board(case.white));
        [black.into(), BoardPair::new(black, white).unwrap()]
    });

    print_plan(out, &open(13).plan())?;
    let wide = WideBoard::new(12, &[(5, 5)], &[]).unwrap().plan().unwrap();
    print_list(
        out,
        "a shard",
        wide.shard(2, 9).map(|job| wide.count_solutions(job)),
    )?;
    for boards in symmetric.into_iter().chain(seeded) {
        writeln!(out, "{boards:?}")?;
        print_plan(out, &boards.black().plan())?;
        print_words(out, &boards.plan())?;
        let [direct, sieved] = [false, true].map(|is_sieve| {
            let plan = internal::plan_by(is_sieve, &boards);
            let (words, scratch) = buffer.split_at_mut(BUFFER_WORDS / 2);
            print_pairs(out, &plan.search_in(words).unwrap(), usize::MAX, scratch)
        });
        assert_eq!(direct?, sieved?);

        let table = boards.plan().search_in(buffer).unwrap();
        let maps = (0..table.cell_count_jobs()).map(|job| digest(&table.cell_counts(job)));
        print_list(out, "cell counts of pairs", maps)?;
    }

    // This one is large enough to choose the sieve itself. Without vectors, its jobs take long.
    let large = Board::from_fn(14, |row, column| row != 0 || !matches!(column, 6 | 7)).unwrap();
    let (words, scratch) = buffer.split_at_mut(BUFFER_WORDS / 8 * 5);
    let table = BoardPair::from(large).plan().search_in(words).unwrap();
    assert!(table.scratch_words() > 0);
    print_pairs(out, &table, 2, scratch).map(drop)
}

fn print_plan(out: &mut dyn Write, plan: &Plan) -> fmt::Result {
    let jobs = || 0..plan.jobs();
    print_list(
        out,
        "solutions",
        jobs().map(|job| plan.count_solutions(job)),
    )?;
    print_list(
        out,
        "cell counts",
        jobs().map(|job| digest(&plan.cell_counts(job))),
    )
}

/// A job may find its words in any order.
fn print_words(out: &mut dyn Write, plan: &PairPlan) -> fmt::Result {
    [Colour::Black, Colour::White]
        .into_iter()
        .try_for_each(|colour| {
            let sums = (0..plan.jobs(colour)).map(|job| {
                let mut sum: u64 = 0;
                plan.for_each_word(colour, job, |word| sum = sum.wrapping_add(word));
                sum
            });
            print_list(out, "words", sums)
        })
}

/// Prints the shares of the first `most` jobs, and gives their sum.
fn print_pairs(
    out: &mut dyn Write,
    table: &PairTable,
    most: usize,
    scratch: &mut [u64],
) -> Result<i64, fmt::Error> {
    let (jobs, words, mut sum) = (table.jobs(), table.scratch_words(), 0);
    writeln!(out, "{jobs} jobs, with {words} words of scratch")?;
    let shares = (0..jobs.min(most)).map(|job| table.count_pairs(job, scratch).unwrap());
    print_list(out, "pairs", shares.inspect(|share| sum += share))?;
    Ok(sum)
}

fn print_list(
    out: &mut dyn Write,
    name: &str,
    mut shares: impl Iterator<Item: fmt::Display>,
) -> fmt::Result {
    write!(out, "{name}:")?;
    shares.try_for_each(|share| write!(out, " {share}"))?;
    writeln!(out)
}

fn digest(counts: &CellCounts) -> u64 {
    let cells = (0..256).map(|cell| counts.get(cell / 16, cell % 16));
    cells.fold(counts.total(), |digest, count| {
        digest.wrapping_mul(1_000_003).wrapping_add(count)
    })
}
