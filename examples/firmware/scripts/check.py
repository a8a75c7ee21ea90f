#!/usr/bin/env python3
"""Holds the library to its bare-metal budgets and promises, and shows that each check can fail."""

import subprocess
import sys
from collections.abc import Iterator
from typing import Literal

from measure import GAME_CHIPS, GAMES, LOOKUPS, TABLES, effort, size, untraced
from toolchain import (
    AVR,
    C_COMPILERS,
    C_PACK,
    CHIPS,
    EMITTED_C,
    RV32,
    BuildFailed,
    build,
    cargo,
    command_on_host,
    emulate,
    emulator,
    output,
    qemu,
)

FLASH = {"count": 128, "count_pairs": 1024, "count_pairs_compact": 1024, EMITTED_C: 1024}
STACK = 256
INSTRUCTIONS = 3500
# Flash and stack, on Cortex-M0 and RV32IMC.
GAME_BUDGETS = {
    "list solutions": (2048, 1024),
    "one colour": (6144, 1024),
    "two colours": (8192, 1536),
    "both games": (8192, 1536),
    C_PACK: (3072, STACK),
}
MEDIUM_INSTRUCTIONS = 10_000_000
# Half of an ATmega328P's, for statics and stack together.
AVR_RAM = 1024
# The first two placements of 8×8, by which a copy of the masks is known.
EIGHT = [[0, 4, 7, 5, 2, 6, 1, 3], [0, 5, 7, 2, 6, 3, 1, 4]]
UNCALLED = ["STARS", "CELLS", "DEGREES", "PACKING", "ROW_BYTES", "PADDED", "PARTNERS", "ON_CELL"]


def budget_faults(target: str, way: str, promise: str) -> Iterator[str]:
    """Where a way breaks the budget of the way `promise`."""
    grown, spent = size(target, way), effort(target, way)
    if grown.flash > FLASH[promise]:
        yield f"flash: {grown.flash} B"
    if grown.ram > 0:
        yield f"static RAM: {grown.ram} B"
    if spent.stack > STACK:
        yield f"stack: {spent.stack} B"
    if target == RV32 and spent.most_instructions > INSTRUCTIONS:
        yield f"instructions: {spent.most_instructions}"
    if promise == "count" and spent.fewest_instructions != spent.most_instructions:
        yield "time: not constant"


def game_faults(target: str, way: str, promise: str) -> Iterator[str]:
    """Where a way breaks the budget of the game `promise`."""
    most_flash, most_stack = GAME_BUDGETS[promise]
    grown, stack = size(target, way), untraced(target, way)["stack"]
    if grown.flash > most_flash:
        yield f"a game's flash: {grown.flash} B"
    if grown.ram > 0:
        yield f"a game's static RAM: {grown.ram} B"
    if stack > most_stack:
        yield f"a game's stack: {stack} B"


def generating_faults(most: int) -> Iterator[str]:
    mean = untraced(RV32, "generate, medium")["mean"]
    if mean > most:
        yield f"generating: {mean} instructions for a medium puzzle"


def avr_faults(way: str, static_ram: int) -> Iterator[str]:
    ram, stack = size(AVR, way).ram, effort(AVR, way).stack
    if ram > static_ram or ram + stack > AVR_RAM:
        yield f"AVR RAM: {ram} B and {stack} B of stack for {way}"


def link_faults(target: str, way: str) -> Iterator[str]:
    """What is in the image that the way should not have brought."""
    try:
        image = build(target, "minimal", WAY=way, NO_PANIC="1")
    except BuildFailed as failure:
        if "a_panic_path_is_linked" not in str(failure):
            raise
        yield "panic: a path is linked"
        image = build(target, "minimal", WAY=way)
    symbols = output("readelf", "-sW", image)
    if "3fmt" in symbols:
        yield "formatting: it is linked"
    if way != "every query" and any(table in symbols for table in UNCALLED):
        yield "table: one is linked that is not called"
    order: Literal["big", "little"] = "big" if "_be-" in target else "little"
    masks = [sum(1 << 8 * row + column for row, column in enumerate(columns)) for columns in EIGHT]
    copies = image.read_bytes().count(b"".join(mask.to_bytes(8, order) for mask in masks))
    if copies != int(way in ["count_solutions", "every query"]):
        yield f"copies: {copies} of the masks"


