//! The kernels for x86-64, and the choice between them at run time.

pub mod avx2;
pub mod avx512;
mod bit_counts;
pub mod detect;
mod row_tables;
