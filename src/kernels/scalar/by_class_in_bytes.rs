//! The method of [`by_class`](super::by_class) for a chip of 8 bits, on which words of 32 would
//! triple the code. Here a class is a byte, with a bit for each image that fits. In place of the
//! products, a loop visits the classes that the bits of `straight` and `crossed` name.

use crate::tables::{self, Class, MAX_CLASSES, ordered_pairs};

/// A power of two, so that an index is kept in bounds cheaply.
const SLOTS: usize = MAX_CLASSES.next_power_of_two();

#[inline]
pub const fn count_pairs(n: usize, blocked: u64) -> Option<u32> {
    let Some(classes) = tables::classes(n) else {
        return None;
    };
    let mut ring = [0; SLOTS];
    find_survivors(n, &mut blocked.to_le_bytes(), classes, &mut ring);

    let (mut unordered, mut at) = (0_u16, 0);
    while at < classes.len() {
        let (own, class) = (ring[at], &classes[at]);
        let (straight, crossed) = (class.straight.to_le_bytes(), class.crossed.to_le_bytes());
        let distinct = 0x01 | (crossed[1] >> 5 & 0x04) | (0x50 * (crossed[2] >> 7));
        let (mut in_order, mut reversed) = (own, own.reverse_bits());
        let (mut unwrapped, mut turn) = (0xff, 0);
        while turn < 4 {
            let around = (&ring, at as u8, classes.len() as u8);
            unordered += partners(in_order, straight[turn], own & unwrapped, around) as u16;
            unordered += partners(reversed, crossed[turn] & 0x7f, own & distinct, around) as u16;
            (in_order, reversed) = (in_order.rotate_right(2), reversed.rotate_right(2));
            (unwrapped, turn) = (unwrapped >> 2, turn + 1);
        }
        at += 1;
    }
    Some(ordered_pairs(n, unordered as u32))
}

/// Four turns of the board set the even bits, and four of its mirror image the odd ones.
#[inline(never)]
const fn find_survivors(n: usize, rows: &mut [u8; 8], classes: &[Class], ring: &mut [u8; SLOTS]) {
    let mut bit = 1_u8;
    while bit != 0 {
        let mut at = 0;
        while at < classes.len() {
            let (mask, mut row) = (classes[at].mask.to_le_bytes(), 0);
            while row < 8 && mask[row] & rows[row] == 0 {
                row += 1;
            }
            ring[at % SLOTS] |= if row == 8 { bit } else { 0 };
            at += 1;
        }
        // Halfway, the board is transposed and not turned.
        let is_halfway = bit == 0x40;
        let (mut old, mut column) = (*rows, 0);
        while column < n {
            let (mut cells, mut row) = (0, 8);
            while row > 0 {
                row -= 1;
                (cells, old[row]) = (cells << 1 | old[row] & 1, old[row] >> 1);
            }
            rows[if is_halfway { column } else { n - 1 - column } % 8] = cells;
            column += 1;
        }
        bit = if is_halfway { 2 } else { bit << 2 };
    }
}

/// Counts the bits that `images` shares with some classes: with `first` if bit 0 of `steps` is set,
/// and for each other bit, with the class that many places further round the ring.
#[inline(never)]
const fn partners(images: u8, mut steps: u8, first: u8, around: (&[u8; SLOTS], u8, u8)) -> u8 {
    let ((ring, mut at, len), mut other, mut count) = (around, first, 0);
    while steps != 0 {
        if steps & 1 == 1 {
            count += (images & other).count_ones() as u8;
        }
        at = if at + 1 == len { 0 } else { at + 1 };
        (other, steps) = (ring[at as usize % SLOTS], steps >> 1);
    }
    count
}

#[cfg(test)]
mod tests {
    #[test]
    fn bytes_agree_with_the_reference() {
        let mut rng = fastrand::Rng::with_seed(1);
        for n in (0..=9).cycle().take(5000) {
            let blocked = (0..rng.u8(..12)).fold(0, |cells, _| cells | 1 << rng.u8(..64));
            let expected =
                crate::masks(n).map(|masks| crate::reference::count_pairs(masks, blocked));
            assert_eq!(super::count_pairs(n, blocked), expected, "{n} {blocked:#x}");
        }
    }
}
