# Made by queentab @version@. To make it again: @command@

import sys
@tables@


def fail(board: int, expected: str) -> int:
    print("board {}: expected {}".format(board, expected), file=sys.stderr)
    return 2


def main() -> int:
    words = (word for line in sys.stdin.buffer for word in line.decode(errors="replace").split())
    for board, size in enumerate(words, 1):
        if size == "0":
            break
        if len(size) != 1 or not "1" <= size <= "@last@":
            return fail(board, "a size from 1 to @last@")
        n, blocked = int(size), 0
        for cell in range(n * n):
            word = next(words, None)
            if word not in ("0", "1"):
                return fail(board, "a cell, 0 or 1")
            blocked |= (word == "0") << (8 * (cell // n) + cell % n)
        print(@name@_count_pairs(n, blocked))
    return 0


if __name__ == "__main__":
    sys.exit(main())
