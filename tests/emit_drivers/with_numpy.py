"""Asks with each kind of NumPy integer, and compares with the answers for int."""

import numpy
import q

KINDS = [getattr(numpy, f"{sign}int{bits}") for sign in ["", "u"] for bits in [8, 16, 32, 64]]

for size_kind in KINDS:
    for n in range(1, 9):
        assert q.q_count(size_kind(n)) == q.q_count(n)
        assert q.q_masks(size_kind(n)) == q.q_masks(n)
        for kind in KINDS:
            for blocked in [0, 5, numpy.iinfo(kind).min, numpy.iinfo(kind).max // 2 + 2]:
                for question in [q.q_count_pairs, q.q_count_solutions]:
                    answer = question(size_kind(n), kind(blocked))
                    assert type(answer) is int and answer == question(n, blocked % 2**64)

assert q.q_count_solutions(8, numpy.int64(-(2**63))) == 88
assert q.q_count_pairs(numpy.uint64(8), numpy.int64(0)) == 3252
