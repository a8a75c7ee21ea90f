@if module@
// Made by queentab @version@. To make it again: @command@

/// The number of ways to put `n` queens on the open `n` x `n` board, for `n` up to @max@.
#[allow(dead_code, non_snake_case, clippy::pedantic)]
pub const fn @name@_count(n: usize) -> Option<u64> {
    #[rustfmt::skip]
    const COUNTS: &[u@count_bits@] = &[
        @counts@
    ];
    if n < COUNTS.len() {
        Some(COUNTS[n] as u64)
    } else {
        None
    }
}

/// Every placement of a size from @first@ to @last@, in lexicographic order.
///
/// Cell (row, column) is bit `8 * row + column`.
#[allow(dead_code, non_snake_case, clippy::pedantic)]
pub const fn @name@_masks(n: usize) -> Option<&'static [u64]> {
    #[rustfmt::skip]
    let masks: &[u64] = match n {
        @mask_arms@
        _ => return None,
    };
    Some(masks)
}

/// The number of placements that avoid the `blocked` cells, for `n` from @first@ to @last@.
#[allow(dead_code, non_snake_case, clippy::pedantic, clippy::question_mark)]
pub const fn @name@_count_solutions(n: usize, blocked: u64) -> Option<u32> {
    let masks = match @name@_masks(n) {
        Some(masks) => masks,
        None => return None,
    };
    let (mut count, mut at) = (0, 0);
    while at < masks.len() {
        count += (masks[at] & blocked == 0) as u32;
        at += 1;
    }
    Some(count)
}

@end@
/// The number of (black, white) pairs of placements that avoid the `blocked` cells and each
/// other, for `n` from @first@ to @last@.
///
/// Placements on blocked cells are lost. Pairs are counted among the survivors, or taken from
/// the open board's if the lost are fewer. Placements form three groups of 32, and each has a row
/// of its partners: the later ones in its own group, and all in the next.
#[allow(dead_code, non_snake_case, clippy::pedantic)]
pub @const@fn @name@_count_pairs(n: usize, mut blocked: u64) -> Option<u32> {
    #[rustfmt::skip]
    const STARTS: &[u8] = &[
        @starts@
    ];
    #[rustfmt::skip]
    const OPEN: &[u32] = &[
        @pairs@
    ];
    // For each cell, a word for the sizes below 8, and two for size 8.
    #[rustfmt::skip]
    const ON_CELL: &[u64] = &[
        @on_cell@
    ];
    #[rustfmt::skip]
    const PARTNERS: &[u64] = &[
        @partners@
    ];
    #[rustfmt::skip]
    const DEGREES: &[u8] = &[
        @degrees@
    ];
@if module@
    if cfg!(target_os = "none") {
        return @name@_count_pairs_compact(n, blocked);
    }
@end@
    let size = n.wrapping_sub(@first@);
    if size >= OPEN.len() {
        return None;
    }
    let (mut group, end) = (STARTS[size] as usize, STARTS[size + 1] as usize);
    let (mut smaller, mut large) = (0, 0);
    while blocked != 0 {
        let at = 3 * blocked.trailing_zeros() as usize;
        smaller |= ON_CELL[at];
        large |= ON_CELL[at + 1] as u128 | ((ON_CELL[at + 2] as u128) << 64);
        blocked &= blocked - 1;
    }
    let (smaller, everyone) = ((smaller >> group) as u128, (1 << (end - group)) - 1);
    let lost = if n < 8 { smaller & everyone } else { large };
    let few_are_lost = 2 * lost.count_ones() < (end - group) as u32;
    let mut fewer = if few_are_lost { lost } else { everyone ^ lost };
    fewer |= fewer << 96;
    let (mut among, mut degree) = (0, 0);
    while group < end {
        let mut rest = fewer as u32;
        while rest != 0 {
            let at = group + rest.trailing_zeros() as usize;
            among += (PARTNERS[at] & fewer as u64).count_ones();
            degree += DEGREES[at] as u32;
            rest &= rest - 1;
        }
        fewer >>= 32;
        group += 32;
    }
    Some(if few_are_lost {
        OPEN[size] + 2 * among - 2 * degree
    } else {
        2 * among
    })
}
@if module@

