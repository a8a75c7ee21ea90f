"""The examples of the manual and of the docstrings."""

import doctest
import itertools
import math
import re
from pathlib import Path
from typing import Any

import numpy as np
import oracle
import pytest

import queentab

PAGE = (Path(__file__).parents[3] / "docs" / "python.md").read_text(encoding="utf-8")


def run(heading: str, capsys: pytest.CaptureFixture[str]) -> dict[str, Any]:
    """Runs the example under a heading, checks what it prints, and gives its variables."""
    found = re.search(f"# {heading}\n.*?```python\n(.*?)```\n\n```text\n(.*?)```", PAGE, re.DOTALL)
    assert found
    variables: dict[str, Any] = {"np": np, "queentab": queentab}
    exec(found[1], variables)  # noqa: S102
    assert capsys.readouterr().out == found[2]
    return variables


def test_docstrings() -> None:
    failed, attempted = doctest.testmod(queentab)
    assert (failed, attempted) == (0, len(queentab.__all__))


def test_the_first_example(capsys: pytest.CaptureFixture[str]) -> None:
    run("Python", capsys)


def test_mean_pairs(capsys: pytest.CaptureFixture[str]) -> None:
    for blocked, mean in run("Pairs against blocked cells", capsys)["means"].items():
        # A pair survives if all the blocked cells are among the 48 that it does not use.
        exact = 3252 * math.comb(48, blocked) / math.comb(64, blocked)
        assert mean == pytest.approx(exact, rel=0.02)


def test_the_chance_of_a_solution(
    capsys: pytest.CaptureFixture[str], monkeypatch: pytest.MonkeyPatch, tmp_path: Path
) -> None:
    monkeypatch.chdir(tmp_path)
    example = run("The chance of a solution", capsys)
    assert (tmp_path / "chance.png").read_bytes().startswith(b"\x89PNG")
    curves = example["plt"].gca().lines
    assert [curve.get_label() for curve in curves] == [f"{n}×{n}" for n in range(8, 17)]
    share, chance = curves[0].get_xydata()[15]
    found = [bool(oracle.solutions(board)) for board in oracle.random_boards(8, 500, share)]
    assert 0.2 < chance < 0.8 and chance == pytest.approx(np.mean(found), abs=0.1)


def test_greatest_weight(capsys: pytest.CaptureFixture[str]) -> None:
    example = run("The solution of the greatest weight", capsys)
    weights, found = example["weights"], oracle.solutions(example["free"])
    best = max(found, key=lambda columns: sum(weights[cell] for cell in enumerate(columns)))
    assert example["best"].tolist() == best


def test_three_colours(capsys: pytest.CaptureFixture[str]) -> None:
    example = run("Three colours", capsys)
    cells = [set(enumerate(columns)) for columns in oracle.solutions(example["free"])]
    triples = sum(len(a | b | c) == 24 for a, b, c in itertools.combinations(cells, 3))
    assert example["triples"] == 6 * triples > 0
