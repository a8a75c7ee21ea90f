//! The tables that `build.rs` writes, and the way to the part for one size.
//!
//! | Table | Holds |
//! |---|---|
//! | `COUNTS` | the number of solutions of each size |
//! | `MASKS` | each placement's cells, size after size, divided by `STARTS` |
//! | `PARTNERS` | beside each mask, a row of the placements that share no cell with it |
//! | `CELLS` | beside each mask, its cell numbers, repeated to fill 8 bytes |
//! | `STARS` | every unordered disjoint pair once, in [`Star`]s, divided by `STAR_STARTS` |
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

pub mod vector;

include!(concat!(env!("OUT_DIR"), "/common.rs"));

/// The largest size whose placements are in the tables.
pub const MAX_MASKED: usize = 8;

/// The entries for size `n` of a table that has one for each mask.
#[inline(always)]
pub const fn of_size<T>(table: &'static [T], n: usize) -> Option<&'static [T]> {
    if n > MAX_MASKED {
        return None;
    }
    // Checked splits, so that no panic is linked.
    let Some((through_n, _)) = table.split_at_checked(STARTS[n + 1] as usize) else {
        return None;
    };
    match through_n.split_at_checked(STARTS[n] as usize) {
        Some((_, entries)) => Some(entries),
        None => None,
    }
}

/// Four pairs: the number of one placement, and of four that share no cell with it.
/// Padding is a number that no placement has.
pub type Star = [u8; 5];

/// The stars of size `n`, in runs of four.
#[inline]
pub fn stars(n: usize) -> Option<&'static [[Star; 4]]> {
    let &[start, end] = STAR_STARTS.get(n..)?.first_chunk()?;
    Some(
        STARS
            .get(start.into()..end.into())?
            .as_chunks()
            .0
            .as_chunks()
            .0,
    )
}

/// The 2N count, from the number of unordered pairs of two different placements.
///
/// The empty placement is the only one that shares no cell with itself.
#[inline]
pub const fn ordered_pairs(n: usize, unordered: u32) -> u32 {
    2 * unordered + (n == 0) as u32
}
