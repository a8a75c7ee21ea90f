//! One board up to 8×8, without vectors.

mod by_class;
mod by_class_in_bytes;
mod by_partners;
#[cfg(roomy)]
mod by_rows;

#[cfg(roomy)]
pub use by_rows::count_solutions;

#[cfg(not(roomy))]
#[inline]
pub const fn count_solutions(n: usize, blocked: u64) -> Option<u32> {
    let Some(mut masks) = crate::tables::of_size(&crate::tables::MASKS, n) else {
        return None;
    };
    let mut count = 0;
    while let [mask, rest @ ..] = masks {
        count += (*mask & blocked == 0) as u32;
        masks = rest;
    }
    Some(count)
}

#[inline]
pub fn count_pairs(n: usize, blocked: u64) -> Option<u32> {
    // The partner rows take three times the flash, and save a microcontroller few instructions.
    if cfg!(roomy) {
        by_partners::count_pairs(n, blocked)
    } else {
        count_pairs_compact(n, blocked)
    }
}

#[inline]
pub const fn count_pairs_compact(n: usize, blocked: u64) -> Option<u32> {
    if cfg!(target_pointer_width = "16") {
        by_class_in_bytes::count_pairs(n, blocked)
    } else {
        by_class::count_pairs(n, blocked)
    }
}
