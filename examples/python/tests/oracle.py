"""Slow and plain answers, which share nothing with the crate."""

import numpy as np
from numpy.typing import NDArray

Cells = NDArray[np.bool_]


def solutions(free: Cells) -> list[list[int]]:
    """In lexicographic order."""
    found: list[list[int]] = [[]]
    for row, cells in enumerate(free.tolist()):
        found = [
            [*above, column]
            for above in found
            for column, is_free in enumerate(cells)
            if is_free and all(abs(column - c) not in (0, row - r) for r, c in enumerate(above))
        ]
    return found


def count_pairs(found: list[list[int]]) -> int:
    """The ordered pairs of these solutions that differ in every row."""
    whites = np.array(found)
    return sum(int((whites != black).all(axis=1).sum()) for black in whites)


def cell_counts(n: int, found: list[list[int]]) -> list[list[int]]:
    return [[sum(it[row] == column for it in found) for column in range(n)] for row in range(n)]


def mask(cells: Cells) -> int:
    return sum(1 << int(8 * row + column) for row, column in np.argwhere(cells))


def random_boards(n: int, boards: int, blocked: float) -> Cells:
    """The free cells of seeded boards."""
    return np.random.default_rng(n).random((boards, n, n)) >= blocked
