/* Made by queentab @version@. To make it again: @command@ */

#include <stdio.h>
@tables@

/* The next word as a digit up to max, or else -1. At the end of the input, at_end. */
static int next_digit(int max, int at_end)
{
    char word[3];
    if (scanf("%2s", word) != 1)
        return at_end;
    return word[0] >= '0' && word[0] <= '0' + max && word[1] == '\0' ? word[0] - '0' : -1;
}

static int fail(long board, const char *expected)
{
    fprintf(stderr, "board %ld: expected %s\n", board, expected);
    return 2;
}

int main(void)
{
    long board;
    int n, cell;
    for (board = 1; (n = next_digit(@last@, 0)) != 0; board++) {
        uint64_t blocked = 0;
        if (n < 0)
            return fail(board, "a size from 1 to @last@");
        for (cell = 0; cell < n * n; cell++) {
            int is_free = next_digit(1, -1);
            if (is_free < 0)
                return fail(board, "a cell, 0 or 1");
            blocked |= (uint64_t)!is_free << (8 * (cell / n) + cell % n);
        }
        printf("%ld\n", (long)@name@_count_pairs(n, blocked));
    }
    return 0;
}
