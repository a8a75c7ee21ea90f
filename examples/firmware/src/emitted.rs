//! The functions of `c/emitted.c`, which the scripts link in for the way "emitted C".

use core::ffi::c_int;

unsafe extern "C" {
    pub safe fn emitted_count(n: c_int) -> i32;
    pub safe fn emitted_count_solutions(n: c_int, blocked: u64) -> i32;
    pub safe fn emitted_count_pairs(n: c_int, blocked: u64) -> i32;
}
