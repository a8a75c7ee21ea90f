"""Builds and runs the firmware, and fetches what the machine lacks into target/tools."""

import functools
import hashlib
import os
import shutil
import subprocess
import sys
import threading
import tomllib
from pathlib import Path

FIRMWARE = Path(__file__).resolve().parent.parent
PROJECT = FIRMWARE.parent.parent
TOOLS = PROJECT / "target" / "tools"
BUILDS = PROJECT / "target" / "firmware"

CHIPS = {
    "Cortex-M0": "thumbv6m-none-eabi",
    "Cortex-M3": "thumbv7m-none-eabi",
    "RV32IMC": "riscv32imc-unknown-none-elf",
    "Cortex-A53, big-endian": "aarch64_be-unknown-none-softfloat",
}
M0 = CHIPS["Cortex-M0"]
RV32 = CHIPS["RV32IMC"]
AVR = "avr-none"
EMITTED_C = "emitted C"
C_PACK = "C pack"
C_COMPILERS = {
    RV32: "riscv64-unknown-elf-gcc -march=rv32imc -mabi=ilp32",
    AVR: "avr-gcc -mmcu=atmega328p",
}
PACK_COMPILERS = {M0: f"clang --target={M0}"} | C_COMPILERS
SECONDS_TO_RUN = 300


class BuildFailed(Exception):
    """Holds what cargo said."""


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@functools.cache
def sysroot() -> Path:
    return Path(output("rustc", "--print", "sysroot").strip())


@functools.cache
def core_source() -> dict[str, str]:
    """The environment in which cargo can build `core` itself."""
    library = Path("lib/rustlib/src/rust/library")
    if (sysroot() / library).exists():
        return {"RUSTC_BOOTSTRAP": "1"}
    version = output("rustc", "--version").split()[1]
    prefix = TOOLS / f"rust-src-{version}"
    if not (prefix / library).exists():
        if not shutil.which("micromamba"):
            if (
                subprocess.run("rustup component add rust-src", shell=True, check=False).returncode
                != 0
            ):
                sys.exit(
                    "the source of core is missing, and neither rustup nor micromamba can fetch it"
                )
            return {"RUSTC_BOOTSTRAP": "1"}
        output(
            "micromamba",
            "create",
            "-yq",
            "--no-deps",
            "-p",
            prefix,
            "-c",
            "conda-forge",
            f"rust-src={version}",
        )
    return {"RUSTC_BOOTSTRAP": "1", "__CARGO_TESTS_ONLY_SRC_ROOT": str(prefix / library)}


def cargo(target: str, verb: str, *arguments: str, **variables: str) -> None:
    """Runs cargo for a target, which need not be installed."""
    command = ["cargo", verb, "--quiet", "--locked", "--release", "--target", target]
    if not (sysroot() / "lib" / "rustlib" / target).exists():
        command.append("-Zbuild-std=core")
        variables |= core_source()
    environment = os.environ | variables | {"CARGO_TARGET_DIR": str(BUILDS)}
    run = subprocess.run(
        [*command, *arguments],
        cwd=FIRMWARE,
        env=environment,
        stderr=subprocess.PIPE,
        text=True,
        check=False,
    )
    if run.returncode != 0:
        raise BuildFailed(run.stderr)


@functools.cache
def command_on_host() -> str:
    output("cargo", "build", "--quiet", "--release", "--manifest-path", PROJECT / "Cargo.toml")
    return str(PROJECT / "target" / "release" / "queentab")


@functools.cache
def emitted_object(target: str) -> Path:
    header = output(command_on_host(), "emit", "c")
    return c_object(target, "emitted.c", "queentab.h", header)


@functools.cache
def pack_object(target: str) -> Path:
    """A pack of 100 puzzles of one colour, 8×8."""
    queentab = command_on_host()
    puzzles = output(queentab, "generate", "8", "--level=medium", "--boards=100")
    emit = [queentab, "emit", "c", "--puzzles=-", "--name=pack"]
    header = subprocess.check_output(emit, input=puzzles, text=True)
    return c_object(target, "pack.c", "pack.h", header)


