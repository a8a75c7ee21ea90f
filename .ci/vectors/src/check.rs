//! Compares the kernels with the oracle.

use crate::cases::{BUFFER_WORDS, LARGE, Large, SMALL, SMALL_CASES, Small, board};
use core::fmt::{self, Write};
use queentab::BoardPair;
use queentab::internal::Kernel;

/// Prints the name of each kernel that is right. Panics at a wrong answer.
pub fn check(out: &mut dyn Write) -> fmt::Result {
    LARGE.iter().for_each(check_large);
    for kernel in Kernel::available() {
        for (n, cases) in SMALL.iter().enumerate() {
            check_singles(kernel, n, cases);
            check_batches(kernel, n, cases);
        }
        for n in [9, 16, 256, usize::MAX] {
            assert_eq!(kernel.count_pairs(n, 0), None);
            assert_eq!(kernel.count_pairs_of_two(n, 0, 0), None);
        }
        writeln!(out, "{}", kernel.name())?;
    }
    Ok(())
}

fn check_singles(kernel: Kernel, n: usize, cases: &Small) {
    for (case, &blocked) in cases.blocked.iter().enumerate() {
        let next = cases.blocked[(case + 1) % SMALL_CASES];
        let found = [
            kernel.count_pairs(n, blocked),
            kernel.count_pairs_of_two(n, blocked, next),
        ];
        let expected = [&cases.pairs, &cases.pairs_with_next];
        let expected = expected.map(|answers| Some(answers[case]));
        assert_eq!(found, expected, "{kernel:?}, size {n}, {blocked:#x}");
    }
}

fn check_batches(kernel: Kernel, n: usize, cases: &Small) {
    for start in (0..=SMALL_CASES).step_by(11) {
        let (blocked, counts) = (&cases.blocked[start..], &mut [!0; SMALL_CASES][start..]);
        kernel.count_pairs_batch(n, blocked, counts).unwrap();
        assert!(*counts == cases.pairs[start..], "{kernel:?}, size {n}");
        kernel.count_solutions_batch(n, blocked, counts).unwrap();
        assert!(*counts == cases.solutions[start..], "{kernel:?}, size {n}");
    }
}

/// These calls take the best kernel.
fn check_large(case: &Large) {
    let (black, white) = (board(case.black), board(case.white));
    let (both, buffer) = (BoardPair::new(black, white), &mut [0; BUFFER_WORDS]);
    let found = [
        black.count_solutions(),
        black.count_pairs_in(buffer).unwrap(),
        both.unwrap().count_pairs_in(buffer).unwrap(),
    ];
    let expected = [case.solutions, case.pairs, case.pairs_of_two];
    assert_eq!(found, expected, "size {}", black.size());
}
