#!/usr/bin/env python3
"""Measures what each way to an answer costs, and rewrites the tables in docs/embedding.md."""

import functools
import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from toolchain import (
    AVR,
    C_COMPILERS,
    C_PACK,
    CHIPS,
    EMITTED_C,
    M0,
    PACK_COMPILERS,
    PROJECT,
    RV32,
    build,
    emulate,
    emulator,
    finish,
    output,
    start,
)

LOOKUPS = ["count", "count_solutions", "count_pairs"]
TABLES = ["table!(8)", "table!(8, indexed)", "table!(6)"]
RIVALS = ["pair loop", "nested search"]
GAMES = ["list solutions", "one colour", "two colours", "both games"]
GAME_CHIPS = {"Cortex-M0": M0, "RV32IMC": RV32}


@dataclass
class Size:
    flash: int
    ram: int


@dataclass
class Effort:
    stack: int
    fewest_instructions: int
    most_instructions: int


def size_of(image: Path) -> Size:
    """Sums the sections that are loaded. The runtimes' stack and heap are not static data."""
    size = Size(0, 0)
    section = r"\] (\S+) +(\S+) +\w+ \w+ (\w+) \w+ +(W?A)"
    for name, kind, length, flags in re.findall(section, output("readelf", "-SW", image)):
        size.flash += int(length, 16) * (kind != "NOBITS")
        size.ram += int(length, 16) * (flags == "WA" and name not in (".stack", ".heap"))
    return size


def effort_of(target: str, image: Path) -> Effort:
    """Has QEMU log each instruction, and counts the lines between the marks around each call."""
    command = emulator(target, image)
    options = output(*command, "-help")
    one_by_one = (
        ["-accel", "tcg,one-insn-per-tb=on"] if "one-insn-per-tb" in options else ["-singlestep"]
    )
    traced = [*command, *one_by_one, "-d", "exec,nochain", "-D", "/dev/stdout"]
    with start(traced, subprocess.PIPE) as run, tempfile.TemporaryFile("w+") as found:
        with subprocess.Popen(["grep", "-n", " mark$"], stdin=run.stdout, stdout=found):
            stack = int(finish(run).stderr.split("stack ")[1])
        found.seek(0)
        marks = found.read()
    lines = [int(mark.split(":")[0]) for mark in marks.splitlines()]
    gaps = [after - before for before, after in pairwise(lines) if after > before + 1]
    calls = gaps[::2]
    return Effort(stack, min(calls), max(calls))


@functools.cache
def size(target: str, way: str) -> Size:
    """The growth over the same firmware without the call."""
    whole = size_of(build(target, "minimal", WAY=way))
    bare = Size(0, 0) if way == "nothing" else size(target, "nothing")
    return Size(whole.flash - bare.flash, whole.ram - bare.ram)


@functools.cache
def effort(target: str, way: str) -> Effort:
    """The call's stack, and its instructions beyond those of a call that does nothing."""
    whole = effort_of(target, build(target, "measure", WAY=way))
    bare = 0 if way == "nothing" else effort(target, "nothing").fewest_instructions
    return Effort(whole.stack, whole.fewest_instructions - bare, whole.most_instructions - bare)


@functools.cache
def untraced(target: str, way: str) -> dict[str, int]:
    """What the firmware says itself: its `stack`, and on RV32IMC the `mean` of its instructions."""
    counting = ["-icount", "shift=0"] if target == RV32 else []
    run = emulate([*emulator(target, build(target, "measure", WAY=way)), *counting])
    run.check_returncode()
    return {name: int(figure) for name, figure in re.findall(r"(stack|mean) (\d+)", run.stderr)}


def ways_on(target: str) -> list[str]:
    """The rows of a chip. Larger chips get one, since they rank the ways much as the M0 does."""
    if target not in [M0, RV32, AVR]:
        return ["count_pairs"]
    emitted = [EMITTED_C] if target in C_COMPILERS else []
    rest = TABLES if target == AVR else [*TABLES, *RIVALS]
    return [*LOOKUPS, *emitted, *rest]


def row(target: str, way: str) -> list[str]:
    figures = [size(target, way).flash, size(target, way).ram]
    # An AVR has too little RAM left to watch the stack of these.
    if not (target == AVR and way in TABLES):
        figures += [effort(target, way).stack, effort(target, way).most_instructions]
    cells = [f"{figure:,}" for figure in figures] + [""] * (4 - len(figures))
    return [f"`{way}`" if way in LOOKUPS + TABLES else way, *cells]


def costs() -> Iterator[str]:
    yield "| Chip | Way | Flash, B | Static RAM, B | Stack, B | Instructions |"
    yield "|---|---|--:|--:|--:|--:|"
    for chip, target in (CHIPS | {"ATmega328P": AVR}).items():
        for at, way in enumerate(ways_on(target)):
            yield f"| {' | '.join(['' if at else chip, *row(target, way)])} |"
    rustc = output("rustc", "--version").split()[1]
    names = [compiler.split()[0] for compiler in PACK_COMPILERS.values()]
    others = [f"{name} {output(name, '-dumpversion').strip()}" for name in names]
    yield ""
    yield f"Built with rustc {rustc}, {', '.join(others[:-1])} and {others[-1]}."


def games() -> Iterator[str]:
    yield "| Chip | Job | Flash, B | Static RAM, B | Stack, B |"
    yield "|---|---|--:|--:|--:|"
    for chip, target in (GAME_CHIPS | {"ATmega328P": AVR}).items():
        for at, way in enumerate([C_PACK] if target == AVR else [*GAMES, C_PACK]):
            grown, stack = size(target, way), untraced(target, way)["stack"]
            yield f"| {'' if at else chip} | {way} | {grown.flash:,} | {grown.ram} | {stack:,} |"
    yield ""
    yield "| `Puzzle::generate`, 8×8 | Instructions on RV32IMC, mean of 100 seeds |"
    yield "|---|--:|"
    for level in ["easy", "medium", "hard"]:
        yield f"| {level} | {untraced(RV32, f'generate, {level}')['mean']:,} |"


def rewrite(name: str, lines: Iterator[str]) -> None:
    table = f"<!-- {name} -->\n"
    for line in lines:
        print(line, flush=True)
        table += line + "\n"
    page = PROJECT / "docs" / "embedding.md"
    old = f"<!-- {name} -->.*(?=<!-- /{name} -->)"
    page.write_text(re.sub(old, table, page.read_text(), flags=re.DOTALL))


def main() -> None:
    rewrite("games", games())
    rewrite("costs", costs())


if __name__ == "__main__":
    main()
