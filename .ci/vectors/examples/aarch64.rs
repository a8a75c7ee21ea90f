//! A Linux program with no C library. It checks, or with any argument it measures.

#![no_std]
#![no_main]

use core::arch::{asm, global_asm};
use core::fmt::{self, Write};

// Linux starts a program with the number of its arguments on top of the stack.
global_asm!(".global _start", "_start:", "ldr x0, [sp]", "b {}", sym start);

extern "C" fn start(arguments: usize) -> ! {
    let printed = match arguments {
        1 => queentab_vectors::check(&mut Console),
        _ => queentab_vectors::measure(&mut Console, mark),
    };
    exit(printed.is_err().into())
}

/// A name to find in QEMU's trace.
#[inline(never)]
#[unsafe(no_mangle)]
fn mark() {
    // SAFETY: it is empty. It only keeps the call from being removed.
    unsafe { asm!("", options(nostack)) };
}

struct Console;

impl Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        const WRITE: usize = 64;
        let written: usize;
        let (start, len) = (text.as_ptr(), text.len());
        // SAFETY: the call reads the text, and changes only `x0`.
        unsafe {
            asm!("svc 0", in("x8") WRITE, inout("x0") 1_usize => written, in("x1") start, in("x2") len)
        };
        (written == len).then_some(()).ok_or(fmt::Error)
    }
}

fn exit(status: usize) -> ! {
    const EXIT: usize = 93;
    // SAFETY: the call touches no memory, and does not come back.
    unsafe { asm!("svc 0", in("x8") EXIT, in("x0") status, options(noreturn)) }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    writeln!(Console, "{info}").ok();
    exit(1)
}
