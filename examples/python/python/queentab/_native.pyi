import numpy as np
from numpy.typing import NDArray

def count_masks(
    n: int,
    masks: NDArray[np.uint64],
    counts: NDArray[np.int64],
    pairs: bool,
    threads: int | None,
) -> None: ...
def count_cells(
    n: int,
    cells: NDArray[np.uint8],
    true_is_free: bool,
    counts: NDArray[np.int64],
    pairs: bool,
    threads: int | None,
) -> None: ...
def solutions(
    n: int, cells: NDArray[np.uint8], true_is_free: bool, threads: int | None
) -> NDArray[np.int8]: ...
