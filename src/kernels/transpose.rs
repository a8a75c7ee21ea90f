//! From a word for each board to a bit for each board, and back.
//!
//! A square of bits is transposed by swapping its corners, then theirs, and so on.

use super::vector::Words;
use core::array;
use core::iter::zip;

/// Sets each cell of the first `rows` rows to the boards that block it: entry `b` gets bit `b`
/// of every word, for the lowest `rows` bytes.
#[inline(always)]
pub fn into_cells<V: Words>(rows: usize, boards: &[u64], cells: &mut [V; 64]) {
    let (whole, rest) = boards.split_at(boards.len() - boards.len() % V::LEN);
    for (cell, boards) in zip(&mut *cells, whole.chunks_exact(V::LEN)) {
        *cell = V::load(boards);
    }
    // The bits of the boards that a short block lacks are never read out.
    if let Some(cell) = cells.get_mut(boards.len() / V::LEN) {
        *cell = V::load(&array::from_fn::<_, 8, _>(|lane| {
            *rest.get(lane).unwrap_or(&0)
        }));
    }
    // Eight vectors at a time stay in registers for three rounds of swaps.
    for first in 0..8 {
        let mut eight: [V; 8] = array::from_fn(|at| cells[(first + 8 * at) % 64]);
        swap_corners::<V, 32, _>(&mut eight, 4);
        swap_corners::<V, 16, _>(&mut eight, 2);
        swap_corners::<V, 8, _>(&mut eight, 1);
        for at in 0..8 {
            cells[first + 8 * at] = eight[at];
        }
    }
    for row in cells.as_chunks_mut().0.iter_mut().take(rows) {
        transpose_bytes(row);
    }
}

/// Sets each board's count to the `answer` for its number, which has 8, 16 or 32 binary digits.
#[inline(always)]
pub fn write_sums<V: Words, const DIGITS: usize>(
    mut digits: [V; DIGITS],
    counts: &mut [u32],
    answer: impl Fn(u32) -> u32,
) {
    if DIGITS == 32 {
        swap_corners::<V, 16, _>(&mut digits, 16);
    }
    if DIGITS >= 16 {
        swap_corners::<V, 8, _>(&mut digits, 8);
    }
    // Each word comes to hold a number from each section of the block.
    let mut words = [[0; 8]; DIGITS];
    let words = &mut words.as_flattened_mut()[..DIGITS * V::LEN];
    for (eight, words) in zip(digits.as_chunks_mut().0, words.chunks_exact_mut(8 * V::LEN)) {
        transpose_bytes(eight);
        for (sums, words) in zip(eight, words.chunks_exact_mut(V::LEN)) {
            words.copy_from_slice(&sums.to_array()[..V::LEN]);
        }
    }
    for (section, counts) in counts.chunks_mut(words.len()).enumerate() {
        for (count, word) in zip(counts, &*words) {
            *count = answer((word >> (DIGITS * section)) as u32 & u32::MAX >> (32 - DIGITS));
        }
    }
}

/// Transposes each 8×8 square of bits.
#[inline(always)]
fn transpose_bytes<V: Words>(rows: &mut [V; 8]) {
    swap_corners::<V, 4, _>(rows, 4);
    swap_corners::<V, 2, _>(rows, 2);
    swap_corners::<V, 1, _>(rows, 1);
}

/// Swaps corners of `SIDE` bits between the rows that are `apart`.
#[inline(always)]
fn swap_corners<V: Words, const SIDE: u8, const N: usize>(rows: &mut [V; N], apart: usize) {
    for upper in 0..N {
        if upper & apart == 0 {
            let lower = (upper + apart) % N;
            [rows[upper], rows[lower]] = rows[upper].trade::<SIDE>(rows[lower]);
        }
    }
}
