//! A Linux program with no C library, for AArch64, RV32 and x86-64. It checks, or with any argument
//! it measures.

#![no_std]
#![no_main]

use core::arch::{asm, global_asm};
use core::fmt::{self, Write};

// Linux starts a program with the number of its arguments on top of the stack.
#[cfg(target_arch = "aarch64")]
global_asm!(".global _start", "_start:", "ldr x0, [sp]", "b {}", sym start);
#[cfg(target_arch = "riscv32")]
global_asm!(".global _start", "_start:", "lw a0, 0(sp)", "tail {}", sym start);
#[cfg(target_arch = "x86_64")]
global_asm!(".global _start", "_start:", "mov rdi, [rsp]", "call {}", sym start);

const WRITE: usize = if cfg!(target_arch = "x86_64") { 1 } else { 64 };
const EXIT: usize = if cfg!(target_arch = "x86_64") { 60 } else { 93 };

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
        // SAFETY: the call only reads the text.
        let written = unsafe { system_call(WRITE, [1, text.as_ptr() as usize, text.len()]) };
        (written == text.len()).then_some(()).ok_or(fmt::Error)
    }
}

fn exit(status: usize) -> ! {
    loop {
        // SAFETY: the call touches no memory.
        unsafe { system_call(EXIT, [status, 0, 0]) };
    }
}

/// # Safety
///
/// The call must be sound with these arguments.
unsafe fn system_call(number: usize, [a, b, c]: [usize; 3]) -> usize {
    let result: usize;
    // SAFETY: Linux changes only the registers that are named as outputs.
    unsafe {
        #[cfg(target_arch = "aarch64")]
        asm!("svc 0", in("x8") number, inout("x0") a => result, in("x1") b, in("x2") c);
        #[cfg(target_arch = "riscv32")]
        asm!("ecall", in("a7") number, inout("a0") a => result, in("a1") b, in("a2") c);
        #[cfg(target_arch = "x86_64")]
        asm!(
            "syscall", inout("rax") number => result, in("rdi") a, in("rsi") b, in("rdx") c,
            out("rcx") _, out("r11") _,
        );
    }
    result
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    writeln!(Console, "{info}").ok();
    exit(1)
}
