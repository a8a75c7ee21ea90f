/* Made by queentab @version@. To make it again: @command@ */

#include <stdio.h>

/* The number of ways to put n queens on the open n x n board. */
static const long counts[] = {
    @counts@
};

@words@

int main(void)
{
    const char *word, *digit;
    while (*(word = next_word()) != '\0') {
        int n = 0;
        for (digit = word; *digit != '\0' && n <= @max@; digit++)
            n = *digit >= '0' && *digit <= '9' ? 10 * n + (*digit - '0') : @max@ + 1;
        if (n == 0)
            break;
        if (n > @max@) {
            fprintf(stderr, "expected a size from 1 to @max@, found %s\n", word);
            return 2;
        }
        printf("%ld\n", counts[n]);
    }
    return 0;
}
