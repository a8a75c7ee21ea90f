//! The solutions of each board of a block.

use super::block::{Block, Counting, MOST_BOARDS, ROOM_WORDS, Room};
use super::tally::Tally;
use crate::kernels::vector::Words;
use crate::model::{MAX_SIZE, Packed};
use core::iter::zip;

/// The placements that fit each board. They must be in order.
pub struct Solutions<'a>(pub &'a [u64]);

impl Solutions<'_> {
    /// About how many nanoseconds a board of a full block takes, against so many placements.
    pub fn time(placements: usize) -> f32 {
        5.0 + placements as f32 / 115.0
    }
}

impl Counting for Solutions<'_> {
    /// Two things spare more than half of the ANDs. A byte of a placement is two rows, so `room`
    /// gets the AND of any two cells of the lower rows. And in a long list, eight neighbours nearly
    /// always begin alike, so their top rows are looked up once.
    #[inline(always)]
    fn count<V: Words>(&self, block: &mut Block, room: &mut Room, sums: &mut [u32; MOST_BOARDS]) {
        let (size, rows) = (block.size, block.size.next_multiple_of(2));
        // The top rows that neighbours have in common.
        let alike: usize = match self.0.len() as u64 {
            ..2_000 => 0,
            2_000..200_000 => 2,
            _ => 4,
        };
        // Below, a word is rotated so that its bytes become offsets. That splits the eighth byte.
        let tables = ((rows - alike) / 2).min(ROOM_WORDS / (256 * V::LEN)).min(7);
        let untabled = rows - 2 * tables;
        for (table, row) in (untabled..rows).step_by(2).enumerate() {
            // Below an odd size, there is only column 0.
            let columns_below = if row + 1 < size { size } else { 1 };
            for column in 0..size {
                let upper: V = block.cell(row, column);
                for below in 0..columns_below.min(MAX_SIZE) {
                    let both = upper.and(block.cell(row + 1, below));
                    room.set(256 * table + 16 * column + below, both);
                }
            }
        }

        let (mut tally, (eights, rest)) = (Tally::new(), self.0.as_chunks::<8>());
        let (mut prefix, mut in_top) = (u64::MAX, V::splat(0));
        for eight in eights {
            let (mut fits, mut done) = ([in_top; 8], alike);
            let last = Packed::from_word(eight[7]).prefix(alike);
            // The list is in order. So if the last of these has the top rows of the eight before, all do.
            if last != prefix {
                (prefix, in_top) = (last, block.fitting(eight[7], alike));
                (fits, done) = ([V::splat(u64::MAX); 8], 0);
            }
            for row in done..untabled {
                for (fits, &word) in zip(&mut fits, eight) {
                    *fits = fits.and(block.cell(row, Packed::from_word(word).column(row)));
                }
            }
            // After this rotation, a shift and a mask turn a byte into the offset of its vector.
            let words = eight.map(|word| word.rotate_left(4 * rows as u32 + V::LEN.ilog2()));
            for (table, later) in zip(room.0.chunks_exact(256 * V::LEN), (0..tables).rev()) {
                for (fits, word) in zip(&mut fits, words) {
                    let offset = (word >> (8 * later)) as usize & (255 * V::LEN);
                    *fits = fits.and(V::load(&table[offset..]));
                }
            }
            tally.add(fits);
        }
        let mut fits = [V::splat(0); 8];
        for (fits, &placement) in zip(&mut fits, rest) {
            *fits = block.fitting(placement, size);
        }
        tally.add(fits);
        tally.write(&[], sums);
    }
}
