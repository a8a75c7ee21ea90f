//! The functions of `c/`, which the scripts link in for the ways "emitted C" and "C pack".

use core::ffi::c_int;

unsafe extern "C" {
    pub safe fn emitted_count(n: c_int) -> i32;
    pub safe fn emitted_count_solutions(n: c_int, blocked: u64) -> i32;
    pub safe fn emitted_count_pairs(n: c_int, blocked: u64) -> i32;
    pub safe fn emitted_pack(i: c_int, queens: u64) -> c_int;
}
