//! The queen to take back.

use super::side::Side;

/// A player's queen that stands in the way of an answer, as (row, column).
///
/// Queens are lifted from the last to the first, until there is an answer again. The one lifted
/// last is then to blame, since those before it can all stay.
pub fn find<const N: usize>(
    sides: &[Side; N],
    has_answer: impl Fn(&[Side; N]) -> bool,
) -> Option<(usize, usize)> {
    if has_answer(sides) {
        return None;
    }
    // With several answers, a queen that spoils them all by itself is a better one to name.
    for is_put_back in [true, false] {
        let mut rest = *sides;
        for side in (0..N).rev() {
            for row in (0..sides[side].bare.size()).rev() {
                if let Some(column) = sides[side].column(row)
                    && rest[side].remove(row, column).is_ok()
                {
                    if has_answer(&rest) {
                        return Some((row, column));
                    }
                    if is_put_back {
                        rest = *sides;
                    }
                }
            }
        }
    }
    None
}
