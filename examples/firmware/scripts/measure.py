#!/usr/bin/env python3
"""Measures what each way to an answer costs, and rewrites the table in docs/embedding.md."""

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
    CHIPS,
    EMITTED_C,
    PROJECT,
    build,
    emulator,
    finish,
    output,
    start,
)

LOOKUPS = ["count", "count_solutions", "count_pairs", "count_pairs_compact"]
TABLES = ["table!(8)", "table!(8, indexed)", "table!(6)"]
OURS = [*LOOKUPS, *TABLES, "game"]
RIVALS = ["pair loop", "nested search"]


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
    options = subprocess.run([*command, "-help"], capture_output=True, text=True).stdout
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


def ways_on(target: str) -> list[str]:
    emitted = [EMITTED_C] if target in C_COMPILERS else []
    rest = TABLES if target == AVR else [*TABLES, "game", *RIVALS]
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
        for way in ways_on(target):
            yield f"| {' | '.join([chip if way == LOOKUPS[0] else '', *row(target, way)])} |"
    rustc = output("rustc", "--version").split()[1]
    names = [compiler.split()[0] for compiler in C_COMPILERS.values()]
    others = [f"{name} {output(name, '-dumpversion').strip()}" for name in names]
    yield ""
    yield f"Built with rustc {rustc}, {' and '.join(others)}."


def main() -> None:
    table = "<!-- costs -->\n"
    for line in costs():
        print(line, flush=True)
        table += line + "\n"
    page = PROJECT / "docs" / "embedding.md"
    old = "<!-- costs -->.*(?=<!-- /costs -->)"
    page.write_text(re.sub(old, table, page.read_text(), flags=re.DOTALL))


if __name__ == "__main__":
    main()
