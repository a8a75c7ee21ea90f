//! The solutions of a board in lexicographic order: fast where there is room, and else small.

#[cfg(roomy)]
mod batched;
#[cfg(not(roomy))]
mod small;
mod subtrees;

#[cfg(roomy)]
pub use batched::Walk;
#[cfg(not(roomy))]
pub use small::Walk;
