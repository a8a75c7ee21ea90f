#!/usr/bin/env python3
"""Runs the NEON and simd128 kernels against the oracle, and holds WebAssembly to its size.

With --figures, compares each with the portable kernel of the same build instead: by the shortest
of 100 times in Node, and by the instructions that QEMU runs.
"""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent.parent / "examples" / "firmware" / "scripts"))

from toolchain import PROJECT, TOOLS, core_source, output, qemu  # noqa: E402

MODULE_BYTES = 8000


@dataclass(frozen=True)
class Build:
    name: str
    target: str
    flags: str
    kernels: tuple[str, ...]
    options: tuple[str, ...] = ()


WASM = "wasm32-unknown-unknown"
PLAIN = Build("wasm", WASM, "", ("portable",))
SIMD128 = Build("simd128", WASM, "-Ctarget-feature=+simd128", ("portable", "simd128"))
# rust-lld links a static program with no C library, so no cross compiler is needed.
STATIC = "-Clinker=rust-lld -Clinker-flavor=ld.lld -Crelocation-model=static"
NEON = Build("neon", "aarch64-unknown-linux-gnu", STATIC, ("portable", "NEON"))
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


def in_qemu(build: Build, *options: str) -> list[str]:
    program = cargo(build, "build", "aarch64") / "aarch64"
    return [*qemu("qemu-aarch64"), "-cpu", "cortex-a53", *options, str(program)]


def faults() -> Iterator[str]:
    for build, example in [(PLAIN, "minimal"), (SIMD128, "wasm"), (NEON, "aarch64")]:
        cargo(build, "clippy", example, "--", "-Dwarnings")
    for build in [PLAIN, SIMD128, NEON, MIRI]:
        command = in_node(build, "check") if build.target == WASM else in_qemu(build)
        run = subprocess.run(command, stdout=subprocess.PIPE, text=True, timeout=600)
        if run.returncode != 0 or tuple(run.stdout.splitlines()) != build.kernels:
            yield f"{build.name}: expected the kernels {build.kernels} to pass:\n{run.stdout}"
        else:
            print(f"{build.name}: the oracle agrees with {' and '.join(build.kernels)}")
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
    print(*found or ["the vector kernels of other CPUs are right"], sep="\n")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
