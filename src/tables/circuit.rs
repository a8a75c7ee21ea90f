//! The circuit that counts the pairs of a batch, from which placements survive.
//!
//! The count is a sum of products of two bits. Where three placements share partners, a full
//! adder turns them into a sum and a carry. Each of those partners then takes two products in
//! place of three, and the one with the carry counts double. On 8×8 that spares a fifth.
//!
//! | Table | Holds |
//! |---|---|
//! | `CELLS` | beside each mask, its cell numbers, repeated to fill 8 bytes |
//! | `ADDERS` | the three slots that each adder reads, divided by `ADDER_STARTS` |
//! | `STARS` | for each size, the [`Star`]s that count double and then the rest, divided by `STAR_STARTS` |
//!
//! The placements have the slots from 0. Slot 95 is always zero, and serves as padding. The
//! adders' results have those from `FIRST_SUM` and `FIRST_CARRY`.

include!(concat!(env!("OUT_DIR"), "/circuit.rs"));

/// Four products with a common factor: one slot, the *hub*, and four *tips* to multiply it by.
pub type Star = [u8; 5];

pub struct Circuit {
    pub adders: &'static [[u8; 3]],
    /// Those that count double and the rest, in runs of four.
    pub stars: [&'static [[Star; 4]]; 2],
}

impl Circuit {
    #[inline]
    pub fn of_size(n: usize) -> Option<Circuit> {
        Some(Circuit {
            adders: section(&ADDERS, &ADDER_STARTS, n)?.as_chunks().0,
            stars: [stars(2 * n)?, stars(2 * n + 1)?],
        })
    }
}

#[inline]
fn stars(at: usize) -> Option<&'static [[Star; 4]]> {
    let (stars, _) = section(&STARS, &STAR_STARTS, at)?.as_chunks();
    Some(stars.as_chunks().0)
}

#[inline]
fn section(table: &'static [u8], starts: &[u16], at: usize) -> Option<&'static [u8]> {
    let &[start, end] = starts.get(at..)?.first_chunk()?;
    table.get(start.into()..end.into())
}
