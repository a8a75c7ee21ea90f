#!/usr/bin/env python3
"""benchmark.py COMMAND: times the installed package, for the figures in docs/python.md.

The baseline of the counts is COMMAND, a build of the queentab command, on the same boards as text.
"""

import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

import queentab

RUNS = 5
Answers = NDArray[Any]


def mix(n: int, boards: int) -> NDArray[np.bool_]:
    """Boards in random order: a fifth each with 0, 5, 10, 20 and 30% of the cells blocked."""
    rng = np.random.default_rng(1)
    percents = rng.permutation(np.resize([0, 5, 10, 20, 30], boards))
    blocked = np.arange(n * n) < (n * n * percents[:, None] + 50) // 100
    return rng.permuted(blocked, axis=1).reshape(boards, n, n)


def by_the_command(arguments: str, blocked: NDArray[np.bool_]) -> Callable[[], Answers]:
    """The text is made beforehand, and is not timed."""
    cells = np.where(blocked, ord("*"), ord(".")).astype(np.uint8)
    text = np.pad(cells, [(0, 0), (0, 0), (0, 1)], constant_values=ord("\n")).tobytes()
    command = [sys.argv[1], *arguments.split(), "--threads", "1"]
    return lambda: np.fromstring(subprocess.check_output(command, input=text), np.int64, sep="\n")


def compare(name: str, baseline: Callable[[], Answers], call: Callable[..., Answers]) -> None:
    """Prints a row of the table. The ways take turns, so that a busy machine slows them alike."""
    ways: list[Callable[[], Answers]] = [baseline, partial(call, threads=1), call]
    expected, best = baseline(), [np.inf] * len(ways)
    for _ in range(RUNS):
        for at, way in enumerate(ways):
            started = time.perf_counter()
            answers = way()
            best[at] = min(best[at], (time.perf_counter() - started) * 1e9 / expected.size)
            assert np.array_equal(answers, expected), "the answers differ"
    cells = [f"{ns:,.1f}, {best[0] / ns:,.1f}×" for ns in best[1:]]
    print(f"| {name} | {best[0]:,.0f} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print("| Nanoseconds a board | Baseline | One thread | Every core |\n|---|--:|--:|--:|")
    blocked = mix(8, 1_000_000)
    masks = np.packbits(blocked.reshape(-1, 64), axis=1, bitorder="little").view("<u8").ravel()
    for_masks = partial(queentab.count_pairs, n=8, masks=masks)
    compare("pairs, 8×8 masks", by_the_command("pairs", blocked), for_masks)
    for n, boards in (8, 1_000_000), (10, 200_000):
        call = partial(queentab.count_pairs, blocked=(blocked := mix(n, boards)))
        compare(f"pairs, {n}×{n}", by_the_command("pairs", blocked), call)
    for n, boards in (10, 200_000), (14, 100_000), (16, 10_000):
        call = partial(queentab.count_solutions, blocked=(blocked := mix(n, boards)))
        compare(f"solutions, {n}×{n}", by_the_command("count --boards", blocked), call)
    few = mix(14, 20)
    compare(
        "has_pair, 14×14, against count_pairs",
        lambda: queentab.count_pairs(blocked=few, threads=1) > 0,
        partial(queentab.has_pair, blocked=few),
    )


if __name__ == "__main__":
    main()
