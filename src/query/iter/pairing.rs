//! Lists pairs, wherever each colour's placements come from.

use crate::model::Placement;
use crate::pairs::Index;
use crate::search::skip::{Skip, by_skipping};
use core::iter::FusedIterator;

/// The white side of a [`Pairing`], which is gone through anew for each black placement.
///
/// These methods are called only on an iterator that has not moved.
pub trait Whites: Skip<Item = Placement> + Clone {
    /// Finds the first few now. If they are all, later ones are filtered and not searched for.
    fn look_ahead(&mut self) {}

    /// Those that share no cell with `black`.
    fn avoiding(&self, black: Placement) -> Self;

    /// The number of pairs that these make with some black placements, as words.
    fn count_disjoint(&self, blacks: &[u64]) -> u64;
}

/// Each black placement in turn, with each white one that shares no cell with it.
#[derive(Clone, Debug)]
pub struct Pairing<B, W> {
    blacks: B,
    whites: W,
    /// A black placement, and the white ones still to come with it.
    current: Option<(Placement, W)>,
}

impl<B: FusedIterator<Item = Placement>, W: Whites> Pairing<B, W> {
    #[inline]
    pub fn new(blacks: B, whites: W) -> Self {
        Pairing {
            blacks,
            whites,
            current: None,
        }
    }

    #[inline]
    fn begin_next_black(&mut self) -> Option<()> {
        let black = self.blacks.next()?;
        if self.current.is_some() {
            self.whites.look_ahead();
        }
        self.current = Some((black, self.whites.avoiding(black)));
        Some(())
    }

    /// Passes over all pairs of at most that many black placements, and says how many there were.
    #[inline(never)]
    fn skip_blacks(&mut self, most: usize) -> Option<u64> {
        let mut words = [0; <Index>::CAPACITY];
        let blacks = words.iter_mut().take(most).zip(&mut self.blacks);
        let len = blacks
            .map(|(word, black)| *word = black.packed().word())
            .count();
        (len > 0).then(|| self.whites.count_disjoint(&words[..len]))
    }
}

impl<B: FusedIterator<Item = Placement>, W: Whites> Iterator for Pairing<B, W> {
    type Item = (Placement, Placement);

    #[inline]
    fn next(&mut self) -> Option<(Placement, Placement)> {
        loop {
            if let Some((black, whites)) = &mut self.current
                && let Some(white) = whites.next()
            {
                return Some((*black, white));
            }
            self.begin_next_black()?;
        }
    }

    by_skipping!();
}

impl<B: FusedIterator<Item = Placement>, W: Whites> FusedIterator for Pairing<B, W> {}

impl<B: FusedIterator<Item = Placement>, W: Whites> Skip for Pairing<B, W> {
    fn skip_up_to(&mut self, most: u64) -> u64 {
        /// With fewer black placements, an index costs more than it saves.
        const WORTHWHILE: u64 = 8;
        let (mut left, mut whites) = (most, None::<u64>);
        loop {
            if let Some((_, partners)) = &mut self.current {
                left -= partners.skip_up_to(left);
            }
            if left == 0 {
                return most;
            }
            // A black placement has at most a partner for each white one. So the skip covers all
            // the pairs of this many black ones.
            let mut blacks: u64 = 0;
            if cfg!(roomy) && self.current.is_some() {
                let all = *whites.get_or_insert_with(|| self.whites.clone().skip_up_to(u64::MAX));
                blacks = (left / all.max(1)).min(<Index>::CAPACITY as u64);
            }
            let skipped = match blacks {
                WORTHWHILE.. => self.skip_blacks(blacks as usize),
                _ => self.begin_next_black().map(|()| 0),
            };
            let Some(skipped) = skipped else {
                return most - left;
            };
            left -= skipped;
        }
    }
}
