//! Makes one call on many boards, between marks that a trace can find, and prints the most stack
//! that it took.

#![no_std]
#![no_main]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

use core::arch::asm;
use core::fmt::Write;
use core::hint::black_box;
#[cfg(target_arch = "avr")]
use queentab_firmware::avr::stack_pointer;
use queentab_firmware::cases;
use queentab_firmware::host::{Console, exit};
use queentab_firmware::ways::{self, WAY};

const PAINT: u32 = 0xC0DE_5EED;
const PAINTED_WORDS: usize = if cfg!(target_arch = "avr") { 100 } else { 3072 };

queentab_firmware::start!(main);

#[inline(never)]
fn main() -> ! {
    // Every size at 0 to 7% blocked. The slow ways get only the open 8×8 board, their worst.
    // The game takes a mask as its seed.
    let wanted = match WAY {
        "nested search" | "careless" => 8..9,
        "game" => 64..72,
        _ => 0..72,
    };
    let floor = stack_pointer().wrapping_sub(PAINTED_WORDS);
    for word in 0..PAINTED_WORDS {
        // SAFETY: this is free stack: it is in RAM, below the frame, and no interrupt is on.
        unsafe { floor.add(word).write_volatile(PAINT) };
    }
    for case in cases().take(wanted.end).skip(wanted.start) {
        mark();
        black_box(ways::call(black_box(case.n), black_box(case.blocked)));
        mark();
    }
    let mut clean = 0;
    // SAFETY: these are the words that were painted.
    while clean < PAINTED_WORDS && unsafe { floor.add(clean).read_volatile() } == PAINT {
        clean += 1;
    }
    writeln!(Console, "stack {}", 4 * (PAINTED_WORDS - clean)).ok();
    exit(0)
}

#[inline(never)]
#[unsafe(no_mangle)]
fn mark() {
    // SAFETY: it is empty. It only keeps the call from being removed.
    unsafe { asm!("", options(nostack)) };
}

#[cfg(not(target_arch = "avr"))]
#[inline(always)]
fn stack_pointer() -> *mut u32 {
    let pointer;
    // SAFETY: this only copies a register.
    unsafe {
        #[cfg(target_arch = "riscv32")]
        asm!("mv {}, sp", out(reg) pointer);
        #[cfg(not(target_arch = "riscv32"))]
        asm!("mov {}, sp", out(reg) pointer);
    }
    pointer
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(1)
}
