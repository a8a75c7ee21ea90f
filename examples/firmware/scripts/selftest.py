#!/usr/bin/env python3
"""Builds the example firmware for each chip, and runs it under QEMU."""

import re
import sys
from collections.abc import Iterator
from itertools import permutations, product

from toolchain import AVR, CHIPS, EMITTED_C, RV32, build, emulate, emulator


class Failed(Exception):
    """Holds what the firmware printed."""


def lines_of(target: str, example: str, **variables: str) -> list[str]:
    run = emulate(emulator(target, build(target, example, **variables)))
    if run.returncode != 0:
        raise Failed(f"{target}, {example}: status {run.returncode}\n{run.stderr}")
    return [line for line in run.stderr.splitlines() if line and not line.startswith("qemu")]


def solutions(rows: list[str], queen: str) -> Iterator[tuple[int, ...]]:
    """A row with a given queen leaves her colour no other cell."""
    wanted = [queen if queen in row else "." for row in rows]
    for columns in permutations(range(8)):
        cells = list(enumerate(columns))
        diagonals = {r + c for r, c in cells}, {r - c for r, c in cells}
        if all(rows[r][c] == wanted[r] for r, c in cells) and min(map(len, diagonals)) == 8:
            yield columns


def judge_game(lines: list[str], queens: str) -> None:
    """Works out the answer from the puzzle alone, and holds the rest of the game against it."""
    puzzle, moves, end = lines[:8], lines[8:-8], lines[-8:]
    [answer] = [
        colours
        for colours in product(*(solutions(puzzle, queen) for queen in queens))
        if all(len(set(row)) == len(queens) for row in zip(*colours))
    ]
    solved = [list(row) for row in puzzle]
    for queen, columns in zip(queens, answer):
        for row, column in enumerate(columns):
            solved[row][column] = queen

    def cells(said: str) -> list[tuple[int, int]]:
        found = re.findall(rf"^(\d),(\d) {said}", "\n".join(moves), flags=re.MULTILINE)
        return [(int(row) - 1, int(column) - 1) for row, column in found]

    right = {cell for columns in answer for cell in enumerate(columns)}
    # The player starts by trying black along the top row.
    tries = cells("placed")[: -len(cells("is the last"))]
    listed = ["answer " + "".join(str(column + 1) for column in columns) for columns in answer]
    if not (
        moves[: len(queens)] == listed
        and cells("taken back") == [cell for cell in tries if cell != (0, answer[0][0])]
        and cells("refused")
        and set(cells("is the last")) <= right
        and end == ["".join(row) for row in solved]
    ):
        raise Failed("\n".join(lines))


def judge_games(lines: list[str]) -> str:
    rows = [at for at, line in enumerate(lines) if re.fullmatch(r"[.*QBW]{8}", line)]
    judge_game(lines[: rows[16]], "Q")
    judge_game(lines[rows[16] :], "BW")
    for said in ["taken back", "would empty", "would force"]:
        if not any(said in line for line in lines):
            raise Failed(f"no line of the games has '{said}'")
    return "both games refuse bad moves, name mistakes, and reason their way to the only answer"


def main() -> None:
    games = set()
    for chip, target in CHIPS.items():
        print(f"{chip}:", *lines_of(target, "selftest"))
        game = lines_of(target, "game", NO_PANIC="1")
        print(f"{chip}:", judge_games(game))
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
