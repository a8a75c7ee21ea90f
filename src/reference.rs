//! The idea of the crate, in its plainest form. The tables and every kernel are tested against it.
//!
//! A board up to 8×8 fits in a `u64`, with bit `8 * row + column` for each cell. So does a way to
//! place its queens, and there are at most 92 of those. `build.rs` finds them once, as masks.
//! After that, no question needs a search:
//!
//! ```text
//! black      white      blocked
//! . Q . .    . . Q .    * . . .    black & blocked == 0    black fits the board
//! . . . Q    Q . . .    . . . .    white & blocked == 0    so does white
//! Q . . .    . . . Q    . . * .    black & white == 0      they share no cell: a pair
//! . . Q .    . Q . .    . . . .
//! ```

/// Counts the (black, white) pairs of `masks` that avoid the `blocked` cells and each other.
pub fn count_pairs(masks: &[u64], blocked: u64) -> u32 {
    let fitting = masks.iter().filter(|&mask| mask & blocked == 0);
    let mut pairs: u32 = 0;
    for black in fitting.clone() {
        for white in fitting.clone() {
            pairs += u32::from(black & white == 0);
        }
    }
    pairs
}
