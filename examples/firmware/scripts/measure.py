#!/usr/bin/env python3
"""Measures what each way to an answer costs, and rewrites the tables in docs/embedding.md."""

import functools
import re
import subprocess
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from toolchain import AVR, CHIPS, PROJECT, build, emulator, output

OURS = ["count", "count_solutions", "count_pairs", "count_pairs_compact", "table!(8)", "table!(6)"]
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
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(traced, text=True, **pipes) as run:
        marks = subprocess.check_output(["grep", "-n", " mark$"], stdin=run.stdout, text=True)
        stack = int(run.stderr.read().split("stack ")[1])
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


def label(way: str) -> str:
    return way if way in RIVALS else f"`{way}`"


def costs() -> list[str]:
    rows = [
        "| Chip | Way | Flash, B | Static RAM, B | Stack, B | Instructions |",
        "|---|---|--:|--:|--:|--:|",
    ]
    for chip, target in CHIPS.items():
        for way in OURS + RIVALS:
            grown, spent = size(target, way), effort(target, way)
            figures = " | ".join(
                f"{figure:,}"
                for figure in [grown.flash, grown.ram, spent.stack, spent.most_instructions]
            )
            rows.append(f"| {chip if way == OURS[0] else ''} | {label(way)} | {figures} |")
    return rows


def avr_costs() -> list[str]:
    rows = [f"| {label(way)} | {size(AVR, way).flash:,} | {size(AVR, way).ram:,} |" for way in OURS]
    return ["| Way | Flash, B | Static RAM, B |", "|---|--:|--:|", *rows]


def main() -> None:
    page = PROJECT / "docs" / "embedding.md"
    text = page.read_text()
    compiler = " ".join(output("rustc", "--version").split()[:2])
    for name, rows in [("costs", [*costs(), "", f"Built with {compiler}."]), ("avr", avr_costs())]:
        table = "\n".join([f"<!-- {name} -->", *rows, f"<!-- /{name} -->"])
        text = re.sub(f"<!-- {name} -->.*<!-- /{name} -->", table, text, flags=re.DOTALL)
        print(*rows, "", sep="\n")
    page.write_text(text)


if __name__ == "__main__":
    main()
