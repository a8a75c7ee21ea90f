//! The tables that `build.rs` writes, and the way to the entries for one size.
//!
//! | Table | Holds |
//! |---|---|
//! | `COUNTS` | the number of solutions of each size |
//! | `MASKS` | each placement's cells, size after size, divided by `STARTS` |
//! | `PARTNERS` | beside each mask, a row of the placements that share no cell with it |
//! | `DEGREES` | beside each mask, how many such placements there are in all |
//! | `PAIRS` | the 2N count of the open board of each size |
//! | `ON_CELL` | for each cell, the placements with a queen on it: a word for all of `MASKS` below size 8, and two for size 8 |
//! | `SURVIVORS_UP_TO_7`, `SURVIVORS_8` | in the same words, for each row and each set of blocked cells in it, the placements that avoid them: 7 and 32 KiB, only with `cfg(roomy)` |
//! | `SURVIVORS_OF_SIZE` | for each size up to 7, which bits of that word are its own |
//! | `CLASSES` | a [`Class`] for each placement up to symmetry, from size 4, divided by `CLASS_STARTS` |
//!
//! A partner row is one word, though 8×8 has 92 placements. They form three groups of 32, and a
//! row spans its own group and the next one, going round. Within its own group it holds only
//! later placements. So every unordered pair stands in exactly one row:
//!
//! ```text
//!               bits 0..32    bits 32..64
//! in group 0    later in 0    all of 1
//! in group 1    later in 1    all of 2
//! in group 2    later in 2    all of 0
//! ```

pub mod circuit;
pub mod vector;

use crate::model::MAX_MASKED;

/// A set of the placements of 8×8, aligned so that it loads as a vector.
#[cfg(roomy)]
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Survivors(pub [u64; 2]);

include!(concat!(env!("OUT_DIR"), "/common.rs"));

/// The entries for size `n` of a table that has one for each mask.
#[inline(always)]
pub const fn of_size<T>(table: &'static [T], n: usize) -> Option<&'static [T]> {
    section(table, &STARTS, n)
}

#[inline(always)]
const fn section<T>(
    table: &'static [T],
    starts: &[u8; MAX_MASKED + 2],
    n: usize,
) -> Option<&'static [T]> {
    if n > MAX_MASKED {
        return None;
    }
    // Checked splits, so that no panic is linked.
    let Some((through_n, _)) = table.split_at_checked(starts[n + 1] as usize) else {
        return None;
    };
    match through_n.split_at_checked(starts[n] as usize) {
        Some((_, entries)) => Some(entries),
        None => None,
    }
}

/// A placement that stands for its eight images, and which images of other classes they pair with.
///
/// The classes of a size form a ring. Each counts its pairs with itself and with the [`REACH`]
/// classes after it. `kernels/scalar/by_class.rs` says which image has which nibble of a word.
pub struct Class {
    pub mask: u64,
    /// Bit `8 * t + s` is set if each nibble `i` of the class `s` steps on pairs with this one's
    /// nibble `(i + 2 * t) % 8`.
    pub straight: u32,
    /// The same, for this one's nibble `7 - (i + 2 * t) % 8`. Bit `8 * t + 7` is set unless `t`
    /// quarter turns repeat an image.
    pub crossed: u32,
}

/// Half of the longest ring, so that of any two classes one reaches the other.
pub const REACH: usize = MAX_CLASSES / 2;

/// The classes of size `n`. Its callers can rely on [`MAX_CLASSES`] without a path to a panic.
#[inline(always)]
pub const fn classes(n: usize) -> Option<&'static [Class]> {
    match section(&CLASSES, &CLASS_STARTS, n) {
        Some(classes) if classes.len() <= MAX_CLASSES => Some(classes),
        _ => None,
    }
}

/// The 2N count, from the number of unordered pairs of two different placements.
///
/// The empty placement is the only one that shares no cell with itself.
#[inline]
pub const fn ordered_pairs(n: usize, unordered: u32) -> u32 {
    2 * unordered + (n == 0) as u32
}