def unproven_checks() -> set[str]:
    """The checks that pass on firmware which was written to fail them."""
    faults = [
        *budget_faults(RV32, "careless", "count_pairs"),
        *budget_faults(RV32, "count_pairs", "count"),
        *game_faults(RV32, "careless", C_PACK),
        *generating_faults(1000),
        *link_faults(RV32, "careless"),
        *avr_faults("count_solutions", AVR_RAM),
    ]
    statuses = [
        emulate(emulator(target, build(target, "selftest", SPOIL="1"))).returncode
        for target in CHIPS.values()
    ] + [emulate(emulator(AVR, build(AVR, "tiny", SPOIL="1", WAY=EMITTED_C))).returncode]
    caught = {fault.split(":")[0] for fault in faults} | (
        {"answers"} if set(statuses) == {1} else set()
    )
    print("checks seen to fail:", ", ".join(sorted(caught)))
    return {
        "flash",
        "static RAM",
        "stack",
        "instructions",
        "time",
        "a game's flash",
        "a game's static RAM",
        "a game's stack",
        "generating",
        "panic",
        "formatting",
        "table",
        "copies",
        "AVR RAM",
        "answers",
    } - caught


def old_cpu_faults() -> Iterator[str]:
    """Compares the command here with the command on CPUs that lack AVX2, or popcnt too."""
    queentab = command_on_host()
    targets = [(5, 4), (7, 12), (8, 30)]
    boards = "".join(
        output(queentab, "generate", str(n), f"--solutions={count}", "--boards=200")
        for n, count in targets
    )
    for arguments in [
        "pairs - 8 11",
        "count --boards - 13",
        "list 9 --unique",
        "generate 8 --pairs 2",
    ]:
        command = [queentab, *arguments.split()]
        expected = subprocess.check_output(command, input=boards, text=True)
        for cpu in ["qemu64,-popcnt", "SandyBridge"]:
            run = subprocess.run(
                [*qemu("qemu-x86_64"), "-cpu", cpu, *command],
                input=boards,
                capture_output=True,
                text=True,
                check=False,
            )
            if run.returncode != 0 or run.stdout != expected:
                yield f"{cpu}: {arguments} differs"


def main() -> int:
    faults = [f"the check of {check} cannot fail" for check in unproven_checks()]
    for chip, target in CHIPS.items():
        cargo(target, "clippy", "--lib", "--examples", "--", "-Dwarnings")
        faults += [
            f"{chip}, {way}, {fault}"
            for way in FLASH
            if way != EMITTED_C or target in C_COMPILERS
            for fault in budget_faults(target, way, way)
        ]
        faults += [
            f"{chip}, {way}, {fault}"
            for way in [*LOOKUPS, "count_pairs_compact", *TABLES, "both games", "every query"]
            for fault in link_faults(target, way)
        ]
    for chip, target in GAME_CHIPS.items():
        faults += [
            f"{chip}, {way}, {fault}"
            for way in [*GAMES, C_PACK]
            for fault in game_faults(target, way, way)
        ]
        faults += [f"{chip}, {fault}" for fault in link_faults(target, "list solutions")]
    faults += [f"ATmega328P, {C_PACK}, {fault}" for fault in game_faults(AVR, C_PACK, C_PACK)]
    faults += generating_faults(MEDIUM_INSTRUCTIONS)
    cargo(AVR, "clippy", "--lib", "--example=tiny", "--example=measure", "--", "-Dwarnings")
    faults += [*avr_faults("count_pairs_compact", AVR_RAM), *avr_faults(EMITTED_C, 0)]
    build(AVR, "minimal", WAY="every query")
    if "x86_64" in output("rustc", "--print", "host-tuple"):
        faults += old_cpu_faults()
    print(*faults or ["all budgets and promises hold"], sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
