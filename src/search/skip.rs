//! Passing over items by counting them.

use core::{mem, slice};

/// An iterator that may have a quicker way to pass over items than to take each in turn.
pub trait Skip: Iterator + Sized {
    /// Passes over at most that many items, and says how many there were.
    fn skip_up_to(&mut self, most: u64) -> u64 {
        step_up_to(self, most)
    }

    /// [`Iterator::nth`], for numbers past a small CPU's `usize`.
    fn item_after(&mut self, skipped: u64) -> Option<Self::Item> {
        self.skip_up_to(skipped);
        self.next()
    }
}

/// [`Skip::skip_up_to`], one item at a time.
pub fn step_up_to(items: &mut impl Iterator, most: u64) -> u64 {
    let mut passed = 0;
    while passed < most && items.next().is_some() {
        passed += 1;
    }
    passed
}

/// The same for those `words` that pass `fits`. A skip to the end counts them with no branch.
#[inline]
pub fn skip_matching(words: &mut slice::Iter<u64>, most: u64, fits: impl Fn(u64) -> bool) -> u64 {
    if most < words.len() as u64 {
        return step_up_to(&mut words.filter(|&&word| fits(word)), most);
    }
    mem::take(words).filter(|&&word| fits(word)).count() as u64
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
