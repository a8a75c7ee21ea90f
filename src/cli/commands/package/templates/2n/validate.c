/* Exits with 42 if the input is one board, laid out exactly as the statement says. */

#include <stdio.h>

enum { VALID = 42, INVALID = 43 };

static int reject(int line, const char *expected)
{
    fprintf(stderr, "line %d: expected %s\n", line, expected);
    return INVALID;
}

int main(void)
{
    int n = getchar() - '0', row, column;
    if (n < 1 || n > 8 || getchar() != '\n')
        return reject(1, "a size from 1 to 8, and nothing else");
    for (row = 1; row <= n; row++) {
        for (column = 1; column <= n; column++) {
            int cell = getchar();
            if (cell != '0' && cell != '1')
                return reject(1 + row, "a cell, 0 or 1");
            if (getchar() != (column < n ? ' ' : '\n'))
                return reject(1 + row, column < n ? "one space" : "the end of the line");
        }
    }
    return getchar() == EOF ? VALID : reject(2 + n, "the end of the input");
}
