//! Loads, sums and population counts in AVX2, for both x86 kernels.

use core::arch::x86_64::*;

/// The sum of four small words.
#[inline]
#[target_feature(enable = "avx2")]
pub fn sum(words: __m256i) -> u32 {
    let sums = _mm_add_epi64(
        _mm256_castsi256_si128(words),
        _mm256_extracti128_si256::<1>(words),
    );
    _mm_cvtsi128_si32(_mm_add_epi64(sums, _mm_unpackhi_epi64(sums, sums))) as u32
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn load(bytes: &[u8; 32]) -> __m256i {
    // SAFETY: the reference covers the 32 bytes, and the load needs no alignment.
    unsafe { _mm256_loadu_si256(bytes.as_ptr().cast()) }
}

/// The set bits of each word.
#[inline]
#[target_feature(enable = "avx2")]
pub fn count_ones(words: __m256i) -> __m256i {
    _mm256_sad_epu8(count_ones_of_bytes(words), _mm256_setzero_si256())
}

/// The set bits of each byte, looked up a nibble at a time.
#[inline]
#[target_feature(enable = "avx2")]
pub fn count_ones_of_bytes(words: __m256i) -> __m256i {
    let of_nibble = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    let (table, nibble) = (_mm256_broadcastsi128_si256(of_nibble), _mm256_set1_epi8(15));
    let low = _mm256_and_si256(words, nibble);
    let high = _mm256_and_si256(_mm256_srli_epi16::<4>(words), nibble);
    let counts = _mm256_shuffle_epi8(table, low);
    _mm256_add_epi8(counts, _mm256_shuffle_epi8(table, high))
}
