//! Uses queentab as any firmware would, and compares its answers with the host's.
//!
//! Exits with 0 if all agree, and with 1 at the first that does not.

#![no_std]
#![no_main]

use core::fmt::Write;
use queentab::{Board, Error, Table};
use queentab_firmware::host::{Console, exit};
use queentab_firmware::{CASES, COUNTS, Case};

static SEVEN: Table = queentab::table!(7);

queentab_firmware::start!(main);

fn main() -> ! {
    // Setting SPOIL at build time shows that a wrong answer is caught.
    let spoil = u64::from(option_env!("SPOIL").is_some());
    for (n, &expected) in COUNTS.iter().enumerate() {
        assert_eq!(queentab::count(n), Some(expected + spoil), "size {n}");
    }
    for case in CASES {
        check_board(case).unwrap();
    }
    (0..=8).try_for_each(check_batch).unwrap();
    check_past_the_tables().unwrap();
    writeln!(
        Console,
        "{} counts and {} boards agree",
        COUNTS.len(),
        CASES.len()
    )
    .ok();
    exit(0)
}

fn check_board(
    &Case {
        n,
        blocked,
        solutions,
        pairs,
    }: &Case,
) -> Result<(), Error> {
    assert_eq!(queentab::count_solutions(n, blocked), Some(solutions));
    assert_eq!(queentab::count_pairs(n, blocked), Some(pairs));
    assert_eq!(queentab::count_pairs_compact(n, blocked), Some(pairs));

    let board = Board::from_mask(n, blocked)?;
    assert_eq!(board.count_solutions(), solutions.into());
    assert_eq!(board.pairs().count() as u32, pairs);
    if n == SEVEN.size() {
        assert_eq!(SEVEN.count_pairs(&board)?, pairs.into());
    }
    Ok(())
}

fn check_batch(n: usize) -> Result<(), Error> {
    let cases = CASES.iter().filter(|case| case.n == n);
    let (mut boards, mut counts) = ([0; 40], [0; 40]);
    boards
        .iter_mut()
        .zip(cases.clone())
        .for_each(|(board, case)| *board = case.blocked);
    queentab::count_pairs_batch(n, &boards, &mut counts)?;
    assert!(cases.map(|case| case.pairs).eq(counts));
    Ok(())
}

fn check_past_the_tables() -> Result<(), Error> {
    let open = Board::open(9)?;
    let without_centre = open.block(4, 4)?;
    assert_eq!(
        without_centre.count_solutions() + open.pin(4, 4)?.count_solutions(),
        COUNTS[9]
    );
    assert_eq!(
        without_centre.count_pairs_in(&mut [0; 64])?,
        without_centre.pairs().count() as u64
    );
    Ok(())
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    writeln!(Console, "{info}").ok();
    exit(1)
}
