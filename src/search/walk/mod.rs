//! The solutions of a board in lexicographic order: fast on a desktop, and small elsewhere.

#[cfg(desktop)]
mod batched;
#[cfg(not(desktop))]
mod small;
mod subtrees;

#[cfg(desktop)]
pub use batched::Walk;
#[cfg(not(desktop))]
pub use small::Walk;
