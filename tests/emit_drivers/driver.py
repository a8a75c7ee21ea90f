"""Reads lines of "n blocked", and prints what the emitted functions say."""

import sys

import q


class Mask:
    """An integer of another library, such as NumPy, which says its value through `__index__`."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


def answer(question, *arguments):
    try:
        return question(*arguments)
    except ValueError:
        return -1


for line in sys.stdin:
    n, blocked = map(int, line.split())
    signed = Mask(blocked - 2**64 * (blocked >> 63))
    for question in [q.q_count_solutions, q.q_count_pairs]:
        assert answer(question, n, signed) == answer(question, n, blocked)
    print(
        answer(q.q_count, n),
        answer(q.q_count_solutions, n, blocked),
        answer(q.q_count_pairs, n, blocked),
    )
