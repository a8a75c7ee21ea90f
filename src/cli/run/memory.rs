//! Large buffers. Where there is no memory for one, the command fails and does not abort.

use crate::failure::Result;
use std::cell::Cell;

/// Fails unless `len` items could be allocated now.
pub fn try_room<T>(len: usize) -> Result {
    Ok(std::hint::black_box(&mut Vec::<T>::new()).try_reserve_exact(len)?)
}

/// A buffer that costs nothing until it is written to.
pub fn zeros<T: Clone + Default>(len: usize) -> Result<Vec<T>> {
    try_room::<T>(len)?;
    Ok(vec![T::default(); len])
}

/// Lends `work` at least so many words. The thread keeps them for its next call, since zeroing
/// megabytes takes longer than most jobs.
pub fn with_scratch<T>(words: usize, work: impl FnOnce(&mut [u64]) -> Result<T>) -> Result<T> {
    thread_local!(static KEPT: Cell<Vec<u64>> = Cell::default());
    let kept: Option<Vec<u64>> = Some(KEPT.take()).filter(|kept| kept.len() >= words);
    let mut buffer: Vec<u64> = kept.map_or_else(|| zeros(words), Ok)?;
    let result: Result<T> = work(&mut buffer);
    KEPT.set(buffer);
    result
}

/// All that `produce` hands to its argument.
#[inline]
pub fn collected<T>(produce: impl FnOnce(&mut dyn FnMut(T))) -> Result<Vec<T>> {
    let (mut items, mut room) = (Vec::new(), Ok(()));
    produce(&mut |item| match items.try_reserve(1) {
        Ok(()) => items.push(item),
        Err(error) => room = Err(error),
    });
    room?;
    Ok(items)
}
