"""The answers, for every size and for every layout of an array."""

from collections.abc import Callable
from functools import cache
from importlib import metadata
from typing import Any

import numpy as np
import oracle
import pandas as pd
import pytest
from numpy.typing import NDArray

import queentab

# OEIS A000170, from the empty board on.
SOLUTIONS = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512]
PAIRS = [1, 0, 0, 0, 2, 40, 12, 496, 3252, 48328, 205188, 2732488, 76261328, 2054853832]
# The share of blocked cells for each size, which leaves answers and keeps the oracle quick.
BLOCKED = [0.05] * 7 + [0.1, 0.1, 0.15, 0.2, 0.3, 0.4, 0.45, 0.52, 0.54, 0.6]


@cache
def solved_boards(n: int) -> tuple[oracle.Cells, list[list[list[int]]]]:
    free = oracle.random_boards(n, 12 if n <= 9 else 3, BLOCKED[n])
    return free, [oracle.solutions(board) for board in free]


def test_open_boards_have_the_known_counts() -> None:
    assert [queentab.count(n) for n in range(17)] == SOLUTIONS
    assert [queentab.count_pairs(free=np.ones((n, n), bool)) for n in range(14)] == PAIRS
    assert type(queentab.count(8)) is int


def test_a_board_with_many_solutions_is_shared_among_threads() -> None:
    assert queentab.count_pairs(free=np.ones((14, 14), bool)) == 50127841724


@pytest.mark.parametrize("n", range(17))
def test_every_form_agrees_with_the_oracle(n: int) -> None:
    free, found = solved_boards(n)
    counts, pairs = list(map(len, found)), list(map(oracle.count_pairs, found))
    on_cells = [oracle.cell_counts(n, solutions) for solutions in found]
    assert n in (1, 2, 3) or any(pairs)

    forms: list[dict[str, Any]] = [{"free": free}, {"blocked": ~free, "threads": 1}]
    if n <= 8:
        forms.append({"n": n, "masks": [oracle.mask(~board) for board in free]})
        forms.append({"n": n, "masks": ~np.array(list(map(oracle.mask, free)), np.uint64)})
    for form in forms:
        assert queentab.count_solutions(**form).tolist() == counts
        assert queentab.count_pairs(**form).tolist() == pairs
        assert queentab.has_solution(**form).tolist() == [count > 0 for count in counts]
        assert queentab.has_pair(**form).tolist() == [count > 0 for count in pairs]
        assert queentab.cell_counts(**form).tolist() == on_cells
    for board, expected in zip(free, found):
        assert queentab.count_solutions(free=board) == len(expected)
        assert queentab.cell_counts(free=board).tolist() == oracle.cell_counts(n, expected)
        for listed in queentab.solutions(free=board), queentab.solutions(blocked=~board):
            assert listed.shape == (len(expected), n) and listed.tolist() == expected


@pytest.mark.parametrize(("n", "boards"), [(5, 70_001), (8, 70_001), (9, 9001), (12, 150)])
def test_each_count_stays_with_its_board_across_jobs(n: int, boards: int) -> None:
    kinds = oracle.random_boards(n, 5, BLOCKED[n])
    pairs = np.array([oracle.count_pairs(oracle.solutions(board)) for board in kinds])
    picks = np.random.default_rng(0).integers(len(kinds), size=boards)
    assert len(set(pairs)) > 2
    for threads in 1, 2, 10**30, None:
        assert (queentab.count_pairs(free=kinds[picks], threads=threads) == pairs[picks]).all()
    if n <= 8:
        masks = np.array(list(map(oracle.mask, ~kinds)), np.uint64)
        assert (queentab.count_pairs(n=n, masks=masks[picks]) == pairs[picks]).all()


@pytest.mark.parametrize(
    ("n", "boards"), [(9, 9001), (11, 9001), (13, 9001), (14, 3001), (16, 301)]
)
def test_a_sweep_answers_loose_and_tight_boards_in_their_order(n: int, boards: int) -> None:
    (loose, found), tight = solved_boards(n), oracle.random_boards(n, 3, 0.75)
    kinds, found = np.concatenate([loose, tight]), [*found, *map(oracle.solutions, tight)]
    counts = np.array([*map(len, found), SOLUTIONS[n]])
    has_pair = np.array([*(oracle.count_pairs(it) > 0 for it in found), True])
    assert counts[:-1].any() and not counts.all()
    picks = np.random.default_rng(0).integers(len(counts), size=boards)
    free = np.concatenate([kinds, np.ones((1, n, n), bool)])[picks]
    for threads in 1, None:
        assert (queentab.count_solutions(free=free, threads=threads) == counts[picks]).all()
        assert (queentab.has_solution(free=free, threads=threads) == (counts[picks] > 0)).all()
        assert (queentab.has_pair(free=free, threads=threads) == has_pair[picks]).all()


