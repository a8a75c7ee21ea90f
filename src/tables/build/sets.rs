//! Part of `build.rs`: small sets as the bits of a number.

/// The set that has member `i` if the `i`th answer is true.
pub fn set_of(answers: impl IntoIterator<Item = bool>) -> u128 {
    let bit = |(at, answer): (usize, bool)| u128::from(answer) << at;
    answers.into_iter().enumerate().map(bit).sum()
}

/// The members of a set, lowest first.
pub fn members(set: impl Into<u128>) -> impl Iterator<Item = usize> + Clone {
    let set: u128 = set.into();
    (0..128).filter(move |member| set >> member & 1 == 1)
}

/// The set of those `masks` that have a queen on none of the `cells`.
pub fn avoiding(masks: &[u64], cells: u64) -> u128 {
    set_of(masks.iter().map(|mask| mask & cells == 0))
}
