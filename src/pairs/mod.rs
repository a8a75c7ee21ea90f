//! Counts the pairs of boards past 8×8, from a list of their solutions in a lent buffer.
//!
//! `plan` finds the solutions, `classes` stores them, and `table` pairs them. It tests each against
//! each through an `index`, or on the longest lists uses the `sieve`.

mod classes;
mod index;
mod plan;
mod random;
mod sieve;
mod sieve_jobs;
mod table;

pub use classes::Classes;
pub use index::{Index, NarrowIndex, union};
pub use plan::PairPlan;
pub use table::PairTable;