def test_a_board_may_have_a_solution_and_no_pair() -> None:
    free = np.ones((14, 14), bool)
    free[5, 1:] = False
    assert queentab.has_solution(free=free).tolist() is True
    assert queentab.has_pair(free=free).tolist() is False


def test_cell_counts_keep_the_shape_of_the_boards() -> None:
    free = oracle.random_boards(9, 40, BLOCKED[9])
    expected = np.array([oracle.cell_counts(9, oracle.solutions(board)) for board in free])
    counts = queentab.cell_counts(free=free.reshape(2, 20, 9, 9).swapaxes(2, 3))
    assert counts.dtype == np.int64
    assert np.array_equal(counts, expected.reshape(2, 20, 9, 9).swapaxes(2, 3))
    assert queentab.cell_counts(free=free[:0]).shape == (0, 9, 9)


def test_the_version_is_that_of_the_installed_package() -> None:
    assert queentab.__version__ == metadata.version("queentab")


def test_a_long_list_keeps_its_order_across_jobs() -> None:
    listed = queentab.solutions(free=np.ones((13, 13), bool))
    assert len(listed) == SOLUTIONS[13] and np.array_equal(listed, np.unique(listed, axis=0))
    for lines in listed, listed + np.arange(13), listed - np.arange(13):
        assert np.diff(np.sort(lines)).all()


LAYOUTS: dict[str, Callable[[NDArray[Any]], NDArray[Any]]] = {
    "Fortran order": np.asfortranarray,
    "reversed": lambda array: array[::-1, ::-1],
    "every other": lambda array: array[::2, 1::2],
    "swapped axes": lambda array: array.swapaxes(0, 1),
    "broadcast": lambda array: np.broadcast_to(array, (2, *array.shape)),
    "one board": lambda array: array[1, 2],
    "empty": lambda array: array[:, :0],
    "many axes": lambda array: array[(None,) * 20],
}


@pytest.mark.parametrize("n", [7, 8, 9])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_counts_have_the_layout_of_the_boards(n: int, layout: str) -> None:
    free, arrange = oracle.random_boards(n, 12, BLOCKED[n]), LAYOUTS[layout]
    expected = arrange(np.reshape([len(oracle.solutions(board)) for board in free], (3, 4)))
    results = [queentab.count_solutions(free=arrange(free.reshape(3, 4, n, n)))]
    if n <= 8:
        masks = np.array(list(map(oracle.mask, ~free)), np.uint64).reshape(3, 4)
        results.append(queentab.count_solutions(n=n, masks=arrange(masks)))
    for counts in results:
        assert counts.dtype == np.int64 and np.array_equal(counts, expected)


@pytest.mark.parametrize("n", [7, 10])
def test_cells_may_be_of_any_number_type_and_stride(n: int) -> None:
    free = oracle.random_boards(n, 1, BLOCKED[n])[0]
    expected = oracle.solutions(free)
    for same in [
        *(free.astype(kind) for kind in ["u1", "i1", ">i4", "u8", "f2", "f8", "O"]),
        np.where(free, 1.0, -0.0),
        *(pd.DataFrame(free).astype(kind) for kind in ["boolean", "Int64", "Float64"]),
        list(np.ma.array(free)),
        free.astype(int).tolist(),
        np.asfortranarray(free),
        np.pad(free, 1)[1:-1, 1:-1],
        # To NumPy, any byte but 0 is true.
        (free * np.arange(256 - n * n, 256, dtype=np.uint8).reshape(n, n)).view(bool),
        (free * np.uint8(2)).view(bool),
    ]:
        assert queentab.solutions(free=same).tolist() == expected
        assert queentab.count_solutions(free=same) == len(expected) > 0


def test_masks_may_have_any_sign_byte_order_and_alignment() -> None:
    masks = np.array([0, 1, 2], np.uint64)
    unaligned = np.frombuffer(b"\0" + masks.tobytes(), np.uint64, offset=1)
    for same in masks.astype(np.int64), masks.astype(">u8"), unaligned, range(3):
        assert queentab.count_solutions(n=8, masks=same).tolist() == [92, 88, 84]
    # As a float, the second mask would lose its low bit.
    assert queentab.count_solutions(n=8, masks=[0, 1 << 63 | 1]).tolist() == [92, 84]
    assert queentab.count_solutions(n=8, masks=[]).shape == (0,)
