"""For each line of input, counts the pairs of the boards in boards.txt and prints their digest.

With an argument it first imports the module again, from its source.
"""

import importlib
import sys

import q

with open("boards.txt") as file:
    boards = [int(line) for line in file]

for _ in sys.stdin:
    if sys.argv[1:]:
        importlib.reload(q)
    digest = 0
    for blocked in boards:
        digest = (31 * digest + q.q_count_pairs(8, blocked)) & 0xFFFFFFFF
    print(digest, flush=True)
