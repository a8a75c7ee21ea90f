#!/usr/bin/env python3
"""Runs one list of seeded cases on every kernel: AVX-512, NEON, simd128 and a microcontroller's.

Each must agree with the oracle, and each target must cut work into the same jobs, with the same
shares. WebAssembly is held to its size, and the command to having no gather or scatter.

With --figures, compares NEON and simd128 with the portable kernel of the same build instead: by
the instructions that QEMU runs, and by the shortest of 100 times in Node.
"""

import argparse
import os
import platform
import re
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from difflib import unified_diff
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent.parent / "examples" / "firmware" / "scripts"))

from toolchain import PROJECT, RV32, TOOLS, command_on_host, core_source, output, qemu

MODULE_BYTES = 8000


@dataclass(frozen=True)
class Build:
    name: str
    target: str
    flags: str
    kernels: tuple[str, ...]
    options: tuple[str, ...] = ()


WASM = "wasm32-unknown-unknown"
# The programs keep their buffers on the stack.
STACK = f"-Clink-arg=-zstack-size={8 << 20}"
PLAIN = Build("wasm", WASM, STACK, ("portable",))
SIMD128 = Build("simd128", WASM, f"{STACK} -Ctarget-feature=+simd128", ("portable", "simd128"))
# rust-lld links a static program with no C library, so no cross compiler is needed.
STATIC = "-Clinker=rust-lld -Clinker-flavor=ld.lld -Crelocation-model=static"
NEON = Build("neon", "aarch64-unknown-linux-gnu", STATIC, ("portable", "NEON"))
AVX512 = Build("x86-64", "x86_64-unknown-linux-gnu", STATIC, ("portable", "AVX2", "AVX-512"))
# It has words of 32 bits, and all the choices of a small target.
SMALL = Build("RV32IMC", RV32, "", ("portable",))
# The library as Miri sees it. Miri itself needs a nightly compiler.
AS_MIRI = (
    "-Zprofile-rustflags",
    '--config=profile.release.package.queentab.rustflags=["--cfg=miri"]',
)
MIRI = Build("cfg(miri)", NEON.target, STATIC, ("portable",), AS_MIRI)


def cargo(build: Build, verb: str, example: str, *arguments: str) -> Path:
    """Gives the folder of the examples. `core` is always built, with the flags of `build`."""
    folder = PROJECT / "target" / "vectors"
    command = ["cargo", verb, "--quiet", "--locked", "--release", "--example", example]
    command += ["--target", build.target, "--target-dir", str(folder), *build.options]
    command += ["-Zbuild-std=core", "-Zbuild-std-features=compiler-builtins-mem"]
    environment = os.environ | core_source() | {"RUSTFLAGS": build.flags}
    subprocess.run([*command, *arguments], cwd=HERE, env=environment, check=True)
    return folder / build.target / "release" / "examples"


def node() -> str:
    """A Node that has simd128, from conda-forge if the machine has none."""
    found = shutil.which("node")
    if found and int(output(found, "--version").lstrip("v").split(".")[0]) >= 18:
        return found
    prefix = TOOLS / "node"
    if not (prefix / "bin" / "node").exists():
        if not shutil.which("micromamba"):
            sys.exit("Node 18 or later is missing, and there is no micromamba to fetch it")
        output("micromamba", "create", "-yq", "-p", prefix, "-c", "conda-forge", "nodejs>=18")
    return str(prefix / "bin" / "node")


def in_node(build: Build, mode: str) -> list[str]:
    module = cargo(build, "build", "wasm") / "wasm.wasm"
    return [node(), str(HERE / "run.mjs"), str(module), mode]


def linux_program(build: Build) -> str:
    return str(cargo(build, "build", "linux") / "linux")


def in_qemu(build: Build, *options: str) -> list[str]:
    if build.target == RV32:
        return [*qemu("qemu-riscv32"), *options, linux_program(build)]
    return [*qemu("qemu-aarch64"), "-cpu", "cortex-a53", *options, linux_program(build)]


def run_checks(command: list[str]) -> tuple[tuple[str, ...], list[str]]:
    """The kernels that agree with the oracle, and the lines about jobs."""
    run = subprocess.run(command, stdout=subprocess.PIPE, text=True, timeout=900, check=False)
    printed = run.stdout
    whole = re.search(r"begin\n(.*)\nend\n", printed, re.DOTALL)
    if not whole:
        sys.exit(f"{printed}\n{' '.join(command)} did not finish")
    kernels, *jobs = whole[1].splitlines()
    return tuple(kernels.split()), jobs