/// The same count in a third of the bytes. Without an operating system, both names run this.
///
/// One mask stands for the eight images of a placement, and is tested against the eight images of
/// the board. The results are the nibbles of the class's word, in which a rotation by a byte is a
/// quarter turn. So one product adds up, for all eight images at once, their partners among four
/// images of another class. Each class counts its pairs with itself and the next half of the ring:
/// bit `8 * t + s` of a factor says that the class `s` steps on, turned `t` times, lines up as
/// partners with its nibbles, in their order (straight) or in reverse (crossed).
#[allow(dead_code, non_snake_case, clippy::pedantic)]
pub const fn @name@_count_pairs_compact(n: usize, mut blocked: u64) -> Option<u32> {
    #[rustfmt::skip]
    const STARTS: &[u8] = &[
        @class_starts@
    ];
    // The top and the bottom half of the mask, then the straight and the crossed factor.
    #[rustfmt::skip]
    const CLASSES: &[[u32; 4]] = &[
        @class_rows@
    ];
    const EACH_BYTE: u32 = 0x01010101;
    const LOW_NIBBLES: u32 = 0x0f0f0f0f;
    const fn swap(cells: u64, lower: u64, distance: u32) -> u64 {
        let differ = (cells ^ (cells >> distance)) & lower;
        cells ^ differ ^ (differ << distance)
    }
    const fn sum_of_turns(word: u32, turns: u32) -> u32 {
        let product = word as u64 * (turns & EACH_BYTE) as u64;
        product as u32 + (product >> 32) as u32
    }
    let size = n.wrapping_sub(@first@);
    if size >= STARTS.len() - 1 {
        return None;
    }
    let start = STARTS[size] as usize;
    let len = STARTS[size + 1].wrapping_sub(STARTS[size]) as usize;
    if len > 12 {
        return None;
    }

    let (mut ring, mut shift) = ([1_u32; 24], 0);
    while shift < 32 {
        let blocks = swap(swap(blocked, 0x00aa00aa00aa00aa, 7), 0xcccc0000cccc, 14);
        let (transposed, mut at) = (swap(blocks, 0xf0f0f0f0, 28), 0);
        while at < len && start + at < CLASSES.len() {
            let [top, bottom, _, _] = CLASSES[start + at];
            let mask = top as u64 | ((bottom as u64) << 32);
            ring[at] = if shift == 0 { 0 } else { ring[at] }
                | (((mask & blocked == 0) as u32) << shift)
                | (((mask & transposed == 0) as u32) << (28 - shift));
            at += 1;
        }
        // The transposed board, upside down, is the board after a quarter turn.
        blocked = transposed.swap_bytes() >> (64 - 8 * n);
        shift += 8;
    }

    let (mut unordered, mut at) = (0, 0);
    while at < len && start + at < CLASSES.len() {
        let [_, _, straight, crossed] = CLASSES[start + at];
        let (own, low) = (ring[at], ring[at] & EACH_BYTE);
        ring[at + len] = own;
        // Within the class, each product leaves out one end of a pair, so that it counts once.
        let mut in_order = own.wrapping_mul(straight & EACH_BYTE);
        let mut reversed = sum_of_turns(low & (crossed >> 7), crossed);
        let mut step = 1;
        while step <= 6 {
            in_order += sum_of_turns(ring[at + step], straight >> step);
            reversed += sum_of_turns(ring[at + step], crossed >> step);
            step += 1;
        }
        in_order &= 15 * own;
        let bytes = (in_order & LOW_NIBBLES) + ((in_order >> 4) & LOW_NIBBLES);
        let of_high = (reversed & LOW_NIBBLES).wrapping_mul((own >> 4) & EACH_BYTE);
        let of_low = ((reversed >> 4) & LOW_NIBBLES).wrapping_mul(low);
        unordered += (bytes.wrapping_mul(EACH_BYTE) + of_high + of_low) >> 24;
        at += 1;
    }
    Some(2 * unordered)
}
@end@
