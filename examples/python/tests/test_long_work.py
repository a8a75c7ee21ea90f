"""Long work lets other threads run, and stops on Ctrl-C."""

import signal
import subprocess
import sys

import pytest

# The timer's thread can raise the signal only if the call has released the interpreter's lock.
PROGRAM = """
import signal, threading
import numpy as np
import queentab

signal.signal(signal.SIGINT, signal.default_int_handler)
free = np.ones({shape}, bool)
free[..., 0, 1] = False
threading.Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
queentab.{function}(free=free, threads={threads})
"""


@pytest.mark.skipif(sys.platform == "win32", reason="the status is that of a Unix signal")
@pytest.mark.parametrize(
    ("function", "shape", "threads"),
    [
        ("count_pairs", (16, 16), 1),
        ("count_pairs", (100_000, 13, 13), None),
        ("count_solutions", (1_000_000, 16, 16), 1),
        ("cell_counts", (10_000, 15, 15), None),
    ],
)
def test_ctrl_c_ends_minutes_of_work(
    function: str, shape: tuple[int, ...], threads: int | None
) -> None:
    program = PROGRAM.format(function=function, shape=shape, threads=threads)
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, timeout=30, check=False
    )
    assert run.returncode == -signal.SIGINT
    assert "_native.c" in run.stderr and "KeyboardInterrupt" in run.stderr
