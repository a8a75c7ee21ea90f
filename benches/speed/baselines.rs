//! The methods that the figures are ratios to. The example firmware measures them as well.

/// The free cells of each row, from a mask of blocked cells.
pub fn free_rows(n: usize, blocked: u64) -> [u32; 8] {
    blocked
        .to_le_bytes()
        .map(|row| u32::from(!row) & ((1 << n) - 1))
}

/// The three-bitmask search, with no symmetry.
pub fn plain_search(free: &[u32]) -> u64 {
    fn count(free: &[u32], columns: u32, right: u32, left: u32) -> u64 {
        let [row, below @ ..] = free else { return 1 };
        let mut safe = row & !(columns | right | left);
        let mut total = 0;
        while safe != 0 {
            let queen = safe & safe.wrapping_neg();
            safe ^= queen;
            total += count(
                below,
                columns | queen,
                (right | queen) << 1,
                (left | queen) >> 1,
            );
        }
        total
    }
    count(free, 0, 0, 0)
}

/// The same search, calling `found` with the free cells that each solution leaves.
fn each_solution(free: &mut [u32], row: usize, attacks: [u32; 3], found: &mut impl FnMut(&[u32])) {
    if row >= free.len() {
        return found(free);
    }
    let [columns, right, left] = attacks;
    let mut safe = free[row] & !(columns | right | left);
    while safe != 0 {
        let queen = safe & safe.wrapping_neg();
        safe ^= queen;
        free[row] ^= queen;
        each_solution(
            free,
            row + 1,
            [columns | queen, (right | queen) << 1, (left | queen) >> 1],
            found,
        );
        free[row] ^= queen;
    }
}

/// A search for black, and another for white under each black placement.
pub fn nested_search(n: usize, blocked: u64) -> u32 {
    let mut total = 0;
    each_solution(&mut free_rows(n, blocked)[..n], 0, [0; 3], &mut |left| {
        total += plain_search(left)
    });
    total as u32
}

/// Tests each placement, without branches.
pub fn mask_loop(masks: &[u64], blocked: u64) -> u32 {
    masks
        .iter()
        .map(|mask| u32::from(mask & blocked == 0))
        .sum()
}

/// Filters the placements without branches, and tests every unordered pair of survivors.
pub fn pair_loop(masks: &[u64], blocked: u64) -> u32 {
    let (mut survivors, mut len) = ([0; 92], 0);
    for &mask in masks {
        survivors[len] = mask;
        len += usize::from(mask & blocked == 0);
    }
    disjoint_pairs(&survivors[..len], |a, b| a & b == 0) as u32
}

/// Plain search into `table`, which must be long enough, and then the pair loop.
///
/// A placement is one word with a nibble for each row, which makes for the cheapest test.
pub fn search_and_pair_loop(free: &[u32], table: &mut [u64]) -> u64 {
    const ONES: u64 = 0x1111_1111_1111_1111;
    let (mut rows, mut len) = ([0; 16], 0);
    rows[..free.len()].copy_from_slice(free);
    each_solution(&mut rows[..free.len()], 0, [0; 3], &mut |left| {
        let columns = free
            .iter()
            .zip(left)
            .map(|(free, left)| (free ^ left).trailing_zeros());
        table[len] = columns.fold(0, |word, column| word << 4 | u64::from(column));
        len += 1;
    });
    let unused = u64::MAX.unbounded_shl(4 * free.len() as u32);
    disjoint_pairs(&table[..len], |a, b| {
        let apart = a ^ b | unused;
        apart.wrapping_sub(ONES) & !apart & (ONES << 3) == 0
    })
}

fn disjoint_pairs(placements: &[u64], disjoint: impl Fn(u64, u64) -> bool) -> u64 {
    let mut unordered = 0;
    for (at, &a) in placements.iter().enumerate() {
        unordered += placements[..at].iter().filter(|&&b| disjoint(a, b)).count() as u64;
    }
    2 * unordered
}
