# Made by queentab @version@. To make it again: @command@

import sys

# The number of ways to put n queens on the open n x n board.
COUNTS = (
    @counts@
)


def main() -> int:
    answers = {str(n): count for n, count in enumerate(COUNTS)}
    words = (word for line in sys.stdin.buffer for word in line.decode(errors="replace").split())
    for word in words:
        if word == "0":
            break
        if word not in answers:
            print("expected a size from 1 to @max@, found", word, file=sys.stderr)
            return 2
        print(answers[word])
    return 0


if __name__ == "__main__":
    sys.exit(main())
