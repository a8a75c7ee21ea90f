//! Counts the pairs of boards past the tables, from a table of solutions in a lent buffer.

mod classes;
mod index;
mod plan;
mod random;
mod sieve;
mod sieve_jobs;
mod table;

pub use index::{Index, NarrowIndex, union};
pub use plan::PairPlan;
pub use table::PairTable;
