//! Every step from a position.

use super::position::Position;
use super::spot::Spot;
use super::step::Step;
use crate::level::Level;
use core::iter::FusedIterator;

/// The steps of reasoning from a position, each by the easiest rule that applies. Made by
/// [`Puzzle::steps`](crate::PuzzleOf::steps).
///
/// They end when every queen is placed, no rule applies, or a line has no candidate. Some of the
/// cells that they rule out turn out not to matter: an [`Explanation`](crate::Explanation) leaves
/// those out.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Steps(pub(super) Position);

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let mut spot = Spot::numbered(0);
        let (rule, line) = self.0.advance(Level::Hard, &mut spot, true)?;
        Some(spot.step(rule, line))
    }
}

impl FusedIterator for Steps {}
