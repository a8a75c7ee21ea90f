"""N-queens and 2N-queens answers for NumPy arrays of boards, up to 16×16.

A *solution* puts n queens on the free cells of an n×n board, none attacking another. A *pair* is
a black and a white solution that share no cell. A queen attacks across a blocked cell.

Long work releases the interpreter's lock, uses every core unless `threads` says otherwise, and
stops on Ctrl-C.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _native

__all__ = [
    "cell_counts",
    "count",
    "count_pairs",
    "count_solutions",
    "has_pair",
    "has_solution",
    "solutions",
]
__version__: str = _native.VERSION


def count(n: int, *, threads: int | None = None) -> int:
    """The number of solutions of the open n×n board, for n up to 16.

    >>> count(8)
    92
    """
    n = _arguments.size(n, _arguments.MAX_SIZE)
    return int(count_solutions(free=np.ones((n, n), dtype=bool), threads=threads))


def count_solutions(
    *,
    blocked: ArrayLike | None = None,
    free: ArrayLike | None = None,
    n: int | None = None,
    masks: ArrayLike | None = None,
    threads: int | None = None,
) -> NDArray[np.int64]:
    """The number of solutions of each board. The arguments are those of `count_pairs`.

    >>> count_solutions(blocked=[np.zeros((8, 8), dtype=bool), np.eye(8, dtype=bool)])
    array([92, 28])
    """
    return _count(blocked, free, n, masks, threads, pairs=False)


def count_pairs(
    *,
    blocked: ArrayLike | None = None,
    free: ArrayLike | None = None,
    n: int | None = None,
    masks: ArrayLike | None = None,
    threads: int | None = None,
) -> NDArray[np.int64]:
    """The number of ordered (black, white) pairs of each board.

    Give the boards as `blocked`, as `free`, or as `n` and `masks`.

    Args:
        blocked: Booleans of shape (..., n, n), true for a blocked cell. Integers or floats that
            are all 0 or 1 serve too.
        free: The same, true for a free cell.
        n: The size of the boards in `masks`, up to 8.
        masks: Unsigned 64-bit integers of shape (...), with bit 8 * row + column set for each
            blocked cell. The bits off the board are all clear or all set.
        threads: The most threads to use. The default is one for each core.

    Returns:
        The counts, of shape (...). For a single board that is a NumPy integer.

    Raises:
        TypeError: If the boards are not given in exactly one way, or a mask is a float.
        ValueError: If a board is not square or is too large, or a cell or a mask is out of range.

    >>> count_pairs(n=8, masks=[0, 0x8100000000000081])
    array([3252, 2140])
    """
    return _count(blocked, free, n, masks, threads, pairs=True)


def has_solution(
    *,
    blocked: ArrayLike | None = None,
    free: ArrayLike | None = None,
    n: int | None = None,
    masks: ArrayLike | None = None,
    threads: int | None = None,
) -> NDArray[np.bool_]:
    """Whether each board has a solution. The arguments are those of `count_pairs`.

    On a large board this is far quicker than a count, since it stops at the first.

    >>> has_solution(blocked=[np.eye(6), np.tri(6)])
    array([ True, False])
    """
    return _count(blocked, free, n, masks, threads, pairs=False, is_any=True) > 0


def has_pair(
    *,
    blocked: ArrayLike | None = None,
    free: ArrayLike | None = None,
    n: int | None = None,
    masks: ArrayLike | None = None,
    threads: int | None = None,
) -> NDArray[np.bool_]:
    """Whether each board has a pair. The arguments are those of `count_pairs`.

    >>> has_pair(n=4, masks=[0, 0b10])
    array([ True, False])
    """
    return _count(blocked, free, n, masks, threads, pairs=True, is_any=True) > 0


def cell_counts(
    *,
    blocked: ArrayLike | None = None,
    free: ArrayLike | None = None,
    n: int | None = None,
    masks: ArrayLike | None = None,
    threads: int | None = None,
) -> NDArray[np.int64]:
    """How many solutions have a queen on each cell, in shape (..., n, n).

    The arguments are those of `count_pairs`.

    >>> cell_counts(blocked=np.zeros((6, 6)))[:2]
    array([[0, 1, 1, 1, 1, 0],
           [1, 0, 1, 1, 0, 1]])
    """
    if given := _arguments.size_and_masks(blocked, free, n, masks):
        bits = (8 * np.arange(given[0])[:, None] + np.arange(given[0])).astype(np.uint64)
        blocked = given[1][..., None, None] >> bits & np.uint64(1)
    cells = _arguments.cells(blocked, free)
    counts = np.empty(cells.shape, dtype=np.int64)
    n, threads = cells.shape[-1], _arguments.threads(threads)
    _native.cell_counts(n, cells.ravel(), free is not None, counts.ravel(), threads)
    return counts


def solutions(
    *,
    blocked: ArrayLike | None = None,
    free: ArrayLike | None = None,
    threads: int | None = None,
) -> NDArray[np.int8]:
    """The solutions of one board of shape (n, n), which is given as for `count_pairs`.

    The result has shape (solutions, n). It holds the column of each row's queen, counted from 0,
    and is in lexicographic order.

    >>> solutions(free=np.ones((4, 4), dtype=bool))
    array([[1, 3, 0, 2],
           [2, 0, 3, 1]], dtype=int8)
    """
    cells = _arguments.cells(blocked, free)
    if cells.ndim != 2:
        raise ValueError(f"solutions takes one board, of shape (n, n), not {cells.shape}")
    threads = _arguments.threads(threads)
    return _native.solutions(len(cells), cells.ravel(), free is not None, threads)


def _count(
    blocked: ArrayLike | None,
    free: ArrayLike | None,
    n: int | None,
    masks: ArrayLike | None,
    threads: int | None,
    pairs: bool,
    is_any: bool = False,
) -> NDArray[np.int64]:
    question, threads = (pairs, is_any), _arguments.threads(threads)
    if given := _arguments.size_and_masks(blocked, free, n, masks):
        n, words = given
        counts = np.empty(words.shape, dtype=np.int64)
        _native.count_masks(n, words.ravel(), counts.ravel(), question, threads)
    else:
        cells = _arguments.cells(blocked, free)
        n, true_is_free = cells.shape[-1], free is not None
        counts = np.empty(cells.shape[:-2], dtype=np.int64)
        _native.count_cells(n, cells.ravel(), true_is_free, counts.ravel(), question, threads)
    # For a single board, this takes the number out of its array.
    return counts[()]
