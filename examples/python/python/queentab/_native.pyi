import numpy as np
from numpy.typing import NDArray

VERSION: str

# A question is whether it is about pairs, and whether 1 may stand for any count but 0.
def count_masks(
    n: int,
    masks: NDArray[np.uint64],
    counts: NDArray[np.int64],
    question: tuple[bool, bool],
    threads: int | None,
) -> None: ...
def count_cells(
    n: int,
    cells: NDArray[np.uint8],
    true_is_free: bool,
    counts: NDArray[np.int64],
    question: tuple[bool, bool],
    threads: int | None,
) -> None: ...
def cell_counts(
    n: int,
    cells: NDArray[np.uint8],
    true_is_free: bool,
    counts: NDArray[np.int64],
    threads: int | None,
) -> None: ...
def solutions(
    n: int, cells: NDArray[np.uint8], true_is_free: bool, threads: int | None
) -> NDArray[np.int8]: ...
