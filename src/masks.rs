//! Answers for a size and a mask of blocked cells.

use crate::kernels::{Kernel, scalar};
use crate::model::Error;
use crate::tables::{self, COUNTS, MASKS};

/// The number of solutions of the open `n`×`n` board (HDU 2553), or `None` if `n` is over 10.
///
/// ```
/// const EIGHT: Option<u64> = queentab::count(8);
/// assert_eq!(EIGHT, Some(92));
/// assert_eq!(queentab::count(11), None);
/// ```
#[inline]
#[must_use]
pub const fn count(n: usize) -> Option<u64> {
    if n < COUNTS.len() {
        Some(COUNTS[n] as u64)
    } else {
        None
    }
}

/// Every placement of the open `n`×`n` board, or `None` if `n` is over 8.
///
/// Cell (row, column) is bit `8 * row + column`, whatever `n` is. The placements are in
/// lexicographic order of their columns.
///
/// ```
/// // . Q . .   0x02
/// // . . . Q   0x08
/// // Q . . .   0x01
/// // . . Q .   0x04
/// assert_eq!(queentab::masks(4).unwrap()[0], 0x04_01_08_02);
/// ```
#[inline]
#[must_use]
pub const fn masks(n: usize) -> Option<&'static [u64]> {
    tables::of_size(&MASKS, n)
}

/// The number of placements that avoid the `blocked` cells, or `None` if `n` is over 8.
///
/// `blocked` has the layout of [`masks()`]. Bits outside the board are ignored.
///
/// On a computer this is a look-up for each row, in 39 KiB of tables. A microcontroller is spared
/// those, and tests each placement.
///
/// ```
/// let corner = 1 << (8 * 7 + 7);
/// assert_eq!(queentab::count_solutions(8, corner), Some(88));
/// ```
#[inline]
#[must_use]
pub const fn count_solutions(n: usize, blocked: u64) -> Option<u32> {
    scalar::count_solutions(n, blocked)
}

/// The number of ordered (black, white) pairs of placements that avoid the `blocked` cells and
/// each other (the 2N problem), or `None` if `n` is over 8.
///
/// This runs the fastest kernel that the CPU has. `blocked` is as for [`count_solutions`].
///
/// ```
/// assert_eq!(queentab::count_pairs(4, 0), Some(2));
/// assert_eq!(queentab::count_pairs(4, 0b0010), Some(0));
/// ```
#[inline]
#[must_use]
pub fn count_pairs(n: usize, blocked: u64) -> Option<u32> {
    Kernel::best().count_pairs(n, blocked)
}

/// The same as [`count_pairs`], in under 1 KiB and `const`.
///
/// On a microcontroller both run this method. Elsewhere it is the slower one.
///
/// ```
/// const OPEN: u32 = queentab::count_pairs_compact(8, 0).unwrap();
/// assert_eq!(OPEN, 3252);
/// ```
#[inline]
#[must_use]
pub const fn count_pairs_compact(n: usize, blocked: u64) -> Option<u32> {
    scalar::count_pairs_compact(n, blocked)
}

/// Sets `counts[i]` to the [`count_pairs`] of `blocked[i]`, faster than a loop would.
///
/// # Errors
///
/// If `n` is over 8, or the slices differ in length. Then `counts` is left as it was.
///
/// ```
/// let one_cell_blocked: [u64; 64] = core::array::from_fn(|cell| 1 << cell);
/// let mut counts = [0; 64];
/// queentab::count_pairs_batch(8, &one_cell_blocked, &mut counts)?;
/// assert_eq!(Some(counts[9]), queentab::count_pairs(8, 1 << 9));
/// # Ok::<(), queentab::Error>(())
/// ```
pub fn count_pairs_batch(n: usize, blocked: &[u64], counts: &mut [u32]) -> Result<(), Error> {
    Kernel::best().count_pairs_batch(n, blocked, counts)
}

/// Sets `counts[i]` to the [`count_solutions`] of `blocked[i]`. With wide vectors, this is faster
/// than a loop.
///
/// # Errors
///
/// If `n` is over 8, or the slices differ in length. Then `counts` is left as it was.
///
/// ```
/// let one_cell_blocked: [u64; 64] = core::array::from_fn(|cell| 1 << cell);
/// let mut counts = [0; 64];
/// queentab::count_solutions_batch(8, &one_cell_blocked, &mut counts)?;
/// assert_eq!(counts[..4], [88, 84, 76, 74]);
/// # Ok::<(), queentab::Error>(())
/// ```
pub fn count_solutions_batch(n: usize, blocked: &[u64], counts: &mut [u32]) -> Result<(), Error> {
    Kernel::best().count_solutions_batch(n, blocked, counts)
}
