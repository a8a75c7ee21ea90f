//! A `no_std` crate that uses queentab under another name, at run time and in its build script.

#![no_std]
#![forbid(unsafe_code, long_running_const_eval)]

use renamed::{board, table, Board, Table};

include!(concat!(env!("OUT_DIR"), "/own.rs"));

pub const YARD: Board = board! {
    . x . . ;
    . . . . ;
    . . . . ;
    . . . . ;
};
pub const ON_YARD: Table = table!(YARD);
pub static TEN: Table = table!(10);

#[test]
fn every_route_gives_the_known_answers() {
    assert_eq!(renamed::count_pairs(8, 0), Some(3252));
    assert_eq!((ON_YARD.len(), TEN.len()), (1, 724));
    assert_eq!(own_count(12), Some(14200));
    assert_eq!(own_count_pairs(8, 0), Some(3252));
}
