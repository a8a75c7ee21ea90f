//! Seeded randomness that needs no memory, and is the same on every machine.

/// Mixes the bits of a word, with the constants of SplitMix64.
pub const fn mix(word: u64) -> u64 {
    let word = word.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let word = (word ^ word >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let word = (word ^ word >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ word >> 31
}

/// Random numbers from arithmetic on 32 bits, which a small CPU does without a library call.
pub struct Dice {
    counter: u32,
    key: u32,
}

impl Dice {
    pub const fn new(seed: u64) -> Dice {
        Dice {
            counter: seed as u32,
            key: (seed >> 32) as u32,
        }
    }

    #[inline(never)]
    pub const fn roll(&mut self) -> u16 {
        /// 2^32 over the golden ratio. It is odd, so the counter takes every value.
        const GOLDEN: u32 = 0x9E37_79B9;
        self.counter = self.counter.wrapping_add(GOLDEN);
        let word = (self.counter ^ self.counter >> 16).wrapping_mul(GOLDEN) ^ self.key;
        let word = (word ^ word >> 15).wrapping_mul(GOLDEN);
        ((word ^ word >> 15).wrapping_mul(GOLDEN) >> 16) as u16
    }

    /// Every byte once, in a random order. No two collide, since each step of the mixing can be
    /// undone.
    pub fn shuffled_bytes(&mut self) -> impl Iterator<Item = u8> + use<> {
        let keys = u32::from(self.roll()) << 16 | u32::from(self.roll());
        (0..256_u16).map(move |byte| {
            (0..4).fold(byte as u8, |byte, round| {
                let byte = (byte ^ (keys >> (8 * round)) as u8).wrapping_mul(0x9D);
                byte ^ byte >> 4
            })
        })
    }
}

/// The numbers below some length, each once, in a random order.
///
/// A Feistel network permutes the numbers below a power of two, and those past the length are
/// dropped.
#[derive(Clone, Debug)]
pub struct Shuffle {
    len: u64,
    key: u64,
    bits: u32,
    next: u64,
}

impl Shuffle {
    /// `len` must be below 2^63.
    pub const fn new(len: u64, seed: u64) -> Shuffle {
        // With fewer than six bits, some orders would be likelier than others.
        let bits = u64::BITS - (len.saturating_sub(1) | 63).leading_zeros();
        Shuffle {
            len,
            key: mix(seed),
            bits,
            next: 0,
        }
    }

    fn permuted(&self, mut number: u64) -> u64 {
        let low_bits = self.bits / 2;
        let high_bits = self.bits - low_bits;
        for round in 0..10 {
            let (high, low) = (number >> low_bits, number & ((1 << low_bits) - 1));
            let noise = mix(self.key ^ (low << 4 | round)) >> (64 - high_bits);
            number = low << high_bits | (high ^ noise);
        }
        number
    }
}

impl Iterator for Shuffle {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        while self.next >> self.bits == 0 {
            let number = self.permuted(self.next);
            self.next += 1;
            if number < self.len {
                return Some(number);
            }
        }
        None
    }
}

impl core::iter::FusedIterator for Shuffle {}
