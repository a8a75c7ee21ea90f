//! Lists that grow with the input. Where there is no memory for one, the command fails and does not
//! abort.

use crate::failure::Result;

/// Enough for the copies of a long line's next part, which are allocated without asking.
const SPARE_BYTES: usize = 10 << 20;

/// Makes room for `more` items.
#[inline]
pub fn grow<T>(items: &mut Vec<T>, more: usize) -> Result {
    let before = items.capacity();
    items.try_reserve(more)?;
    if items.capacity() > before.max(1 << 16) {
        std::hint::black_box(&mut Vec::<u8>::new()).try_reserve(SPARE_BYTES)?;
    }
    Ok(())
}
