"""What could be misread is refused, with its cause."""

import re
from typing import Any

import numpy as np
import pandas as pd
import pytest

import queentab

OPEN = np.ones((8, 8), bool)
MASKED = np.ma.array(OPEN, mask=np.eye(8, dtype=bool))
NULLABLE = pd.DataFrame(OPEN, dtype="boolean")
QUESTIONS: list[Any] = [
    queentab.count_pairs,
    queentab.count_solutions,
    queentab.has_pair,
    queentab.has_solution,
    queentab.cell_counts,
]


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({}, TypeError, "exactly one of"),
        ({"free": OPEN, "blocked": OPEN}, TypeError, "exactly one of"),
        ({"free": OPEN, "n": 8}, TypeError, "go together"),
        ({"free": OPEN, "n": 8, "masks": [0]}, TypeError, "go together"),
        ({"masks": [0]}, TypeError, "go together"),
        ({"free": np.eye(8) / 2}, ValueError, "free[0, 0] is neither 0 nor 1"),
        ({"free": [[1, 1], [1, np.nan]]}, ValueError, "free[1, 1] is neither 0 nor 1"),
        ({"free": [[1, 1 + 1e-15], [1, 1]]}, ValueError, "free[0, 1] is neither 0 nor 1"),
        ({"free": np.ones((8, 8), complex)}, TypeError, "not complex128"),
        ({"free": [[True, None], [True, True]]}, ValueError, "free[0, 1] is missing"),
        ({"free": NULLABLE.mask(np.eye(8, k=2) == 1)}, ValueError, "free[0, 2] is missing"),
        ({"free": [OPEN, MASKED]}, ValueError, "free[1][0, 0] is masked"),
        ({"free": ([OPEN], (MASKED,))}, ValueError, "free[1][0][0, 0] is masked"),
        ({"free": list(MASKED)}, ValueError, "free[0][0] is masked"),
        ({"free": [list(row) for row in MASKED]}, ValueError, "free[0][0] is masked"),
        ({"n": 8, "masks": [MASKED.astype(np.uint64)]}, ValueError, "masks[0][0, 0] is masked"),
        ({"free": [["1"]]}, TypeError, "must hold booleans"),
        ({"free": OPEN[1:]}, ValueError, "not (7, 8)"),
        ({"free": OPEN[0]}, ValueError, "not (8,)"),
        ({"free": np.ones((17, 17), bool)}, ValueError, "0 to 16, not 17"),
        ({"blocked": [[0, 1], [2, 0]]}, ValueError, "blocked[1, 0] is neither 0 nor 1"),
        ({"blocked": [[0, -1], [1, 0]]}, ValueError, "blocked[0, 1] is neither 0 nor 1"),
        ({"free": MASKED}, ValueError, "free[0, 0] is masked"),
        ({"n": 8, "masks": np.zeros(2)}, TypeError, "not float64"),
        ({"n": 8, "masks": [0, 1.0]}, TypeError, "not float"),
        ({"n": 8, "masks": OPEN}, TypeError, "not bool"),
        ({"n": 8, "masks": OPEN.tolist()}, TypeError, "not bool"),
        ({"n": 8, "masks": np.packbits(OPEN)}, TypeError, "not uint8"),
        ({"n": 8, "masks": np.array([0, -1])}, ValueError, "masks[1] is negative"),
        ({"n": 8, "masks": [1 << 64]}, ValueError, "2**64 - 1"),
        ({"n": 7, "masks": [0, 1 << 7]}, ValueError, "masks[1] has some bits off the 7×7 board"),
        ({"n": 4, "masks": 1 << 32}, ValueError, "masks has some bits off"),
        ({"n": 9, "masks": [0]}, ValueError, "0 to 8, not 9"),
        ({"n": -1, "masks": [0]}, ValueError, "0 to 8, not -1"),
        ({"n": 8.0, "masks": [0]}, TypeError, "float"),
        ({"free": OPEN, "threads": 0}, ValueError, "at least 1"),
        ({"free": OPEN, "threads": 1.5}, TypeError, "float"),
    ],
)
def test_bad_boards(arguments: dict[str, Any], error: type[Exception], cause: str) -> None:
    for count in QUESTIONS:
        with pytest.raises(error, match=re.escape(cause)):
            count(**arguments)


def test_boards_need_a_keyword_that_says_what_true_means() -> None:
    functions: list[Any] = [*QUESTIONS, queentab.solutions]
    for function in functions:
        with pytest.raises(TypeError, match="positional"):
            function(OPEN)


def test_solutions_takes_one_board_and_count_a_size_up_to_16() -> None:
    with pytest.raises(ValueError, match="one board"):
        queentab.solutions(free=[OPEN, OPEN])
    with pytest.raises(ValueError, match="0 to 16"):
        queentab.count(17)
