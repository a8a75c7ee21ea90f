/* Made by queentab @version@. To make it again: @command@ */

#include <stdio.h>
#include <stdlib.h>

/* The number of ways to put n queens on the open n x n board. */
static const long counts[] = {
    @counts@
};

int main(void)
{
    char word[16], *end;
    while (scanf("%15s", word) == 1) {
        long n = strtol(word, &end, 10);
        if (end == word || *end != '\0' || n < 0 || n > @max@) {
            fprintf(stderr, "expected a size from 1 to @max@, found %s\n", word);
            return 2;
        }
        if (n == 0)
            break;
        printf("%ld\n", counts[n]);
    }
    return 0;
}
