//! Passing over items by counting them.

/// An iterator that can pass over items by counting them.
pub trait Skip: Iterator {
    /// Passes over at most that many items, and says how many there were.
    fn skip_up_to(&mut self, most: u64) -> u64;

    /// [`Iterator::nth`], for numbers past a small CPU's `usize`.
    fn item_after(&mut self, skipped: u64) -> Option<Self::Item> {
        self.skip_up_to(skipped);
        self.next()
    }
}

/// [`Skip::skip_up_to`], one item at a time.
pub fn step_up_to(items: &mut impl Iterator, most: u64) -> u64 {
    (0..most)
        .take_while(|_| items.next().is_some())
        .last()
        .map_or(0, |last| last + 1)
}

/// The methods of `Iterator` that [`Skip`] makes faster.
macro_rules! by_skipping {
    () => {
        fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
            self.item_after(skipped as u64)
        }

        fn count(mut self) -> usize {
            self.skip_up_to(u64::MAX).try_into().unwrap_or(usize::MAX)
        }
    };
}
pub(crate) use by_skipping;
