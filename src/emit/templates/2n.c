/* Made by queentab @version@. To make it again: @command@ */

#include <stdio.h>
@tables@

@words@

/* The word as a digit up to max, or else -1. */
static int digit(const char *word, int max)
{
    return word[0] >= '0' && word[0] <= '0' + max && word[1] == '\0' ? word[0] - '0' : -1;
}

static int fail(long board, const char *expected)
{
    fprintf(stderr, "board %ld: expected %s\n", board, expected);
    return 2;
}

int main(void)
{
    const char *word;
    long board;
    int n, cell;
    for (board = 1; *(word = next_word()) != '\0' && (n = digit(word, @last@)) != 0; board++) {
        uint64_t blocked = 0;
        if (n < 0)
            return fail(board, "a size from 1 to @last@");
        for (cell = 0; cell < n * n; cell++) {
            int is_free = digit(next_word(), 1);
            if (is_free < 0)
                return fail(board, "a cell, 0 or 1");
            blocked |= (uint64_t)!is_free << (8 * (cell / n) + cell % n);
        }
        printf("%ld\n", (long)@name@_count_pairs(n, blocked));
    }
    return 0;
}
