//! The part of `selftest` that fits an ATmega328P. For the way "emitted C" it tests that instead.
//!
//! Exits with 0 if all answers agree with the host's, and with 1 at the first that does not.

#![no_std]
#![no_main]

use core::fmt::Write;
use queentab_firmware::emitted::{emitted_count, emitted_count_pairs, emitted_count_solutions};
use queentab_firmware::host::{Console, exit};
use queentab_firmware::ways::WAY;
use queentab_firmware::{COUNTS, Case, cases};

queentab_firmware::start!(main);

fn main() -> ! {
    // Setting SPOIL at build time shows that a wrong answer is caught.
    let spoil = u32::from(option_env!("SPOIL").is_some());
    for (n, &expected) in COUNTS.iter().enumerate() {
        match WAY {
            "emitted C" => assert!(emitted_count(n as _) == expected as i32),
            _ => assert!(queentab::count(n) == Some(expected)),
        }
    }
    let mut boards = 0_u16;
    // The header starts at size 1.
    for case in cases().filter(|case| case.n > 0 || WAY != "emitted C") {
        let Case {
            n,
            blocked,
            solutions,
            pairs,
        } = case;
        if WAY == "emitted C" {
            assert!(emitted_count_solutions(n as _, blocked) == solutions as i32);
            assert!(emitted_count_pairs(n as _, blocked) == (pairs + spoil) as i32);
        } else {
            assert!(queentab::count_pairs_compact(n, blocked) == Some(pairs + spoil));
            assert!(queentab::count_pairs(n, blocked) == Some(pairs));
        }
        boards += 1;
    }
    writeln!(Console, "{} counts and {boards} boards agree", COUNTS.len()).ok();
    exit(0)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(1)
}
