//! The pairs of a block of boards, from a table's rows of partners.
//!
//! ```text
//! for each group of six placements:
//!     for each subset of the group:
//!         sums[subset] = how many of its members fit each board, in three binary digits
//!     for each later placement:
//!         add sums[its partners in the group] to the tally, for the boards that it fits
//! ```
//!
//! That takes a few more additions than there are pairs. But it reads the rows as they are, where
//! turning them into lists of partners takes longer than those additions.

use super::index::{BLOCK, Set};
use super::partners::Partners;
use crate::kernels::sliced::{Block, Cells, Counting, MOST_BOARDS, Room, Tally};
use crate::kernels::{Words, add_bits};
use core::array;
use core::iter::zip;

/// This holds any 10×10 board. From 11×11 on, counting the boards one by one is quicker.
pub const MOST_PLACEMENTS: usize = 760;

/// The placements in a group, and the subsets of one.
const GROUP: usize = 6;
const SUBSETS: usize = 1 << GROUP;

/// The placements, and their partners, which must have rows.
pub struct Pairs<'a>(pub &'a [u64], pub Partners<'a>);

impl Pairs<'_> {
    /// About how many nanoseconds a board of a full block takes, in a table of so many placements.
    pub fn time(placements: usize) -> f32 {
        15.0 + placements as f32 * placements as f32 / 1250.0
    }
}

impl Counting for Pairs<'_> {
    #[inline(always)]
    fn count<V: Words>(&self, block: &mut Block, fits: &mut Room, sums: &mut [u32; MOST_BOARDS]) {
        let (&Pairs(placements, partners), zero) = (self, V::splat(0));
        for (at, &placement) in placements.iter().enumerate() {
            fits.set(at, block.fitting::<V>(placement, block.size));
        }
        // The cells are not needed any more, so their room takes the subsets' sums.
        let subset_sums = &mut block.cells;
        // A pair counts twice, so the lowest digit stays 0.
        let (mut low, mut tally) = ([zero; 4], Tally::new());
        // No group reaches from one word of a row into the next.
        for first in (0..placements.len()).filter(|at| at % 64 % GROUP == 0) {
            sum_subsets::<V>(fits, first, subset_sums);
            let (eights, rest) = partners.rows_from(first).as_chunks::<8>();
            let last: [Set; 8] = array::from_fn(|at| *rest.get(at).unwrap_or(&[0; _]));
            for (at, rows) in zip((first..).step_by(8), eights.iter().chain([&last])) {
                let in_group = |row: &Set| (row[first % BLOCK / 64] >> (first % 64)) as usize;
                let subsets: [usize; 8] = array::from_fn(|at| in_group(&rows[at]) % SUBSETS);
                // Neighbours begin alike, so a group often has no partner among eight.
                if subsets.iter().fold(0, |any, subset| any | subset) == 0 {
                    continue;
                }
                let ([_, ones, twos, fours], own) = (&mut low, (&*fits, at));
                let [a, b, c, d] = add_digit(ones, own, subset_sums, 0, &subsets);
                let of_ones = add_bits(fours, add_bits(twos, a, b), add_bits(twos, c, d));
                let [a, b, c, d] = add_digit(twos, own, subset_sums, 1, &subsets);
                let of_twos = [add_bits(fours, a, b), add_bits(fours, c, d)];
                let [a, b, c, d] = add_digit(fours, own, subset_sums, 2, &subsets);
                tally.add([of_ones, of_twos[0], of_twos[1], a, b, c, d, zero]);
            }
        }
        tally.write(&low, sums);
    }
}

/// Writes the `sums` of the subsets of the group that begins at placement `first`: all their lowest
/// digits, then all their second digits, and so on.
#[inline(always)]
fn sum_subsets<V: Words>(fits: &Room, first: usize, sums: &mut Cells) {
    const DIGITS: [usize; 3] = [0, SUBSETS, 2 * SUBSETS];
    for digit in DIGITS {
        sums.set(digit, V::splat(0));
    }
    for member in 0..GROUP {
        let own: V = fits.get(first + member);
        for others in 0..1 << member {
            let mut carry = own;
            for digit in DIGITS {
                let before: V = sums.get(digit + others % SUBSETS);
                sums.set(digit + (1 << member | others) % SUBSETS, before.xor(carry));
                carry = before.and(carry);
            }
        }
    }
}

/// For the eight placements from `first` on, adds one `digit` of the `sums` of their `subsets` to
/// `total`, on the boards that they fit. Gives the carries.
#[inline(always)]
fn add_digit<V: Words>(
    total: &mut V,
    (fits, first): (&Room, usize),
    sums: &Cells,
    digit: usize,
    subsets: &[usize; 8],
) -> [V; 4] {
    // The `min` changes nothing, but spares eight bounds checks.
    let (first, mut carries) = (first.min(MOST_PLACEMENTS), [*total; 4]);
    for (carry, at) in zip(&mut carries, [0, 2, 4, 6]) {
        let [a, b]: [V; 2] = [fits.get(first + at), fits.get(first + at + 1)];
        let a = a.and(sums.get(digit * SUBSETS + subsets[at]));
        let b = b.and(sums.get(digit * SUBSETS + subsets[at + 1]));
        *carry = add_bits(total, a, b);
    }
    carries
}
