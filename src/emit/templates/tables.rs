// Made by queentab @version@. To make it again: @command@

/// The number of ways to put `n` queens on the open `n` x `n` board, for `n` up to @max@.
#[allow(dead_code, non_snake_case)]
pub fn @name@_count(n: usize) -> Option<u64> {
    #[rustfmt::skip]
    static COUNTS: [u@count_bits@; @counts_len@] = [
        @counts@
    ];
    COUNTS.get(n).map(|&count| u64::from(count))
}

/// Every placement of a size from @first@ to @last@, in lexicographic order.
///
/// Cell (row, column) is bit `8 * row + column`.
#[allow(dead_code, non_snake_case, clippy::unreadable_literal)]
pub fn @name@_masks(n: usize) -> Option<&'static [u64]> {
    #[rustfmt::skip]
    static STARTS: [u8; @starts_len@] = [
        @starts@
    ];
    #[rustfmt::skip]
    static MASKS: [u64; @masks_len@] = [
        @masks@
    ];
    let at = n.checked_sub(@first@)?;
    MASKS.get(usize::from(*STARTS.get(at)?)..usize::from(*STARTS.get(at + 1)?))
}

/// The number of placements that avoid the `blocked` cells, for `n` from @first@ to @last@.
#[allow(dead_code, non_snake_case)]
pub fn @name@_count_solutions(n: usize, blocked: u64) -> Option<u32> {
    let masks = @name@_masks(n)?;
    Some(masks.iter().filter(|&mask| mask & blocked == 0).count() as u32)
}

/// The number of (black, white) pairs of placements that avoid the `blocked` cells and each
/// other, for `n` from @first@ to @last@.
#[allow(dead_code, non_snake_case)]
pub fn @name@_count_pairs(n: usize, blocked: u64) -> Option<u32> {
    let masks = @name@_masks(n)?;
    let mut unordered = 0;
    for (at, mask) in masks.iter().enumerate() {
        if mask & blocked == 0 {
            let taken = blocked | mask;
            unordered += masks.iter().take(at).filter(|&m| m & taken == 0).count();
        }
    }
    Some(2 * unordered as u32)
}