def c_object(target: str, source: str, header_name: str, header: str) -> Path:
    """Compiles a file of c/. Cargo does not watch the object, so its name follows its bytes."""
    folder = BUILDS / target
    folder.mkdir(parents=True, exist_ok=True)
    (folder / header_name).write_text(header)
    flags = "-c -Os -ffreestanding -ffunction-sections -fdata-sections -Wall -Wextra -Werror"
    made = folder / "emitted.o"
    compiler = f"{PACK_COMPILERS[target]} {flags}".split()
    output(*compiler, "-I", folder, FIRMWARE / "c" / source, "-o", made)
    return made.replace(made.with_stem(hashlib.sha256(made.read_bytes()).hexdigest()[:16]))


def build(target: str, example: str, **variables: str) -> Path:
    for_linker: list[Path | str] = []
    if compiled := {EMITTED_C: emitted_object, C_PACK: pack_object}.get(variables.get("WAY", "")):
        for_linker = [compiled(target), *(["-lc", "-lgcc"] if target == AVR else [])]
    if target == AVR and example == "minimal":
        # It is weighed and never run, so it may outgrow the chip.
        for_linker += [
            "-Wl,--defsym=__TEXT_REGION_LENGTH__=128K,--defsym=__DATA_REGION_LENGTH__=32K"
        ]
    link = [f"-Clink-arg={argument}" for argument in for_linker]
    cargo(target, "rustc", "--example", example, "--", *link, **variables)
    return (
        BUILDS / target / "release" / "examples" / (f"{example}.elf" if target == AVR else example)
    )


def qemu(program: str) -> list[str]:
    """The command for one of QEMU's programs.

    Debian's packages are unpacked and not installed, since installing them can remove others.
    """
    if shutil.which(program):
        return [program]
    root = TOOLS / "qemu"
    if not (root / "usr" / "bin" / program).exists():
        if not shutil.which("apt-get"):
            sys.exit(f"{program} is missing: install QEMU")
        archives = TOOLS / "debs"
        (archives / "partial").mkdir(parents=True, exist_ok=True)
        if os.geteuid() == 0:
            output("apt-get", "update", "-qq")
        options = ["-o", f"Dir::Cache::archives={archives}", "-o", "Debug::NoLocking=1"]
        packages = ["qemu-system-arm", "qemu-system-misc", "qemu-user"]
        output(
            "apt-get",
            "install",
            "-yqq",
            "--download-only",
            "--no-install-recommends",
            *options,
            *packages,
        )
        for package in archives.glob("*.deb"):
            output("dpkg", "-x", package, root)
    libraries = ":".join(
        map(str, [*root.glob("usr/lib/*-linux-gnu"), *root.glob("lib/*-linux-gnu")])
    )
    return ["env", f"LD_LIBRARY_PATH={libraries}", str(root / "usr" / "bin" / program)]


def emulator(target: str, image: Path) -> list[str]:
    """The command that runs an image: the target's runner in .cargo/config.toml."""
    config = tomllib.loads((FIRMWARE / ".cargo" / "config.toml").read_text())
    program, *options = config["target"][target]["runner"].split()
    return [*qemu(program), *options, str(image)]


def start(command: list[str], stdout: int) -> subprocess.Popen[str]:
    return subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=stdout, stderr=subprocess.PIPE, text=True
    )


def finish(run: subprocess.Popen[str]) -> subprocess.CompletedProcess[str]:
    """What the firmware prints comes on standard error. An AVR prints its status there too."""
    watchdog = threading.Timer(SECONDS_TO_RUN, run.kill)
    watchdog.daemon = True
    watchdog.start()
    said, status = "", None
    for line in run.stderr or []:
        if line.startswith("exit "):
            status = int(line.split()[1])
            run.terminate()
        elif status is None:
            said += line
    run.wait()
    watchdog.cancel()
    status = run.returncode if status is None else status
    return subprocess.CompletedProcess(run.args, status, "", said)


def emulate(command: list[str]) -> subprocess.CompletedProcess[str]:
    return finish(start(command, subprocess.DEVNULL))