def runs() -> Iterator[tuple[Build, tuple[str, ...], list[str]]]:
    if platform.machine() == "x86_64":
        program = linux_program(AVX512)
        kernels, jobs = run_checks([program])
        if kernels != AVX512.kernels:
            yield replace(AVX512, name="this CPU", kernels=kernels), kernels, jobs
            kernels, jobs = run_checks([str(HERE / "bochs" / "run"), str(TOOLS / "bochs"), program])
        yield AVX512, kernels, jobs
    else:
        print("SKIPPED: AVX-512, whose checks need an x86-64 machine")
    for build in [PLAIN, SIMD128, NEON, MIRI, SMALL]:
        command = in_node(build, "check") if build.target == WASM else in_qemu(build)
        yield build, *run_checks(command)


def answer_faults() -> Iterator[str]:
    first: list[str] = []
    for build, kernels, jobs in runs():
        first = first or jobs
        if kernels != build.kernels:
            yield f"{build.name}: expected the kernels {build.kernels}, found {kernels}"
        elif jobs != first:
            difference = unified_diff(first, jobs, "the first target", build.name, lineterm="")
            yield "\n".join([f"{build.name}: the jobs differ", *difference])
        else:
            print(f"{build.name}: {', '.join(kernels)} right, and the same jobs", flush=True)


def gather_faults() -> Iterator[str]:
    """They are slow, and come only where the compiler has vectorised the wrong loop."""
    function, found = "", Counter[str]()
    for line in output("objdump", "-dC", "--no-show-raw-insn", command_on_host()).splitlines():
        if line.endswith(">:"):
            function = line.split(maxsplit=1)[1]
        elif re.search(r"\tvp?(gather|scatter)", line):
            found[function] += 1
    for function, count in found.items():
        yield f"{function} {count} gathers and scatters"


def faults() -> Iterator[str]:
    for build, example in [(PLAIN, "minimal"), (SIMD128, "wasm"), (NEON, "linux")]:
        cargo(build, "clippy", example, "--", "-Dwarnings")
    yield from gather_faults()
    yield from answer_faults()
    for build in [PLAIN, SIMD128]:
        size = (cargo(build, "build", "minimal") / "minimal.wasm").stat().st_size
        print(f"{build.name}: a module that calls only count_pairs has {size} B")
        if size >= MODULE_BYTES:
            yield f"{build.name}: the module is not under {MODULE_BYTES} B"


def between_marks(trace: Iterable[str]) -> list[int]:
    """The instructions of each job. QEMU lists a block's instructions just before its first run."""
    lengths: dict[str, int] = {}
    marks: list[int] = []
    listed = total = 0
    for line in trace:
        if line.startswith("0x"):
            listed += 1
        elif line.startswith("Trace"):
            block = line.split()[2]
            if listed:
                lengths[block], listed = listed, 0
            total += lengths[block]
            if line.endswith(" mark\n"):
                marks.append(total)
    return [end - start for start, end in zip(marks[::2], marks[1::2], strict=True)]


def instructions() -> list[str]:
    command = [*in_qemu(NEON, "-d", "in_asm,exec,nochain"), "measure"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True) as run:
        assert run.stdout and run.stderr
        counts, printed = between_marks(run.stderr), run.stdout.read()
    if run.returncode != 0:
        sys.exit(printed)
    return [f"{line}\t{count}" for line, count in zip(printed.splitlines(), counts, strict=True)]


def print_figures(build: Build, unit: str, lines: list[str]) -> None:
    jobs: dict[str, list[float]] = {}
    for job, _, boards, cost in (line.split("\t") for line in lines):
        jobs.setdefault(job, []).append(int(cost) / int(boards))
    print(f"\n| {unit} a board | {' | '.join(build.kernels)} | Gain |\n|---|--:|--:|--:|")
    for job, (portable, vector) in jobs.items():
        print(f"| {job} | {portable:,.1f} | {vector:,.1f} | {portable / vector:.1f}× |")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--figures", action="store_true", help="measure, and check nothing else")
    if parser.parse_args().figures:
        print_figures(SIMD128, "Nanoseconds", output(*in_node(SIMD128, "measure")).splitlines())
        print_figures(NEON, "Instructions", instructions())
        return 0
    found = list(faults())
    print(*found or ["every kernel is right, and every target has the same jobs"], sep="\n")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
