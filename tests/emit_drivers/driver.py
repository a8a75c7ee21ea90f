"""Reads lines of "n blocked", and prints what the emitted functions say."""

import sys

import q


def answer(question, *arguments):
    try:
        return question(*arguments)
    except ValueError:
        return -1


for line in sys.stdin:
    n, blocked = map(int, line.split())
    print(
        answer(q.q_count, n),
        answer(q.q_count_solutions, n, blocked),
        answer(q.q_count_pairs, n, blocked),
    )
