#!/usr/bin/env python3
"""Builds the example firmware for each chip, and runs it under QEMU."""

import sys
from collections.abc import Iterator
from itertools import permutations

from toolchain import AVR, CHIPS, EMITTED_C, RV32, build, emulate, emulator


class Failed(Exception):
    """Holds what the firmware printed."""


def lines_of(target: str, example: str, **variables: str) -> list[str]:
    run = emulate(emulator(target, build(target, example, **variables)))
    if run.returncode != 0:
        raise Failed(f"{target}, {example}: status {run.returncode}\n{run.stderr}")
    return [line for line in run.stderr.splitlines() if not line.startswith("qemu")]


def solutions(rows: list[str]) -> Iterator[tuple[int, ...]]:
    for columns in permutations(range(8)):
        cells = list(enumerate(columns))
        if all(rows[r][c] == "." for r, c in cells):
            if len({r + c for r, c in cells}) == len({r - c for r, c in cells}) == 8:
                yield columns


def judge_game(lines: list[str]) -> str:
    """Works out from the puzzle alone what the rest of the game has to be."""
    puzzle = lines[:8]
    [columns] = solutions(puzzle)
    moves = [f"{row + 1},{column + 1} placed" for row, column in enumerate(columns)]
    why = "blocked" if puzzle[1][columns[0]] == "*" else "attacked"
    moves.insert(1, f"2,{columns[0] + 1} refused: {why}")
    solved = [row[:column] + "Q" + row[column + 1 :] for row, column in zip(puzzle, columns)]
    if lines != puzzle + moves + solved:
        raise Failed("\n".join(lines))
    return "the game refuses a bad move, and its hints lead to the only solution"


def main() -> None:
    games = set()
    for chip, target in CHIPS.items():
        print(f"{chip}:", *lines_of(target, "selftest"))
        game = lines_of(target, "game", NO_PANIC="1")
        print(f"{chip}:", judge_game(game))
        games.add(tuple(game))
    if len(games) > 1:
        raise Failed("one seed gives different games")
    print("RV32IMC, emitted C:", *lines_of(RV32, "tiny", WAY=EMITTED_C))
    print("ATmega328P:", *lines_of(AVR, "tiny"))
    print("ATmega328P, emitted C:", *lines_of(AVR, "tiny", WAY=EMITTED_C))


if __name__ == "__main__":
    try:
        main()
    except Failed as failure:
        sys.exit(f"FAILED: {failure}")
