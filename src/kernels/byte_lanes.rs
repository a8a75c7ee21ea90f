//! One board up to 8×8, on vectors of 16 bytes, from a few kilobytes of tables.
//!
//! Each placement has a byte lane. The survivors are packed into bits, and each eight of those
//! are tested against every placement's byte of partners at once.
//!
//! The tables pass through `black_box`. The compiler would otherwise make each vector a constant,
//! which takes more instructions to build than to load.

use super::vector::Bytes;
use crate::tables::vector::{LANES_7, LANES_OF_SIZE, LANES_UP_TO_6};
use core::hint::black_box;

/// Sums the pairs whose earlier placement survives on a board and whose later one on the next,
/// going round. With one board, that is each unordered pair of two placements; with two boards,
/// each ordered pair. `None` means that `n` is over 7.
#[inline(always)]
pub fn count_small<V: Bytes, const BOARDS: usize>(n: usize, boards: [u64; BOARDS]) -> Option<u32> {
    if n == 7 {
        let table = &black_box(&LANES_7).0;
        return Some(count::<V, BOARDS, 7, 3, 5>(
            table,
            V::splat(u8::MAX),
            boards,
        ));
    }
    let of_size = V::load(LANES_OF_SIZE.0.as_chunks::<16>().0.get(n)?);
    let table = &black_box(&LANES_UP_TO_6).0;
    Some(count::<V, BOARDS, 6, 1, 2>(table, of_size, boards))
}

/// The placements of `table` fill `VECTORS` vectors, and `EIGHTS` bytes when packed.
#[inline(always)]
fn count<
    V: Bytes,
    const BOARDS: usize,
    const ROWS: usize,
    const VECTORS: usize,
    const EIGHTS: usize,
>(
    table: &[u8],
    of_size: V,
    boards: [u64; BOARDS],
) -> u32 {
    let (rows, partners) = table.as_chunks().0.split_at(ROWS * VECTORS);
    let mut alive = [[of_size; VECTORS]; BOARDS];
    let mut packed = [[[of_size; 2]; VECTORS]; BOARDS];
    for board in 0..BOARDS {
        for vector in 0..VECTORS {
            let mut hits = V::splat(0);
            for row in 0..ROWS {
                let blocked = V::splat((boards[board] >> (8 * row)) as u8);
                hits = hits.or(blocked.and(V::load(&rows[ROWS * vector + row])));
            }
            alive[board][vector] = of_size.and(hits.is_zero());
            packed[board][vector] = alive[board][vector].to_bits();
        }
    }
    let mut total = 0;
    for board in 0..BOARDS {
        let others = &packed[(board + 1) % BOARDS].as_flattened()[..EIGHTS];
        total += count_partners(partners, &alive[board], others);
    }
    total
}

/// Counts the `others`, which come as a splat of each eight bits, among the later `partners` of
/// the `owners`, which come as lanes of all ones.
#[inline(always)]
pub fn count_partners<V: Bytes>(partners: &[[u8; 16]], owners: &[V], others: &[V]) -> u32 {
    let mut sum = V::splat(0);
    for (vector, &owners) in owners.iter().enumerate() {
        // The vectors before this one take `others.len()` entries, then 2 fewer, and so on.
        let partners = &partners[vector * (others.len() + 1 - vector)..];
        let mut degrees = V::splat(0);
        // A fixed number of rounds lets the compiler unroll both loops.
        for (at, eight) in others.iter().enumerate() {
            if let Some(at) = at.checked_sub(2 * vector) {
                degrees = degrees.add(eight.and(V::load(&partners[at])).count_ones());
            }
        }
        // A placement has at most 39 partners, so six degrees fit a byte.
        sum = sum.add(degrees.and(owners));
    }
    sum.sum()
}

/// The survivors of an 8×8 board, in the first 12 bytes: those that each nibble of it spares.
#[cfg(not(x86_kernels))]
#[inline(always)]
pub fn survivors<V: Bytes>(blocked: u64) -> V {
    let table = &black_box(&crate::tables::vector::NIBBLE_SURVIVORS).0;
    let mut alive = V::splat(u8::MAX);
    for nibble in 0..16 {
        let entry = 12 * 16 * nibble + 12 * ((blocked >> (4 * nibble)) as usize & 15);
        if let Some(spared) = table[entry..].first_chunk::<16>() {
            alive = alive.and(V::load(spared));
        }
    }
    alive
}
