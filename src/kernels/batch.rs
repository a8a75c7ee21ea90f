//! The counts of many boards at once, by bit slicing.
//!
//! Each board owns one bit position of a vector. So one AND tells, for all of them, whether
//! both placements of a pair survive, and a circuit of adders sums those bits.

use super::transpose::{into_cells, write_sums};
use super::vector::{Lanes, Task, Words, add_bits};
use super::{Kernel, scalar};
use crate::model::{Error, MAX_MASKED};
use crate::tables::circuit::{CELLS, Circuit, FIRST_CARRY, FIRST_SUM, Star};
use crate::tables::{self, MASKS, ordered_pairs};
use core::hint::black_box;
use core::iter::zip;

/// A vector for each of the 64 cells, and from `PLACEMENTS` on, one for each slot of the circuit.
/// A slot's number is a byte, so with room for 256 no index needs a bounds check.
type Slots<V> = [V; PLACEMENTS + 256];
const PLACEMENTS: usize = 64;

/// The binary digits of a count of unordered pairs, which is at most 1,626.
const DIGITS: usize = 11;

/// Sets each board's count to its number of pairs if `OF_PAIRS`, and of solutions otherwise.
#[inline]
pub fn count<const OF_PAIRS: bool>(
    kernel: Kernel,
    n: usize,
    blocked: &[u64],
    counts: &mut [u32],
) -> Result<(), Error> {
    if blocked.len() != counts.len() {
        let (boards, counts) = (blocked.len(), counts.len());
        return Err(Error::LengthMismatch { boards, counts });
    }
    let done = kernel.run(Batch::<OF_PAIRS>(kernel, n, blocked, counts));
    done.ok_or(Error::too_large(n, MAX_MASKED))
}

/// The arguments of [`count`]. The result is `None` if the size is past the tables.
struct Batch<'a, const OF_PAIRS: bool>(Kernel, usize, &'a [u64], &'a mut [u32]);

impl<const OF_PAIRS: bool> Task for Batch<'_, OF_PAIRS> {
    type Output = Option<()>;

    #[inline(always)]
    fn run<V: Words, L: Lanes>(self) -> Option<()> {
        let Batch(kernel, n, blocked, counts) = self;
        if OF_PAIRS {
            pairs::<V>(kernel, n, blocked, counts)
        } else {
            solutions::<V>(kernel, n, blocked, counts)
        }
    }
}

/// Answers the boards a block at a time, and those of a block that is too short one by one.
#[inline(always)]
fn pairs<V: Words>(kernel: Kernel, n: usize, blocked: &[u64], counts: &mut [u32]) -> Option<()> {
    let worthwhile = kernel.shortest_blocks();
    let placements = tables::of_size(CELLS.as_chunks::<8>().0, n)?;
    let circuit = Circuit::of_size(n)?;
    let sliced = in_blocks::<V>(blocked.len(), *worthwhile.get(n.saturating_sub(6))?);
    for (&blocked, count) in zip(blocked, &mut *counts).skip(sliced) {
        *count = kernel.count_pairs(n, blocked)?;
    }
    if sliced > 0 {
        let mut slots: Slots<V> = [V::splat(0); _];
        for (blocked, counts) in blocks(blocked.get(..sliced)?, counts, 64 * V::LEN) {
            find_survivors(n, blocked, placements, &mut slots);
            let digits = sum_pairs(&mut slots, &circuit);
            write_sums(digits, counts, |sum| ordered_pairs(n, sum));
        }
    }
    Some(())
}

/// The same for solutions.
#[inline(always)]
fn solutions<V: Words>(
    kernel: Kernel,
    n: usize,
    blocked: &[u64],
    counts: &mut [u32],
) -> Option<()> {
    // Without vectors, slicing costs more for 92 placements than the look-ups do.
    if cfg!(roomy) && n == 8 && kernel == Kernel::PORTABLE {
        return count_solutions_singly(n, blocked, counts);
    }
    let placements = tables::of_size(CELLS.as_chunks::<8>().0, n)?;
    let masks = tables::of_size(&MASKS, n)?;
    // If testing a board against one mask costs 1, looking the board up by its rows costs about
    // 12. Slicing costs about 8 for each board that a block has room for, full or not.
    let by_rows = cfg!(roomy) && masks.len() > 12;
    let worthwhile = 8 * 64 * V::LEN / if by_rows { 12 } else { masks.len().max(1) };
    let sliced = in_blocks::<V>(blocked.len(), worthwhile);
    for (blocked, counts) in blocks(blocked.get(sliced..)?, counts.get_mut(sliced..)?, 256) {
        if by_rows {
            count_solutions_singly(n, blocked, counts)?;
            continue;
        }
        counts.fill(0);
        for mask in masks {
            for (blocked, count) in zip(blocked, &mut *counts) {
                *count += u32::from(mask & blocked == 0);
            }
        }
    }
    if sliced > 0 {
        let mut slots: Slots<V> = [V::splat(0); _];
        for (blocked, counts) in blocks(blocked.get(..sliced)?, counts, 64 * V::LEN) {
            find_survivors(n, blocked, placements, &mut slots);
            let mut digits = [V::splat(0); 8];
            let fours = slots[PLACEMENTS..].as_chunks().0;
            for four in fours.iter().take(masks.len().div_ceil(4)) {
                add_four(&mut digits[..7], *four);
            }
            write_sums(digits, counts, |sum| sum);
        }
    }
    Some(())
}

