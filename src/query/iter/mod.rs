//! Iterators over solutions and pairs, all in lexicographic order.

mod pairing;
mod pairs;
#[cfg(not(roomy))]
mod small_pairing;
mod solutions;
mod stored;
mod unique;

pub use pairing::{Pairing, Whites};
pub use pairs::{Pairs, any_pair, pairs_in, unique_pairs, without_hopeless_blacks};
pub use solutions::{Solutions, store};
pub use stored::Stored;
pub use unique::UniqueSolutions;
