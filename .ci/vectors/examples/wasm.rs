//! The module that `run.mjs` runs.

#![no_std]

use core::fmt::{self, Write};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn print(text: *const u8, len: usize);
    safe fn mark();
}

struct Console;

impl Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        print(text.as_ptr(), text.len());
        Ok(())
    }
}

#[unsafe(no_mangle)]
extern "C" fn check() {
    queentab_vectors::check(&mut Console).unwrap();
}

#[unsafe(no_mangle)]
extern "C" fn measure() {
    queentab_vectors::measure(&mut Console, || mark()).unwrap();
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    writeln!(Console, "{info}").ok();
    core::arch::wasm32::unreachable()
}
