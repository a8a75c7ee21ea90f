#!/usr/bin/env python3
"""Builds the library for each kind of target, and checks the command for Windows.

A check is not enough for the library: a constant that fails on some target shows only when its
code is generated. Warnings are errors.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "examples/firmware/scripts"))

from toolchain import PROJECT, TOOLS, core_source, output, sysroot

# With the host, these reach every set of choices in src/tables/build/target.rs, at each width.
TARGETS = [
    # An operating system, and vectors: NEON, simd128, or only the compiler's own.
    "aarch64-apple-darwin",
    "wasm32-unknown-unknown",
    "x86_64-unknown-uefi",
    "i686-pc-windows-msvc",
    # An operating system, and no vectors.
    "armv7-unknown-linux-gnueabihf",
    # Bare metal: with NEON, and without vectors at 32 bits. BARE_X86 has 64, and the AVR 16.
    "aarch64-unknown-none",
    "thumbv6m-none-eabi",
]
BARE_X86 = "x86_64-unknown-none"
AVR = "avr-none"
WINDOWS = "x86_64-pc-windows-msvc"
LIBRARY = ["--lib", "-Zbuild-std=core"]
SETTINGS = [
    'target.wasm32-unknown-unknown.rustflags=["-Ctarget-feature=+simd128"]',
    'target.avr-none.rustflags=["-Ctarget-cpu=atmega328p"]',
    "profile.dev.debug=false",
    "profile.dev.incremental=false",
    'profile.dev.package.queentab.rustflags=["-Dwarnings"]',
]
# Dead code includes the inline functions that only a dependent would generate. It also includes
# the methods for large stacks, whose arrays an AVR cannot address.
WITH_DEAD_CODE = '--config=profile.dev.package.queentab.rustflags=["-Clink-dead-code"]'


def cargo(verb: str, *arguments: str) -> None:
    command = ["cargo", verb, "--quiet", "--locked", "--all-features", "-Zprofile-rustflags"]
    command += ["--target-dir=target/targets", *(f"--config={setting}" for setting in SETTINGS)]
    subprocess.run([*command, *arguments], cwd=PROJECT, env=os.environ | core_source(), check=True)


def windows_sysroot() -> Path:
    """Where a standard library for Windows is, fetched if need be."""
    version = output("rustc", "--version").split()[1]
    fetched = TOOLS / f"rust-std-windows-{version}"
    for root in [sysroot(), fetched]:
        if (root / "lib" / "rustlib" / WINDOWS).exists():
            return root
    if not shutil.which("micromamba"):
        output("rustup", "target", "add", WINDOWS)
        return sysroot()
    package = f"rust-std-{WINDOWS}={version}"
    output("micromamba", "create", "-yq", "--no-deps", "-p", fetched, "-c", "conda-forge", package)
    return fetched


def check_bare_x86() -> None:
    """An operating system's kernel may not touch the vector registers, or ask for them."""
    assembly = PROJECT / "target" / "targets" / f"{BARE_X86}.s"
    for_rustc = ["-Clink-dead-code", "-Ccodegen-units=1", f"--emit=asm={assembly}"]
    cargo("rustc", *LIBRARY, f"--target={BARE_X86}", "--", *for_rustc)
    if found := re.search("cpuid|xgetbv|%[xyz]mm", assembly.read_text()):
        sys.exit(f"{BARE_X86}: the code has {found[0]}")


def main() -> None:
    cargo("build", *LIBRARY, WITH_DEAD_CODE, *(f"--target={target}" for target in TARGETS))
    cargo("build", *LIBRARY, f"--target={AVR}")
    check_bare_x86()
    print("the library builds for", ", ".join([*TARGETS, AVR, BARE_X86]), flush=True)
    flags = f"target.{WINDOWS}.rustflags=['--sysroot={windows_sysroot()}']"
    cargo("check", "--bins", f"--target={WINDOWS}", f"--config={flags}")
    print("the command compiles for", WINDOWS)


if __name__ == "__main__":
    main()
