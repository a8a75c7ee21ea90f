//! Pairs in few bytes: the eight images of a placement are counted side by side in one word.
//!
//! A class's word has a nibble for each image of its placement `p`, which is 1 if the image fits:
//!
//! ```text
//!                byte 0   byte 1   byte 2   byte 3
//! low nibble     p        p¹       p²       p³        p, turned clockwise by 0 to 3 quarters
//! high nibble    q³       q²       q¹       q         likewise for q, which is p transposed
//! ```
//!
//! Moving the bytes round turns `p` itself, and so does a product with a word whose bytes are 0
//! or 1, by up to four amounts at once. So one product tells, for each image of one class, how
//! many of its partners fit among four images of another. [`Class`] holds the factors.

use crate::tables::{self, Class, MAX_CLASSES, REACH, ordered_pairs};

const EACH_BYTE: u32 = 0x0101_0101;
const LOW_NIBBLES: u32 = 0x0f0f_0f0f;

/// Whether a product of 64 bits is an instruction or two, and not a long call.
const HAS_WIDE_PRODUCTS: bool = !cfg!(any(
    all(target_arch = "arm", not(target_has_atomic = "32")),
    all(target_arch = "riscv32", not(target_feature = "m")),
));

/// The words of the classes, with room to repeat them, so that the first follow the last.
type Ring = [u32; 2 * MAX_CLASSES];

#[inline]
pub const fn count_pairs(n: usize, blocked: u64) -> Option<u32> {
    let Some(classes) = tables::classes(n) else {
        return None;
    };
    // Any value will do, since an entry that is never overwritten is only multiplied by 0. With
    // zeros, the compiler would call `memset`, which costs flash.
    let mut ring = [1; _];
    find_survivors(n, blocked, classes, &mut ring);

    let (mut unordered, mut at) = (0, 0);
    while at < classes.len() {
        ring[at + classes.len()] = ring[at];
        unordered += pairs_of_class(&classes[at], &ring, at);
        at += 1;
    }
    Some(ordered_pairs(n, unordered))
}

/// Moves the board through its eight images, so that one mask serves a whole class.
#[inline(always)]
const fn find_survivors(n: usize, mut blocked: u64, classes: &[Class], ring: &mut Ring) {
    let mut shift = 0;
    while shift < 32 {
        let mirrored = transposed(blocked);
        let mut at = 0;
        while at < classes.len() {
            let fits = (classes[at].mask & blocked == 0) as u32;
            let fits_mirrored = (classes[at].mask & mirrored == 0) as u32;
            let so_far = if shift == 0 { 0 } else { ring[at] };
            ring[at] = so_far | fits << shift | fits_mirrored << (28 - shift);
            at += 1;
        }
        blocked = upside_down(n, mirrored);
        shift += 8;
    }
}

/// The pairs within the class `at`, and those with the classes in its reach.
#[inline(always)]
const fn pairs_of_class(class: &Class, ring: &Ring, at: usize) -> u32 {
    let (own, straight, crossed) = (ring[at], class.straight, class.crossed);
    let (low, high) = (own & EACH_BYTE, own >> 4 & EACH_BYTE);

    // Within the class, a pair would be seen from both ends. Each product leaves one end out.
    let mut straight_sum = own.wrapping_mul(straight & EACH_BYTE);
    let mut crossed_sum = sum_of_turns(low & crossed >> 7, crossed);
    if HAS_WIDE_PRODUCTS {
        let (mut straight, mut crossed, mut step) = (straight, crossed, 1);
        while step <= REACH {
            (straight, crossed) = (straight >> 1, crossed >> 1);
            straight_sum += sum_of_turns(ring[at + step], straight);
            crossed_sum += sum_of_turns(ring[at + step], crossed);
            step += 1;
        }
    } else {
        straight_sum += sum_of_reach(ring, at, straight);
        crossed_sum += sum_of_reach(ring, at, crossed);
    }

    // The top byte of a product pairs the bytes of one factor with those of the other, reversed.
    straight_sum &= 15 * own;
    let bytes = (straight_sum & LOW_NIBBLES) + (straight_sum >> 4 & LOW_NIBBLES);
    let of_high = (crossed_sum & LOW_NIBBLES).wrapping_mul(high);
    let of_low = (crossed_sum >> 4 & LOW_NIBBLES).wrapping_mul(low);
    (bytes.wrapping_mul(EACH_BYTE) + of_high + of_low) >> 24
}

/// One sum at a time, since the smallest chips lack the registers for two.
#[inline(never)]
const fn sum_of_reach(ring: &Ring, at: usize, mut turns: u32) -> u32 {
    let (mut sum, mut step) = (0, 1);
    while step <= REACH && at < MAX_CLASSES {
        turns >>= 1;
        sum += sum_of_turns(ring[at + step], turns);
        step += 1;
    }
    sum
}

/// The sum of `word` rotated left by `t` bytes, for each byte `t` of `turns` that is odd.
#[inline(always)]
const fn sum_of_turns(word: u32, turns: u32) -> u32 {
    if HAS_WIDE_PRODUCTS {
        let product = word as u64 * (turns & EACH_BYTE) as u64;
        return product as u32 + (product >> 32) as u32;
    }
    const fn turned_if(word: u32, turns: u32, bits: u32) -> u32 {
        word.rotate_left(bits) & (turns >> bits & 1).wrapping_neg()
    }
    turned_if(word, turns, 0)
        + turned_if(word, turns, 8)
        + turned_if(word, turns, 16)
        + turned_if(word, turns, 24)
}

/// Swaps cells across the diagonal within blocks of 2×2, then such blocks, then quadrants.
#[inline(always)]
const fn transposed(cells: u64) -> u64 {
    const fn swap(half: u32, lower: u32, distance: u32) -> u32 {
        let differ = (half ^ half >> distance) & lower;
        half ^ differ ^ differ << distance
    }
    let top = swap(swap(cells as u32, 0x00aa_00aa, 7), 0xcccc, 14);
    let bottom = swap(swap((cells >> 32) as u32, 0x00aa_00aa, 7), 0xcccc, 14);
    let differ = (top >> 4 ^ bottom) & LOW_NIBBLES;
    (top ^ differ << 4) as u64 | ((bottom ^ differ) as u64) << 32
}

#[inline(always)]
const fn upside_down(n: usize, cells: u64) -> u64 {
    let (rows, mut flipped, mut row) = (cells.to_le_bytes(), 0, 0);
    while row < n {
        flipped = flipped << 8 | rows[row] as u64;
        row += 1;
    }
    flipped
}
