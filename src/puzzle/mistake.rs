//! The queen to take back.

use super::game::Game;
use crate::model::{Colour, MAX_SIZE};

/// A player's queen that stands in the way of an answer, as (row, column).
///
/// The first round lifts one queen at a time. If that is never enough, the second leaves them off
/// until there is an answer again, so the last one that it lifts is in no answer with those that stay.
#[inline(never)]
pub fn find(game: &Game, has_answer: fn(&Game) -> bool) -> Option<(usize, usize)> {
    if has_answer(game) {
        return None;
    }
    let mut rest = *game;
    for turn in (0..4 * MAX_SIZE).rev() {
        let (row, colour) = (turn % MAX_SIZE, Colour::of_bit(turn / MAX_SIZE));
        if let Some(column) = rest.lift(row, colour) {
            if has_answer(&rest) {
                return Some((row, column));
            }
            let is_first_round = turn >= 2 * MAX_SIZE;
            if is_first_round {
                rest = *game;
            }
        }
    }
    None
}