/// Looks up one board after another.
#[inline(always)]
fn count_solutions_singly(n: usize, blocked: &[u64], counts: &mut [u32]) -> Option<()> {
    for (&blocked, count) in zip(blocked, counts) {
        // The compiler would otherwise vectorise the look-ups, as slow gathers.
        *count = scalar::count_solutions(n, black_box(blocked))?;
    }
    Some(())
}

/// Up to `len` boards at a time, with their counts. Zipping two `chunks` would be plainer, but it
/// divides, and so links the panic for a zero divisor into firmware.
#[inline(always)]
fn blocks<'a>(
    boards: &'a [u64],
    mut counts: &'a mut [u32],
    len: usize,
) -> impl Iterator<Item = (&'a [u64], &'a mut [u32])> {
    let with_counts =
        move |boards: &'a [u64]| Some((boards, counts.split_off_mut(..boards.len())?));
    boards.chunks(len).map_while(with_counts)
}

/// How many of the boards are in blocks that hold at least `worthwhile`.
#[inline(always)]
fn in_blocks<V: Words>(boards: usize, worthwhile: usize) -> usize {
    match boards % (64 * V::LEN) {
        _ if worthwhile > 64 * V::LEN => 0,
        last if last < worthwhile => boards - last,
        _ => boards,
    }
}

/// Sets each placement's slot to the boards on which it survives.
#[inline(always)]
fn find_survivors<V: Words>(
    n: usize,
    boards: &[u64],
    placements: &[[u8; 8]],
    slots: &mut Slots<V>,
) {
    into_cells(n, boards, &mut slots.as_chunks_mut().0[0]);
    for (slot, cells) in zip(PLACEMENTS..slots.len(), placements) {
        let mut dead = V::splat(0);
        for &cell in cells {
            dead = dead.or(slots[usize::from(cell)]);
        }
        slots[slot] = dead.xor(V::splat(u64::MAX));
    }
}

/// Counts, for every board, the pairs of which both placements are alive, in binary digits.
#[inline(always)]
fn sum_pairs<V: Words>(slots: &mut Slots<V>, circuit: &Circuit) -> [V; 16] {
    for (at, &[a, b, c]) in zip(0..FIRST_CARRY - FIRST_SUM, circuit.adders) {
        let slot = |input: u8| slots[PLACEMENTS + usize::from(input)];
        let mut sum = slot(a);
        slots[PLACEMENTS + FIRST_CARRY + at] = add_bits(&mut sum, slot(b), slot(c));
        slots[PLACEMENTS + FIRST_SUM + at] = sum;
    }
    let mut digits = [V::splat(0); 16];
    for stars in circuit.stars {
        // Doubles what has been counted so far.
        for digit in (0..DIGITS - 1).rev() {
            digits[digit + 1] = digits[digit];
        }
        digits[0] = V::splat(0);
        add_stars(&mut digits, slots, stars);
    }
    digits
}

/// A tree of full adders takes 16 products down to one carry, so a product costs about one adder.
#[inline(always)]
fn add_stars<V: Words>(digits: &mut [V; 16], slots: &Slots<V>, stars: &[[Star; 4]]) {
    let [ones, twos, fours, eights, higher @ ..] = digits;
    for stars in stars.chunks(4) {
        let mut sixteens = [V::splat(0); 4];
        for (carry, [a, b, c, d]) in zip(&mut sixteens, stars) {
            let first = add_star(ones, twos, slots, a);
            let low = add_bits(fours, first, add_star(ones, twos, slots, b));
            let third = add_star(ones, twos, slots, c);
            let high = add_bits(fours, third, add_star(ones, twos, slots, d));
            *carry = add_bits(eights, low, high);
        }
        add_four(&mut higher[..DIGITS - 4], sixteens);
    }
}

/// Adds four products to the lowest two digits, and returns the carry.
#[inline(always)]
fn add_star<V: Words>(ones: &mut V, twos: &mut V, slots: &Slots<V>, star: &Star) -> V {
    let slot = |member: usize| slots[PLACEMENTS + usize::from(star[member])];
    let hub = slot(0);
    let low = add_bits(ones, hub.and(slot(1)), hub.and(slot(2)));
    let high = add_bits(ones, hub.and(slot(3)), hub.and(slot(4)));
    add_bits(twos, low, high)
}

/// Adds four bits to a number whose lowest digit comes first.
#[inline(always)]
fn add_four<V: Words>(digits: &mut [V], [a, b, c, d]: [V; 4]) {
    if let [ones, twos, higher @ ..] = digits {
        let mut carry = add_bits(twos, add_bits(ones, a, b), add_bits(ones, c, d));
        for digit in higher {
            (*digit, carry) = (digit.xor(carry), digit.and(carry));
        }
    }
}
