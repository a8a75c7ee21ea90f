//! The solutions of a board in lexicographic order: fast where flash is cheap, and small elsewhere.

#[cfg(cheap_flash)]
mod batched;
#[cfg(not(cheap_flash))]
mod small;
mod subtrees;

#[cfg(cheap_flash)]
pub use batched::Walk;
#[cfg(not(cheap_flash))]
pub use small::Walk;
