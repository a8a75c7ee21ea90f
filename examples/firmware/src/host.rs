//! Text and an exit status, sent to the emulator or debugger by semihosting.

#[cfg(target_arch = "avr")]
use crate::avr::put;
use core::fmt;
#[cfg(not(target_arch = "avr"))]
use semihosting::sys::arm_compat::sys_writec as put;

pub struct Console;

impl fmt::Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        print(text.as_bytes());
        Ok(())
    }
}

pub fn print(text: &[u8]) {
    text.iter().copied().for_each(put);
}

#[cfg(target_arch = "avr")]
pub use crate::avr::exit;

#[cfg(all(target_endian = "little", not(target_arch = "avr")))]
pub fn exit(status: u8) -> ! {
    semihosting::process::exit(status.into())
}

/// QEMU reads the call's arguments as little-endian, whatever the core does.
#[cfg(target_endian = "big")]
pub fn exit(status: u8) -> ! {
    const SYS_EXIT: u64 = 0x18;
    const APPLICATION_EXIT: u64 = 0x20026;
    let arguments = [APPLICATION_EXIT, status.into()].map(u64::to_le);
    // SAFETY: the host reads the two words, and does not come back.
    unsafe {
        core::arch::asm!("hlt #0xF000", in("x0") SYS_EXIT, in("x1") &arguments, options(noreturn))
    }
}
