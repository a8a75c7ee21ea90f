"""Checks what a caller passes, and gives it the types that the native module reads."""

import operator
import sys
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

MAX_SIZE = 16
MAX_MASKED = 8
NUMBERS = (int, float, np.bool_, np.integer, np.floating)


def size(n: int, most: int) -> int:
    n = operator.index(n)
    if not 0 <= n <= most:
        raise ValueError(f"the size must be from 0 to {most}, not {n}")
    return n


def threads(most: int | None) -> int | None:
    if most is None:
        return None
    if operator.index(most) < 1:
        raise ValueError(f"threads must be at least 1, not {most}")
    return min(most, sys.maxsize)


def cells(blocked: ArrayLike | None, free: ArrayLike | None) -> NDArray[np.uint8]:
    """Whichever of the two is given, with a byte for each cell."""
    name, given = ("blocked", blocked) if free is None else ("free", free)
    if given is None or (blocked is not None and free is not None):
        raise TypeError("give the boards as exactly one of blocked= and free=")
    _refuse_masked(name, given)
    array = np.asarray(given)
    if array.dtype.kind not in "biufO":
        raise TypeError(f"{name} must hold booleans, or numbers 0 and 1, not {array.dtype}")
    if array.ndim < 2 or array.shape[-1] != array.shape[-2]:
        raise ValueError(f"{name} must be square boards, of shape (..., n, n), not {array.shape}")
    size(array.shape[-1], MAX_SIZE)
    if array.dtype.kind == "O":
        # The nullable types of pandas arrive as objects.
        is_number = np.vectorize(lambda cell: isinstance(cell, NUMBERS), otypes=[bool])
        _refuse_first(name, ~is_number(array), "is missing, or is no number")
    booleans = array.astype(bool, copy=False)
    if array.dtype.kind != "b":
        _refuse_first(name, array != booleans, "is neither 0 nor 1")
    return booleans.view(np.uint8)


def size_and_masks(
    blocked: ArrayLike | None, free: ArrayLike | None, n: int | None, masks: ArrayLike | None
) -> tuple[int, NDArray[np.uint64]] | None:
    """None if the boards are not given as masks."""
    if n is None and masks is None:
        return None
    if n is None or masks is None or blocked is not None or free is not None:
        raise TypeError("n= and masks= go together, and not with blocked= or free=")
    n = size(n, MAX_MASKED)
    return n, _masks(n, masks)


def _masks(n: int, given: ArrayLike) -> NDArray[np.uint64]:
    _refuse_masked("masks", given)
    if isinstance(given, (int, list, tuple, range)):
        # Left to itself, NumPy would round a list with numbers on both sides of 2**63 to floats.
        numbers = np.array(given, dtype=object)
        array = np.array([_mask(it) for it in numbers.flat], np.uint64).reshape(numbers.shape)
    else:
        array = np.asarray(given)
    # Narrower integers are more likely rows or cells than masks.
    if array.dtype.kind not in "iu" or array.dtype.itemsize != 8:
        raise TypeError(f"masks must hold 64-bit integers, not {array.dtype}")
    if array.dtype.kind == "i":
        _refuse_first("masks", array < 0, "is negative; to take its bits, use .view(np.uint64)")
    words = np.require(array, np.uint64, "A")
    if n < MAX_MASKED:
        on_board = sum(((1 << n) - 1) << (8 * row) for row in range(n))
        off_board = ~np.uint64(on_board)
        stray = words & off_board
        cause = f"has some bits off the {n}×{n} board; a cell is bit 8 * row + column at every size"
        _refuse_first("masks", (stray != 0) & (stray != off_board), cause)
    return words


def _mask(number: int) -> int:
    if isinstance(number, bool) or not isinstance(number, (int, np.integer)):
        raise TypeError(f"masks must hold 64-bit integers, not {type(number).__name__}")
    if not 0 <= int(number) < 1 << 64:
        raise ValueError(f"a mask must be from 0 to 2**64 - 1, not {number}")
    return int(number)


def _refuse_masked(name: str, given: object) -> None:
    """Converting a masked array would expose the values that it hides, also from within a list."""
    if isinstance(given, np.ma.MaskedArray):
        _refuse_first(name, np.ma.getmaskarray(given), "is masked; give it a value with .filled()")
    elif isinstance(given, Sequence) and not isinstance(given, (str, memoryview)):
        for index, item in enumerate(given):
            if not isinstance(item, NUMBERS):
                _refuse_masked(f"{name}[{index}]", item)


def _refuse_first(name: str, is_wrong: NDArray[np.bool_], cause: str) -> None:
    if is_wrong.any():
        index = ", ".join(map(str, np.unravel_index(is_wrong.argmax(), is_wrong.shape)))
        raise ValueError(f"{name}[{index}] {cause}" if index else f"{name} {cause}")
