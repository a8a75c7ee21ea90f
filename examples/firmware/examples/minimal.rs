//! The least firmware around one call, to be weighed and never run.
//!
//! With `NO_PANIC` set at build time, it links only if no path leads to a panic.

#![no_std]
#![no_main]

use core::hint::black_box;
use queentab_firmware::ways::{self, WAY};

queentab_firmware::start!(main);

fn main() -> ! {
    loop {
        black_box(ways::call(black_box(0), black_box(0)));
        if WAY == "every query" {
            black_box(ways::every_query(black_box(0), black_box(0_u32)));
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        queentab_firmware::start::forbid_panics();
    }
}
