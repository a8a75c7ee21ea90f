#!/usr/bin/env python3
"""benchmark.py COMMAND: times the installed package, for the figures in docs/python.md.

At 8×8 the baseline pipes masks as text through COMMAND, a build of the queentab command. Past
that it is the library's own table, in examples/table.rs.
"""

import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import queentab

RUNS = 20
TABLE_BOARDS = {9: 20_000, 10: 10_000, 11: 2000, 12: 200}
# The sum of the counts, and the seconds that they took.
Run = tuple[int, float]


def mix(n: int, boards: int) -> NDArray[np.bool_]:
    """Boards in random order: a fifth each with 0, 5, 10, 20 and 30% of the cells blocked."""
    rng = np.random.default_rng(1)
    percents = rng.permutation(np.resize([0, 5, 10, 20, 30], boards))
    blocked = np.arange(n * n) < (n * n * percents[:, None] + 50) // 100
    return rng.permuted(blocked, axis=1).reshape(boards, n, n)


def packed(blocked: NDArray[np.bool_]) -> NDArray[np.uint64]:
    return np.packbits(blocked.reshape(-1, 64), axis=1, bitorder="little").view("<u8").ravel()


def through_text(masks: NDArray[np.uint64]) -> NDArray[np.uint32]:
    digits = masks.astype(">u8").tobytes().hex("\n", 8).encode()
    lines = b"8 0x" + digits.replace(b"\n", b"\n8 0x")
    command = [sys.argv[1], "pairs", "--input", "masks"]
    counts = subprocess.run(command, input=lines, stdout=subprocess.PIPE, check=True).stdout
    return np.fromstring(counts, dtype=np.uint32, sep="\n")


def by_the_library(blocked: NDArray[np.bool_]) -> Run:
    command = ["cargo", "run", "-q", "--release", "--example", "table", str(blocked.shape[-1])]
    printed = subprocess.check_output(command, input=blocked.tobytes(), cwd=Path(__file__).parent)
    pairs, seconds = printed.split()
    return int(pairs), float(seconds)


def timed(count: Callable[[], NDArray[np.integer]]) -> Run:
    started = time.perf_counter()
    counts = count()
    seconds = time.perf_counter() - started
    return int(counts.sum()), seconds


def compare(name: str, boards: int, baseline: Callable[[], Run], **arguments: Any) -> None:
    """Prints a row of the table. The ways take turns, so that a busy machine slows them alike."""
    calls = [partial(queentab.count_pairs, threads=threads, **arguments) for threads in (1, None)]
    rounds = [[baseline(), *map(timed, calls)] for _ in range(RUNS)]
    assert len({pairs for runs in rounds for pairs, _ in runs}) == 1, "the answers differ"
    base, *own = [min(seconds for _, seconds in runs) * 1e9 / boards for runs in zip(*rounds)]
    cells = [f"{ns:,.{1 if ns < 100 else 0}f}, {base / ns:.2g}×" for ns in own]
    print(f"| {name} | {base:,.0f} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print("| Boards | Baseline | One thread | Every core |\n|---|--:|--:|--:|")
    blocked = mix(8, 1_000_000)
    masks = packed(blocked)
    for_masks = partial(timed, lambda: through_text(masks))
    compare("8×8, masks", len(masks), for_masks, n=8, masks=masks)
    for_booleans = partial(timed, lambda: through_text(packed(blocked)))
    compare("8×8, booleans", len(masks), for_booleans, blocked=blocked)
    for n, boards in TABLE_BOARDS.items():
        larger = mix(n, boards)
        compare(f"{n}×{n}", boards, partial(by_the_library, larger), blocked=larger)


if __name__ == "__main__":
    main()
